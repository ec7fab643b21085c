//! Moves that are still to come. Each is a small piece in a ring of dots, so that none looks played.

use std::f32::consts::TAU;

use ai::text::Text;
use macroquad::color::Color;
use macroquad::math::Vec2;
use rules::{Point, Stone};

use super::pieces::{self, Piece};
use crate::scene::{Font, Geometry, Style, Ui};

/// The size of such a piece, beside a real one.
const SMALL: f32 = 0.6;
const DOTS: usize = 14;

/// A single move needs no number.
pub fn draw(ui: &mut Ui<'_>, geometry: &Geometry, first: Stone, line: &[Point]) {
    let Geometry { style, cell, .. } = *geometry;
    let is_numbered = line.len() > 1;
    let sides = [first, first.opponent()].into_iter().cycle();
    for (number, (&point, stone)) in (1..).zip(line.iter().zip(sides)) {
        let centre = geometry.centre(point);
        let colour = pieces::colour(ui, style, stone);
        draw_dots(ui, style, centre, cell, colour);
        if style == Style::Paper && is_numbered {
            // A mark has no face to write on, so the number stands in its place, in its colour.
            ui.label(centre, &Text::verbatim(number), Font::bold(0.34 * cell), colour);
            continue;
        }
        let piece =
            Piece { opacity: 0.78, is_blank: true, ..Piece::new(stone, centre, SMALL * cell) };
        pieces::draw(ui, style, &[piece]);
        if is_numbered {
            let ink = pieces::ink(ui, style, stone);
            ui.label(centre, &Text::verbatim(number), Font::bold(0.34 * cell), ink);
        }
    }
}

fn draw_dots(ui: &mut Ui<'_>, style: Style, centre: Vec2, cell: f32, colour: Color) {
    let radius = if style == Style::Wood { 0.4 } else { 0.34 } * cell;
    let size = if style == Style::Wood { 0.04 } else { 0.022 } * cell;
    for dot in 0..DOTS {
        let offset = radius * Vec2::from_angle(TAU * dot as f32 / DOTS as f32);
        ui.circle(centre + offset, size.max(1.0), 0.0, colour);
    }
}
