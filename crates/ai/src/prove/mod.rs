//! The search for forced wins, on any fast board. The attacker plays only threats, and the
//! defender every defence. Estimates only decide what is searched first.

mod attack;
mod costs;
mod defence;
mod fours;
mod main_line;
mod tables;
mod threat;
mod tree;

use rules::Stone;

use self::fours::Reach;
use self::tables::Standing;
pub(crate) use self::tables::Tables;
pub(crate) use self::tree::{Grower, Oracle};
use crate::Method;
use crate::board::position::{Candidate, Cell, Position};
use crate::runtime::budget::Meter;

/// More plies than any game has.
const NO_HORIZON: i32 = 2000;
/// A thread starts again from the root after so many nodes, and so learns what the others have found.
const SLICE_NODES: u64 = 4000;
/// With room for so many moves on a path, nodes hardly ever allocate.
const USUAL_MOVES: usize = 4096;

/// A first move, and the most plies that the win takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) cell: Cell,
    pub(crate) plies: i32,
}

/// What one thread knows of the root. All other progress is in the tables.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Knowledge {
    /// The shortest so far.
    pub(crate) win: Option<Win>,
    /// There is no win, or none that is shorter.
    pub(crate) is_exhausted: bool,
}

/// One thread at work on a position, whose side to move is the attacker.
pub(crate) struct Prover<'a, 'b, P> {
    position: &'a mut P,
    meter: &'a mut Meter<'b>,
    tables: &'a Tables,
    method: Method,
    /// Threads after the first try fours in other orders.
    thread: u64,
    attacker: Stone,
    /// The distance from the root.
    ply: i32,
    /// A win has to end by this ply.
    horizon: i32,
    /// The latest move on the path.
    last: Cell,
    /// What the defender's latest four and its block have changed in the key. Without them the
    /// position is its twin, which was searched first and is mostly won in the same way.
    twin: u64,
    /// The move lists of all nodes on the current path, end to end.
    moves: Vec<Candidate>,
    children: Vec<Child>,
    /// The latest win by fours, from its last four back to its first.
    fours: Vec<Cell>,
    /// The moves of the threats on the current path, end to end.
    threats: Vec<Cell>,
    /// How many more fours the current search for them may play.
    fours_allowed: u64,
}

/// A move of a node that is being searched.
#[derive(Clone, Copy)]
struct Child {
    cell: Cell,
    /// What is added to its cost for being an unlikely move.
    toll: u32,
    standing: Standing,
}

impl Child {
    /// The win from before its move, if it is won.
    fn win(&self) -> Option<Win> {
        Some(Win { cell: self.cell, plies: 1 + self.standing.win()?.plies })
    }
}

impl<'a, 'b, P: Position> Prover<'a, 'b, P> {
    pub(crate) fn new(
        position: &'a mut P,
        meter: &'a mut Meter<'b>,
        tables: &'a Tables,
        method: Method,
        thread: usize,
    ) -> Self {
        Prover {
            attacker: position.turn(),
            position,
            meter,
            tables,
            method,
            thread: thread as u64,
            ply: 0,
            horizon: NO_HORIZON,
            last: Cell::NONE,
            twin: 0,
            moves: Vec::with_capacity(USUAL_MOVES),
            children: Vec::with_capacity(USUAL_MOVES),
            fours: Vec::with_capacity(Cell::COUNT),
            threats: Vec::with_capacity(Cell::COUNT),
            fours_allowed: 0,
        }
    }

    /// Looks for a win, or for a shorter one, for about so many nodes or until it learns something.
    pub(crate) fn advance(&mut self, known: &mut Knowledge, nodes: u64) {
        let end = self.meter.nodes().saturating_add(nodes);
        while !known.is_exhausted && self.meter.nodes() < end && !self.meter.budget.is_spent() {
            self.horizon = known.win.map_or(NO_HORIZON, |win| (win.plies - 2).max(0));
            match self.search_slice(SLICE_NODES.min(end - self.meter.nodes())) {
                Standing::Won(win) => {
                    known.win = Some(win);
                    break;
                }
                Standing::Failed => known.is_exhausted = true,
                Standing::Open { .. } => {}
            }
        }
        self.horizon = NO_HORIZON;
        self.meter.allow(None);
    }

    fn search_slice(&mut self, nodes: u64) -> Standing {
        self.meter.allow(Some(nodes));
        let known = self.look_up(self.position.key(), self.ply);
        if let Some(won @ Standing::Won(_)) = known {
            return won;
        }
        // Fours need no choice among defences, and a plain search goes deepest with them.
        let share = if self.method == Method::Fours {
            u64::MAX
        } else {
            costs::fours_in_slice(nodes, self.meter.budget.nodes())
        };
        if let Some(win) = self.win_by_fours(Reach::All(share), self.plies_left()) {
            return Standing::Won(win);
        }
        match self.method {
            Method::Fours if self.has_given_up_fours() => Standing::UNKNOWN,
            Method::Fours => Standing::Failed,
            Method::Threats | Method::Any => match known.unwrap_or_else(|| self.appraise()) {
                Standing::Open { .. } => self.attack(costs::UNBOUNDED),
                settled @ (Standing::Won(_) | Standing::Failed) => settled,
            },
        }
    }

    fn plies_left(&self) -> i32 {
        if self.horizon == NO_HORIZON { NO_HORIZON } else { self.horizon - self.ply }
    }

    /// What is known of a position at this ply. A win holds under any horizon that it fits, and a
    /// failure with no horizon under all. The rest is kept apart for each horizon.
    #[inline]
    fn look_up(&self, key: u64, ply: i32) -> Option<Standing> {
        let lasting = self.tables.standing(key);
        match lasting {
            _ if self.horizon == NO_HORIZON => lasting,
            Some(Standing::Won(win)) if ply + win.plies <= self.horizon => lasting,
            Some(Standing::Failed) => lasting,
            Some(Standing::Won(_) | Standing::Open { .. }) | None => {
                self.tables.standing(key ^ self.salt())
            }
        }
    }

    /// Stores the standing of the position, which took so many nodes to find.
    fn note(&self, standing: Standing, nodes: u64) -> Standing {
        let is_lasting = self.horizon == NO_HORIZON || matches!(standing, Standing::Won(_));
        let salt = if is_lasting { 0 } else { self.salt() };
        self.tables.set_standing(self.position.key() ^ salt, standing, nodes);
        standing
    }

    fn salt(&self) -> u64 {
        (self.horizon as u64 + 3).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// Plays a move, runs `search` and takes the move back. That counts as one node.
    #[inline(always)]
    fn after<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(cell);
        self.search_and_undo(cell, search)
    }

    /// The same where no estimate is needed.
    #[inline(always)]
    fn after_forcing<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play_forcing(cell);
        self.search_and_undo(cell, search)
    }

    #[inline(always)]
    fn search_and_undo<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        self.ply += 1;
        self.meter.count_node();
        let result = search(self);
        self.ply -= 1;
        self.position.undo(cell);
        result
    }
}
