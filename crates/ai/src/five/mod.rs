//! The fast board for five in a row. For each empty point and colour it keeps
//! what a stone there would make, and a move refreshes only its own four lines.

mod fouls;
mod lines;
mod pattern;
mod plane;
pub(crate) mod rule;
mod shape;
mod tactics;
mod weights;

use rules::{Board, Move, Rules, Stone};

use self::lines::{Lines, Slot, Window};
use self::pattern::Pattern;
use self::plane::{Extent, Plane};
use self::rule::Rule;
use self::shape::{Shape, Worth, WorthTable, threat};
use crate::position::{Candidate, Cell, Fours, Omitted, Position, Status};
use crate::search::{MAX_PLY, Tuning};
use crate::zobrist;

/// The most points that a move changes: its own and five each way in four directions.
const MAX_CHANGES: usize = 41;

#[derive(Clone)]
pub(crate) struct Five<const RULE: Rule> {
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
    /// By colour.
    worth: [&'static WorthTable; 2],
}

/// By colour, over all empty points.
#[derive(Clone, Copy, Default)]
struct Totals {
    worth: [Worth; 2],
    threats: [u8; 2],
    /// How many of the latest moves were passes.
    passes: u8,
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

impl<const RULE: Rule> Five<RULE> {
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
            patterns: pattern::table(RULE),
            worth: Stone::BOTH.map(|stone| WorthTable::get(rule::has_fouls(RULE, stone))),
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
                let worth = five.worth[stone.index()].of(shape);
                five.shapes[cell.index()][stone.index()] = shape;
                five.threats[stone.index()].set(cell, worth.threats());
                five.totals.worth[stone.index()].exchange(Worth::default(), worth);
            }
        }
        five.gather_threats();
        five.totals.passes = u8::from(board.moves().last() == Some(&Move::Pass));
        five
    }

    /// Brings the points around a new stone up to date, and notes how they were.
    #[inline]
    fn refresh_around(&mut self, cell: Cell) {
        let Five { lines, shapes, threats, totals, .. } = self;
        let patterns = &self.patterns[..Window::<RULE>::INDICES];
        // Where both colours have one table, saying so saves a register.
        let worth = if RULE == rule::RENJU { self.worth } else { [self.worth[0]; 2] };
        let undo = &mut self.journal[self.played];
        undo.totals = *totals;
        let (mut sums, mut count) = (totals.worth, 0);
        let mut change = |cell: Cell, keep: u32, set: u32| {
            let old = shapes[cell.index()];
            let both = (u32::from(old[0].0) | u32::from(old[1].0) << 16) & keep | set;
            let new = [Shape(both as u16), Shape((both >> 16) as u16)];
            let before = [0, 1].map(|colour| worth[colour].of(old[colour]));
            undo.changes[count] = Change { shapes: old, threats: before.map(Worth::threats), cell };
            count += 1;
            shapes[cell.index()] = new;
            for colour in 0..2 {
                let after = worth[colour].of(new[colour]);
                sums[colour].exchange(before[colour], after);
                threats[colour].set(cell, after.threats());
            }
        };
        change(cell, 0, 0);
        for direction in 0..4 {
            let window = lines.window::<RULE>(cell, direction);
            let mask = 0x000f_000f << (4 * direction);
            for slot in window.empty_neighbours() {
                // The product has black's pattern at bit 0 and white's at bit 16.
                let spread = u32::from(patterns[window.index(slot)]) * 0x1001;
                change(window.cell(slot), !mask, spread << (4 * direction) & mask);
            }
        }
        undo.count = count;
        (totals.worth, totals.passes) = (sums, 0);
    }

    #[inline]
    fn gather_threats(&mut self) {
        self.totals.threats = [0, 1].map(|colour| self.threats[colour].union(self.extent));
    }

    fn pattern(&self, window: Window<RULE>, slot: Slot, stone: Stone) -> u8 {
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
        let worth = |stone: Stone| self.worth[stone.index()].of(self.shape(cell, stone));
        let (attack, defence) = (worth(self.turn).attack(), worth(self.turn.opponent()).defence());
        Candidate::new(cell, attack + defence)
    }
}

impl<const RULE: Rule> Position for Five<RULE> {
    const TUNING: Tuning = Tuning::FIVE;

    fn key(&self) -> u64 {
        self.key ^ zobrist::of_passes(self.totals.passes)
    }

    fn turn(&self) -> Stone {
        self.turn
    }

    fn play(&mut self, cell: Cell) {
        debug_assert!(cell == Cell::PASS || self.is_legal(cell));
        if cell == Cell::PASS {
            let undo = &mut self.journal[self.played];
            (undo.totals, undo.count) = (self.totals, 0);
            self.totals.passes += 1;
        } else {
            self.lines.toggle(cell, self.turn);
            self.refresh_around(cell);
            self.gather_threats();
            self.empty_count -= 1;
        }
        self.played += 1;
        self.key ^= zobrist::of_move(self.turn, cell);
        self.turn = self.turn.opponent();
    }

    fn undo(&mut self, cell: Cell) {
        self.turn = self.turn.opponent();
        self.key ^= zobrist::of_move(self.turn, cell);
        self.played -= 1;
        if cell != Cell::PASS {
            self.empty_count += 1;
            self.lines.toggle(cell, self.turn);
        }
        let undo = &self.journal[self.played];
        self.totals = undo.totals;
        for change in &undo.changes[..undo.count] {
            self.shapes[change.cell.index()] = change.shapes;
            self.threats[0].set(change.cell, change.threats[0]);
            self.threats[1].set(change.cell, change.threats[1]);
        }
    }

    fn is_legal(&self, cell: Cell) -> bool {
        self.lines.is_empty(cell) && !self.is_forbidden(cell)
    }

    #[inline]
    fn status(&self) -> Status {
        self.read_threats()
    }

    fn evaluate(&self) -> i32 {
        let Totals { worth, threats, .. } = self.totals;
        let (us, them) = (self.turn.index(), self.turn.opponent().index());
        (worth[us].if_to_move() - worth[them].if_waiting()) / weights::SCALE
            + weights::initiative(threats[us], threats[them])
    }

    fn is_threatened(&self) -> bool {
        self.has(self.turn.opponent(), threat::FIVE | threat::OPEN_FOUR | threat::FOUR_THREE)
    }

    fn makes_four(&self, cell: Cell) -> bool {
        self.has_at(cell, self.turn, threat::FOUR)
    }

    fn may_win(&self, stone: Stone) -> bool {
        self.has(stone, threat::ALIVE)
    }

    fn list_moves(&self, list: &mut Vec<Candidate>) -> Omitted {
        let start = list.len();
        let defences = self.list_defences(list);
        if defences.is_none() {
            for cell in Plane::cells_of_both(&self.threats, threat::LIVELY, self.extent) {
                list.push(self.candidate(cell));
            }
        }
        self.drop_fouls(list, start);
        defences.map_or(Omitted::Remote, |plies| Omitted::Losing { plies })
    }

    fn list_legal(&self, list: &mut Vec<Candidate>) {
        let empty = self.rules.points().map(Cell::from).filter(|&cell| self.is_legal(cell));
        let start = list.len();
        list.extend(empty.map(|cell| self.candidate(cell)));
        // Even where the rules have no pass, black with only fouls left needs some move.
        if self.rules.allows_pass() || (list.len() == start && self.empty_count > 0) {
            list.push(Candidate::new(Cell::PASS, -1));
        }
    }

    fn list_threats(&self, list: &mut Vec<Candidate>) {
        for cell in self.cells(self.turn, threat::LIVELY) {
            let shape = self.shape(cell, self.turn);
            if (0..4).any(|way| shape.along(way) >= Pattern::ClosedThree as u8)
                && !self.is_forbidden(cell)
            {
                list.push(self.candidate(cell));
            }
        }
    }

    fn list_fours(&self, list: &mut Vec<Candidate>, wanted: Fours) {
        let (threat, near) = match wanted {
            Fours::All => (threat::FOUR, Cell::NONE),
            // Any four wins if its block is forbidden.
            Fours::Building(_)
                if rule::has_fouls(RULE, self.turn.opponent())
                    && self.has(Stone::Black, threat::SUSPECT) =>
            {
                (threat::FOUR, Cell::NONE)
            }
            Fours::Building(near) => (threat::BUILDING_FOUR | threat::OPEN_FOUR, near),
        };
        if !self.has(self.turn, threat) {
            return;
        }
        for cell in self.cells(self.turn, threat) {
            if (near == Cell::NONE || lines::alignment(near, cell, 4).is_some())
                && !self.is_forbidden(cell)
            {
                list.push(self.candidate(cell));
            }
        }
    }
}
