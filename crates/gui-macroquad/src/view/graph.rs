//! The course of a reviewed game. A click on it goes to that move.

use ai::{Grade, MoveReview, Review};
use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::app::{Action, StudyAction};
use crate::scene::{Align, Area, Font, Look, Ui};

pub fn colour_of(ui: &Ui<'_>, grade: Grade) -> Color {
    match grade {
        Grade::Best | Grade::Good => ui.theme.accent_ink,
        Grade::MissedWin | Grade::Blunder => ui.theme.marks[0],
        _ => ui.theme.warning,
    }
}

/// Up is good for the side called `first`. Proved results are solid and estimates thin, with hollow dots.
pub fn draw(
    ui: &mut Ui<'_>,
    area: Rect,
    review: &Review,
    [shown, length]: [usize; 2],
    [first, second]: [&str; 2],
) {
    ui.surface(area, Action::Study(StudyAction::Graph), Look::Plain);
    let (plot, theme) = (area.inset(9.0, 8.0), ui.theme);
    ui.scene.graph = Some((ui.pixels(plot), length));
    let across = |ply: usize| plot.x + plot.w * ply as f32 / length as f32;
    let spot = |graded: &MoveReview| {
        vec2(across(graded.ply()), plot.bottom() - plot.h * graded.first_players_share())
    };
    let mut names = area.inset(6.0, 3.0);
    ui.text(names.cut_top(12.0, 0.0), first, Font::regular(10.0), theme.dim, Align::Left);
    ui.text(names.cut_bottom(12.0, 0.0), second, Font::regular(10.0), theme.dim, Align::Left);
    ui.line(vec2(plot.x, plot.center().y), vec2(plot.right(), plot.center().y), 1.0, theme.line);
    ui.line(
        vec2(across(shown.min(length)), area.y + 3.0),
        vec2(across(shown.min(length)), area.bottom() - 3.0),
        1.5,
        theme.focus,
    );
    for pair in review.moves().windows(2) {
        let (width, colour) =
            if pair[1].after().verdict().is_some() { (2.4, theme.text) } else { (1.2, theme.dim) };
        ui.line(spot(&pair[0]), spot(&pair[1]), width, colour);
    }
    for graded in review.moves().iter().filter(|graded| graded.reason().is_some()) {
        ui.circle(spot(graded), 4.0, 0.0, theme.raised);
        ui.circle(
            spot(graded),
            4.0,
            if graded.is_proved() { 0.0 } else { 1.5 },
            colour_of(ui, graded.grade()),
        );
    }
}
