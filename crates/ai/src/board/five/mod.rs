//! The fast board for five in a row. For each empty point and colour it keeps
//! what a stone there would make, and a move refreshes only its own four lines.

mod bounds;
pub(crate) mod class;
mod evaluator;
mod fouls;
mod lines;
mod pattern;
mod plane;
mod refresh;
pub(crate) mod rule;
mod shape;
mod spans;
mod tactics;

use rules::{Board, Rules, Stone};

use self::bounds::Bounds;
pub(crate) use self::evaluator::{Evaluator, View};
use self::lines::{Lines, Slot, Window};
use self::plane::{Extent, Plane};
use self::refresh::Undo;
use self::rule::Rule;
use self::shape::{Shape, Spot, WorthTable, threat};
#[cfg(feature = "internal")]
pub(crate) use self::spans::Span;
use self::spans::{Live, Spans};
use crate::board::position::{Candidate, Cell, Family, Fours, Omitted, Position, Status};
use crate::board::zobrist;

/// The journal starts with room for so many moves, which a short search never exceeds.
const FIRST_JOURNAL: usize = 32;

#[derive(Clone)]
pub(crate) struct Five<const RULE: Rule, E: Evaluator> {
    lines: Lines,
    spots: [Spot; Cell::COUNT],
    threats: [Plane; 2],
    spans: Spans,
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
    evaluator: E,
}

/// What a move changes besides the points near it.
#[derive(Clone, Copy)]
struct Totals {
    live: Live,
    stones: Bounds,
    /// A hash of the moves that led here, in their order, and of whether they left those two out of date.
    history: u64,
    /// By colour, over all empty points.
    threats: [u8; 2],
    /// The last two moves, latest first.
    recent: [Cell; 2],
    /// How many of the latest moves were passes.
    passes: u8,
}

impl<const RULE: Rule, E: Evaluator> Five<RULE, E> {
    #[inline(never)]
    pub(crate) fn new(board: &Board, evaluator: E) -> Self {
        let rules = board.rules();
        let recent = [0, 1].map(|age| {
            board.moves().iter().nth_back(age).map_or(Cell::NONE, |&played| played.into())
        });
        let passes = u8::from(recent[0] == Cell::PASS);
        let mut lines = Lines::new(rules);
        let mut stones = Bounds::EMPTY;
        for (point, stone) in board.stones() {
            lines.toggle(point.into(), stone);
            stones = stones.with(point.into());
        }
        let (spans, live) = Spans::of(board, &lines);
        let key = zobrist::of_board(board);
        let totals = Totals { live, stones, history: key, threats: [0; 2], recent, passes };
        let mut five = Five {
            lines,
            spans,
            spots: [Spot::default(); Cell::COUNT],
            threats: [Plane::EMPTY; 2],
            totals,
            key,
            turn: board.turn(),
            empty_count: board.empty_count(),
            journal: vec![Undo::new(totals); FIRST_JOURNAL].into(),
            played: 0,
            rules,
            extent: rules.into(),
            patterns: pattern::table(rule::of(rules).unwrap_or(RULE)),
            worth: Stone::BOTH.map(|stone| WorthTable::get(rule::has_fouls(RULE, stone))),
            evaluator,
        };
        for point in rules.points().filter(|&point| board.stone_at(point).is_none()) {
            five.describe_empty(point.into());
        }
        five.gather_threats();
        five
    }

    /// Works an empty point of a new board out from its lines.
    fn describe_empty(&mut self, cell: Cell) {
        for stone in Stone::BOTH {
            let mut shape = Shape::default();
            for direction in 0..4 {
                let window = self.lines.window(cell, direction);
                shape = shape.with(direction, self.pattern(window, Slot::CENTRE, stone));
            }
            let worth = self.worth[stone.index()].of(shape);
            let spot = &mut self.spots[cell.index()];
            spot.shapes[stone.index()] = shape;
            spot.classes[stone.index()] = worth.class();
            self.threats[stone.index()].set(cell, worth.threats());
        }
    }

    /// A forcing move leaves the spans as they are.
    fn place(&mut self, cell: Cell, is_forcing: bool) {
        debug_assert!(cell == Cell::PASS || self.is_legal(cell));
        if self.played >= self.journal.len() {
            self.lengthen_journal();
        }
        let undo = &mut self.journal[self.played];
        undo.totals = self.totals;
        undo.count = 0;
        let rotation = if is_forcing { 2 } else { 1 };
        self.totals.history =
            self.totals.history.rotate_left(rotation) ^ zobrist::of_move(self.turn, cell);
        self.totals.recent = [cell, self.totals.recent[0]];
        if cell == Cell::PASS {
            self.totals.passes += 1;
        } else {
            self.empty_count -= 1;
            self.totals.passes = 0;
            if !is_forcing {
                self.totals.live = self.spans.after(self.totals.live, &self.lines, cell, self.turn);
                self.totals.stones = self.totals.stones.with(cell);
            }
            self.lines.toggle(cell, self.turn);
            self.refresh_around(cell);
            self.gather_threats();
        }
        self.played += 1;
        self.key ^= zobrist::of_move(self.turn, cell);
        self.turn = self.turn.opponent();
    }

    #[cold]
    fn lengthen_journal(&mut self) {
        self.journal = self.journal.repeat(2).into();
    }

    #[inline(always)]
    fn gather_threats(&mut self) {
        let [black, white] = &self.threats;
        self.totals.threats = [black.union(self.extent), white.union(self.extent)];
    }

    fn pattern(&self, window: Window<RULE>, slot: Slot, stone: Stone) -> u8 {
        self.patterns[window.index(slot)] >> (4 * stone.index()) & 15
    }

    fn shape(&self, cell: Cell, stone: Stone) -> Shape {
        self.spots[cell.index()].shapes[stone.index()]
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
    pub(crate) fn view(&self) -> View<'_> {
        View {
            identity: self.totals.history ^ self.turn.index() as u64,
            turn: self.turn,
            recent: self.totals.recent,
            spans: self.spans.lists(self.totals.live),
            lines: &self.lines,
            spots: &self.spots,
            stones: self.totals.stones,
            rules: self.rules,
        }
    }
}

impl<const RULE: Rule, E: Evaluator> Position for Five<RULE, E> {
    const FAMILY: Family = Family::Five;
    const ENDGAME: usize = 25;
    const IS_SLOW_TO_JUDGE: bool = true;

    fn key(&self) -> u64 {
        self.key ^ zobrist::of_passes(self.totals.passes)
    }

    fn key_without_passes(&self) -> u64 {
        self.key
    }

    fn turn(&self) -> Stone {
        self.turn
    }

    fn play(&mut self, cell: Cell) {
        self.place(cell, false);
    }

    fn play_forcing(&mut self, cell: Cell) {
        self.place(cell, true);
    }

    fn undo(&mut self, cell: Cell) {
        self.turn = self.turn.opponent();
        self.key ^= zobrist::of_move(self.turn, cell);
        self.played -= 1;
        if cell != Cell::PASS {
            self.empty_count += 1;
            self.lines.toggle(cell, self.turn);
        }
        self.restore();
    }

    fn skip_turn(&mut self) {
        self.key ^= zobrist::of_move(self.turn, Cell::PASS);
        self.turn = self.turn.opponent();
    }

    fn is_legal(&self, cell: Cell) -> bool {
        self.lines.is_empty(cell) && !self.is_forbidden(cell)
    }

    #[inline]
    fn may_draw_by_passing(&self) -> bool {
        self.totals.passes == 1 && self.rules.has_passes()
    }

    #[inline]
    fn status(&self) -> Status {
        self.read_threats()
    }

    fn evaluate(&self) -> i32 {
        self.evaluator.value(&self.view())
    }

    fn is_threatened(&self) -> bool {
        self.has(self.turn.opponent(), threat::FIVE | threat::OPEN_FOUR | threat::FOUR_THREE)
    }

    fn makes_four(&self, cell: Cell) -> bool {
        self.has_at(cell, self.turn, threat::FOUR)
    }

    fn may_win(&self, stone: Stone) -> bool {
        // Black may be left with nothing but fouls.
        let may_have_to_foul = rule::has_fouls(RULE, stone.opponent()) && !self.rules.has_passes();
        self.has(stone, threat::ALIVE) || may_have_to_foul
    }

    fn list_moves(&self, list: &mut Vec<Candidate>) -> Omitted {
        let start = list.len();
        let omitted = self.list_unranked(list);
        self.rank(&mut list[start..]);
        omitted
    }

    fn rank(&self, moves: &mut [Candidate]) {
        self.evaluator.rank(&self.view(), moves);
    }

    fn list_unranked(&self, list: &mut Vec<Candidate>) -> Omitted {
        let start = list.len();
        let defences = self.list_replies_to_threat(list);
        if defences.is_none() {
            for cell in Plane::cells_of_both(&self.threats, threat::LIVELY, self.extent) {
                list.push(Candidate::unranked(cell));
            }
        }
        self.drop_fouls(list, start);
        defences.map_or(Omitted::Remote, |plies| Omitted::Losing { plies })
    }

    fn list_defences(&self, list: &mut Vec<Candidate>) -> Option<i32> {
        let start = list.len();
        let plies = self.list_replies_to_threat(list)?;
        self.drop_fouls(list, start);
        Some(plies)
    }

    fn list_legal(&self, list: &mut Vec<Candidate>) {
        let empty = self.rules.points().map(Cell::from).filter(|&cell| self.is_legal(cell));
        let start = list.len();
        list.extend(empty.map(Candidate::unranked));
        self.rank(&mut list[start..]);
        // Where the rules have no pass, this one stands for the foul that black has to play.
        if self.rules.has_passes() || (list.len() == start && self.empty_count > 0) {
            list.push(Candidate::new(Cell::PASS, -Candidate::MAX_PRIORITY));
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
                // Classes rise with their patterns, which is order enough for so few moves.
                let class = self.spots[cell.index()].classes[self.turn.index()];
                list.push(Candidate::new(cell, class.into()));
            }
        }
    }
}
