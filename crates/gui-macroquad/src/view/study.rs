//! The panel of the Review tab.

use ai::desk::{Entry, SetUpCommand, Study};
use ai::text::{Text, words};
use macroquad::math::Rect;
use rules::{NodeId, Stone};

use super::moves::{self, Row};
use super::{graph, header};
use crate::action::{Action, DialogKind, Setting, StudyAction};
use crate::app::App;
use crate::say;
use crate::scene::{Align, Area, Button, Caption, Font, Look, Ui};

const CHIPS: f32 = 26.0;
const LESSONS_ROOM: f32 = 290.0;
const MOST_CHIPS: usize = 5;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let study = app.desk().study();
    let top = main.cut_top(32.0, 6.0);
    if study.is_setting_up() {
        draw_setup(ui, app, main);
    } else {
        let buttons = main.cut_bottom(3.0 * 30.0 + 12.0, 8.0);
        draw_undo(ui, study, &mut main);
        let mut list = second.unwrap_or(main);
        draw_graph(ui, study, &mut list);
        draw_lessons(ui, study, &mut list);
        if second.is_some() {
            draw_words(ui, app, &mut main, 0.0);
        } else {
            draw_words(ui, app, &mut list, moves::LEAST_HEIGHT);
        }
        draw_branches(ui, study, &mut list);
        moves::draw(ui, app, list, &rows(study));
        ui.button_grid(buttons, &buttons_of(app));
    }
    draw_top(ui, study, top);
}

/// These come with the first edit, above the other buttons so that none of those moves.
fn draw_undo(ui: &mut Ui<'_>, study: &Study, area: &mut Rect) {
    let buttons = undo_buttons(study);
    if !buttons.is_empty() {
        ui.button_row(area.cut_bottom(26.0, 6.0), &buttons);
    }
}

/// With the pass, where the rules have one.
pub(super) fn undo_buttons(study: &Study) -> Vec<Button> {
    let mut buttons = Vec::new();
    if study.can_undo() || study.can_redo() {
        buttons.push(Button::plain(say::undo(), Action::Undo).enabled_if(study.can_undo()));
        buttons.push(Button::plain(say::redo(), Action::Redo).enabled_if(study.can_redo()));
    }
    let may_pass = !study.is_setting_up() && study.board().check(rules::Move::Pass).is_ok();
    if may_pass && study.mistake().is_none() {
        buttons.push(Button::plain(say::pass(), Action::Act(rules::Action::Pass)));
    }
    buttons
}

pub(super) fn draw_top(ui: &mut Ui<'_>, study: &Study, mut row: Rect) {
    header::draw_tools(ui, &mut row, DialogKind::Files);
    let name = words::heading(study.record());
    if study.game_count() > 1 {
        ui.surface(
            row.inset(-3.0, if ui.is_phone { 0.0 } else { -1.0 }),
            Action::Show(DialogKind::Collection),
            Look::Quiet,
        );
        let detail = say::game_of(study.index() + 1, study.game_count());
        ui.caption(row, &Caption { name, detail }, ui.theme.accent_ink);
    } else {
        ui.caption(row, &Caption { name, detail: words::summary(study.record()) }, ui.theme.text);
    }
}

fn draw_graph(ui: &mut Ui<'_>, study: &Study, area: &mut Rect) {
    if let Some((review, nodes)) = study.review() {
        let height = if area.h > 380.0 { 84.0 } else { 46.0 };
        graph::draw(ui, area.cut_top(height, 6.0), review, nodes.len(), study.board());
    }
}

/// A button for each lesson, where there is room. Without it, the Lessons button leads to them all.
pub(super) fn draw_lessons(ui: &mut Ui<'_>, study: &Study, area: &mut Rect) {
    let lessons = study.lessons();
    if lessons.is_empty() || area.h < LESSONS_ROOM {
        return;
    }
    let mut row = area.cut_top(ui.touchable(CHIPS), 8.0);
    ui.heading(row.cut_left(52.0, 4.0), &say::lessons());
    for (index, (chip, &(node, _))) in
        row.columns(lessons.len().max(4), 4.0).zip(&lessons).enumerate()
    {
        let label = Text::verbatim(index + 1);
        ui.button(chip, &Button::choice(label, StudyAction::Lesson(index), node == study.node()));
    }
}

/// The grade and reason, or else the status and comment, leaving `kept` of the area's height.
/// Where there is room they have a fixed height, so that the list stays put.
fn draw_words(ui: &mut Ui<'_>, app: &App, area: &mut Rect, kept: f32) {
    let study = app.desk().study();
    draw_grade(ui, app, area);
    let status = app.status();
    let needed = header::status_height(ui, area.w, &status);
    let usual = if study.review().is_some() { 0.38 } else { 0.2 } * area.h;
    let height = needed.max(usual).min(area.h - kept - 6.0);
    let mut room = area.cut_top(height, 6.0);
    header::draw_status(ui, room.cut_top(needed.min(height), 0.0), &status);
}

pub(super) fn draw_grade(ui: &mut Ui<'_>, app: &App, area: &mut Rect) {
    let study = app.desk().study();
    if let Some(graded) = study.graded(study.node()).filter(|_| !app.has_notice()) {
        let colour = graph::colour_of(ui, graded.grade());
        let stroke = if graded.is_proved() { 0.0 } else { 1.8 };
        let mut row = area.cut_top(20.0, 2.0);
        ui.circle(row.cut_left(12.0, 6.0).center(), 5.5, stroke, colour);
        ui.text(row, &graded.grade_text(), Font::bold(14.0), colour, Align::Left);
    }
}

pub(super) fn draw_branches(ui: &mut Ui<'_>, study: &Study, area: &mut Rect) {
    let rules = study.record().rules();
    let mut chips = Vec::new();
    for (letter, (node, action)) in ('A'..).zip(study.continuations().take(MOST_CHIPS)) {
        let name = match action.as_move() {
            Some(played) => Text::verbatim(rules.format_move(played)),
            None => words::action(rules, action),
        };
        chips.push(Button::plain(say::branch(letter.to_string(), name), StudyAction::Branch(node)));
    }
    if chips.len() > 1 && area.h >= moves::LEAST_HEIGHT + CHIPS + 6.0 {
        for (area, chip) in
            area.cut_top(ui.touchable(CHIPS), 6.0).columns(chips.len().max(3), 4.0).zip(&chips)
        {
            ui.button(area, chip);
        }
    }
}

pub(super) fn rows(study: &Study) -> Vec<Row> {
    let row = |entry: Entry| Row {
        number: entry.ply,
        played: entry.action,
        action: StudyAction::Node(entry.node).into(),
        is_shown: entry.node == study.node(),
        grade: study.graded(entry.node).map(ai::MoveReview::grade),
        has_alternatives: entry.has_alternatives,
        has_comment: entry.has_comment,
    };
    study.line().into_iter().map(row).collect()
}

pub(super) fn buttons_of(app: &App) -> [Button; 9] {
    let study = app.desk().study();
    let delete =
        if app.is_asking(StudyAction::Delete.into()) { say::sure() } else { say::delete() };
    [
        review_button(study),
        position_button(study),
        engine_button(app),
        Button::plain(say::comment(), Action::Show(DialogKind::Comment)),
        Button::plain(say::promote(), StudyAction::Promote).enabled_if(!study.is_on_main_line()),
        Button::plain(delete, StudyAction::Delete).enabled_if(study.node() != NodeId::ROOT),
        Button::plain(say::set_up(), SetUpCommand::Begin),
        Button::plain(say::play_on(), Action::PlayOn),
        Button::plain(say::save(), Action::Show(DialogKind::Save)),
    ]
}

fn review_button(study: &Study) -> Button {
    let is_reviewed = study.review().is_some_and(|(review, nodes)| {
        review.is_complete() && (study.node() == NodeId::ROOT || nodes.contains(&study.node()))
    });
    if study.is_reviewing() || study.is_proving() {
        Button::choice(say::stop(), StudyAction::Stop, true)
    } else if is_reviewed {
        Button::plain(say::lessons(), StudyAction::NextLesson)
            .enabled_if(!study.lessons().is_empty())
    } else {
        Button::primary(say::review(), Action::Review).enabled_if(!study.line().is_empty())
    }
}

/// At a weak move the board shows its reason, and no analysis.
fn engine_button(app: &App) -> Button {
    if app.desk().study().mistake().is_some() {
        Button::primary(say::what_if(), Action::WhatIf)
    } else {
        Button::choice(say::analysis(), Action::Toggle(Setting::Analysis), app.settings().analysis)
    }
}

fn position_button(study: &Study) -> Button {
    if study.mistake().is_some() {
        Button::primary(say::try_again(), StudyAction::TryAgain)
    } else if study.proof().is_some() {
        Button::primary(say::what_if(), Action::WhatIf)
    } else {
        let may_prove = study.board().outcome().is_none() && !study.is_proving();
        Button::plain(say::prove(), StudyAction::Prove).enabled_if(may_prove)
    }
}

fn draw_setup(ui: &mut Ui<'_>, app: &App, mut area: Rect) {
    let footer = area.cut_bottom(34.0, 8.0);
    draw_undo(ui, app.desk().study(), &mut area);
    draw_setup_tools(ui, app, &mut area);
    if app.has_notice() {
        header::draw_status(ui, area, &app.status());
    }
    ui.button_row(footer, &setup_ends());
}

pub(super) fn draw_setup_tools(ui: &mut Ui<'_>, app: &App, area: &mut Rect) {
    let board = app.desk().study().board();
    let side = |stone: Stone| words::side(board.rules(), stone);
    let mut section = |title: Text, buttons: &[Button]| {
        ui.heading(area.cut_top(20.0, 2.0), &title);
        ui.button_row(area.cut_top(ui.touchable(30.0), 8.0), buttons);
    };

    let tools = [Some(Stone::Black), Some(Stone::White), None].map(|tool| {
        let label = tool.map_or_else(say::nothing, side);
        Button::choice(label, SetUpCommand::Tool(tool), app.desk().study().tool() == tool)
    });
    section(say::click_puts_down(), &tools);
    let turns = Stone::BOTH
        .map(|stone| Button::choice(side(stone), SetUpCommand::Turn(stone), board.turn() == stone));
    section(say::to_move(), &turns);
    let boards = [
        Button::plain(say::clear(), SetUpCommand::Clear(board.rules())),
        Button::plain(say::other_game(), StudyAction::OtherGame),
    ];
    section(words::game(board.rules()), &boards);
}

pub(super) fn setup_ends() -> [Button; 2] {
    [
        Button::plain(say::cancel(), SetUpCommand::Cancel),
        Button::primary(say::done(), SetUpCommand::Finish),
    ]
}
