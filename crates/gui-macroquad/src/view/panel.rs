//! The side panel of a game.

use ai::session::{Mode, Session, clock_text};
use macroquad::color::WHITE;
use macroquad::math::Rect;
use rules::Stone;

use super::moves::Row;
use super::{board, header, moves};
use crate::app::{Action, App, DialogKind, Setting};
use crate::scene::{Align, Area, Font, Look, Ui, faded};

const GAP: f32 = 8.0;
const BUTTON: f32 = 32.0;

pub type Button = (&'static str, Action, Look);

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let (is_roomy, is_beside) = (main.h >= 540.0, second.is_none());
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
    moves::draw(ui, app, second.unwrap_or(main), &rows(&app.session));
    draw_buttons(ui, actions, &buttons_of(app));
    draw_top(ui, &app.session, top);
}

fn draw_top(ui: &mut Ui<'_>, session: &Session, mut row: Rect) {
    header::draw_tools(ui, &mut row, DialogKind::Games);
    let rules = session.options().rules;
    ui.two_lines(row, [header::game_title(rules), &header::game_detail(rules)], ui.theme.text);
}

fn draw_player(ui: &mut Ui<'_>, session: &Session, area: Rect, stone: Stone) {
    let (theme, options, seat) = (ui.theme, session.options(), session.seat_of(stone));
    let actor = if session.is_viewing() { session.shown().turn() } else { session.game().actor() };
    let is_to_move = actor == stone && (session.is_viewing() || session.game().outcome().is_none());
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
    let guest = session.guest_in(seat);
    let detail = match options.level.number() {
        _ if session.game().stage() != rules::Stage::Play => "No colour yet".to_owned(),
        _ if options.mode.is_human(seat) || guest.is_some() => side.to_owned(),
        Some(number) => format!("{side} · level {number}"),
        None => format!("{side} · {}", options.level),
    };
    ui.two_lines(
        inside,
        [guest.as_deref().unwrap_or(options.mode.seat_name(seat)), &detail],
        theme.text,
    );
}

fn draw_result(ui: &mut Ui<'_>, session: &Session, area: Rect) {
    let Some((result, ending)) = session.result_text().zip(session.ending_text()) else { return };
    ui.fill(area, 9.0, ui.theme.accent);
    let mut lines = area.inset(10.0, 0.0).centred(area.w, 38.0);
    ui.text(lines.cut_top(22.0, 0.0), &result, Font::bold(18.0), WHITE, Align::Centre);
    ui.text(lines, &ending, Font::regular(12.0), faded(WHITE, 0.9), Align::Centre);
}

fn rows(session: &Session) -> Vec<Row> {
    let row = |(number, &played): (usize, &rules::Move)| {
        let is_shown = number == session.shown().moves().len();
        Row {
            number,
            played: played.into(),
            action: Action::View(number),
            is_shown,
            signs: String::new(),
            grade: None,
        }
    };
    (1..).zip(session.game().board().moves()).map(row).collect()
}

/// The first row answers whatever the game is asking.
fn buttons_of(app: &App) -> Vec<Button> {
    let session = &app.session;
    let (game, may_move) = (session.game(), session.check_turn().is_ok());
    let is_over = game.outcome().is_some();
    let plain = |is_enabled: bool| Look::Plain.enabled_if(is_enabled);
    let undo = ("Undo", Action::Undo, plain(session.can_undo()));
    let redo = match game.board().check(rules::Move::Pass) {
        Ok(()) if may_move && game.undone().is_empty() => {
            ("Pass", Action::Act(rules::Action::Pass), Look::Plain)
        }
        _ => ("Redo", Action::Redo, plain(!game.undone().is_empty())),
    };
    let hint = ("Hint", Action::Hint, plain(may_move));
    let choice = |&choice: &rules::Action| {
        let label = if let rules::Action::Take(stone) = choice {
            session.options().rules.name_of(stone)
        } else {
            "Add two"
        };
        (label, Action::Act(choice), Look::Primary)
    };
    let is_choosing = may_move && !game.stage().choices().is_empty();
    let mut buttons = match game.stage().choices() {
        _ if session.offer().is_some() => vec![
            ("Take back", Action::Undo, Look::Primary),
            ("Keep it", Action::Decline, Look::Plain),
            hint,
        ],
        _ if session.is_stalled() => vec![
            undo,
            ("Retry", Action::Pause, Look::Primary),
            ("Use ours", Action::TakeOver, Look::Primary),
        ],
        choices if is_choosing => choices.iter().map(choice).chain([hint]).take(3).collect(),
        _ if is_over => vec![undo, redo, ("Review", Action::Review, Look::Primary)],
        _ => vec![undo, redo, hint],
    };
    let middle = match session.options().mode {
        _ if is_choosing => undo,
        _ if session.is_viewing() => ("Play on", Action::PlayOn, Look::Primary),
        _ if is_over => ("Rematch", Action::Rematch, Look::Primary),
        Mode::Watch => {
            (if session.is_paused() { "Go on" } else { "Pause" }, Action::Pause, Look::Plain)
        }
        _ => ("Resign", Action::Resign, Look::Plain),
    };
    let analysis =
        ("Analysis", Action::Toggle(Setting::Analysis), Look::chosen_if(app.settings.analysis));
    buttons.extend([("New game", Action::NewGame, Look::Plain), middle, analysis]);
    buttons
}

/// Three to a row.
pub fn draw_buttons(ui: &mut Ui<'_>, mut area: Rect, buttons: &[Button]) {
    let height = (area.h + 6.0) / buttons.len().div_ceil(3) as f32 - 6.0;
    for row in buttons.chunks(3) {
        for (area, &(label, action, look)) in area.cut_top(height, 6.0).columns(3, 6.0).zip(row) {
            ui.button(area, label, action, look);
        }
    }
}
