//! A position and the rules that hold in it.

mod area;
mod error;
mod moves;
mod names;
mod opening;
mod outcome;
mod point;
mod renju;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod setup;
mod stone;

use std::fmt;

pub use self::area::Area;
pub use self::error::MoveError;
pub use self::moves::Move;
pub use self::opening::{Opening, ParseOpeningError};
pub use self::outcome::{Outcome, Victory};
pub use self::point::{Direction, ParsePointError, Point};
pub use self::renju::{Foul, FoulKind};
pub(crate) use self::rules::LEAST_OPENING_SIDE;
pub use self::rules::{ParsePresetError, Pieces, Preset, Rules, RulesError, Variant};
pub use self::setup::{Setup, SetupError};
pub use self::stone::Stone;

/// Nobody passes until an opening rule has had its stones.
const OPENING_STONES: usize = 5;

/// A position, with the moves that led to it from its [`Setup`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    cells: Vec<Option<Stone>>,
    empty_count: usize,
    turn: Stone,
    moves: Vec<Move>,
    /// A result that does not follow from the board being full.
    ending: Option<Outcome>,
    opening: Opening,
}

impl Board {
    /// An empty board with black to move.
    pub fn new(rules: Rules) -> Board {
        Board {
            rules,
            cells: vec![None; rules.area()],
            empty_count: rules.area(),
            turn: Stone::Black,
            moves: Vec::with_capacity(rules.area().min(48)),
            ending: None,
            opening: rules.opening(),
        }
    }

    /// A position set up freely. The sides need not have equal numbers of
    /// stones, and one of them may have won already. No opening rule applies to it.
    ///
    /// # Errors
    ///
    /// If a stone is off the board or floats under gravity, or both sides have a winning line.
    pub fn from_setup(setup: &Setup) -> Result<Board, SetupError> {
        let mut board = Board { turn: setup.turn(), ..Board::new(setup.rules()) };
        // Stones come bottom first in each column, so support can be checked on the way.
        for (point, stone) in setup.stones() {
            if !board.rules.contains(point) {
                return Err(SetupError::OffBoard(point));
            }
            if board.floats(point) {
                return Err(SetupError::Floating(point));
            }
            board.set(point, Some(stone));
            board.empty_count -= 1;
        }
        for (point, stone) in setup.stones() {
            if !board.completes_line(point, stone) {
                continue;
            }
            if board.ending.is_some_and(|ending| ending.winner() != Some(stone)) {
                return Err(SetupError::TwoWinners);
            }
            board.ending = Some(Outcome::Win(stone, Victory::Line));
        }
        if *setup != Setup::new(board.rules) {
            board.opening = Opening::Free;
        }
        Ok(board)
    }

    /// The position before the first of [`moves`](Board::moves).
    pub fn setup(&self) -> Setup {
        let start = self.rewound(0);
        let empty = Setup::new(self.rules).with_turn(start.turn);
        start.stones().fold(empty, |setup, (point, stone)| setup.with_stone(point, stone))
    }

    /// The position after the first so many [`moves`](Board::moves), or after all if there are fewer.
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Board {
        let mut board = self.clone();
        while board.moves.len() > moves && board.undo().is_some() {}
        board
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    pub fn turn(&self) -> Stone {
        self.turn
    }

    /// The stone on a point; `None` if it is empty or off the board.
    pub fn stone_at(&self, point: Point) -> Option<Stone> {
        if self.rules.contains(point) { self.cells[self.index(point)] } else { None }
    }

    /// Every stone, by rows from the bottom left.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.rules.points().filter_map(|point| Some((point, self.stone_at(point)?)))
    }

    /// The number of empty points.
    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    /// The moves played since the setup.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The point of the latest move; `None` if there is none or it was a pass.
    pub fn last_move(&self) -> Option<Point> {
        self.moves.last()?.point()
    }

    /// The lowest empty point of a column; `None` if it is full or off the board.
    pub fn landing(&self, column: usize) -> Option<Point> {
        let is_empty = |row: &usize| self.cells[row * self.rules.width() + column].is_none();
        self.rules.point(column, 0)?;
        Point::new(column, (0..self.rules.height()).find(is_empty)?)
    }

    /// Every point that can be played without a foul; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Point> {
        if self.outcome().is_some() {
            Vec::new()
        } else if self.rules.has_gravity() {
            (0..self.rules.width()).filter_map(|column| self.landing(column)).collect()
        } else {
            let is_legal = |&point: &Point| self.check(point).is_ok() && !self.fouls(point);
            self.rules.points().filter(is_legal).collect()
        }
    }

    /// Checks a move without playing it.
    ///
    /// # Errors
    ///
    /// The reason why [`play`](Board::play) would refuse it.
    pub fn check(&self, played: impl Into<Move>) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let Move::Place(point) = played.into() else {
            let is_early = self.opening != Opening::Free && self.moves.len() < OPENING_STONES;
            return if self.rules.has_passes() && !is_early {
                Ok(())
            } else {
                Err(MoveError::NoPass)
            };
        };
        if !self.rules.contains(point) {
            Err(MoveError::OffBoard(point))
        } else if self.stone_at(point).is_some() {
            let is_full = self.rules.has_gravity() && self.landing(point.column()).is_none();
            Err(if is_full {
                MoveError::ColumnFull(point.column())
            } else {
                MoveError::Occupied(point)
            })
        } else if self.floats(point) {
            Err(MoveError::Floating(point))
        } else {
            self.opening.area(self.moves.len(), self.rules.centre()).check(point)
        }
    }

    /// Plays for the side to move. Under gravity, see [`landing`](Board::landing).
    ///
    /// A foul in Renju can be played, and loses; [`foul_at`](Board::foul_at) warns of it.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The board is then unchanged.
    pub fn play(&mut self, played: impl Into<Move>) -> Result<(), MoveError> {
        let played = played.into();
        self.check(played)?;
        self.ending = match played {
            Move::Pass => (self.moves.last() == Some(&Move::Pass)).then_some(Outcome::Draw),
            Move::Place(point) if self.completes_line(point, self.turn) => {
                Some(Outcome::Win(self.turn, Victory::Line))
            }
            Move::Place(point) => {
                self.fouls(point).then_some(Outcome::Win(Stone::White, Victory::Foul))
            }
        };
        if let Move::Place(point) = played {
            self.set(point, Some(self.turn));
            self.empty_count -= 1;
        }
        self.moves.push(played);
        self.turn = self.turn.opponent();
        Ok(())
    }

    /// Takes back the latest move and returns it. Setup stones stay.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        if let Move::Place(point) = played {
            self.set(point, None);
            self.empty_count += 1;
        }
        self.ending = None;
        self.turn = self.turn.opponent();
        Some(played)
    }

    /// The result, after a winning line, a foul or two passes in a row, or once the board is full.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.or((self.empty_count == 0).then_some(Outcome::Draw))
    }

    /// Whether a stone of this side on `point` would be part of a winning run.
    /// It does not ask whether the move is legal.
    pub fn completes_line(&self, point: Point, stone: Stone) -> bool {
        self.rules.contains(point) && self.winning_direction(point, stone).is_some()
    }

    /// The winning run from one end to the other; empty if there is none.
    /// Where a move made several, this is one of them.
    pub fn winning_line(&self) -> Vec<Point> {
        let Some(Outcome::Win(winner, Victory::Line)) = self.ending else {
            return Vec::new();
        };
        let mut own = self.stones().filter(|&(_, stone)| stone == winner);
        own.find_map(|(point, _)| {
            let direction = self.winning_direction(point, winner)?;
            let [behind, ahead] = [-1, 1].map(|sign| self.run(point, winner, direction, sign).0);
            Some((-behind..=ahead).filter_map(|steps| point.step(direction, steps)).collect())
        })
        .unwrap_or_default()
    }

    /// The opening rule in force. A position that was set up has none.
    pub(crate) fn opening(&self) -> Opening {
        self.opening
    }

    fn fouls(&self, point: Point) -> bool {
        let may_foul = self.turn == Stone::Black && self.rules.variant() == Variant::Renju;
        may_foul && self.foul_at(point).is_some()
    }

    fn winning_direction(&self, point: Point, stone: Stone) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| {
            let (behind, is_blocked_behind) = self.run(point, stone, direction, -1);
            let (ahead, is_blocked_ahead) = self.run(point, stone, direction, 1);
            let length = (behind + 1 + ahead) as usize;
            self.rules.run_wins(stone, length, is_blocked_behind && is_blocked_ahead)
        })
    }

    /// How many stones of one side lie next to `point`, going one way, and whether an enemy stone ends them.
    #[inline]
    fn run(&self, point: Point, stone: Stone, direction: Direction, sign: isize) -> (isize, bool) {
        let mut length = 0;
        loop {
            match point.step(direction, sign * (length + 1)).and_then(|next| self.stone_at(next)) {
                Some(next) if next == stone => length += 1,
                end => return (length, end.is_some()),
            }
        }
    }

    fn floats(&self, point: Point) -> bool {
        let below = point.step(Direction::Vertical, -1);
        self.rules.has_gravity() && below.is_some_and(|below| self.stone_at(below).is_none())
    }

    fn set(&mut self, point: Point, stone: Option<Stone>) {
        let index = self.index(point);
        self.cells[index] = stone;
    }

    fn index(&self, point: Point) -> usize {
        point.row() * self.rules.width() + point.column()
    }
}

/// A diagram with `X` for black and `O` for white, and the names of the rows and columns.
///
/// ```
/// use rules::{Board, Rules};
///
/// let board = Board::from_moves(Rules::TICTACTOE, "b2a1")?;
/// assert_eq!(board.to_string(), " 3 . . .\n 2 . X .\n 1 O . .\n   a b c");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, cells) in self.cells.chunks(self.rules.width()).enumerate().rev() {
            write!(formatter, "{:>2}", row + 1)?;
            for cell in cells {
                formatter.write_str(cell.map_or(" .", |stone| [" X", " O"][stone.index()]))?;
            }
            writeln!(formatter)?;
        }
        formatter.write_str("  ")?;
        let mut bottom = self.rules.points().take(self.rules.width());
        bottom.try_for_each(|point| write!(formatter, " {}", point.letter()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            formatter,
            "{}, {:?} to move after {:?}\n{self}",
            self.rules, self.turn, self.moves
        )
    }
}
