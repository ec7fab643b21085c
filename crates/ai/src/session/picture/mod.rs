//! Numbered diagrams. One list of shapes becomes SVG or PNG.

mod fonts;
mod png;
mod svg;

use rules::{Board, Move, NodeId, Pieces, Point, Record, Stone};

pub use self::fonts::{fallback_font, inter};
pub use self::svg::escaped;
use super::{printable, wording};

const CELL: f32 = 40.0;
const MARGIN: f32 = 30.0;
const CAPTION_LINE: f32 = 24.0;
const LEAST_WIDTH: f32 = 340.0;
const CAPTION_CHARS: usize = 80;

type Colour = u32;
const INK: Colour = 0x22_1c14;
const PAPER: Colour = 0xfc_fbf8;
const ACCENT: Colour = 0x1a_9b6c;

/// A position, and what is written on it.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub board: Board,
    /// The board's moves are numbered from 1, starting with the one at this index.
    pub numbered_from: usize,
    pub ringed: Vec<Point>,
    pub caption: Vec<String>,
}

type Spot = (f32, f32);

enum Shape {
    Box {
        corner: Spot,
        size: Spot,
        fill: Colour,
    },
    Line {
        from: Spot,
        to: Spot,
        width: f32,
        colour: Colour,
    },
    Circle {
        centre: Spot,
        radius: f32,
        fill: Option<Colour>,
        rim: (f32, Colour),
    },
    /// Centred on its spot, and squeezed to `room` if it is wider.
    Text {
        centre: Spot,
        text: String,
        size: f32,
        room: f32,
        colour: Colour,
    },
}

struct Drawing {
    size: Spot,
    shapes: Vec<Shape>,
}

impl Diagram {
    /// The position at a node, or else at the end of the main line, with the players and result under it.
    pub fn of_game(record: &Record, node: Option<NodeId>) -> Diagram {
        let last = record.line_through(NodeId::ROOT).pop().unwrap_or(NodeId::ROOT);
        let game = record.game_at(node.unwrap_or(last)).unwrap_or_else(|| record.game());
        let (board, rules) = (game.board().clone(), record.rules());
        let result =
            record.result().filter(|_| node.is_none_or(|node| node == last)).or(game.outcome());
        let passes = (1..)
            .zip(board.moves())
            .filter(|(_, played)| **played == Move::Pass)
            .map(|(number, _)| format!("{number}: pass"));
        let facts: Vec<String> = std::iter::once(rules.to_string())
            .chain(result.map(|end| wording::result(rules, end)))
            .chain(passes)
            .collect();
        let caption = wording::players(record).into_iter().chain([facts.join(" · ")]).collect();
        Diagram { ringed: board.winning_line(), board, numbered_from: 0, caption }
    }

    pub fn svg(&self) -> String {
        svg::write(&self.draw())
    }

    pub fn png(&self) -> Vec<u8> {
        png::write(&self.draw())
    }

    fn draw(&self) -> Drawing {
        let rules = self.board.rules();
        let (across, down) = (
            rules.width() as f32 * CELL + 2.0 * MARGIN,
            rules.height() as f32 * CELL + 2.0 * MARGIN,
        );
        let caption_height = if self.caption.is_empty() {
            0.0
        } else {
            self.caption.len() as f32 * CAPTION_LINE + 16.0
        };
        let width = if self.caption.is_empty() { across } else { across.max(LEAST_WIDTH) };
        let mut pen = Pen { board: &self.board, left: (width - across) / 2.0, shapes: Vec::new() };
        let size = (width, down + caption_height);
        pen.shapes.push(Shape::Box { corner: (0.0, 0.0), size, fill: PAPER });
        pen.surface((across, down));
        self.board.stones().for_each(|(point, stone)| pen.piece(point, stone));
        for (number, played) in (1..).zip(self.board.moves().iter().skip(self.numbered_from)) {
            played.point().into_iter().for_each(|point| pen.number(point, number));
        }
        // Marks have their numbers in the corner.
        let radius = if rules.pieces() == Pieces::Marks { 0.37 } else { 0.48 } * CELL;
        for &point in &self.ringed {
            pen.shapes.push(Shape::Circle {
                centre: pen.centre(point),
                radius,
                fill: None,
                rim: (3.5, ACCENT),
            });
        }
        for (row, line) in self.caption.iter().enumerate() {
            let centre = (width / 2.0, down + 8.0 + (row as f32 + 0.5) * CAPTION_LINE);
            let text = printable(line).chars().take(CAPTION_CHARS).collect();
            pen.shapes.push(Shape::Text {
                centre,
                text,
                size: 15.0,
                room: width - 16.0,
                colour: INK,
            });
        }
        Drawing { size, shapes: pen.shapes }
    }
}

struct Pen<'a> {
    board: &'a Board,
    left: f32,
    shapes: Vec<Shape>,
}

impl Pen<'_> {
    fn centre(&self, point: Point) -> Spot {
        let from_top = self.board.rules().height() - 1 - point.row();
        (
            self.left + MARGIN + (point.column() as f32 + 0.5) * CELL,
            MARGIN + (from_top as f32 + 0.5) * CELL,
        )
    }

    fn surface(&mut self, size: Spot) {
        let rules = self.board.rules();
        let (fill, ink) = match rules.pieces() {
            Pieces::Discs => (0x24_57c5, PAPER),
            Pieces::Marks => (PAPER, INK),
            _ => (0xe6_bd73, INK),
        };
        self.shapes.push(Shape::Box { corner: (self.left, 0.0), size, fill });
        let half = CELL / 2.0;
        for point in rules.points() {
            let (x, y) = self.centre(point);
            let mut line = |from: Spot, to: Spot, is_inside: bool| {
                self.shapes.extend(is_inside.then_some(Shape::Line {
                    from,
                    to,
                    width: 1.0,
                    colour: ink,
                }));
            };
            match rules.pieces() {
                Pieces::Discs => self.shapes.push(Shape::Circle {
                    centre: (x, y),
                    radius: 0.43 * CELL,
                    fill: Some(PAPER),
                    rim: (1.0, fill),
                }),
                Pieces::Marks => {
                    line((x - half, y - half), (x - half, y + half), point.column() > 0);
                    line((x - half, y + half), (x + half, y + half), point.row() > 0);
                }
                _ => {
                    line((x, y), (x + (rules.width() - 1) as f32 * CELL, y), point.column() == 0);
                    line((x, y), (x, y - (rules.height() - 1) as f32 * CELL), point.row() == 0);
                }
            }
            if point.row() == 0 {
                let label = if rules.has_gravity() {
                    rules.format_move(point)
                } else {
                    point.letter().to_string()
                };
                self.text((x, y + half + MARGIN / 2.0), label, 13.0, ink);
            }
            if point.column() == 0 && !rules.has_gravity() {
                self.text((x - half - MARGIN / 2.0, y), (point.row() + 1).to_string(), 13.0, ink);
            }
        }
    }

    fn piece(&mut self, point: Point, stone: Stone) {
        let (centre @ (x, y), arm) = (self.centre(point), 0.22 * CELL);
        let circle = |radius: f32, fill: Option<Colour>, rim: (f32, Colour)| Shape::Circle {
            centre,
            radius: radius * CELL,
            fill,
            rim,
        };
        let stroke = |rise: f32| Shape::Line {
            from: (x - arm, y + rise),
            to: (x + arm, y - rise),
            width: 3.5,
            colour: 0xd6_432f,
        };
        match (self.board.rules().pieces(), stone) {
            (Pieces::Marks, Stone::Black) => self.shapes.extend([stroke(arm), stroke(-arm)]),
            (Pieces::Marks, Stone::White) => self.shapes.push(circle(0.25, None, (3.5, 0x1f_6fd6))),
            (Pieces::Discs, _) => self.shapes.push(circle(
                0.43,
                Some([0xd2_2f27, 0xff_cd38][stone.index()]),
                (1.0, INK),
            )),
            _ => self.shapes.push(circle(
                0.46,
                Some([0x17_181b, 0xff_ffff][stone.index()]),
                (1.0, INK),
            )),
        }
    }

    fn number(&mut self, point: Point, number: usize) {
        let ((x, y), text) = (self.centre(point), number.to_string());
        let ink = if self.board.stone_at(point) == Some(Stone::Black) { 0xff_ffff } else { INK };
        match self.board.rules().pieces() {
            Pieces::Marks => self.text((x + 0.37 * CELL, y + 0.36 * CELL), text, 9.0, INK),
            _ => self.text((x, y), text, if number < 100 { 17.0 } else { 14.0 }, ink),
        }
    }

    fn text(&mut self, centre: Spot, text: String, size: f32, colour: Colour) {
        self.shapes.push(Shape::Text { centre, text, size, room: CELL, colour });
    }
}
