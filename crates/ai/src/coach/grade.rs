//! Grades one move from what is known of the positions before and after it.

use rules::{Board, Move, Stone};

use super::defences::Defences;
use super::explain::words::place;
use super::explain::{self, Choice};
use super::finding::Finding;
use super::move_review::{Grade, MoveReview};
use super::reason::Reason;
use super::say;
use crate::text::Text;
use crate::{Engine, Limits, Score, Verdict};

/// A win within this many plies should be taken, even if a slower one remains.
const QUICK_PLIES: usize = 5;
/// Falls in the mover's estimated chances, in percent.
const MISTAKE: f32 = 22.0;
const INACCURACY: f32 = 12.0;
/// With chances like these after it, a move has probably not thrown a win away.
const STILL_WINNING: f32 = 90.0;

/// The positions before and after a move, and what is known of each.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub(super) board: &'a Board,
    pub(super) found: &'a Finding,
    pub(super) next: &'a Board,
    pub(super) reached: &'a Finding,
}

impl Engine {
    /// Grades one move. Each of the two searches that this takes is within `limits`.
    /// It is `None` if the move is illegal.
    pub fn judge(
        &mut self,
        board: &Board,
        played: impl Into<Move>,
        limits: &Limits,
    ) -> Option<MoveReview> {
        let played = played.into();
        let mut next = board.clone();
        next.play(played).ok()?;
        let reached = Finding::from(self.analyze(&next, limits));
        let mut found = Finding::from(self.analyze(board, limits));
        found.improve(played, &reached);
        let step = Step { board, found: &found, next: &next, reached: &reached };
        Some(self.grade(step, &limits.share(board, 4)))
    }

    /// `limits` is for finding the other defences, after a blunder.
    pub(super) fn grade(&mut self, step: Step<'_>, limits: &Limits) -> MoveReview {
        let mut case = Case::new(step);
        let Graded { grade, reason } = match (case.before.verdict(), case.after.verdict()) {
            (Some(Verdict::Win), _) => case.grade_when_winning(),
            (Some(Verdict::Loss), _) | (_, Some(Verdict::Win)) => case.as_good(),
            (Some(Verdict::Draw) | None, Some(Verdict::Loss)) => {
                let defences = self.defences(step.board, case.played, limits);
                case.grade_loss(defences)
            }
            (Some(Verdict::Draw) | None, Some(Verdict::Draw) | None) => case.grade_by_estimate(),
        };
        let Case { played, before, after, best, refutation, .. } = case;
        let is_exact =
            before.verdict().is_some() && (after.verdict().is_some() || grade == Grade::Best);
        MoveReview {
            ply: step.next.moves().len(),
            mover: step.board.turn(),
            played,
            grade,
            is_proved: reason.as_ref().map_or(is_exact, Reason::is_proved),
            best: if grade == Grade::Best { Some(played) } else { best },
            before,
            after,
            reply: step.reached.line.first().copied(),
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

struct Graded {
    grade: Grade,
    reason: Option<Reason>,
}

impl Graded {
    const BEST: Graded = Graded { grade: Grade::Best, reason: None };
    const GOOD: Graded = Graded { grade: Grade::Good, reason: None };
}

impl<'a> Case<'a> {
    fn new(Step { board, found, next, reached }: Step<'a>) -> Case<'a> {
        let played = next.moves()[board.moves().len()];
        let refutation = match reached.win(next) {
            Some(win) => Some(explain::refutation(board, played, win)),
            None if board.turn() == Stone::Black => {
                played.point().and_then(|point| explain::foul(board, point))
            }
            None => None,
        };
        let after = reached.score.before_move();
        Case { board, found, played, before: found.score, after, best: found.best, refutation }
    }

    fn is_engines_move(&self) -> bool {
        self.best == Some(self.played)
    }

    fn as_good(&self) -> Graded {
        let is_best = self.before == self.after || self.is_engines_move();
        if is_best { Graded::BEST } else { Graded::GOOD }
    }

    fn grade_when_winning(&self) -> Graded {
        if self.is_engines_move() {
            return Graded::BEST;
        }
        let is_quick = self.before.plies().is_some_and(|plies| plies <= QUICK_PLIES);
        match self.after.verdict() {
            Some(Verdict::Win) if is_quick && self.after != self.before => {
                self.passed_up(Grade::Inaccuracy, say::slower_win)
            }
            Some(Verdict::Loss) => match self.sudden_loss() {
                Some(reason) => Graded { grade: Grade::MissedWin, reason: Some(reason) },
                None => self.passed_up(Grade::MissedWin, say::win_turned_into_loss),
            },
            Some(Verdict::Draw) => self.passed_up(Grade::MissedWin, say::only_draws),
            None if self.after.chances() < STILL_WINNING => {
                self.passed_up(Grade::MissedWin, say::misses_forced_win)
            }
            None if is_quick => self.passed_up(Grade::Inaccuracy, say::passes_up_quick_win),
            Some(Verdict::Win) | None => self.as_good(),
        }
    }

    /// The reason is the `sequel` of the move that was played, and then the win that was there.
    fn passed_up(&self, grade: Grade, sequel: fn(Text) -> Text) -> Graded {
        let sequel = sequel(place(self.board.rules(), self.played));
        let reason = self.found.win(self.board).map(|win| explain::missed_win(win, sequel));
        Graded { grade, reason }
    }

    /// A beginner should first see a loss that comes at once, and then the win that was there.
    fn sudden_loss(&self) -> Option<Reason> {
        let plies_to_win = self.before.plies()?;
        let plies_to_loss = self.after.plies()?;
        if plies_to_loss >= plies_to_win || plies_to_loss > QUICK_PLIES + 1 {
            return None;
        }
        let reason = self.refutation.clone()?;
        let Some(best) = self.best else { return Some(reason) };
        let best = place(self.board.rules(), best);
        Some(reason.followed_by(say::wins_instead(best, plies_to_win.div_ceil(2))))
    }

    /// The move is proved to lose. It is no blunder if the closer look found that all others do.
    fn grade_loss(&mut self, defences: Defences) -> Graded {
        if let Some(loss) = defences.loss {
            self.best = defences.best;
            self.before = loss;
            return Graded::GOOD;
        }
        let proved_best =
            defences.best.filter(|best| defences.only.iter().any(|only| best == only));
        let first_defence = defences.only.first().copied().map(Move::Place);
        let engines_move = self.found.best.filter(|&best| best != self.played);
        self.best = proved_best.or(first_defence).or(engines_move).or(defences.best);
        let explained = |reason: Reason| explain::with_defence(reason, defences.only, self.best);
        Graded { grade: Grade::Blunder, reason: self.refutation.clone().map(explained) }
    }

    fn grade_by_estimate(&self) -> Graded {
        // A draw by passing comes sooner than one by play, and is worth the same.
        let is_draw = |score: Score| score.verdict() == Some(Verdict::Draw);
        let is_same_draw = is_draw(self.before) && is_draw(self.after);
        let Some(best) = self.best.filter(|_| !self.is_engines_move() && !is_same_draw) else {
            return Graded::BEST;
        };
        let fall = self.before.chances() - self.after.chances();
        if fall < INACCURACY {
            return Graded::GOOD;
        }
        let grade = if fall < MISTAKE { Grade::Inaccuracy } else { Grade::Mistake };
        let preferred = Choice { play: best, score: self.before };
        let played = Choice { play: self.played, score: self.after };
        let reason = explain::preference(self.board, preferred, played, &self.found.line);
        Graded { grade, reason: Some(reason) }
    }
}
