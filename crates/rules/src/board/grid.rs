//! Where the stones are.

use super::line::{CENTRE_BIT, Line, set_bits};
use super::point::{Direction, Point};
use super::rules::Rules;
use super::stone::Stone;

/// How many words each direction has. A large board has more diagonals than that, so two may
/// share a word. They cross different columns, with a gap between, and so use different bits.
const WORDS: usize = 32;

/// The stones of a board. Each is kept four times, as a bit in its row, its column and its two
/// diagonals, so that a whole [`Line`] is read at once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    rules: Rules,
    /// The bits by side, direction and line.
    words: Box<[[[u32; WORDS]; 4]; 2]>,
}

/// Where a point is kept for one direction.
#[derive(Clone, Copy)]
struct Slot {
    direction: usize,
    word: usize,
    bit: usize,
}

impl Slot {
    #[inline]
    fn of(point: Point, direction: Direction) -> Slot {
        let (line, bit) = match direction {
            Direction::Horizontal => (point.row(), point.column()),
            Direction::Vertical => (point.column(), point.row()),
            Direction::Rising => (point.column() + WORDS - point.row(), point.column()),
            Direction::Falling => (point.column() + point.row(), point.column()),
        };
        Slot { direction: direction as usize, word: line % WORDS, bit }
    }
}

impl Grid {
    pub(super) fn new(rules: Rules) -> Grid {
        Grid { rules, words: Box::default() }
    }

    #[inline]
    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// The stone on a point of the board.
    #[inline]
    pub(super) fn stone_at(&self, point: Point) -> Option<Stone> {
        let slot = Slot::of(point, Direction::Horizontal);
        Stone::BOTH.into_iter().find(|&stone| self.word(slot, stone) >> slot.bit & 1 == 1)
    }

    /// Every stone, by rows from the bottom left.
    pub(super) fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        (0..self.rules.height()).flat_map(|row| {
            let slot = Slot::of(Point::at(0, row), Direction::Horizontal);
            let black = self.word(slot, Stone::Black);
            set_bits(self.taken(slot).into()).map(move |column| {
                let stone = if black >> column & 1 == 1 { Stone::Black } else { Stone::White };
                (Point::at(column, row), stone)
            })
        })
    }

    /// Whether a point of the board has no stone.
    #[inline]
    pub(super) fn is_empty(&self, point: Point) -> bool {
        let slot = Slot::of(point, Direction::Vertical);
        self.taken(slot) >> slot.bit & 1 == 0
    }

    /// Whether gravity would pull a stone down from this point.
    #[inline]
    pub(super) fn floats(&self, point: Point) -> bool {
        let slot = Slot::of(point, Direction::Vertical);
        let below = (1 << slot.bit) - 1;
        self.rules.has_gravity() && self.taken(slot) & below != below
    }

    /// Puts a stone on an empty point, or takes that stone off again.
    #[inline]
    pub(super) fn toggle(&mut self, point: Point, stone: Stone) {
        for slot in each_direction(|direction| Slot::of(point, direction)) {
            self.words[stone.index()][slot.direction][slot.word] ^= 1 << slot.bit;
        }
    }

    /// The line through a point of the board, as this side sees it.
    #[inline(always)]
    pub(super) fn line(&self, centre: Point, direction: Direction, stone: Stone) -> Line {
        let slot = Slot::of(centre, direction);
        let extent = self.extent(centre, direction);
        let centred = |bits: u32| u64::from(bits & extent) << (CENTRE_BIT as usize - slot.bit);
        let own = centred(self.word(slot, stone));
        let enemy = centred(self.word(slot, stone.opponent()));
        let empty = centred(extent) & !own & !enemy;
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
        self.has_long_run(point, stone) && self.wins_on_a_line(point, stone)
    }

    /// Whether a line through a point would have k stones in a row anywhere. It seldom does,
    /// and this is the quick way to see it.
    #[inline(always)]
    fn has_long_run(&self, point: Point, stone: Stone) -> bool {
        let [row, column, rising, falling] = each_direction(|direction| {
            let slot = Slot::of(point, direction);
            u64::from(self.word(slot, stone) | 1 << slot.bit)
        });
        // No line reaches the top bit of its word, so two can be shifted together.
        let mut straight = row << u32::BITS | column;
        let mut diagonal = rising << u32::BITS | falling;
        // Each round takes the last stone off every run.
        for _ in 1..self.rules.connect() {
            straight &= straight >> 1;
            diagonal &= diagonal >> 1;
        }
        straight | diagonal != 0
    }

    #[cold]
    fn wins_on_a_line(&self, point: Point, stone: Stone) -> bool {
        self.lines(point, stone).into_iter().any(Line::wins)
    }

    /// One side's bits in the word of a slot.
    #[inline]
    fn word(&self, slot: Slot, stone: Stone) -> u32 {
        self.words[stone.index()][slot.direction][slot.word]
    }

    /// Both sides' bits in the word of a slot.
    #[inline]
    fn taken(&self, slot: Slot) -> u32 {
        self.word(slot, Stone::Black) | self.word(slot, Stone::White)
    }

    /// The bits of a line that are on the board.
    #[inline]
    fn extent(&self, point: Point, direction: Direction) -> u32 {
        let height = self.rules.height();
        let row: u64 = (1 << self.rules.width()) - 1;
        let column: u64 = (1 << height) - 1;
        // A diagonal crosses as many columns as there are rows, were the board wide enough.
        let ending_in = |last_column: usize| (column << last_column >> (height - 1)) & row;
        let bits = match direction {
            Direction::Horizontal => row,
            Direction::Vertical => column,
            Direction::Rising => ending_in(point.column() + (height - 1 - point.row())),
            Direction::Falling => ending_in(point.column() + point.row()),
        };
        bits as u32
    }
}

/// Maps [`Direction::ALL`] without a loop, so that each call is compiled for its own direction.
#[inline(always)]
fn each_direction<T>(of: impl Fn(Direction) -> T) -> [T; 4] {
    let [horizontal, vertical, rising, falling] = Direction::ALL;
    [of(horizontal), of(vertical), of(rising), of(falling)]
}
