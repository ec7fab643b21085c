//! The side panel of a game.

use ai::session::{Mode, Session};
use ai::text::{Text, words};
use macroquad::color::WHITE;
use macroquad::math::Rect;
use rules::{Game, Stone};

use super::moves::Row;
use super::{board, header, moves};
use crate::action::{Action, DialogKind, Setting};
use crate::app::App;
use crate::say;
use crate::scene::{Align, Area, Button, Caption, Font, Ui, faded};

const GAP: f32 = 8.0;
const BUTTON: f32 = 32.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let session = app.session();
    let is_roomy = main.h >= 540.0;
    let top = main.cut_top(32.0, if is_roomy { 12.0 } else { 6.0 });
    for stone in Stone::BOTH {
        draw_player(ui, session, main.cut_top(if is_roomy { 56.0 } else { 44.0 }, 6.0), stone);
    }
    let mut buttons = main.cut_bottom(2.0 * BUTTON + 6.0, GAP);
    let status = app.status();
    let is_over = session.game().outcome().is_some() && !session.is_viewing();
    let usual = if is_roomy { 60.0 } else { 48.0 };
    if is_over && !app.has_notice() {
        draw_result(ui, session, main.cut_top(usual, GAP / 2.0));
    } else {
        let room = if second.is_none() { main.h - moves::LEAST_HEIGHT } else { main.h };
        let height = header::status_height(ui, main.w, &status).min(room).max(usual);
        header::draw_status(ui, main.cut_top(height, GAP / 2.0), &status);
    }
    moves::draw(ui, app, second.unwrap_or(main), &rows(session));
    ui.button_row(buttons.cut_top(BUTTON, 6.0), &answers(session));
    ui.button_row(buttons, &lower_buttons(app));
    draw_top(ui, session, top);
}

fn draw_top(ui: &mut Ui<'_>, session: &Session, mut row: Rect) {
    header::draw_tools(ui, &mut row, DialogKind::Games);
    let rules = session.options().rules;
    let caption = Caption { name: header::game_title(rules), detail: header::game_detail(rules) };
    ui.caption(row, &caption, ui.theme.text);
}

fn draw_player(ui: &mut Ui<'_>, session: &Session, area: Rect, stone: Stone) {
    let theme = ui.theme;
    let actor = if session.is_viewing() { session.shown().turn() } else { session.game().actor() };
    let is_to_move = actor == stone && (session.is_viewing() || session.game().outcome().is_none());
    ui.fill(area, 9.0, if is_to_move { theme.accent_tint } else { theme.raised });
    if is_to_move {
        ui.outline(area, 9.0, 1.4, theme.accent_ink);
    }
    let padding = if area.w < 250.0 { 7.0 } else { 11.0 };
    let mut inside = area.inset(padding, 2.0);
    board::draw_token(ui, session.options().rules, stone, inside.cut_left(0.56 * area.h, padding));

    let points = points(session, stone);
    let font = Font::bold(17.0);
    let points_area = inside.cut_right(ui.width(&points, font).max(14.0), padding);
    ui.text(points_area, &points, font, theme.text, Align::Right);
    draw_clock(ui, session, &mut inside, stone);
    ui.caption(inside, &player(session, stone), theme.text);
}

/// A draw is half a point each.
fn points(session: &Session, stone: Stone) -> Text {
    let tally = session.tally();
    let whole = u64::from(tally.wins[session.seat_of(stone)]) + u64::from(tally.draws / 2);
    if tally.draws % 2 == 1 { say::points_and_a_half(whole) } else { Text::verbatim(whole) }
}

/// Takes its room from the right of `row`, if the game has clocks.
fn draw_clock(ui: &mut Ui<'_>, session: &Session, row: &mut Rect, stone: Stone) {
    let Some(left) = session.time_left(stone) else { return };
    let theme = ui.theme;
    let time = words::clock(left);
    let font = Font::bold(14.0).tabular();
    let chip = row.cut_right(ui.width(&time, font) + 12.0, 4.0).centred(f32::MAX, 26.0);
    let is_running = session.running_clock() == Some(stone);
    ui.fill(chip, 6.0, if is_running { theme.accent } else { theme.panel });
    let ink = if is_running {
        WHITE
    } else if left.is_zero() {
        theme.warning
    } else {
        theme.dim
    };
    ui.text(chip, &time, font, ink, Align::Centre);
}

fn player(session: &Session, stone: Stone) -> Caption {
    let options = session.options();
    let seat = session.seat_of(stone);
    let side = words::side(options.rules, stone);
    let guest = session.guest_in(seat);
    let detail = if colours_are_open(session.game()) {
        say::no_colour_yet()
    } else if options.mode.is_human(seat) || guest.is_some() {
        side
    } else if let Some(number) = options.level.number() {
        say::side_and_level(side, number)
    } else {
        say::side_and_opponent(side, words::level(options.level))
    };
    let name = Text::verbatim(guest.as_deref().unwrap_or(options.mode.seat_name(seat)));
    Caption { name, detail }
}

/// Whether a choice of the opening rule may still exchange the colours.
fn colours_are_open(game: &Game) -> bool {
    let has_choices = !game.board().rules().opening().choices().is_empty();
    has_choices && game.prompt().is_some_and(|prompt| prompt.is_opening)
}

fn draw_result(ui: &mut Ui<'_>, session: &Session, area: Rect) {
    let Some(result) = session.result_text().map(Text::verbatim) else { return };
    let Some(ending) = session.ending_text().map(Text::verbatim) else { return };
    ui.fill(area, 9.0, ui.theme.accent);
    let mut lines = area.inset(10.0, 0.0).centred(area.w, 38.0);
    ui.text(lines.cut_top(22.0, 0.0), &result, Font::bold(18.0), WHITE, Align::Centre);
    ui.text(lines, &ending, Font::regular(12.0), faded(WHITE, 0.9), Align::Centre);
}

fn rows(session: &Session) -> Vec<Row> {
    let row = |(number, &played): (usize, &rules::Move)| Row {
        number,
        played: played.into(),
        action: Action::View(number),
        is_shown: number == session.shown().moves().len(),
        grade: None,
        has_alternatives: false,
        has_comment: false,
    };
    (1..).zip(session.game().board().moves()).map(row).collect()
}

/// What the opening rule lets the person at the screen choose.
fn choices(session: &Session) -> Vec<rules::Action> {
    let prompt = session.game().prompt().filter(|_| session.check_turn().is_ok());
    prompt.map(|prompt| prompt.choices).unwrap_or_default()
}

fn is_choosing(session: &Session) -> bool {
    !choices(session).is_empty()
}

fn undo_button(session: &Session) -> Button {
    Button::plain(say::undo(), Action::Undo).enabled_if(session.can_undo())
}

/// The upper row of buttons answers whatever the game is asking.
fn answers(session: &Session) -> Vec<Button> {
    let game = session.game();
    let may_move = session.check_turn().is_ok();
    let hint = Button::plain(say::hint(), Action::Hint).enabled_if(may_move);
    if session.offer().is_some() {
        let take_back = Button::primary(say::take_back(), Action::Undo);
        return vec![take_back, Button::plain(say::keep_it(), Action::Decline), hint];
    }
    if session.is_stalled() {
        let retry = Button::primary(say::retry_engine(), Action::Pause);
        let take_over = Button::primary(say::use_our_engine(), Action::TakeOver);
        return vec![undo_button(session), retry, take_over];
    }
    if is_choosing(session) {
        let rules = session.options().rules;
        let button = |&choice: &rules::Action| {
            let label = match choice {
                rules::Action::Take(stone) => words::side(rules, stone),
                rules::Action::Defer => say::add_two(),
                _ => words::action(rules, choice),
            };
            Button::primary(label, Action::Act(choice))
        };
        return choices(session).iter().map(button).chain([hint]).take(3).collect();
    }
    let can_redo = !game.undone().is_empty();
    let middle = if may_move && !can_redo && game.board().check(rules::Move::Pass).is_ok() {
        Button::plain(say::pass(), Action::Act(rules::Action::Pass))
    } else {
        Button::plain(say::redo(), Action::Redo).enabled_if(can_redo)
    };
    let is_over = game.outcome().is_some();
    let last = if is_over { Button::primary(say::review(), Action::Review) } else { hint };
    vec![undo_button(session), middle, last]
}

fn lower_buttons(app: &App) -> [Button; 3] {
    let session = app.session();
    let middle = if is_choosing(session) {
        undo_button(session)
    } else if session.is_viewing() {
        Button::primary(say::play_on(), Action::PlayOn)
    } else if session.game().outcome().is_some() {
        Button::primary(say::rematch(), Action::Rematch)
    } else if session.options().mode == Mode::Watch {
        Button::plain(if session.is_paused() { say::go_on() } else { say::pause() }, Action::Pause)
    } else {
        Button::plain(say::resign(), Action::Resign)
    };
    [
        Button::plain(say::new_game(), Action::NewGame),
        middle,
        Button::choice(say::analysis(), Action::Toggle(Setting::Analysis), app.settings().analysis),
    ]
}
