//! The panel of the Review tab.

use ai::session::{Study, action_name, heading, summary};
use macroquad::math::Rect;
use rules::{NodeId, Stone};

use super::moves::{self, Row};
use super::panel::{self, Button};
use super::{graph, header};
use crate::app::{Action, App, DialogKind, Setting, StudyAction};
use crate::scene::{Align, Area, Font, Look, Ui};

const CHIPS: f32 = 26.0;
const MOST_CHIPS: usize = 5;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let study = &app.study;
    let top = main.cut_top(32.0, 6.0);
    if study.is_setting_up() {
        draw_setup(ui, app, main);
    } else {
        let buttons = main.cut_bottom(3.0 * 30.0 + 12.0, 8.0);
        draw_undo(ui, study, &mut main);
        let mut list = second.unwrap_or(main);
        draw_graph(ui, study, &mut list);
        let words = if second.is_some() { &mut main } else { &mut list };
        draw_words(ui, app, words, if second.is_some() { 0.0 } else { moves::LEAST_HEIGHT });
        draw_branches(ui, study, &mut list);
        moves::draw(ui, app, list, &rows(study));
        panel::draw_buttons(ui, buttons, &buttons_of(app));
    }
    draw_top(ui, study, top);
}

/// These come with the first edit, above the other buttons so that none of those moves.
fn draw_undo(ui: &mut Ui<'_>, study: &Study, area: &mut Rect) {
    if !study.can_undo() && !study.can_redo() {
        return;
    }
    let buttons = [
        ("Undo", StudyAction::Undo, study.can_undo()),
        ("Redo", StudyAction::Redo, study.can_redo()),
    ];
    for (area, (label, action, is_enabled)) in
        area.cut_bottom(26.0, 6.0).columns(2, 6.0).zip(buttons)
    {
        ui.button(area, label, Action::Study(action), Look::Plain.enabled_if(is_enabled));
    }
}

fn draw_top(ui: &mut Ui<'_>, study: &Study, mut row: Rect) {
    header::draw_tools(ui, &mut row, DialogKind::Files);
    let (mut detail, mut ink) = (summary(study.record()), ui.theme.text);
    if study.game_count() > 1 {
        ui.surface(row.inset(-3.0, -1.0), Action::Show(DialogKind::Collection), Look::Quiet);
        ink = ui.theme.accent_ink;
        detail = format!("Game {} of {}", study.index() + 1, study.game_count());
    }
    ui.two_lines(row, [&heading(study.record()), &detail], ink);
}

fn draw_graph(ui: &mut Ui<'_>, study: &Study, area: &mut Rect) {
    if let Some((review, nodes)) = study.review() {
        let names = Stone::BOTH.map(|stone| study.record().rules().name_of(stone));
        let height = if area.h > 380.0 { 84.0 } else { 46.0 };
        graph::draw(
            ui,
            area.cut_top(height, 6.0),
            review,
            [study.board().moves().len(), nodes.len()],
            names,
        );
    }
}

/// The grade and reason, or else the status and comment. Where there is room they have a fixed height, so that the list stays put.
fn draw_words(ui: &mut Ui<'_>, app: &App, area: &mut Rect, kept: f32) {
    let status = app.status();
    if let Some(graded) = app.study.graded(app.study.node()).filter(|_| !app.has_notice()) {
        let (font, colour) = (Font::bold(14.0), graph::colour_of(ui, graded.grade()));
        let mut row = area.cut_top(20.0, 2.0);
        ui.circle(
            row.cut_left(12.0, 6.0).center(),
            5.5,
            if graded.is_proved() { 0.0 } else { 1.8 },
            colour,
        );
        ui.text(row, &graded.grade_text().to_string(), font, colour, Align::Left);
    }
    let usual = if app.study.review().is_some() { 0.38 } else { 0.2 } * area.h;
    let height = header::status_height(ui, area.w, &status).max(usual).min(area.h - kept - 6.0);
    let mut room = area.cut_top(height, 6.0);
    header::draw_status(
        ui,
        room.cut_top(header::status_height(ui, room.w, &status).min(height), 0.0),
        &status,
    );
}

fn draw_branches(ui: &mut Ui<'_>, study: &Study, area: &mut Rect) {
    let next: Vec<(NodeId, rules::Action)> = study.continuations().take(MOST_CHIPS).collect();
    if next.len() > 1 && area.h >= moves::LEAST_HEIGHT + CHIPS + 6.0 {
        let (rules, row) = (study.record().rules(), area.cut_top(CHIPS, 6.0));
        for ((letter, (node, action)), chip) in
            ('A'..).zip(next.iter().copied()).zip(row.columns(next.len().max(3), 4.0))
        {
            let name = action
                .as_move()
                .map_or(action_name(rules, action), |played| rules.format_move(played));
            ui.button(
                chip,
                &format!("{letter} {name}"),
                Action::Study(StudyAction::Branch(node)),
                Look::Plain,
            );
        }
    }
}

fn rows(study: &Study) -> Vec<Row> {
    let row = |entry: ai::session::Entry| {
        let grade = study.graded(entry.node).map(ai::MoveReview::grade);
        let signs = [(entry.has_alternatives, "+"), (entry.has_comment, "*")]
            .map(|(has, sign)| if has { sign } else { "" });
        Row {
            number: entry.ply,
            played: entry.action,
            action: Action::Study(StudyAction::Node(entry.node)),
            is_shown: entry.node == study.node(),
            signs: format!("{}{}", grade.map_or("", ai::Grade::sign), signs.concat()),
            grade,
        }
    };
    study.line().into_iter().map(row).collect()
}

fn buttons_of(app: &App) -> Vec<Button> {
    let (study, act) = (&app.study, Action::Study);
    let plain = |is_enabled: bool| Look::Plain.enabled_if(is_enabled);
    let has_review = study.review().is_some_and(|(review, nodes)| {
        review.is_complete() && (study.node() == NodeId::ROOT || nodes.contains(&study.node()))
    });
    let review = match study.is_reviewing() {
        true => ("Stop", act(StudyAction::Review), Look::Chosen),
        false if has_review => ("Next slip", act(StudyAction::NextMistake), Look::Plain),
        false => {
            ("Review", act(StudyAction::Review), Look::Primary.enabled_if(!study.line().is_empty()))
        }
    };
    let retry = match study.mistake() {
        None if study.board().check(rules::Move::Pass).is_ok() => {
            ("Pass", Action::Act(rules::Action::Pass), Look::Plain)
        }
        mistake => {
            ("Try again", act(StudyAction::TryAgain), Look::Primary.enabled_if(mistake.is_some()))
        }
    };
    let is_doomed = app.doomed == Some(act(StudyAction::Delete));
    vec![
        review,
        retry,
        ("Analysis", Action::Toggle(Setting::Analysis), Look::chosen_if(app.settings.analysis)),
        ("Comment", Action::Show(DialogKind::Comment), Look::Plain),
        ("Promote", act(StudyAction::Promote), plain(!study.is_on_main_line())),
        (
            if is_doomed { "Sure?" } else { "Delete" },
            act(StudyAction::Delete),
            plain(study.node() != NodeId::ROOT),
        ),
        ("Set up", act(StudyAction::SetUp), Look::Plain),
        ("Play on", act(StudyAction::PlayOn), Look::Plain),
        ("Save", Action::Show(DialogKind::Save), Look::Plain),
    ]
}

fn draw_setup(ui: &mut Ui<'_>, app: &App, mut area: Rect) {
    let (board, act) = (app.study.board(), Action::Study);
    let name = |stone: Stone| board.rules().name_of(stone);
    let footer = area.cut_bottom(34.0, 8.0);
    draw_undo(ui, &app.study, &mut area);
    let mut section = |ui: &mut Ui<'_>, title: &str, choices: &[(&str, Action, bool)]| {
        ui.heading(area.cut_top(20.0, 2.0), title);
        ui.choices(area.cut_top(30.0, 8.0), choices);
    };
    let tools = [Some(Stone::Black), Some(Stone::White), None];
    section(
        ui,
        "A click puts down",
        &tools.map(|tool| {
            (tool.map_or("Nothing", name), act(StudyAction::Tool(tool)), app.tool == tool)
        }),
    );
    section(
        ui,
        "To move",
        &Stone::BOTH
            .map(|stone| (name(stone), act(StudyAction::Turn(stone)), board.turn() == stone)),
    );
    section(
        ui,
        &board.rules().to_string(),
        &[
            ("Clear", act(StudyAction::Clear), false),
            ("Other game", act(StudyAction::OtherGame), false),
        ],
    );
    if app.has_notice() {
        header::draw_status(ui, area, &app.status());
    }
    let ends =
        [("Cancel", StudyAction::Cancel, Look::Plain), ("Done", StudyAction::Done, Look::Primary)];
    footer
        .columns(2, 6.0)
        .zip(ends)
        .for_each(|(area, (label, action, look))| ui.button(area, label, act(action), look));
}
