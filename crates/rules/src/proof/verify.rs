//! Checks a proof by trying every reply on the plain board. It knows no pattern and searches nothing.

use std::collections::HashMap;

use super::{Attack, Defence, Flaw, Proof};
use crate::board::{Board, Move, Point, Stone, Variant};

/// A threat of fours takes far fewer moves than this to check. One of quiet moves could take years.
const MOVES_FOR_A_THREAT: u64 = 10_000_000;

struct Verifier {
    board: Board,
    /// How many moves led to the proof's position.
    start: usize,
    winner: Stone,
    /// Every point, and the pass.
    all_moves: Vec<Move>,
    /// Whole positions, which unlike hashes cannot collide. Each has the length of its win.
    proved: HashMap<Vec<(Point, Stone)>, usize>,
    /// Where a line was last completed. That is the first place to look.
    last_win: Point,
    moves_left: u64,
}

impl Proof {
    /// Tries every legal reply to each move of the winner's, passes and fouls included, down to the
    /// end of the game. Returns the most plies that the win takes.
    ///
    /// # Errors
    ///
    /// The first move that is illegal, or the first reply that is not refuted.
    pub fn verify(&self) -> Result<usize, Flaw> {
        let points = self.board.rules().points().map(Move::Place);
        let mut verifier = Verifier {
            board: self.board.clone(),
            start: self.board.moves().len(),
            winner: self.board.turn(),
            all_moves: points.chain([Move::Pass]).collect(),
            proved: HashMap::new(),
            last_win: self.attack.point,
            moves_left: 0,
        };
        verifier.attack(&self.attack)
    }
}

/// Each check returns the most plies from its position to the win, and then leaves the board as it was.
impl Verifier {
    fn attack(&mut self, attack: &Attack) -> Result<usize, Flaw> {
        self.play(attack.point.into())?;
        if self.board.outcome().is_some() && !self.has_won() {
            return Err(Flaw::NoWin(self.line()));
        }
        let mut longest = 0;
        for defence in &attack.defences {
            longest = longest.max(self.defence(defence)?);
        }
        self.moves_left = MOVES_FOR_A_THREAT;
        match self.every_reply(&attack.threat, &attack.defences) {
            Ok(plies) => longest = longest.max(plies),
            Err(reply) if self.moves_left == 0 => {
                return Err(Flaw::SlowThreat(self.line_with(reply)));
            }
            Err(reply) => return Err(Flaw::Unrefuted(self.line_with(reply))),
        }
        self.board.undo();
        Ok(1 + longest)
    }

    fn defence(&mut self, defence: &Defence) -> Result<usize, Flaw> {
        self.play(defence.reply)?;
        let position: Vec<(Point, Stone)> = self.board.stones().collect();
        let plies = match (&defence.refutation, self.board.outcome()) {
            (Some(refutation), None) => Some(self.attack(refutation)?),
            (None, None) => self.proved.get(&position).copied(),
            (_, Some(_)) => self.has_won().then_some(0),
        };
        let plies = plies.ok_or_else(|| Flaw::Unrefuted(self.line()))?;
        if self.board.outcome().is_none() {
            self.proved.insert(position, plies);
        }
        self.board.undo();
        Ok(1 + plies)
    }

    /// Tries the threat against every reply but those `listed`. The error is the first that it does not beat.
    fn every_reply(&mut self, threat: &[Point], listed: &[Defence]) -> Result<usize, Move> {
        let win = self.winning_point();
        let mut longest = 0;
        for index in 0..self.all_moves.len() {
            let reply = self.all_moves[index];
            if self.board.check(reply).is_err()
                || listed.iter().any(|defence| defence.reply == reply)
            {
                continue;
            }
            let plies = if win.is_some_and(|win| self.ignores(reply, win)) {
                Some(1)
            } else {
                self.board.play(reply).map_err(|_| reply)?;
                let plies = self.threat(threat);
                self.board.undo();
                plies
            };
            longest = longest.max(1 + plies.ok_or(reply)?);
        }
        Ok(longest)
    }

    /// Whether a reply neither wins nor stops the line that `win` completes. This is the only reply
    /// that is judged without being played. Beside that point, only Caro lets an enemy stone matter: at the line's end.
    fn ignores(&self, reply: Move, win: Point) -> bool {
        let Move::Place(reply) = reply else { return false };
        let is_caro = matches!(self.board.rules().variant(), Variant::Caro | Variant::CaroExact);
        let columns = reply.column().abs_diff(win.column());
        let rows = reply.row().abs_diff(win.row());
        let is_in_line = columns == 0 || rows == 0 || columns == rows;
        let may_stop = reply == win || (is_caro && is_in_line);
        !may_stop && !self.board.completes_line(reply, self.winner.opponent())
    }

    /// With the winner to move: whether playing these points in turn wins against anything.
    fn threat(&mut self, points: &[Point]) -> Option<usize> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        if self.board.outcome().is_some() {
            return self.has_won().then_some(0);
        }
        if self.winning_point().is_some() {
            return Some(1);
        }
        let (&first, rest) = points.split_first()?;
        self.board.play(first).ok()?;
        // If that ends the game, it was a foul or it filled the board.
        let is_over = self.board.outcome().is_some();
        let longest = if is_over { None } else { self.every_reply(rest, &[]).ok() };
        self.board.undo();
        Some(1 + longest?)
    }

    /// Where the winner could complete a line now, if it is to move.
    fn winning_point(&mut self) -> Option<Point> {
        let board = &self.board;
        let wins =
            |&point: &Point| board.completes_line(point, self.winner) && board.check(point).is_ok();
        let points = self.all_moves.iter().filter_map(|played| played.point());
        self.last_win = std::iter::once(self.last_win).chain(points).find(wins)?;
        Some(self.last_win)
    }

    fn has_won(&self) -> bool {
        self.board.outcome().is_some_and(|outcome| outcome.winner() == Some(self.winner))
    }

    fn play(&mut self, played: Move) -> Result<(), Flaw> {
        self.board.play(played).map_err(|_| Flaw::Illegal(self.line_with(played)))
    }

    fn line(&self) -> Vec<Move> {
        self.board.moves()[self.start..].to_vec()
    }

    fn line_with(&self, last: Move) -> Vec<Move> {
        [self.line(), vec![last]].concat()
    }
}
