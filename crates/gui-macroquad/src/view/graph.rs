//! The course of a reviewed game. A click on it goes to that move.

use ai::text::words;
use ai::{Grade, MoveReview, Review};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use rules::{Board, Stone};

use crate::action::StudyAction;
use crate::scene::{Align, Area, Font, Look, Plot, Ui};

pub fn colour_of(ui: &Ui<'_>, grade: Grade) -> Color {
    if grade <= Grade::Good {
        ui.theme.accent_ink
    } else if matches!(grade, Grade::MissedWin | Grade::Blunder) {
        ui.theme.marks[0]
    } else {
        ui.theme.warning
    }
}

/// Up is good for the first player. Proved results are solid and estimates thin, with hollow dots.
pub fn draw(ui: &mut Ui<'_>, area: Rect, review: &Review, moves: usize, shown: &Board) {
    ui.surface(area, StudyAction::Graph, Look::Plain);
    let theme = ui.theme;
    let plot = area.inset(9.0, 8.0);
    ui.scene.plot = Some(Plot { area: ui.pixels(plot), moves });
    let across = |ply: usize| plot.x + plot.w * ply as f32 / moves as f32;
    let spot = |graded: &MoveReview| {
        vec2(across(graded.ply()), plot.bottom() - plot.h * graded.first_players_share())
    };

    let mut names = area.inset(6.0, 3.0);
    let name_rows = [names.cut_top(12.0, 0.0), names.cut_bottom(12.0, 0.0)];
    for (row, stone) in name_rows.into_iter().zip(Stone::BOTH) {
        let name = words::side(shown.rules(), stone);
        ui.text(row, &name, Font::regular(10.0), theme.dim, Align::Left);
    }
    ui.line(vec2(plot.x, plot.center().y), vec2(plot.right(), plot.center().y), 1.0, theme.line);
    let here = across(shown.moves().len().min(moves));
    ui.line(vec2(here, area.y + 3.0), vec2(here, area.bottom() - 3.0), 1.5, theme.focus);

    for pair in review.moves().windows(2) {
        if pair[1].after().verdict().is_some() {
            ui.line(spot(&pair[0]), spot(&pair[1]), 2.4, theme.text);
        } else {
            ui.line(spot(&pair[0]), spot(&pair[1]), 1.2, theme.dim);
        }
    }
    for graded in review.moves().iter().filter(|graded| graded.reason().is_some()) {
        let stroke = if graded.is_proved() { 0.0 } else { 1.5 };
        ui.circle(spot(graded), 4.0, 0.0, theme.raised);
        ui.circle(spot(graded), 4.0, stroke, colour_of(ui, graded.grade()));
    }
}
