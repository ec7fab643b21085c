//! Grades one move from what is known of the positions before and after it.

use rules::{Board, Move, Stone};

use super::defences::Defences;
use super::explain::{self, words};
use super::finding::Finding;
use crate::{Engine, Grade, Limits, MoveReview, Reason, Score, Verdict};

/// A win within this many plies should be taken, even if a slower one remains.
const QUICK_PLIES: usize = 5;
/// Falls in the mover's estimated chances, in percent.
const MISTAKE: f32 = 22.0;
const INACCURACY: f32 = 12.0;
/// With chances like these after it, a move has probably not thrown a win away.
const STILL_WINNING: f32 = 90.0;

impl Engine {
    /// Grades one move. Each of the two searches that this takes is within `limits`.
    /// It is `None` if the move is illegal.
    pub fn judge(
        &mut self,
        board: &Board,
        played: impl Into<Move>,
        limits: &Limits,
    ) -> Option<MoveReview> {
        let (played, mut next) = (played.into(), board.clone());
        next.play(played).ok()?;
        let after = Finding::from(self.analyze(&next, limits));
        let mut before = Finding::from(self.analyze(board, limits));
        before.improve(played, &after);
        Some(self.grade([board, &next], [&before, &after], &limits.share(board, 4)))
    }

    /// `limits` is for finding the other defences, after a blunder.
    pub(super) fn grade(
        &mut self,
        [board, next]: [&Board; 2],
        [found, reached]: [&Finding; 2],
        limits: &Limits,
    ) -> MoveReview {
        let mut case = Case::new([board, next], [found, reached]);
        let (grade, reason) = match (case.before.verdict(), case.after.verdict()) {
            (Some(Verdict::Win), _) => case.grade_when_winning(),
            (Some(Verdict::Loss), _) | (_, Some(Verdict::Win)) => case.as_good(),
            (_, Some(Verdict::Loss)) => {
                let defences = self.defences(board, case.played, limits);
                case.grade_loss(defences)
            }
            _ => case.grade_by_estimate(),
        };
        let Case { played, before, after, best, refutation, .. } = case;
        let is_exact =
            before.verdict().is_some() && (after.verdict().is_some() || grade == Grade::Best);
        MoveReview {
            ply: next.moves().len(),
            mover: board.turn(),
            played,
            grade,
            is_proved: reason.as_ref().map_or(is_exact, Reason::is_proved),
            best: if grade == Grade::Best { Some(played) } else { best },
            before,
            after,
            reply: reached.line.first().copied(),
            reason,
            refutation,
        }
    }
}

/// A move, and all that is known for and against it.
struct Case<'a> {
    board: &'a Board,
    found: &'a Finding,
    played: Move,
    before: Score,
    after: Score,
    best: Option<Move>,
    refutation: Option<Reason>,
}

type Graded = (Grade, Option<Reason>);

impl<'a> Case<'a> {
    fn new([board, next]: [&'a Board; 2], [found, reached]: [&'a Finding; 2]) -> Case<'a> {
        let played = next.moves()[board.moves().len()];
        let refutation = match reached.win(next) {
            Some(win) => Some(explain::refutation(board, played, win)),
            None => played
                .point()
                .filter(|_| board.turn() == Stone::Black)
                .and_then(|point| explain::foul(board, point)),
        };
        let (before, after) = (found.score, reached.score.before_move());
        Case { board, found, played, before, after, best: found.best, refutation }
    }

    fn is_engines_move(&self) -> bool {
        self.best == Some(self.played)
    }

    fn as_good(&self) -> Graded {
        let is_best = self.before == self.after || self.is_engines_move();
        (if is_best { Grade::Best } else { Grade::Good }, None)
    }

    fn grade_when_winning(&self) -> Graded {
        let missed = |sequel: &str| {
            self.found.win(self.board).map(|win| explain::missed_win(win, self.played, sequel))
        };
        let is_quick = self.before.plies().is_some_and(|plies| plies <= QUICK_PLIES);
        match self.after.verdict() {
            _ if self.is_engines_move() => self.as_good(),
            Some(Verdict::Win) if is_quick && self.after != self.before => {
                (Grade::Inaccuracy, missed("still wins, but there was a quicker way"))
            }
            Some(Verdict::Loss) => {
                (Grade::MissedWin, self.sudden_loss().or_else(|| missed("turns a win into a loss")))
            }
            Some(Verdict::Draw) => (Grade::MissedWin, missed("only draws, where there was a win")),
            None if self.after.chances() < STILL_WINNING => {
                (Grade::MissedWin, missed("misses a forced win"))
            }
            None if is_quick => (Grade::Inaccuracy, missed("passes up a quick win")),
            _ => self.as_good(),
        }
    }

    /// A beginner should first see a loss that comes at once, and then the win that was there.
    fn sudden_loss(&self) -> Option<Reason> {
        let (win, loss) = (self.before.plies()?, self.after.plies()?);
        let mut reason =
            self.refutation.clone().filter(|_| loss < win && loss <= QUICK_PLIES + 1)?;
        if let Some(best) = self.best {
            let place = words::place(self.board.rules(), best);
            reason.text += &format!(" Instead, {place} wins in {}.", words::moves(win.div_ceil(2)));
        }
        Some(reason)
    }

    /// The move is proved to lose. It is no blunder if the closer look found that all others do.
    fn grade_loss(&mut self, defences: Defences) -> Graded {
        (self.best, self.before) = (defences.best, defences.score.unwrap_or(self.before));
        if self.before.verdict() == Some(Verdict::Loss) {
            return (Grade::Good, None);
        }
        self.best = (defences.best.filter(|best| defences.only.iter().any(|only| best == only)))
            .or(defences.only.first().copied().map(Move::Place))
            .or(self.found.best.filter(|&best| self.played != best))
            .or(defences.best);
        let explained = |reason: Reason| explain::with_defence(reason, defences.only, self.best);
        (Grade::Blunder, self.refutation.clone().map(explained))
    }

    fn grade_by_estimate(&self) -> Graded {
        // A draw by passing comes sooner than one by play, and is worth the same.
        let is_same_draw =
            [self.before, self.after].map(Score::verdict) == [Some(Verdict::Draw); 2];
        let Some(best) = self.best.filter(|_| !self.is_engines_move() && !is_same_draw) else {
            return (Grade::Best, None);
        };
        let chances = [self.before.chances(), self.after.chances()];
        let grade = match chances[0] - chances[1] {
            ..INACCURACY => return (Grade::Good, None),
            INACCURACY..MISTAKE => Grade::Inaccuracy,
            _ => Grade::Mistake,
        };
        (grade, Some(explain::preference(self.board, best, &self.found.line, self.played, chances)))
    }
}
