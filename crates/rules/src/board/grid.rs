//! Where the stones are.

use super::line::{CENTRE_BIT, Line};
use super::point::{Direction, Point};
use super::rules::Rules;
use super::stone::Stone;

/// The stones of a board. Each is kept four times, as a bit in its row, its column and its two
/// diagonals, so that a whole [`Line`] is read at once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    rules: Rules,
    /// Black's bits and white's for each row, then column, rising diagonal and falling diagonal.
    lines: Box<[[u32; 2]]>,
}

/// Where a point is kept for one direction.
struct Slot {
    line: usize,
    bit: usize,
}

impl Grid {
    pub(super) fn new(rules: Rules) -> Grid {
        let count = rules.height() + rules.width() + 2 * diagonals(rules);
        Grid { rules, lines: vec![[0; 2]; count].into() }
    }

    #[inline]
    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// The stone on a point of the board.
    #[inline]
    pub(super) fn stone_at(&self, point: Point) -> Option<Stone> {
        let slot = self.slot(point, Direction::Horizontal);
        let row = self.lines[slot.line];
        Stone::BOTH.into_iter().find(|stone| row[stone.index()] >> slot.bit & 1 == 1)
    }

    /// Whether a point of the board has no stone.
    #[inline]
    pub(super) fn is_empty(&self, point: Point) -> bool {
        let slot = self.slot(point, Direction::Horizontal);
        let [black, white] = self.lines[slot.line];
        (black | white) >> slot.bit & 1 == 0
    }

    /// Whether gravity would pull a stone down from this point.
    #[inline]
    pub(super) fn floats(&self, point: Point) -> bool {
        let slot = self.slot(point, Direction::Vertical);
        let [black, white] = self.lines[slot.line];
        let below = (1 << slot.bit) - 1;
        self.rules.has_gravity() && (black | white) & below != below
    }

    /// Puts a stone on an empty point, or takes that stone off again.
    #[inline]
    pub(super) fn toggle(&mut self, point: Point, stone: Stone) {
        for slot in each_direction(|direction| self.slot(point, direction)) {
            self.lines[slot.line][stone.index()] ^= 1 << slot.bit;
        }
    }

    /// The line through a point of the board, as this side sees it.
    #[inline(always)]
    pub(super) fn line(&self, centre: Point, direction: Direction, stone: Stone) -> Line {
        let slot = self.slot(centre, direction);
        let centred = |bits: u32| u64::from(bits) << (CENTRE_BIT as usize - slot.bit);
        let own = centred(self.lines[slot.line][stone.index()]);
        let enemy = centred(self.lines[slot.line][stone.opponent().index()]);
        let empty = centred(self.extent(centre, direction)) & !own & !enemy;
        Line { rules: self.rules, stone, centre, direction, own, enemy, empty }
    }

    /// The four lines through a point of the board, in the order of [`Direction::ALL`].
    #[inline(always)]
    pub(super) fn lines(&self, centre: Point, stone: Stone) -> [Line; 4] {
        each_direction(
            #[inline(always)]
            |direction| self.line(centre, direction, stone),
        )
    }

    /// Whether a stone of this side on a point of the board would be part of a winning run.
    #[inline(always)]
    pub(super) fn wins_at(&self, point: Point, stone: Stone) -> bool {
        // Most stones make no run that is long enough, and this is the quick way to see it.
        let is_long = |line: &Line| line.run().len() >= self.rules.connect();
        self.lines(point, stone).iter().any(is_long) && self.wins_on_a_line(point, stone)
    }

    #[cold]
    fn wins_on_a_line(&self, point: Point, stone: Stone) -> bool {
        self.lines(point, stone).into_iter().any(Line::wins)
    }

    #[inline]
    fn slot(&self, point: Point, direction: Direction) -> Slot {
        let first_column = self.rules.height();
        let first_rising = first_column + self.rules.width();
        let first_falling = first_rising + diagonals(self.rules);
        let column = point.column();
        match direction {
            Direction::Horizontal => Slot { line: point.row(), bit: column },
            Direction::Vertical => Slot { line: first_column + column, bit: point.row() },
            Direction::Rising => Slot { line: first_rising + self.rising(point), bit: column },
            Direction::Falling => Slot { line: first_falling + falling(point), bit: column },
        }
    }

    /// The bits of a line that are on the board.
    #[inline]
    fn extent(&self, point: Point, direction: Direction) -> u32 {
        let height = self.rules.height();
        let row: u64 = (1 << self.rules.width()) - 1;
        let column: u64 = (1 << height) - 1;
        // A diagonal crosses as many columns as there are rows, and ends in that of its number.
        let diagonal = |number: usize| (column << number >> (height - 1)) & row;
        let bits = match direction {
            Direction::Horizontal => row,
            Direction::Vertical => column,
            Direction::Rising => diagonal(self.rising(point)),
            Direction::Falling => diagonal(falling(point)),
        };
        bits as u32
    }

    /// The number of a point's rising diagonal, from 0 in the top left corner.
    #[inline]
    fn rising(&self, point: Point) -> usize {
        point.column() + (self.rules.height() - 1 - point.row())
    }
}

/// Maps [`Direction::ALL`] without a loop, so that each call is compiled for its own direction.
#[inline(always)]
fn each_direction<T>(of: impl Fn(Direction) -> T) -> [T; 4] {
    let [horizontal, vertical, rising, falling] = Direction::ALL;
    [of(horizontal), of(vertical), of(rising), of(falling)]
}

/// The number of a point's falling diagonal, from 0 in the bottom left corner.
#[inline]
fn falling(point: Point) -> usize {
    point.column() + point.row()
}

/// How many diagonals run each way.
#[inline]
fn diagonals(rules: Rules) -> usize {
    rules.width() + rules.height() - 1
}
