//! The fast board for five in a row. For each empty point and colour it keeps
//! what a stone there would make, and a move refreshes only its own four lines.

mod lines;
mod pattern;
mod plane;
mod shape;
mod tactics;
mod weights;

use rules::{Board, Rules, Stone};

use self::lines::{Lines, Slot, Window};
use self::plane::{Extent, Plane};
use self::shape::{Shape, Worth, WorthTable, threat};
use crate::position::{Candidate, Cell, Fours, Omitted, Position, Status};
use crate::search::{MAX_PLY, Tuning};
use crate::zobrist;

/// The most points that a move changes: its own and five each way in four directions.
const MAX_CHANGES: usize = 41;

/// `EXACT` says that overlines do not win.
#[derive(Clone)]
pub(crate) struct Five<const EXACT: bool> {
    lines: Lines,
    /// By cell and colour. Occupied cells are dead, and so worth nothing.
    shapes: [[Shape; 2]; Cell::COUNT],
    threats: [Plane; 2],
    totals: Totals,
    key: u64,
    turn: Stone,
    empty_count: usize,
    /// One for each move that can be undone; `played` of them are in use.
    journal: Box<[Undo]>,
    played: usize,
    rules: Rules,
    extent: Extent,
    patterns: &'static [u8],
    worth: &'static WorthTable,
}

/// By colour, over all empty points.
#[derive(Clone, Copy, Default)]
struct Totals {
    worth: [Worth; 2],
    threats: [u8; 2],
}

#[derive(Clone, Copy)]
struct Undo {
    totals: Totals,
    count: usize,
    changes: [Change; MAX_CHANGES],
}

/// A point as it was.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
struct Change {
    shapes: [Shape; 2],
    threats: [u8; 2],
    cell: Cell,
}

impl<const EXACT: bool> Five<EXACT> {
    pub(crate) fn new(board: &Board) -> Self {
        let rules = board.rules();
        let blank = Change { shapes: [Shape(0); 2], threats: [0; 2], cell: Cell::NONE };
        let undo = Undo { totals: Totals::default(), count: 0, changes: [blank; MAX_CHANGES] };
        let mut five = Five {
            lines: Lines::new(rules),
            shapes: [[Shape(0); 2]; Cell::COUNT],
            threats: [Plane::EMPTY; 2],
            totals: Totals::default(),
            key: zobrist::of_board(board),
            turn: board.turn(),
            empty_count: board.empty_count(),
            journal: vec![undo; MAX_PLY + 1].into(),
            played: 0,
            rules,
            extent: rules.into(),
            patterns: pattern::table(EXACT),
            worth: WorthTable::get(),
        };
        for (point, stone) in board.stones() {
            five.lines.toggle(point.into(), stone);
        }
        for cell in rules.points().filter(|&point| board.stone_at(point).is_none()).map(Cell::from)
        {
            for stone in Stone::BOTH {
                let shape = (0..4).fold(Shape(0), |shape, direction| {
                    let window = five.lines.window(cell, direction);
                    shape.with(direction, five.pattern(window, Slot::CENTRE, stone))
                });
                let worth = five.worth.of(shape);
                five.shapes[cell.index()][stone.index()] = shape;
                five.threats[stone.index()].set(cell, worth.threats());
                five.totals.worth[stone.index()].exchange(Worth::default(), worth);
            }
        }
        five.gather_threats();
        five
    }

    /// Brings the points around a new stone up to date, and notes how they were.
    #[inline]
    fn refresh_around(&mut self, cell: Cell) {
        let Five { lines, shapes, threats, totals, .. } = self;
        let (patterns, worth) = (&self.patterns[..Window::<EXACT>::INDICES], self.worth);
        let undo = &mut self.journal[self.played];
        undo.totals = *totals;
        let (mut sums, mut count) = (totals.worth, 0);
        let mut change = |cell: Cell, keep: u32, set: u32| {
            let old = shapes[cell.index()];
            let both = (u32::from(old[0].0) | u32::from(old[1].0) << 16) & keep | set;
            let new = [Shape(both as u16), Shape((both >> 16) as u16)];
            let before = old.map(|shape| worth.of(shape));
            undo.changes[count] = Change { shapes: old, threats: before.map(Worth::threats), cell };
            count += 1;
            shapes[cell.index()] = new;
            for colour in 0..2 {
                let after = worth.of(new[colour]);
                sums[colour].exchange(before[colour], after);
                threats[colour].set(cell, after.threats());
            }
        };
        change(cell, 0, 0);
        for direction in 0..4 {
            let window = lines.window::<EXACT>(cell, direction);
            let mask = 0x000f_000f << (4 * direction);
            for slot in window.empty_neighbours() {
                // The product has black's pattern at bit 0 and white's at bit 16.
                let spread = u32::from(patterns[window.index(slot)]) * 0x1001;
                change(window.cell(slot), !mask, spread << (4 * direction) & mask);
            }
        }
        undo.count = count;
        totals.worth = sums;
    }

    #[inline]
    fn gather_threats(&mut self) {
        self.totals.threats = [0, 1].map(|colour| self.threats[colour].union(self.extent));
    }

    fn pattern(&self, window: Window<EXACT>, slot: Slot, stone: Stone) -> u8 {
        self.patterns[window.index(slot)] >> (4 * stone.index()) & 15
    }

    fn shape(&self, cell: Cell, stone: Stone) -> Shape {
        self.shapes[cell.index()][stone.index()]
    }

    fn has(&self, stone: Stone, threat: u8) -> bool {
        self.totals.threats[stone.index()] & threat != 0
    }

    fn has_at(&self, cell: Cell, stone: Stone, threat: u8) -> bool {
        self.threats[stone.index()].get(cell) & threat != 0
    }

    fn cells(&self, stone: Stone, threat: u8) -> impl Iterator<Item = Cell> {
        self.threats[stone.index()].cells(threat, self.extent)
    }

    #[inline]
    fn candidate(&self, cell: Cell) -> Candidate {
        let attack = self.worth.of(self.shape(cell, self.turn)).attack();
        let defence = self.worth.of(self.shape(cell, self.turn.opponent())).defence();
        Candidate::new(cell, attack + defence)
    }
}

impl<const EXACT: bool> Position for Five<EXACT> {
    const TUNING: Tuning = Tuning::FIVE;

    fn key(&self) -> u64 {
        self.key
    }

    fn turn(&self) -> Stone {
        self.turn
    }

    fn play(&mut self, cell: Cell) {
        debug_assert!(self.is_legal(cell));
        self.lines.toggle(cell, self.turn);
        self.refresh_around(cell);
        self.gather_threats();
        self.played += 1;
        self.empty_count -= 1;
        self.key ^= zobrist::of_move(self.turn, cell);
        self.turn = self.turn.opponent();
    }

    fn undo(&mut self, cell: Cell) {
        self.turn = self.turn.opponent();
        self.key ^= zobrist::of_move(self.turn, cell);
        self.empty_count += 1;
        self.played -= 1;
        self.lines.toggle(cell, self.turn);
        let undo = &self.journal[self.played];
        self.totals = undo.totals;
        for change in &undo.changes[..undo.count] {
            self.shapes[change.cell.index()] = change.shapes;
            self.threats[0].set(change.cell, change.threats[0]);
            self.threats[1].set(change.cell, change.threats[1]);
        }
    }

    fn is_legal(&self, cell: Cell) -> bool {
        self.lines.is_empty(cell)
    }

    #[inline]
    fn status(&self) -> Status {
        self.read_threats()
    }

    fn evaluate(&self) -> i32 {
        let Totals { worth, threats } = self.totals;
        let (us, them) = (self.turn.index(), self.turn.opponent().index());
        (worth[us].if_to_move() - worth[them].if_waiting()) / weights::SCALE
            + weights::initiative(threats[us], threats[them])
    }

    fn is_threatened(&self) -> bool {
        self.has(self.turn.opponent(), threat::OPEN_FOUR | threat::FOUR_THREE)
    }

    fn makes_four(&self, cell: Cell) -> bool {
        self.has_at(cell, self.turn, threat::FOUR)
    }

    fn may_win(&self, stone: Stone) -> bool {
        self.has(stone, threat::ALIVE)
    }

    fn list_moves(&self, list: &mut Vec<Candidate>) -> Omitted {
        if let Some(plies) = self.list_defences(list) {
            return Omitted::Losing { plies };
        }
        for cell in Plane::cells_of_both(&self.threats, threat::LIVELY, self.extent) {
            list.push(self.candidate(cell));
        }
        Omitted::Remote
    }

    fn list_legal(&self, list: &mut Vec<Candidate>) {
        let empty = self.rules.points().map(Cell::from).filter(|&cell| self.is_legal(cell));
        list.extend(empty.map(|cell| self.candidate(cell)));
    }

    fn list_fours(&self, list: &mut Vec<Candidate>, wanted: Fours) {
        let (threat, near) = match wanted {
            Fours::All => (threat::FOUR, Cell::NONE),
            Fours::Building(near) => (threat::BUILDING_FOUR | threat::OPEN_FOUR, near),
        };
        if !self.has(self.turn, threat) {
            return;
        }
        for cell in self.cells(self.turn, threat) {
            if near == Cell::NONE || lines::alignment(near, cell, 4).is_some() {
                list.push(self.candidate(cell));
            }
        }
    }
}
