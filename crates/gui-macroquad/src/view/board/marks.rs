//! What the rules and the coach draw on the board: fouls, opening limits, reasons and hints.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};
use rules::{Board, MoveError, Point};

use super::geometry::{Geometry, Style};
use crate::app::Shown;
use crate::scene::{Font, Ui, faded, rgb, square};

const FOUL: Color = rgb(0xc4281c);
const HINT: Color = rgb(0x1a7f5c);
const CONCERNED: Color = rgb(0x1457b8);

/// The points that are forbidden, and for `explained` the lines that make it so.
pub fn draw_fouls(ui: &mut Ui<'_>, geometry: &Geometry, board: &Board, explained: Option<Point>) {
    for point in board.forbidden_points() {
        for line in board
            .foul_at(point)
            .filter(|_| explained == Some(point))
            .iter()
            .flat_map(|foul| foul.lines())
        {
            let centres: Vec<Vec2> = line.iter().map(|&stone| geometry.centre(stone)).collect();
            ui.line(centres[0], centres[centres.len() - 1], 0.1 * geometry.cell, faded(FOUL, 0.8));
            centres.into_iter().for_each(|centre| {
                ui.circle(centre, 0.5 * geometry.cell, 0.08 * geometry.cell, FOUL)
            });
        }
        draw_cross(ui, geometry, point);
    }
}

fn draw_cross(ui: &mut Ui<'_>, geometry: &Geometry, point: Point) {
    let (centre, cell) = (geometry.centre(point), geometry.cell);
    let reach = if geometry.style == Style::Wood { 0.2 } else { 0.12 } * cell;
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        ui.line(centre - arm, centre + arm, (0.45 * reach).max(2.0), FOUL);
    }
}

/// Under the Pro openings: the point that must be played, or the square that may not.
pub fn draw_opening(ui: &mut Ui<'_>, geometry: &Geometry, board: &Board) {
    let (rules, cell) = (board.rules(), geometry.cell);
    let near = rules.points().filter(|point| point.distance(rules.centre()) == 1);
    match near
        .filter_map(|point| board.check(point).err())
        .find(|refusal| !matches!(refusal, MoveError::Occupied(_)))
    {
        Some(MoveError::NotCentre(centre)) => draw_hint(ui, geometry, &[centre]),
        Some(MoveError::TooCentral(side)) => ui.fill(
            square(geometry.centre(rules.centre()), side as f32 * cell),
            0.2 * cell,
            faded(FOUL, 0.2),
        ),
        _ => {}
    }
}

pub fn draw(ui: &mut Ui<'_>, geometry: &Geometry, shown: &Shown<'_>) {
    let (marks, cell) = (&shown.marks, geometry.cell);
    let (radius, width, colour) = match geometry.style {
        Style::Wood => (0.53, 0.1, CONCERNED),
        Style::Frame => (0.47, 0.06, WHITE),
        Style::Paper => (0.43, 0.025, ui.theme.focus),
    };
    marks.rings.iter().for_each(|&point| {
        ui.circle(geometry.centre(point), radius * cell, (width * cell).max(2.0), colour)
    });
    marks.cross.into_iter().for_each(|point| draw_cross(ui, geometry, point));
    draw_hint(ui, geometry, &marks.hint);
    for (letter, &point) in ('A'..='Z').chain(std::iter::repeat('·')).zip(&shown.branches) {
        let (centre, radius) =
            (geometry.centre(point), if geometry.style == Style::Wood { 0.34 } else { 0.2 } * cell);
        ui.circle(centre, radius, 0.0, faded(WHITE, 0.85));
        ui.label(centre, &letter.to_string(), Font::bold(1.25 * radius), CONCERNED);
    }
}

/// Several points are only tinted, and one is ringed.
fn draw_hint(ui: &mut Ui<'_>, geometry: &Geometry, points: &[Point]) {
    let (colour, radius) =
        if geometry.style == Style::Wood { (HINT, 0.5) } else { (ui.theme.accent_ink, 0.4) };
    for &point in points {
        ui.circle(geometry.centre(point), radius * geometry.cell, 0.0, faded(colour, 0.3));
        if points.len() == 1 {
            ui.circle(
                geometry.centre(point),
                radius * geometry.cell,
                (0.05 * geometry.cell).max(2.5),
                colour,
            );
        }
    }
}
