//! A position with numbered moves and a caption.

use rules::{Board, Move, NodeId, Point, Record};

use super::pen::{INK, PAPER, Pen, board_size};
use super::shape::{Drawing, Label, Shape, Size, Spot};
use super::{png, say, svg};
use crate::text::{Text, words};

const CAPTION_LINE: f32 = 24.0;
const CAPTION_MARGIN: f32 = 8.0;
const CAPTION_SIZE: f32 = 15.0;
const CAPTION_CHARS: usize = 80;
/// A caption needs this width, however small the board is.
const LEAST_WIDTH: f32 = 340.0;

/// A position, and what is written on it.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub board: Board,
    /// The board's moves are numbered from 1, starting with the one at this index.
    pub numbered_from: usize,
    pub ringed: Vec<Point>,
    /// Moves still to come, which are drawn small and numbered from 1.
    pub to_come: Vec<Point>,
    pub caption: Vec<Text>,
}

impl Diagram {
    /// The position at a node, or else at the end of the main line, with the players and result under it.
    pub fn of_game(record: &Record, node: Option<NodeId>) -> Diagram {
        let last = record.line_through(NodeId::ROOT).pop().unwrap_or(NodeId::ROOT);
        let node = node.unwrap_or(last);
        let game = record.game_at(node).unwrap_or_else(|| record.game());
        let board = game.board().clone();

        let mut facts = words::game(record.rules());
        let recorded_result = record.result().filter(|_| node == last);
        if let Some(result) = recorded_result.or(game.outcome()) {
            facts = say::facts(facts, words::result(record.rules(), result));
        }
        for (number, &played) in (1..).zip(board.moves()) {
            if played == Move::Pass {
                facts = say::facts(facts, say::pass(number));
            }
        }
        let caption = words::players(record).into_iter().chain([facts]).collect();
        Diagram {
            ringed: board.winning_line(),
            board,
            numbered_from: 0,
            to_come: Vec::new(),
            caption,
        }
    }

    pub fn svg(&self) -> String {
        svg::write(&self.draw())
    }

    pub fn png(&self) -> Vec<u8> {
        png::write(&self.draw())
    }

    fn draw(&self) -> Drawing {
        let board_size = board_size(self.board.rules());
        let mut size = board_size;
        if !self.caption.is_empty() {
            size.width = size.width.max(LEAST_WIDTH);
            size.height += self.caption.len() as f32 * CAPTION_LINE + 2.0 * CAPTION_MARGIN;
        }

        let mut pen = Pen::new(&self.board, (size.width - board_size.width) / 2.0);
        for (number, played) in (1..).zip(self.board.moves().iter().skip(self.numbered_from)) {
            if let Some(point) = played.point() {
                pen.number(point, number);
            }
        }
        pen.moves_to_come(&self.to_come);
        for &point in &self.ringed {
            pen.ring(point);
        }

        let mut shapes = vec![Shape::Box { corner: Spot { x: 0.0, y: 0.0 }, size, fill: PAPER }];
        shapes.extend(pen.into_shapes());
        shapes.extend(self.caption_labels(size, board_size.height));
        Drawing { size, shapes }
    }

    fn caption_labels(&self, size: Size, top: f32) -> impl Iterator<Item = Shape> {
        self.caption.iter().enumerate().map(move |(row, line)| {
            let y = top + CAPTION_MARGIN + (row as f32 + 0.5) * CAPTION_LINE;
            Shape::Label(Label {
                centre: Spot { x: size.width / 2.0, y },
                text: line.to_string().chars().take(CAPTION_CHARS).collect(),
                size: CAPTION_SIZE,
                room: size.width - 2.0 * CAPTION_MARGIN,
                colour: INK,
            })
        })
    }
}
