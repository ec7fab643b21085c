//! What the programs and xtask need of the engine's insides. It is not part of the stable API.

mod network;

use rules::{Board, Point, Rules};

pub use self::network::{Reading, Weights, layout};
use crate::board::position::{Position, Status};
use crate::eval::dispatch::{self, Visitor};
use crate::exact::book::{self, Book};
use crate::{Analysis, Engine, Level, Limits, Puzzle, Score, Solver, Verdict};

/// Pascal Pons' score of a solved position: 0 for a draw, and for a win 1 plus
/// the discs that the winner has to spare. A loss is the negative of that.
pub fn pons_score(score: Score, board: &Board) -> i32 {
    let size = (board.empty_count() - score.plies().unwrap_or(0)) as i32 / 2 + 1;
    match score.verdict() {
        Some(Verdict::Win) => size,
        Some(Verdict::Loss) => -size,
        Some(Verdict::Draw) | None => 0,
    }
}

/// Pons' score of moves that are plain digits, or with `is_weak` its sign, without building a board.
/// It is `None` for anything else, such as a fault or a finished game.
pub fn solve_digits(solver: &mut Solver, rules: Rules, digits: &str, is_weak: bool) -> Option<i32> {
    solver.solve_digits(rules, digits.as_bytes(), is_weak)
}

/// The point that level 8 plays. `progress` hears of each deeper result on the way.
pub fn choose_with(
    engine: &mut Engine,
    board: &Board,
    limits: &Limits,
    progress: &mut dyn FnMut(&Analysis),
) -> Option<Point> {
    engine.decide(board, Level::MAX, limits, Some(progress)).point
}

/// A 7x6 opening book that can be changed. Values are Pons' scores.
#[derive(Clone, Debug)]
pub struct OpeningBook(Book<Vec<u8>>);

impl OpeningBook {
    /// The most discs in a position of the book.
    pub const PLIES: usize = book::PLIES as usize;

    pub fn empty() -> OpeningBook {
        OpeningBook(Book::empty())
    }

    /// The book that this build plays by.
    pub fn embedded() -> OpeningBook {
        Book::embedded()
            .map_or_else(OpeningBook::empty, |Book(bytes)| OpeningBook(Book(bytes.to_vec())))
    }

    pub fn get(&self, board: &Board) -> Option<i32> {
        self.0.get(board)
    }

    /// Also sets the mirror image.
    pub fn set(&mut self, board: &Board, value: i32) {
        self.0.set(board, value);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.0
    }
}

/// The points that the engine's fast board takes to be legal, to compare with the rules.
pub fn legal_points(board: &Board) -> Vec<Point> {
    struct Legal<'a>(&'a Board);
    impl Visitor for Legal<'_> {
        type Output = Vec<Point>;

        fn visit<P: Position>(self, position: P) -> Vec<Point> {
            self.0.rules().points().filter(|&point| position.is_legal(point.into())).collect()
        }
    }
    dispatch::visit(board, Legal(board))
}

/// The moves that the search would consider, in its order. It is one move or none where the board itself knows what follows.
pub fn plausible_moves(board: &Board) -> Vec<Point> {
    struct Plausible;
    impl Visitor for Plausible {
        type Output = Vec<Point>;

        fn visit<P: Position>(self, position: P) -> Vec<Point> {
            let mut list = Vec::new();
            match position.status() {
                Status::Forced(cell) => return vec![cell.point()],
                Status::Wins { .. } | Status::Loses { .. } | Status::Drawn => return Vec::new(),
                Status::Open | Status::Pressed => position.list_moves(&mut list),
            };
            list.sort_unstable();
            list.iter().rev().map(|candidate| candidate.cell().point()).collect()
        }
    }
    dispatch::visit(board, Plausible)
}

/// The first line of the file of puzzles.
pub const PUZZLES_HEADER: &str = crate::coach::puzzle::HEADER;

/// A line of that file.
pub fn parse_puzzle(line: &str) -> Option<Puzzle> {
    Puzzle::parse(line)
}

/// Every point that a search did not prove to lose.
pub fn not_lost(analysis: &Analysis) -> Option<&[Point]> {
    analysis.not_lost.as_deref()
}
