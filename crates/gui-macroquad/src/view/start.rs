//! The first screen: game, opponent and who starts.

use ai::Level;
use ai::session::{First, Mode, Options, level_name};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use rules::{Board, Rules, Stone};

use super::{board, header};
use crate::app::{Action, App, Choice, DialogKind, GameCard, TrainAction};
use crate::scene::{Align, Area, Font, Icon, Look, Ui, square};

/// The height of everything at its tightest, and the most that it grows by.
const LEAST_HEIGHT: f32 = 448.0;
const MOST_SLACK: f32 = 220.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, window: Rect) {
    let is_narrow = window.w < 720.0;
    let is_cramped = is_narrow || window.h < 560.0;
    let margin = if is_cramped { 16.0 } else { 28.0 };
    // A narrow window stacks the games in two rows, and can use more height.
    let height = LEAST_HEIGHT + MOST_SLACK * if is_narrow { 2.0 } else { 1.0 };
    let mut sheet = window.centred(880.0, height + 2.0 * margin);
    if is_cramped {
        ui.scene.background = ui.theme.panel;
    } else {
        sheet = sheet.inset(10.0, 6.0);
        ui.shadow(sheet, 18.0, 18.0, ui.theme.shadow);
        ui.fill(sheet, 18.0, ui.theme.panel);
    }
    let mut page = sheet.inset(margin, margin);
    let roominess = ((page.h - LEAST_HEIGHT) / MOST_SLACK).clamp(0.0, 1.0);
    let (gap, label) = (8.0 + 12.0 * roominess, 20.0 + 6.0 * roominess);
    let card_height = 44.0 + 14.0 * roominess;

    let mut top = page.cut_top(36.0, gap / 2.0);
    let footer = page.cut_bottom(42.0 + 4.0 * roominess, gap + 4.0);
    let starters = page.cut_bottom(card_height, 0.0);
    let starters_label = page.cut_bottom(label, gap);
    let levels = page.cut_bottom(30.0 + 4.0 * roominess, 8.0);
    let opponents = page.cut_bottom(card_height, 0.0);
    let opponents_label = page.cut_bottom(label, gap);
    let status = app.status();
    if status.is_problem {
        let height = header::status_height(ui, page.w, &status).min(54.0);
        header::draw_status(ui, page.cut_top(height, 0.0), &status);
    }

    ui.heading(page.cut_top(label, 0.0), "Game");
    draw_games(ui, app.draft.rules, page, is_narrow);
    let suggested = app.progress.suggested_level(app.draft.rules.preset());
    ui.heading(
        opponents_label,
        &suggested.map_or("Opponent".to_owned(), |level| {
            format!("Opponent · by your results, try level {level}")
        }),
    );
    draw_opponents(ui, app.draft, opponents, is_narrow);
    draw_levels(ui, app.draft, suggested, levels);
    ui.heading(starters_label, "Who starts");
    draw_starters(ui, app.draft, starters);
    draw_footer(ui, app, footer);
    header::draw_tools(ui, &mut top, DialogKind::Games);
    header::draw_tabs(ui, app, top.cut_right((top.w - 140.0).min(240.0), 0.0).centred(240.0, 28.0));
    draw_name(ui, top);
}

fn draw_name(ui: &mut Ui<'_>, mut row: Rect) {
    let logo = row.cut_left(42.0, 6.0);
    for step in 0..3 {
        let centre = vec2(logo.x + 6.0 + 14.0 * step as f32, logo.center().y + 1.0);
        ui.circle(centre, 6.0, if step == 2 { 2.0 } else { 0.0 }, ui.theme.accent_ink);
    }
    ui.text(row, "inarow", Font::bold(24.0), ui.theme.text, Align::Left);
}

fn draw_games(ui: &mut Ui<'_>, chosen: Rules, area: Rect, is_narrow: bool) {
    let areas: Vec<Rect> = if is_narrow && (area.h > 0.5 * area.w || area.w < 560.0) {
        let (mut lower, height) = (area, (area.h - 10.0) / 2.0);
        lower.cut_top(height, 10.0).columns(3, 10.0).chain(lower.columns(3, 10.0)).collect()
    } else {
        area.columns(GameCard::ALL.len(), if is_narrow { 5.0 } else { 8.0 }).collect()
    };
    for (area, card) in areas.into_iter().zip(GameCard::ALL) {
        let is_chosen = GameCard::of(chosen) == card;
        let rules = if is_chosen { chosen } else { card.rules() };
        let ink = ui.surface(area, Action::Choose(Choice::Game(card)), Look::chosen_if(is_chosen));
        let mut inside = area.inset(4.0, 8.0);
        let detail = Some(header::game_detail(rules))
            .filter(|detail| ui.width(detail, Font::regular(11.0)) <= inside.w);
        let detail = detail.unwrap_or(format!("{}×{}", rules.width(), rules.height()));
        ui.text(
            inside.cut_bottom(16.0, 0.0),
            &detail,
            Font::regular(12.0),
            ui.theme.dim,
            Align::Centre,
        );
        let title = header::game_title(rules);
        ui.text(inside.cut_bottom(20.0, 4.0), title, Font::bold(14.0), ink, Align::Centre);
        board::draw_picture(ui, &sample(card), inside.inset(6.0, inside.h * 0.04));
    }
}

/// A small position that shows what the game looks like.
fn sample(card: GameCard) -> Board {
    let (side, moves) = match card {
        GameCard::TicTacToe => (None, "5139"),
        GameCard::Connect4 => (None, "44355362453"),
        GameCard::Gomoku15 => (Some(7), "d4d5c3e4e5c5b2"),
        GameCard::Gomoku19 => (Some(9), "e5f6e6e7d5f5f4d6c5g5g3"),
        GameCard::Renju => (Some(7), "c4b6b4f5d3e6d2f2"),
        GameCard::Caro => (Some(7), "b4a4c4g4d4d5e4c3f4"),
    };
    let rules = side.map_or(Ok(card.rules()), |side| card.rules().with_size(side, side));
    Board::from_moves(rules.expect("the size is small"), moves).expect("the sample is legal")
}

fn draw_opponents(ui: &mut Ui<'_>, draft: Options, area: Rect, is_narrow: bool) {
    let level = level_name(draft.level);
    let cards = [
        (Mode::Computer, Icon::Computer, ["Computer", level]),
        (Mode::Friend, Icon::Friend, ["A friend", "On this screen"]),
        (
            Mode::Watch,
            Icon::Eye,
            ["Watch", if is_narrow { "Two computers" } else { "Computer plays itself" }],
        ),
    ];
    for (area, (mode, icon, words)) in area.columns(3, 10.0).zip(cards) {
        let (ink, picture, rest) = card(ui, area, Choice::Mode(mode), draft.mode == mode);
        ui.icon(
            picture.center(),
            22.0,
            icon,
            if draft.mode == mode { ui.theme.accent_ink } else { ui.theme.dim },
        );
        ui.two_lines(rest, words, ink);
    }
}

fn draw_levels(ui: &mut Ui<'_>, draft: Options, suggested: Option<Level>, mut row: Rect) {
    ui.text(row.cut_left(44.0, 0.0), "Level", Font::regular(13.0), ui.theme.dim, Align::Left);
    for (area, level) in row.columns(8, 6.0).zip((1..).map_while(Level::new)) {
        let is_chosen = draft.level == level && draft.mode != Mode::Friend;
        ui.button(
            area,
            &level.to_string(),
            Action::Choose(Choice::Level(level)),
            Look::chosen_if(is_chosen),
        );
        if suggested == Some(level) {
            ui.circle(vec2(area.right() - 8.0, area.y + 8.0), 3.0, 0.0, ui.theme.accent_ink);
        }
    }
}

fn draw_starters(ui: &mut Ui<'_>, draft: Options, area: Rect) {
    let plays = format!("as {}", draft.rules.name_of(Stone::Black));
    for (seat, (area, first)) in
        area.columns(3, 10.0).zip([First::One, First::Two, First::Random]).enumerate()
    {
        let is_chosen = draft.first == first;
        let (ink, picture, rest) = card(ui, area, Choice::First(first), is_chosen);
        let (icon, words) = match first {
            First::Random => (Icon::Dice, ["Either", "Left to chance"]),
            _ if draft.mode.is_human(seat) => (Icon::Friend, [draft.mode.seat_name(seat), &plays]),
            _ => (Icon::Computer, [draft.mode.seat_name(seat), &plays]),
        };
        ui.icon(
            picture.center(),
            22.0,
            icon,
            if is_chosen { ui.theme.accent_ink } else { ui.theme.dim },
        );
        ui.two_lines(rest, words, ink);
    }
}

/// Returns the card's ink, the place for its picture and the place for its words.
fn card(ui: &mut Ui<'_>, area: Rect, choice: Choice, is_chosen: bool) -> (Color, Rect, Rect) {
    let ink = ui.surface(area, Action::Choose(choice), Look::chosen_if(is_chosen));
    let padding = if area.w < 170.0 { 6.0 } else { 12.0 };
    let mut inside = area.inset(padding, 2.0);
    let picture = inside.cut_left(28.0, padding);
    (ink, square(picture.center(), 28.0), inside)
}

fn draw_footer(ui: &mut Ui<'_>, app: &App, row: Rect) {
    let mut areas = row.columns(4, 8.0);
    let [more, lesson, resume, start] = [(); 4].map(|()| areas.next().unwrap_or(row));
    let label = app.draft.clock.map_or("More options".to_owned(), |clock| format!("Clock {clock}"));
    ui.button(more, &label, Action::Show(DialogKind::Options), Look::Plain);
    ui.button(lesson, "Learn", Action::Train(TrainAction::Lesson), Look::Plain);
    if app.has_game || app.unfinished.is_some() {
        ui.button(resume, "Resume", Action::Resume, Look::Plain);
    }
    ui.button(start, "Start", Action::Start, Look::Primary);
}
