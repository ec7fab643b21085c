//! The lines of the analysis, the move list and the buttons that step through it.

use ai::session::{action_name, place_name};
use ai::{Grade, Verdict};
use macroquad::math::Rect;
use rules::{Move, Rules};

use super::{board, graph};
use crate::app::{Action, App, Step};
use crate::scene::{Align, Area, Font, Icon, Look, Ui};

const ROW: f32 = 24.0;
const STEPS: f32 = 28.0;
const LINES: usize = 3;
/// Room for the step buttons and one row of moves.
pub const LEAST_HEIGHT: f32 = STEPS + ROW + 20.0;

/// An entry of the move list.
pub struct Row {
    pub number: usize,
    pub played: rules::Action,
    pub action: Action,
    pub is_shown: bool,
    /// Says that it is weak, has alternatives or has a comment.
    pub signs: String,
    pub grade: Option<Grade>,
}

pub fn draw(ui: &mut Ui<'_>, app: &App, mut area: Rect, rows: &[Row]) {
    let steps = area.cut_bottom(STEPS, 6.0);
    if app.settings.analysis && area.h >= (LINES + 1) as f32 * ROW + 14.0 {
        draw_lines(ui, app, area.cut_top(LINES as f32 * ROW, 6.0));
    }
    ui.fill(area, 9.0, ui.theme.background);
    let shown = rows.iter().position(|row| row.is_shown).map_or(0, |index| index + 1);
    draw_list(ui, app, area.inset(8.0, if area.h < 2.0 * ROW { 4.0 } else { 7.0 }), rows, shown);
    draw_steps(ui, steps, shown > 0, shown < rows.len());
}

fn draw_lines(ui: &mut Ui<'_>, app: &App, mut area: Rect) {
    let (position, lines, theme) = (app.board(), app.lines(), ui.theme);
    if lines.is_empty() {
        let is_busy =
            if app.is_playing() { app.session.is_thinking() } else { app.study.is_reviewing() };
        let text = match position.outcome() {
            Some(_) => "Nothing is left to analyse.",
            None if is_busy => "Analysis waits for the computer.",
            None => "Analysing…",
        };
        ui.text(area, text, Font::regular(13.0), theme.dim, Align::Centre);
    }
    for (rank, line) in lines.iter().take(LINES).enumerate() {
        let row = area.cut_top(ROW, 0.0);
        ui.surface(row, Action::Line(rank), Look::Quiet);
        let mut inside = row.inset(4.0, 0.0);
        board::draw_rank(ui, inside.cut_left(18.0, 6.0).center(), 9.0, rank, line.score());
        let name = move_name(position.rules(), line.first(), row.w - 200.0);
        let font = Font::bold(13.0);
        ui.text(
            inside.cut_left(ui.width(&name, font) + 1.0, 6.0),
            &name,
            font,
            theme.text,
            Align::Left,
        );
        let ink = match line.score().verdict() {
            Some(Verdict::Win) => theme.accent_ink,
            Some(Verdict::Loss) => theme.warning,
            Some(Verdict::Draw) => theme.text,
            None => theme.dim,
        };
        ui.text(inside, &line.score().describe(position), Font::regular(13.0), ink, Align::Right);
    }
}

/// `column 4` where there is room for the word.
fn move_name(rules: Rules, point: impl Into<Move>, room: f32) -> String {
    if room >= 70.0 { place_name(rules, point) } else { rules.format_move(point) }
}

fn draw_list(ui: &mut Ui<'_>, app: &App, area: Rect, rows: &[Row], shown: usize) {
    if rows.is_empty() {
        return ui.text(area, "No moves yet", Font::regular(13.0), ui.theme.dim, Align::Centre);
    }
    let (total, room) = (rows.len().div_ceil(2), ((area.h / ROW) as usize).max(1));
    let following = (shown.div_ceil(2) + room / 3).saturating_sub(room);
    let first = app.list_top.unwrap_or(following).min(total.saturating_sub(room));
    ui.scrolled(area, first, room, total);
    let mut area = if total >= room { area.centred(area.w, room as f32 * ROW) } else { area };
    for pair in rows.chunks(2).skip(first).take(room) {
        area.cut_top(ROW, 0.0)
            .columns(2, 4.0)
            .zip(pair)
            .for_each(|(cell, row)| draw_row(ui, cell, app.board().rules(), row));
    }
}

fn draw_row(ui: &mut Ui<'_>, cell: Rect, rules: Rules, row: &Row) {
    ui.surface(cell, row.action, if row.is_shown { Look::Chosen } else { Look::Quiet });
    let (mut inside, theme, font) = (cell.inset(5.0, 0.0), ui.theme, Font::bold(13.0));
    let Some(played) = row.played.as_move() else {
        return ui.text(
            inside,
            &action_name(rules, row.played),
            Font::regular(13.0),
            theme.dim,
            Align::Centre,
        );
    };
    ui.text(
        inside.cut_left(27.0, 6.0),
        &format!("{}.", row.number),
        Font::regular(12.0),
        theme.dim,
        Align::Right,
    );
    let name = move_name(rules, played, inside.w - if row.grade.is_some() { 24.0 } else { 0.0 });
    if !row.signs.is_empty() {
        let colour = row
            .grade
            .filter(|&grade| grade > Grade::Good)
            .map_or(theme.dim, |grade| graph::colour_of(ui, grade));
        ui.text(
            inside.cut_right(ui.width(&row.signs, font).min(0.5 * inside.w) + 1.0, 1.0),
            &row.signs,
            font,
            colour,
            Align::Right,
        );
    }
    ui.text(inside, &name, font, theme.text, Align::Left);
}

fn draw_steps(ui: &mut Ui<'_>, mut row: Rect, can_go_back: bool, can_go_on: bool) {
    let text_buttons = row.cut_right((0.42 * row.w).min(130.0), 6.0);
    let steps = [
        (Icon::First, Step::First, can_go_back),
        (Icon::Previous, Step::Previous, can_go_back),
        (Icon::Next, Step::Next, can_go_on),
        (Icon::Last, Step::Last, can_go_on),
    ];
    for (area, (icon, step, is_enabled)) in row.columns(4, 4.0).zip(steps) {
        ui.icon_button(area, icon, Action::Step(step), Look::Plain.enabled_if(is_enabled));
    }
    for (area, (label, action)) in
        text_buttons.columns(2, 2.0).zip([("Copy", Action::Copy), ("Paste", Action::Paste)])
    {
        ui.button(area, label, action, Look::Quiet);
    }
}
