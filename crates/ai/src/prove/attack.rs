//! The attacker's turn: one move has to win, and the cheapest is searched first.
//!
//! This is depth-first proof-number search with one number, the cost of a proof. A node is left as
//! soon as it costs more than its bound, which is where another line becomes the cheaper one.

use super::fours::Reach;
use super::tables::Standing;
use super::{Child, NO_HORIZON, Prover, Win, costs};
use crate::Method;
use crate::board::position::{Candidate, Cell, Omitted, Position, Status, retain_from};
use crate::board::zobrist;

/// The child to search, and the cost of the next best.
struct Choice {
    index: usize,
    cost: u32,
    runner_up: u32,
}

impl<P: Position> Prover<'_, '_, P> {
    /// A first look at a position with the attacker to move.
    pub(super) fn appraise(&mut self) -> Standing {
        let status = self.position.status();
        let standing = match status {
            Status::Wins { plies, cell } if plies <= self.plies_left() => {
                Standing::Won(Win { cell, plies })
            }
            Status::Loses { .. } | Status::Drawn => Standing::Failed,
            _ if self.plies_left() < 3 => Standing::Failed,
            _ if self.method == Method::Any && !self.position.may_win(self.attacker) => {
                Standing::Failed
            }
            _ => match self.short_win_by_fours(Reach::Chain, self.plies_left(), |_| {}) {
                Some(win) => Standing::Won(win),
                None if status != Status::Open => Standing::costing(costs::BLOCKING),
                None if self.twins_win().is_some() => Standing::costing(costs::TWIN_IS_WON),
                None => Standing::costing(costs::of_estimate(self.position.evaluate())),
            },
        };
        self.note(standing, 0)
    }

    /// Searches an open position until it is settled or costs more than `bound`.
    pub(super) fn attack(&mut self, bound: u32) -> Standing {
        let nodes = self.meter.nodes();
        let start = self.children.len();
        let twin = self.twin;
        let mut remote_toll = self.list_attacks().then_some(costs::REMOTE_TOLL);
        if let Some(toll) = self.favour_advice(start) {
            remote_toll = remote_toll.map(|remote| remote + toll);
        }
        let standing = loop {
            if let Some(win) = self.shortest_win(start) {
                break Standing::Won(win);
            }
            let remote = remote_toll.unwrap_or(costs::UNBOUNDED);
            let Some(choice) = self.choose_attack(start).filter(|choice| choice.cost <= remote)
            else {
                match remote_toll.take() {
                    None => break Standing::Failed,
                    Some(toll) if toll > bound => break Standing::costing(toll),
                    Some(toll) => self.list_remote_attacks(start, toll),
                }
                continue;
            };
            if choice.cost > bound || self.meter.is_stopped() {
                break Standing::costing(choice.cost);
            }
            let Child { cell, toll, standing } = self.children[choice.index];
            let bound =
                bound.min(costs::with_slack(choice.runner_up.min(remote))).max(choice.cost) - toll;
            let tries = if let Standing::Open { tries, .. } = standing { tries } else { 0 };
            self.children[choice.index].standing =
                self.visit(cell, |this| this.defend(bound, tries));
        };
        self.children.truncate(start);
        self.twin = twin;
        self.note(standing, self.meter.nodes() - nodes)
    }

    /// Returns whether it has left out moves that only look pointless.
    fn list_attacks(&mut self) -> bool {
        let start = self.moves.len();
        let omitted = self.position.list_natural(&mut self.moves);
        match self.position.status() {
            Status::Open => {
                let first_child = self.children.len();
                let guess = costs::of_new_move(self.position.evaluate());
                self.adopt_attacks(start, guess, 0);
                self.favour_twins_win(first_child, guess);
            }
            Status::Forced(block) if self.ply > 0 => {
                let four = zobrist::of_move(self.attacker.opponent(), self.last);
                self.twin = four ^ zobrist::of_move(self.attacker, block);
                self.adopt_attacks(start, 0, 0);
            }
            _ => self.adopt_attacks(start, 0, 0),
        }
        omitted == Omitted::Remote
    }

    fn twins_win(&self) -> Option<Win> {
        if self.twin == 0 {
            None
        } else {
            self.tables.standing(self.position.key() ^ self.twin)?.win()
        }
    }

    /// `guess` is the cost of the children that are new.
    fn favour_twins_win(&mut self, first_child: usize, guess: u32) {
        let Some(win) = self.twins_win() else { return };
        for child in &mut self.children[first_child..] {
            child.toll =
                if child.cell == win.cell { 0 } else { child.toll + costs::UNLIKE_TWIN_TOLL };
            if child.cell == win.cell && child.standing == Standing::costing(guess) {
                child.standing = Standing::UNKNOWN;
            }
        }
    }

    /// Returns the toll that it has put on the other moves, if one is advised.
    fn favour_advice(&mut self, first_child: usize) -> Option<u32> {
        let advised =
            self.tables.advice(self.position.key()).filter(|_| self.horizon == NO_HORIZON)?;
        if self.children[first_child..].iter().all(|child| child.cell != advised) {
            self.moves.push(Candidate::unranked(advised));
            self.adopt_attacks(self.moves.len() - 1, 0, 0);
        }
        let toll = costs::unadvised_toll(self.method);
        for child in &mut self.children[first_child..] {
            child.toll = if child.cell == advised { 0 } else { child.toll + toll };
        }
        Some(toll)
    }

    fn list_remote_attacks(&mut self, first_child: usize, toll: u32) {
        let start = self.moves.len();
        self.position.list_legal(&mut self.moves);
        let listed = &self.children[first_child..];
        let is_new =
            |cell: Cell| cell != Cell::PASS && listed.iter().all(|child| child.cell != cell);
        retain_from(&mut self.moves, start, is_new);
        self.adopt_attacks(start, 0, toll);
    }

    /// Turns the moves from `start` on into children. `guess` is the cost of one that is not in the table.
    fn adopt_attacks(&mut self, start: usize, guess: u32, least_toll: u32) {
        let best = self.moves[start..].iter().max().map_or(0, |best| best.priority());
        for candidate in &self.moves[start..] {
            self.tables.prefetch(self.key_after(candidate.cell()));
        }
        for index in start..self.moves.len() {
            let cell = self.moves[index].cell();
            let known = self.look_up(self.key_after(cell), self.ply + 1);
            let for_four = if self.position.makes_four(cell) { costs::FOUR_TOLL } else { 0 };
            let toll = least_toll + for_four + costs::toll(best - self.moves[index].priority());
            self.children.push(Child {
                cell,
                toll,
                standing: known.unwrap_or(Standing::costing(guess)),
            });
        }
        self.moves.truncate(start);
    }

    fn shortest_win(&self, start: usize) -> Option<Win> {
        self.children[start..].iter().filter_map(Child::win).min_by_key(|win| win.plies)
    }

    /// Every thread takes the same move. They part at the replies, where no work is wasted.
    fn choose_attack(&self, start: usize) -> Option<Choice> {
        let mut best = Choice { index: 0, cost: costs::UNBOUNDED, runner_up: costs::UNBOUNDED };
        for (index, child) in self.children.iter().enumerate().skip(start) {
            let Standing::Open { cost, .. } = child.standing else { continue };
            let cost = cost + child.toll;
            if cost < best.cost {
                best = Choice { index, cost, runner_up: best.cost };
            } else {
                best.runner_up = best.runner_up.min(cost);
            }
        }
        (best.cost < costs::UNBOUNDED).then_some(best)
    }

    /// The key of the position after a stone, or after a pass that follows none.
    #[inline]
    pub(super) fn key_after(&self, cell: Cell) -> u64 {
        let passes = zobrist::of_passes((cell == Cell::PASS).into());
        self.position.key_without_passes() ^ zobrist::of_move(self.position.turn(), cell) ^ passes
    }

    /// Whether another thread is searching this move.
    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.tables.busy.as_ref().is_some_and(|busy| busy.has(self.key_after(cell)))
    }

    /// Searches a move, while the other threads are told that it is taken.
    pub(super) fn visit(
        &mut self,
        cell: Cell,
        search: impl FnOnce(&mut Self) -> Standing,
    ) -> Standing {
        let key = self.key_after(cell);
        let busy = self.tables.busy.as_ref();
        busy.inspect(|busy| busy.take(key));
        self.last = cell;
        let standing = self.after(cell, search);
        busy.inspect(|busy| busy.release(key));
        standing
    }
}
