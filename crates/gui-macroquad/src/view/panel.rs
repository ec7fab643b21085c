//! The side panel of a game.

use ai::session::{Mode, Session, clock_text};
use macroquad::color::WHITE;
use macroquad::math::Rect;
use rules::Stone;

use super::{board, header, moves};
use crate::app::{Action, App, Setting};
use crate::scene::{Align, Area, Font, Look, Ui, faded};

const GAP: f32 = 8.0;
const BUTTON: f32 = 32.0;

/// Under the board the panel has two columns, and beside it one.
pub fn draw(ui: &mut Ui<'_>, app: &App, area: Rect, is_beside: bool) {
    ui.fill(area, 0.0, ui.theme.panel);
    let is_roomy = area.h >= 600.0;
    let padding = if is_roomy { 18.0 } else { 12.0 };
    let mut main = area.centred(900.0, area.h).inset(padding, padding - 2.0);
    let second = (!is_beside).then(|| main.cut_right((main.w - 14.0) / 2.0, 14.0));

    let top = main.cut_top(32.0, if is_roomy { 12.0 } else { 6.0 });
    for stone in Stone::BOTH {
        draw_player(ui, &app.session, main.cut_top(if is_roomy { 56.0 } else { 44.0 }, 6.0), stone);
    }
    let actions = main.cut_bottom(2.0 * BUTTON + 6.0, GAP);
    let status = app.status();
    let is_over = app.session.game().outcome().is_some() && !app.session.is_viewing();
    let usual = if is_roomy { 60.0 } else { 48.0 };
    if is_over && !app.has_notice() {
        draw_result(ui, &app.session, main.cut_top(usual, GAP / 2.0));
    } else {
        let room = if is_beside { main.h - moves::LEAST_HEIGHT } else { main.h };
        let height = header::status_height(ui, main.w, &status).min(room).max(usual);
        header::draw_status(ui, main.cut_top(height, GAP / 2.0), &status);
    }
    moves::draw(ui, app, second.unwrap_or(main));
    draw_actions(ui, app, actions);
    draw_top(ui, &app.session, top);
}

/// The name of the game stands where further tabs will.
fn draw_top(ui: &mut Ui<'_>, session: &Session, mut row: Rect) {
    header::draw_tools(ui, &mut row);
    let rules = session.options().rules;
    ui.two_lines(row, [header::game_title(rules), &header::game_detail(rules)], ui.theme.text);
}

fn draw_player(ui: &mut Ui<'_>, session: &Session, area: Rect, stone: Stone) {
    let (theme, options, seat) = (ui.theme, session.options(), session.seat_of(stone));
    let is_to_move = session.shown().turn() == stone
        && (session.is_viewing() || session.game().outcome().is_none());
    ui.fill(area, 9.0, if is_to_move { theme.accent_tint } else { theme.raised });
    if is_to_move {
        ui.outline(area, 9.0, 1.4, theme.accent_ink);
    }
    let padding = if area.w < 250.0 { 7.0 } else { 11.0 };
    let mut inside = area.inset(padding, 2.0);
    board::draw_token(ui, options.rules, stone, inside.cut_left(0.56 * area.h, padding));

    // A draw is half a point each.
    let tally = session.tally();
    let (whole, has_half) =
        (u64::from(tally.wins[seat]) + u64::from(tally.draws / 2), tally.draws % 2 == 1);
    let points = format!(
        "{}{}",
        if whole == 0 && has_half { String::new() } else { whole.to_string() },
        if has_half { "½" } else { "" }
    );
    let font = Font::bold(17.0);
    ui.text(
        inside.cut_right(ui.width(&points, font).max(14.0), padding),
        &points,
        font,
        theme.text,
        Align::Right,
    );
    if let Some(left) = session.time_left(stone) {
        let (text, font) = (clock_text(left), Font::bold(14.0).tabular());
        let chip = inside.cut_right(ui.width(&text, font) + 12.0, 4.0).centred(f32::MAX, 26.0);
        let is_running = session.running_clock() == Some(stone);
        ui.fill(chip, 6.0, if is_running { theme.accent } else { theme.panel });
        let ink = if is_running {
            WHITE
        } else if left.is_zero() {
            theme.warning
        } else {
            theme.dim
        };
        ui.text(chip, &text, font, ink, Align::Centre);
    }
    let side = options.rules.name_of(stone);
    let detail = match options.level.number() {
        _ if options.mode.is_human(seat) => side.to_owned(),
        Some(number) => format!("{side} · level {number}"),
        None => format!("{side} · {}", options.level),
    };
    ui.two_lines(inside, [options.mode.seat_name(seat), &detail], theme.text);
}

fn draw_result(ui: &mut Ui<'_>, session: &Session, area: Rect) {
    let Some((result, ending)) = session.result_text().zip(session.ending_text()) else { return };
    ui.fill(area, 9.0, ui.theme.accent);
    let mut lines = area.inset(10.0, 0.0).centred(area.w, 38.0);
    ui.text(lines.cut_top(22.0, 0.0), &result, Font::bold(18.0), WHITE, Align::Centre);
    ui.text(lines, &ending, Font::regular(12.0), faded(WHITE, 0.9), Align::Centre);
}

fn draw_actions(ui: &mut Ui<'_>, app: &App, mut area: Rect) {
    let session = &app.session;
    let is_over = session.game().outcome().is_some();
    let plain = |is_enabled: bool| Look::Plain.enabled_if(is_enabled);
    let middle = match session.options().mode {
        _ if session.is_viewing() => ("Play on", Action::PlayOn, Look::Primary),
        _ if is_over => ("Rematch", Action::Rematch, Look::Primary),
        Mode::Watch => {
            (if session.is_paused() { "Go on" } else { "Pause" }, Action::Pause, Look::Plain)
        }
        _ => ("Resign", Action::Resign, Look::Plain),
    };
    let rows = [
        [
            ("Undo", Action::Undo, plain(session.can_undo())),
            ("Redo", Action::Redo, plain(!session.game().undone().is_empty())),
            ("Hint", Action::Hint, plain(session.check_turn().is_ok())),
        ],
        [
            ("New game", Action::NewGame, Look::Plain),
            middle,
            ("Analysis", Action::Toggle(Setting::Analysis), Look::chosen_if(app.settings.analysis)),
        ],
    ];
    for row in rows {
        for (area, (label, action, look)) in area.cut_top(BUTTON, 6.0).columns(3, 6.0).zip(row) {
            ui.button(area, label, action, look);
        }
    }
}
