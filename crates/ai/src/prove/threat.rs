//! A threat is the win by fours that the attacker would have if it could move again.

use super::Prover;
use super::fours::Reach;
use crate::board::position::{Candidate, Cell, Fours, Position, Status, retain_from};

/// Where its moves lie in the prover's `threats`. The default has none, and so wins only at once.
#[derive(Clone, Copy, Default)]
pub(super) struct Threat {
    start: usize,
    end: usize,
}

impl<P: Position> Prover<'_, '_, P> {
    /// With the defender to move, and no four on the board. After a quick look it plays so many `fours`.
    pub(super) fn find_threat(&mut self, fours: u64) -> Option<Threat> {
        let start = self.threats.len();
        let keep = |this: &mut Self| {
            this.threats.truncate(start);
            this.threats.extend(this.fours.iter().rev());
        };
        self.position.skip_turn();
        self.ply += 1;
        let mut reaches = [Reach::Chain, Reach::All(fours)].into_iter();
        let win = reaches.find_map(|reach| self.short_win_by_fours(reach, self.plies_left(), keep));
        self.ply -= 1;
        self.position.skip_turn();
        win.map(|_| Threat { start, end: self.threats.len() })
    }

    pub(super) fn moves_of(&self, threat: Threat) -> &[Cell] {
        &self.threats[threat.start..threat.end]
    }

    /// The threat's first move, and the rest of it.
    fn split(&self, threat: Threat) -> Option<(Cell, Threat)> {
        Some((*self.moves_of(threat).first()?, Threat { start: threat.start + 1, ..threat }))
    }

    /// Appends the replies that are sure to be in the threat's way: the points of its moves, and
    /// the defender's own fours. There may be others.
    pub(super) fn list_obstacles(&mut self, threat: Threat) {
        let start = self.moves.len();
        self.position.skip_turn();
        self.trace(threat);
        self.position.skip_turn();
        let position = &*self.position;
        retain_from(&mut self.moves, start, |cell| {
            position.is_legal(cell) && !position.makes_four(cell)
        });
        self.position.list_fours(&mut self.moves, Fours::All);
    }

    /// Plays the threat out, and appends the points that either side takes or needs.
    fn trace(&mut self, threat: Threat) {
        let next = match self.position.status() {
            Status::Wins { plies: ..=1, cell } => {
                return self.moves.push(Candidate::unranked(cell));
            }
            _ if self.position.turn() == self.attacker => self.split(threat),
            Status::Loses { cell } | Status::Forced(cell) => Some((cell, threat)),
            Status::Wins { .. } | Status::Pressed | Status::Drawn | Status::Open => None,
        };
        let Some((cell, rest)) = next else { return };
        self.moves.push(Candidate::unranked(cell));
        if self.position.is_legal(cell) {
            self.after_forcing(cell, |this| this.trace(rest));
        }
    }

    /// The most plies that the threat takes to win after this reply, the reply included, if it still does.
    pub(super) fn threat_beats(&mut self, threat: Threat, reply: Cell) -> Option<i32> {
        Some(1 + self.after_forcing(reply, |this| this.carry_out(threat))?)
    }

    /// In Caro the blocks multiply, so this too has to end with the budget.
    fn carry_out(&mut self, threat: Threat) -> Option<i32> {
        if let Status::Wins { plies: plies @ ..=1, .. } = self.position.status() {
            return Some(plies);
        }
        let (first, rest) = self.split(threat)?;
        if !self.position.is_legal(first) || self.meter.is_out_of_budget() {
            return None;
        }
        let plies = self.after_forcing(first, |this| {
            this.after_every_block(&mut |this| this.carry_out(rest))
        })?;
        Some(1 + plies)
    }
}
