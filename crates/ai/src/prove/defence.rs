//! The defender's turn: every reply has to lose, and the one that looks hardest to beat is searched first.

use super::fours::Reach;
use super::tables::Standing;
use super::threat::Threat;
use super::{Child, NO_HORIZON, Prover, Win, costs};
use crate::Method;
use crate::board::position::{Candidate, Cell, Position, Status, retain_from};

/// What is known of the replies that have not been listed.
enum Others {
    /// They lose within so many plies.
    Lose(i32),
    /// The threat has yet to be tried against each.
    Untried(Threat),
}

impl<P: Position> Prover<'_, '_, P> {
    /// Searches until the position is settled or costs more than `bound`. `tries` is from its standing.
    pub(super) fn defend(&mut self, bound: u32, tries: u8) -> Standing {
        let nodes = self.meter.nodes();
        let start = self.moves.len();
        let threats = self.threats.len();
        let standing = match self.list_replies(tries) {
            Ok(others) => {
                let first_child = self.children.len();
                let standing = self.search_replies(start, others, bound, tries);
                self.children.truncate(first_child);
                standing
            }
            Err(standing) => standing,
        };
        self.moves.truncate(start);
        self.threats.truncate(threats);
        self.note(standing, self.meter.nodes() - nodes)
    }

    /// Appends the replies to search. The error is the standing of a position that needs no search now.
    fn list_replies(&mut self, tries: u8) -> Result<Others, Standing> {
        match self.position.status() {
            Status::Wins { .. } | Status::Drawn => return Err(Standing::Failed),
            Status::Loses { .. } => return Ok(Others::Lose(2)),
            Status::Forced(cell) => {
                self.moves.push(Candidate::unranked(cell));
                return Ok(Others::Lose(2));
            }
            Status::Open | Status::Pressed => {}
        }
        let others = match self.position.list_defences(&mut self.moves) {
            Some(plies) => Others::Lose(plies),
            None => self.list_replies_to_quiet_move(tries)?,
        };
        match self.win_by_fours(Reach::Chain, NO_HORIZON) {
            Some(_) => Err(Standing::Failed),
            None => Ok(others),
        }
    }

    /// Most such moves threaten nothing, which can take long to show. So a quick look comes first,
    /// and each longer one only after the search has run out of cheaper work.
    fn list_replies_to_quiet_move(&mut self, tries: u8) -> Result<Others, Standing> {
        if self.method == Method::Any && tries > 0 {
            self.position.list_legal(&mut self.moves);
            return Ok(Others::Lose(0));
        }
        match self.find_threat(costs::fours_at_try(tries)) {
            Some(threat) => {
                self.list_obstacles(threat);
                Ok(Others::Untried(threat))
            }
            None if self.meter.is_stopped() => {
                Err(Standing::Open { cost: costs::of_tries(tries), tries })
            }
            None if self.method == Method::Any => {
                Err(Standing::Open { cost: costs::QUIET, tries: 1 })
            }
            None if self.has_given_up_fours() => {
                let tries = tries.saturating_add(1);
                Err(Standing::Open { cost: costs::of_tries(tries), tries })
            }
            None => Err(Standing::Failed),
        }
    }

    /// The replies are the moves from `start` on.
    fn search_replies(
        &mut self,
        start: usize,
        mut others: Others,
        bound: u32,
        tries: u8,
    ) -> Standing {
        let first_child = self.children.len();
        if matches!(others, Others::Lose(plies) if plies > self.plies_left())
            || !self.adopt_replies(start)
        {
            return Standing::Failed;
        }
        loop {
            let Some((index, total)) = self.choose_reply(first_child) else {
                match others {
                    Others::Lose(plies) => {
                        return Standing::Won(self.longest_loss(first_child, plies));
                    }
                    Others::Untried(threat) => {
                        others = Others::Lose(self.list_escapes(threat, first_child))
                    }
                }
                if !self.adopt_replies(start) {
                    return Standing::Failed;
                }
                continue;
            };
            if total > bound || self.meter.is_stopped() {
                return Standing::Open { cost: total.min(costs::MOST), tries };
            }
            let Child { cell, standing, .. } = self.children[index];
            let own = standing.cost().unwrap_or(0);
            self.children[index].standing =
                self.visit(cell, |this| this.attack(own + (bound - total)));
            if self.children[index].standing == Standing::Failed {
                return Standing::Failed;
            }
        }
    }

    /// Turns the moves from `start` on into children. Returns false as soon as one is seen to hold.
    fn adopt_replies(&mut self, start: usize) -> bool {
        for index in start..self.moves.len() {
            let cell = self.moves[index].cell();
            let known = self.look_up(self.key_after(cell), self.ply + 1);
            let standing = known.unwrap_or_else(|| self.after(cell, Self::appraise));
            if standing == Standing::Failed {
                return false;
            }
            self.children.push(Child { cell, toll: 0, standing });
        }
        self.moves.truncate(start);
        true
    }

    /// The open reply to search, and the cost of them all. The defender's fours wait for the other
    /// replies: they mostly only delay, and then the same moves win again.
    fn choose_reply(&self, first_child: usize) -> Option<(usize, u32)> {
        let is_four = |child: &Child| self.position.makes_four(child.cell);
        let open = || {
            let children = self.children.iter().enumerate().skip(first_child);
            children.filter_map(|(index, child)| Some((index, child, child.standing.cost()?)))
        };
        let fours_wait = open().any(|(_, child, _)| !is_four(child));
        let mut choice = None;
        let mut sum = 0;
        let mut hardest = 0;
        for (index, child, cost) in open() {
            if fours_wait && is_four(child) {
                sum += costs::WAITING_FOUR;
            } else {
                choice = choice.max(Some((!self.is_taken(child.cell), cost, index)));
                sum += cost;
                hardest = hardest.max(cost);
            }
        }
        let (_, _, index) = choice?;
        Some((index, costs::of_replies(hardest, sum)))
    }

    /// Appends the other replies that the threat does not beat, and returns the most plies that it takes.
    /// Only this is relied on, so no theory of what can stop a threat is.
    fn list_escapes(&mut self, threat: Threat, first_child: usize) -> i32 {
        let start = self.moves.len();
        self.position.list_legal(&mut self.moves);
        let listed = &self.children[first_child..];
        retain_from(&mut self.moves, start, |cell| listed.iter().all(|child| child.cell != cell));
        let mut longest = 0;
        for index in (start..self.moves.len()).rev() {
            if let Some(plies) = self.threat_beats(threat, self.moves[index].cell()) {
                longest = longest.max(plies);
                self.moves.swap_remove(index);
            }
        }
        longest
    }

    /// Once every child is won. The others lose within `plies`.
    fn longest_loss(&self, first_child: usize, plies: i32) -> Win {
        let losses = self.children[first_child..].iter().filter_map(Child::win);
        let longest =
            losses.max_by_key(|loss| loss.plies).unwrap_or(Win { cell: Cell::NONE, plies });
        Win { plies: longest.plies.max(plies), ..longest }
    }
}
