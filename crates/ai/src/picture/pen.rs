//! Draws a board and its pieces as shapes.

use std::f32::consts::TAU;

use rules::{Board, Pieces, Point, Rules, Stone};

use super::shape::{Colour, Label, Shape, Size, Spot, Stroke};

const CELL: f32 = 40.0;
const HALF_CELL: f32 = CELL / 2.0;
const MARGIN: f32 = 30.0;
const COORDINATE_SIZE: f32 = 13.0;
const THIN: f32 = 1.0;
const THICK: f32 = 3.5;
const DISC_RADIUS: f32 = 0.43 * CELL;
const STONE_RADIUS: f32 = 0.46 * CELL;
const GHOST_RADIUS: f32 = 0.23 * CELL;
const GHOST_RING: f32 = 0.35 * CELL;
const GHOST_DOTS: usize = 12;

pub(super) const INK: Colour = 0x22_1c14;
pub(super) const PAPER: Colour = 0xfc_fbf8;
const WHITE: Colour = 0xff_ffff;
const RING: Colour = 0x1a_9b6c;
const WOOD: Colour = 0xe6_bd73;
const FRAME: Colour = 0x24_57c5;
const CROSS: Colour = 0xd6_432f;
const NOUGHT: Colour = 0x1f_6fd6;
/// For the first player and the second.
const DISCS: [Colour; 2] = [0xd2_2f27, 0xff_cd38];
const STONES: [Colour; 2] = [0x17_181b, WHITE];

/// With the margins, which hold the coordinates.
pub(super) fn board_size(rules: Rules) -> Size {
    let length = |cells: usize| cells as f32 * CELL + 2.0 * MARGIN;
    Size { width: length(rules.width()), height: length(rules.height()) }
}

pub(super) struct Pen<'a> {
    board: &'a Board,
    left: f32,
    shapes: Vec<Shape>,
}

impl<'a> Pen<'a> {
    /// Starts with the board and its pieces, `left` from the drawing's edge.
    pub(super) fn new(board: &'a Board, left: f32) -> Pen<'a> {
        let mut pen = Pen { board, left, shapes: Vec::new() };
        pen.surface();
        for (point, stone) in board.stones() {
            pen.piece(point, stone);
        }
        pen
    }

    pub(super) fn into_shapes(self) -> Vec<Shape> {
        self.shapes
    }

    pub(super) fn number(&mut self, point: Point, number: usize) {
        let centre = self.centre(point);
        if self.has(Pieces::Marks) {
            // A mark has no face to write on, so its number is in the corner.
            self.label(centre.moved(0.37 * CELL, 0.36 * CELL), number.to_string(), 9.0, INK);
        } else {
            let ink = if self.board.stone_at(point) == Some(Stone::Black) { WHITE } else { INK };
            let size = if number < 100 { 17.0 } else { 14.0 };
            self.label(centre, number.to_string(), size, ink);
        }
    }

    pub(super) fn ring(&mut self, point: Point) {
        // Around a mark it leaves room for the number.
        let radius = if self.has(Pieces::Marks) { 0.37 * CELL } else { 0.48 * CELL };
        self.circle(point, radius, None, Stroke { width: THICK, colour: RING });
    }

    /// Each is a small piece in a ring of dots, so that it cannot be taken for one that was played.
    pub(super) fn moves_to_come(&mut self, line: &[Point]) {
        let sides = [self.board.turn(), self.board.turn().opponent()].into_iter().cycle();
        for (number, (&point, stone)) in (1..).zip(line.iter().zip(sides)) {
            let centre = self.centre(point);
            let colour = self.colour_of(stone);
            let rim = Stroke { width: THIN, colour: INK };
            for dot in 0..GHOST_DOTS {
                let (down, right) = (TAU * dot as f32 / GHOST_DOTS as f32).sin_cos();
                let centre = centre.moved(right * GHOST_RING, down * GHOST_RING);
                self.shapes.push(Shape::Circle { centre, radius: 0.8, fill: Some(INK), rim });
            }
            self.circle(point, GHOST_RADIUS, Some(colour), rim);
            if line.len() > 1 {
                let is_dark = stone == Stone::Black || self.has(Pieces::Marks);
                self.label(centre, format!("{number}"), 12.0, if is_dark { WHITE } else { INK });
            }
        }
    }

    fn colour_of(&self, stone: Stone) -> Colour {
        let colours = if self.has(Pieces::Discs) {
            DISCS
        } else if self.has(Pieces::Marks) {
            [CROSS, NOUGHT]
        } else {
            STONES
        };
        colours[stone.index()]
    }

    fn has(&self, pieces: Pieces) -> bool {
        self.board.rules().pieces() == pieces
    }

    fn centre(&self, point: Point) -> Spot {
        let from_top = self.board.rules().height() - 1 - point.row();
        Spot {
            x: self.left + MARGIN + (point.column() as f32 + 0.5) * CELL,
            y: MARGIN + (from_top as f32 + 0.5) * CELL,
        }
    }

    fn surface(&mut self) {
        let rules = self.board.rules();
        let fill = if self.has(Pieces::Discs) {
            FRAME
        } else if self.has(Pieces::Marks) {
            PAPER
        } else {
            WOOD
        };
        let corner = Spot { x: self.left, y: 0.0 };
        self.shapes.push(Shape::Box { corner, size: board_size(rules), fill });
        for point in rules.points() {
            if self.has(Pieces::Discs) {
                self.circle(point, DISC_RADIUS, Some(PAPER), Stroke { width: THIN, colour: FRAME });
            } else if self.has(Pieces::Marks) {
                self.cell_walls(point);
            } else {
                self.lines_from(point);
            }
            self.coordinates(point);
        }
    }

    /// The left and lower walls, except at the board's edge.
    fn cell_walls(&mut self, point: Point) {
        let stroke = Stroke { width: THIN, colour: INK };
        let corner = self.centre(point).moved(-HALF_CELL, HALF_CELL);
        if point.column() > 0 {
            self.shapes.push(Shape::Line { from: corner.moved(0.0, -CELL), to: corner, stroke });
        }
        if point.row() > 0 {
            self.shapes.push(Shape::Line { from: corner, to: corner.moved(CELL, 0.0), stroke });
        }
    }

    /// The lines of the grid that start at this point.
    fn lines_from(&mut self, point: Point) {
        let rules = self.board.rules();
        let stroke = Stroke { width: THIN, colour: INK };
        let from = self.centre(point);
        if point.column() == 0 {
            let to = from.moved((rules.width() - 1) as f32 * CELL, 0.0);
            self.shapes.push(Shape::Line { from, to, stroke });
        }
        if point.row() == 0 {
            let to = from.moved(0.0, (rules.height() - 1) as f32 * -CELL);
            self.shapes.push(Shape::Line { from, to, stroke });
        }
    }

    fn coordinates(&mut self, point: Point) {
        let rules = self.board.rules();
        let ink = if self.has(Pieces::Discs) { PAPER } else { INK };
        let to_margin = HALF_CELL + MARGIN / 2.0;
        let centre = self.centre(point);
        if point.row() == 0 {
            let column =
                if rules.has_gravity() { rules.format_move(point) } else { point.letter().into() };
            self.label(centre.moved(0.0, to_margin), column, COORDINATE_SIZE, ink);
        }
        if point.column() == 0 && !rules.has_gravity() {
            let row = (point.row() + 1).to_string();
            self.label(centre.moved(-to_margin, 0.0), row, COORDINATE_SIZE, ink);
        }
    }

    fn piece(&mut self, point: Point, stone: Stone) {
        let rim = Stroke { width: THIN, colour: INK };
        if self.has(Pieces::Discs) {
            self.circle(point, DISC_RADIUS, Some(DISCS[stone.index()]), rim);
        } else if !self.has(Pieces::Marks) {
            self.circle(point, STONE_RADIUS, Some(STONES[stone.index()]), rim);
        } else if stone == Stone::Black {
            self.cross(point);
        } else {
            self.circle(point, 0.25 * CELL, None, Stroke { width: THICK, colour: NOUGHT });
        }
    }

    fn cross(&mut self, point: Point) {
        let centre = self.centre(point);
        let arm = 0.22 * CELL;
        for rise in [arm, -arm] {
            self.shapes.push(Shape::Line {
                from: centre.moved(-arm, rise),
                to: centre.moved(arm, -rise),
                stroke: Stroke { width: THICK, colour: CROSS },
            });
        }
    }

    fn circle(&mut self, point: Point, radius: f32, fill: Option<Colour>, rim: Stroke) {
        self.shapes.push(Shape::Circle { centre: self.centre(point), radius, fill, rim });
    }

    fn label(&mut self, centre: Spot, text: String, size: f32, colour: Colour) {
        self.shapes.push(Shape::Label(Label { centre, text, size, room: CELL, colour }));
    }
}
