use std::fmt;

use crate::{Direction, Outcome, Point, Rules, Setup, SetupError, Stone, Victory};

/// A position, with the moves that led to it from its [`Setup`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    cells: Vec<Option<Stone>>,
    empty_count: usize,
    turn: Stone,
    moves: Vec<Point>,
    winner: Option<Stone>,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such point.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// A stone is there already.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// Under gravity, this column (from 0) has no room.
    #[error("column {} is full", .0.saturating_add(1))]
    ColumnFull(usize),
    /// Under gravity, the point below is empty.
    #[error("{0} has nothing under it")]
    Floating(Point),
}

impl Board {
    /// An empty board with black to move.
    pub fn new(rules: Rules) -> Board {
        Board {
            rules,
            cells: vec![None; rules.area()],
            empty_count: rules.area(),
            turn: Stone::Black,
            moves: Vec::new(),
            winner: None,
        }
    }

    /// A position set up freely. The sides need not have equal numbers of
    /// stones, and one of them may have won already.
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
            if board.completes_line(point, stone)
                && board.winner.replace(stone) == Some(stone.opponent())
            {
                return Err(SetupError::TwoWinners);
            }
        }
        Ok(board)
    }

    /// The position before the first of [`moves`](Board::moves).
    pub fn setup(&self) -> Setup {
        let mut start = self.clone();
        while start.undo().is_some() {}
        let empty = Setup::new(self.rules).with_turn(start.turn);
        start.stones().fold(empty, |setup, (point, stone)| setup.with_stone(point, stone))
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
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The latest move.
    pub fn last_move(&self) -> Option<Point> {
        self.moves.last().copied()
    }

    /// The lowest empty point of a column; `None` if it is full or off the board.
    pub fn landing(&self, column: usize) -> Option<Point> {
        (0..self.rules.height())
            .filter_map(|row| self.rules.point(column, row))
            .find(|&point| self.stone_at(point).is_none())
    }

    /// Every legal move; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Point> {
        if self.outcome().is_some() {
            Vec::new()
        } else if self.rules.has_gravity() {
            (0..self.rules.width()).filter_map(|column| self.landing(column)).collect()
        } else {
            self.rules.points().filter(|&point| self.stone_at(point).is_none()).collect()
        }
    }

    /// Checks a move without playing it.
    ///
    /// # Errors
    ///
    /// The reason why [`play`](Board::play) would refuse it.
    pub fn check(&self, point: Point) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            Err(MoveError::GameOver)
        } else if !self.rules.contains(point) {
            Err(MoveError::OffBoard(point))
        } else if self.rules.has_gravity() && self.landing(point.column()).is_none() {
            Err(MoveError::ColumnFull(point.column()))
        } else if self.stone_at(point).is_some() {
            Err(MoveError::Occupied(point))
        } else if self.floats(point) {
            Err(MoveError::Floating(point))
        } else {
            Ok(())
        }
    }

    /// Places a stone for the side to move. Under gravity, see [`landing`](Board::landing).
    ///
    /// # Errors
    ///
    /// If the move is illegal. The board is then unchanged.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        self.check(point)?;
        self.winner = self.completes_line(point, self.turn).then_some(self.turn);
        self.set(point, Some(self.turn));
        self.empty_count -= 1;
        self.moves.push(point);
        self.turn = self.turn.opponent();
        Ok(())
    }

    /// Takes back the latest move and returns it. Setup stones stay.
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.set(point, None);
        self.empty_count += 1;
        self.winner = None;
        self.turn = self.turn.opponent();
        Some(point)
    }

    /// The result, once a side has a line or the board is full.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.winner {
            Some(winner) => Some(Outcome::Win(winner, Victory::Line)),
            None => (self.empty_count == 0).then_some(Outcome::Draw),
        }
    }

    /// Whether a stone of this side on `point` would be part of a winning run.
    /// It does not ask whether the move is legal.
    pub fn completes_line(&self, point: Point, stone: Stone) -> bool {
        self.rules.contains(point) && self.winning_direction(point, stone).is_some()
    }

    /// The winning run from one end to the other; empty if there is none.
    /// Where a move made several, this is one of them.
    pub fn winning_line(&self) -> Vec<Point> {
        let Some(winner) = self.winner else {
            return Vec::new();
        };
        let mut own = self.stones().filter(|&(_, stone)| stone == winner);
        own.find_map(|(point, _)| {
            let direction = self.winning_direction(point, winner)?;
            let mut line: Vec<Point> = self.run(point, winner, direction, false).collect();
            line.reverse();
            line.push(point);
            line.extend(self.run(point, winner, direction, true));
            Some(line)
        })
        .unwrap_or_default()
    }

    fn winning_direction(&self, point: Point, stone: Stone) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| {
            let behind = self.run(point, stone, direction, false).count();
            let ahead = self.run(point, stone, direction, true).count();
            self.rules.run_wins(behind + 1 + ahead)
        })
    }

    /// The unbroken stones of one side that lie next to `point`, going one way.
    fn run(
        &self,
        point: Point,
        stone: Stone,
        direction: Direction,
        forwards: bool,
    ) -> impl Iterator<Item = Point> {
        self.rules
            .ray(point, direction, forwards)
            .take_while(move |&next| self.stone_at(next) == Some(stone))
    }

    fn floats(&self, point: Point) -> bool {
        self.rules.has_gravity() && self.landing(point.column()) != Some(point)
    }

    fn set(&mut self, point: Point, stone: Option<Stone>) {
        let index = self.index(point);
        self.cells[index] = stone;
    }

    fn index(&self, point: Point) -> usize {
        point.row() * self.rules.width() + point.column()
    }
}

/// A drawing of the board, with `X` for black and `O` for white.
impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}, {:?} to move after {:?}", self.rules, self.turn, self.moves)?;
        for row in self.cells.chunks(self.rules.width()).rev() {
            for cell in row {
                formatter.write_str(cell.map_or(" .", |stone| [" X", " O"][stone.index()]))?;
            }
            writeln!(formatter)?;
        }
        Ok(())
    }
}
