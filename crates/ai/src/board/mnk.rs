//! The fast board for any k without gravity. It counts stones in every window
//! of k points, and keeps for each point what the windows through it offer.

use std::sync::Arc;

use rules::{Board, Direction, Rules, Stone, Variant};

use crate::board::position::{Candidate, Cell, Family, Fours, Omitted, Position, Status};
use crate::board::zobrist;

/// A window's worth by the number of stones that it lacks, from one on.
/// Emptier windows count 1, or 2 once they have a stone.
const WORTH_BY_MISSING: [i32; 4] = [250, 50, 12, 4];
/// The side to move is first to use its windows that lack two stones, so each is worth this much more.
const TEMPO_FOR_A_FOUR: i32 = 15;

#[derive(Clone)]
pub(crate) struct Mnk {
    layout: Arc<Layout>,
    /// By window and colour.
    tallies: Vec<[Tally; 2]>,
    /// By colour and cell: the sum over the windows through the cell.
    offers: [Box<[Offer; Cell::COUNT]>; 2],
    /// By colour: the sum over all windows.
    totals: [Offer; 2],
    is_empty: [bool; Cell::COUNT],
    empty_count: usize,
    key: u64,
    turn: Stone,
}

struct Layout {
    connect: usize,
    cells: Vec<Cell>,
    windows: Vec<Vec<Cell>>,
    /// By cell: the windows that hold it.
    holding: Vec<Vec<usize>>,
    /// By cell, under the exact rule: the windows that a stone here would make too long.
    touching: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    stones: i8,
    obstacles: i8,
}

/// What some windows hold for one colour.
#[derive(Clone, Copy, Default, PartialEq)]
struct Offer {
    worth: i32,
    /// Windows that lack one stone.
    wins: i16,
    /// Windows that lack two.
    fours: i16,
    /// Windows with a stone in them.
    begun: i16,
}

impl Offer {
    fn of(tally: Tally, connect: usize) -> Offer {
        let missing = connect - tally.stones as usize;
        if tally.obstacles > 0 || missing == 0 {
            return Offer::default();
        }
        let begun = tally.stones > 0;
        let worth = WORTH_BY_MISSING.get(missing - 1).filter(|_| begun);
        Offer {
            worth: worth.copied().unwrap_or(1 + i32::from(begun)),
            wins: i16::from(missing == 1),
            fours: i16::from(missing == 2),
            begun: i16::from(begun),
        }
    }

    fn exchange(&mut self, old: Offer, new: Offer) {
        self.worth += new.worth - old.worth;
        self.wins += new.wins - old.wins;
        self.fours += new.fours - old.fours;
        self.begun += new.begun - old.begun;
    }
}

impl Layout {
    fn new(rules: Rules) -> Layout {
        let connect = rules.connect();
        let mut layout = Layout {
            connect,
            cells: rules.points().map(Cell::from).collect(),
            windows: Vec::new(),
            holding: vec![Vec::new(); Cell::COUNT],
            touching: vec![Vec::new(); Cell::COUNT],
        };
        for (start, direction) in rules.points().flat_map(|at| Direction::ALL.map(|way| (at, way)))
        {
            let mut line = std::iter::once(start).chain(rules.ray(start, direction, true));
            let window: Vec<Cell> = line.by_ref().take(connect).map(Cell::from).collect();
            if window.len() < connect {
                continue;
            }
            for cell in &window {
                layout.holding[cell.index()].push(layout.windows.len());
            }
            if rules.variant() == Variant::Exact {
                for end in line.take(1).chain(rules.ray(start, direction, false).take(1)) {
                    layout.touching[Cell::from(end).index()].push(layout.windows.len());
                }
            }
            layout.windows.push(window);
        }
        layout
    }
}

impl Mnk {
    #[inline(never)]
    pub(crate) fn new(board: &Board) -> Mnk {
        let layout = Layout::new(board.rules());
        let blank = Offer::of(Tally::default(), layout.connect);
        let mut offers = Box::new([Offer::default(); Cell::COUNT]);
        let mut total = Offer::default();
        for window in &layout.windows {
            total.exchange(Offer::default(), blank);
            for cell in window {
                offers[cell.index()].exchange(Offer::default(), blank);
            }
        }
        let mut mnk = Mnk {
            tallies: vec![Default::default(); layout.windows.len()],
            offers: [offers.clone(), offers],
            totals: [total; 2],
            is_empty: std::array::from_fn(|index| {
                let cell = Cell::from_index(index);
                board.rules().point(cell.column(), cell.row()).is_some()
            }),
            empty_count: board.empty_count(),
            key: zobrist::of_board(board),
            turn: board.turn(),
            layout: Arc::new(layout),
        };
        for (point, stone) in board.stones() {
            mnk.count_stone(point.into(), stone, 1);
        }
        mnk
    }

    /// Adds a stone when `sign` is 1 and removes it when it is -1.
    fn count_stone(&mut self, cell: Cell, stone: Stone, sign: i8) {
        self.is_empty[cell.index()] = sign < 0;
        let Mnk { layout, tallies, offers, totals, .. } = self;
        let mut adjust = |window: usize, stone: Stone, stones: i8, obstacles: i8| {
            let tally = &mut tallies[window][stone.index()];
            let old = Offer::of(*tally, layout.connect);
            tally.stones += stones;
            tally.obstacles += obstacles;
            let new = Offer::of(*tally, layout.connect);
            if new != old {
                totals[stone.index()].exchange(old, new);
                for cell in &layout.windows[window] {
                    offers[stone.index()][cell.index()].exchange(old, new);
                }
            }
        };
        for &window in &layout.holding[cell.index()] {
            adjust(window, stone, sign, 0);
            adjust(window, stone.opponent(), 0, sign);
        }
        for &window in &layout.touching[cell.index()] {
            adjust(window, stone, 0, sign);
        }
    }

    fn offer(&self, cell: Cell, stone: Stone) -> Offer {
        self.offers[stone.index()][cell.index()]
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.layout.cells.iter().copied().filter(|&cell| self.is_legal(cell))
    }

    fn winning_cells(&self, stone: Stone) -> impl Iterator<Item = Cell> {
        let windows = self.totals[stone.index()].wins as usize;
        self.empty_cells().filter(move |&cell| self.offer(cell, stone).wins > 0).take(windows)
    }

    fn candidate(&self, cell: Cell) -> Candidate {
        let own = self.offer(cell, self.turn);
        let enemy = self.offer(cell, self.turn.opponent());
        // Building counts a quarter more than blocking.
        Candidate::new(cell, (5 * own.worth + 4 * enemy.worth) / 4)
    }
}

impl Position for Mnk {
    const FAMILY: Family = Family::Mnk;

    fn key(&self) -> u64 {
        self.key
    }

    fn turn(&self) -> Stone {
        self.turn
    }

    fn play(&mut self, cell: Cell) {
        if cell != Cell::PASS {
            debug_assert!(self.is_legal(cell));
            self.count_stone(cell, self.turn, 1);
            self.empty_count -= 1;
        }
        self.key ^= zobrist::of_move(self.turn, cell);
        self.turn = self.turn.opponent();
    }

    fn undo(&mut self, cell: Cell) {
        self.turn = self.turn.opponent();
        self.key ^= zobrist::of_move(self.turn, cell);
        if cell != Cell::PASS {
            self.empty_count += 1;
            self.count_stone(cell, self.turn, -1);
        }
    }

    fn skip_turn(&mut self) {
        self.key ^= zobrist::of_move(self.turn, Cell::PASS);
        self.turn = self.turn.opponent();
    }

    fn is_legal(&self, cell: Cell) -> bool {
        self.is_empty[cell.index()]
    }

    fn status(&self) -> Status {
        if let Some(cell) = self.winning_cells(self.turn).next() {
            return Status::Wins { plies: 1, cell };
        }
        let mut threats = self.winning_cells(self.turn.opponent());
        match threats.next() {
            Some(cell) if threats.next().is_some() => Status::Loses { cell },
            Some(cell) => Status::Forced(cell),
            None if self.empty_count == 0 => Status::Drawn,
            None => Status::Open,
        }
    }

    fn evaluate(&self) -> i32 {
        let own = self.totals[self.turn.index()];

        own.worth + TEMPO_FOR_A_FOUR * i32::from(own.fours)
            - self.totals[self.turn.opponent().index()].worth
    }

    fn is_threatened(&self) -> bool {
        self.totals[self.turn.opponent().index()].fours > 1
    }

    fn makes_four(&self, cell: Cell) -> bool {
        self.offer(cell, self.turn).fours > 0
    }

    /// By the Erdős–Selfridge theorem, every window can be blocked if the sum of
    /// 2^-missing over them is below 1, or below 1/2 when the attacker is to move.
    fn may_win(&self, stone: Stone) -> bool {
        if self.empty_count > Self::ENDGAME {
            // Too far from the end for the exact search to follow such a defence up.
            return self.totals[stone.index()].worth > 0;
        }
        let open = self
            .tallies
            .iter()
            .map(|both| both[stone.index()])
            .filter(|tally| tally.obstacles == 0);
        let potential: u64 = open.map(|tally| 1 << tally.stones).sum();
        potential << u32::from(stone == self.turn) >= 1 << self.layout.connect
    }

    fn list_moves(&self, list: &mut Vec<Candidate>) -> Omitted {
        let is_near =
            |&cell: &Cell| Stone::BOTH.iter().any(|&stone| self.offer(cell, stone).begun > 0);
        list.extend(self.empty_cells().filter(is_near).map(|cell| self.candidate(cell)));
        Omitted::Remote
    }

    fn list_defences(&self, _: &mut Vec<Candidate>) -> Option<i32> {
        None
    }

    fn list_legal(&self, list: &mut Vec<Candidate>) {
        list.extend(self.empty_cells().map(|cell| self.candidate(cell)));
    }

    fn list_fours(&self, list: &mut Vec<Candidate>, wanted: Fours) {
        if self.totals[self.turn.index()].fours == 0 {
            return;
        }
        let is_wanted = |cell: Cell| match wanted {
            Fours::All => true,
            Fours::Building(near) => {
                near == Cell::NONE || near.point().distance(cell.point()) < self.layout.connect
            }
        };
        let fours = self.empty_cells().filter(|&cell| self.makes_four(cell) && is_wanted(cell));
        list.extend(fours.map(|cell| self.candidate(cell)));
    }
}
