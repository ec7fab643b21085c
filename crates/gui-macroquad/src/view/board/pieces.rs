//! Stones, discs and marks. The sides differ in shape or symbol as well as colour.

use std::f32::consts::FRAC_PI_4;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};
use rules::Stone;

use super::surface;
use crate::scene::{Shape, Style, Ui, faded, rgb};

const STONES: [Color; 2] = [rgb(0x17181b), rgb(0xfbfaf5)];
const DISCS: [Color; 2] = [rgb(0xe8453c), rgb(0xffcd38)];
const SYMBOLS: [Color; 2] = [rgb(0xa82019), rgb(0xc48a06)];
const DARK_INK: Color = rgb(0x1b1c20);

#[derive(Clone, Copy)]
pub struct Piece {
    pub stone: Stone,
    pub centre: Vec2,
    pub cell: f32,
    pub opacity: f32,
    /// Whether something else will be written on it.
    pub is_blank: bool,
}

impl Piece {
    pub fn new(stone: Stone, centre: Vec2, cell: f32) -> Piece {
        Piece { stone, centre, cell, opacity: 1.0, is_blank: false }
    }
}

pub fn colour(ui: &Ui<'_>, style: Style, stone: Stone) -> Color {
    let colours = match style {
        Style::Wood => STONES,
        Style::Frame => DISCS,
        Style::Paper => ui.theme.marks,
    };
    colours[stone.index()]
}

/// A colour that can be read on this side's pieces.
pub fn ink(ui: &Ui<'_>, style: Style, stone: Stone) -> Color {
    match style {
        Style::Paper => ui.theme.dim,
        Style::Wood | Style::Frame if stone == Stone::Black => WHITE,
        Style::Wood | Style::Frame => DARK_INK,
    }
}

/// Draws layer by layer, so that no shadow falls on a stone and few draw calls are needed.
pub fn draw(ui: &mut Ui<'_>, style: Style, pieces: &[Piece]) {
    match style {
        Style::Wood => draw_stones(ui, pieces),
        Style::Frame => draw_discs(ui, pieces),
        Style::Paper => pieces.iter().for_each(|&piece| draw_mark(ui, piece)),
    }
}

fn draw_stones(ui: &mut Ui<'_>, pieces: &[Piece]) {
    for piece in pieces.iter().filter(|piece| piece.opacity > 0.8) {
        surface::draw_stone_shadow(ui, piece.centre, piece.cell, piece.opacity);
    }
    for &Piece { stone, centre, cell, opacity, .. } in pieces {
        let colour = faded(STONES[stone.index()], opacity);
        ui.scene.shapes.push(Shape::Stone { centre, radius: 0.475 * cell, colour });
    }
}

fn draw_discs(ui: &mut Ui<'_>, pieces: &[Piece]) {
    for &Piece { stone, centre, cell, opacity, .. } in pieces {
        let colour = faded(DISCS[stone.index()], opacity);
        ui.scene.shapes.push(Shape::Disc { centre, radius: 0.44 * cell, colour });
    }
    for &piece in pieces.iter().filter(|piece| !piece.is_blank) {
        draw_symbol(ui, piece);
    }
}

/// A ring on red and a diamond on yellow.
fn draw_symbol(ui: &mut Ui<'_>, Piece { stone, centre, cell, opacity, .. }: Piece) {
    let colour = faded(SYMBOLS[stone.index()], 0.8 * opacity);
    match stone {
        Stone::Black => ui.circle(centre, 0.16 * cell, 0.055 * cell, colour),
        Stone::White => {
            ui.scene.shapes.push(Shape::Box {
                centre,
                half: Vec2::splat(0.115 * cell),
                angle: FRAC_PI_4,
                radius: 0.025 * cell,
                stroke: 0.0,
                blur: 0.0,
                colour,
            });
        }
    }
}

fn draw_mark(ui: &mut Ui<'_>, Piece { stone, centre, cell, opacity, .. }: Piece) {
    // A faint X is mixed with the ground, since its strokes would show where they cross.
    let mixed = ui.theme.panel.to_vec().lerp(ui.theme.marks[stone.index()].to_vec(), opacity);
    let colour = Color::from_vec(mixed);
    let width = 0.095 * cell;
    match stone {
        Stone::Black => {
            for arm in [vec2(0.215, 0.215) * cell, vec2(0.215, -0.215) * cell] {
                ui.line(centre - arm, centre + arm, width, colour);
            }
        }
        Stone::White => ui.circle(centre, 0.295 * cell, width, colour),
    }
}
