//! Grades one move from what is known of the positions before and after it.

use rules::{Board, Move};

use super::case::{Case, Ruling, Step};
use super::finding::Finding;
use super::move_review::{Grade, MoveReview};
use super::purse::{is_solvable, patiently};
use super::reason::Reason;
use crate::{Engine, Limits, Reader, Verdict};

impl Engine {
    /// Says whom reviews, judgements and hints are for. Until then it is [`Reader::Expert`],
    /// who is shown every line whole.
    pub fn set_reader(&mut self, reader: Reader) {
        self.reader = reader;
    }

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

    /// Limits by nodes, so that a verdict is the same however busy the machine is. Where the
    /// reader can follow the exact solver, they let that finish instead.
    #[doc(hidden)]
    pub fn steady_limits(&self, board: &Board, limits: &Limits) -> Limits {
        let wants_solver = self.reader != Reader::Beginner && is_solvable(board);
        if wants_solver && limits.nodes.is_some() { patiently(limits) } else { limits.clone() }
    }

    /// `limits` is for finding the other defences, after a blunder.
    pub(super) fn grade(&mut self, step: Step<'_>, limits: &Limits) -> MoveReview {
        let mut case = Case::new(step, self.reader);
        let Ruling { mut grade, fault } = match (case.before.verdict(), case.after.verdict()) {
            (Some(Verdict::Win), _) => case.rule_when_winning(),
            (Some(Verdict::Loss), _) => case.rule_when_lost().unwrap_or_else(|| case.as_good()),
            (_, Some(Verdict::Win)) => case.as_good(),
            (Some(Verdict::Draw) | None, Some(Verdict::Loss)) => {
                let defences = self.defences(step.board, case.played, limits);
                case.rule_on_loss(defences)
            }
            (Some(Verdict::Draw) | None, Some(Verdict::Draw) | None) => case.rule_by_estimate(),
        };
        let told = fault.and_then(|fault| case.tell(&fault));
        // An estimate that no fact on the board bears out is not held against a move.
        if told.is_none() && matches!(grade, Grade::Inaccuracy | Grade::Mistake) {
            grade = Grade::Good;
        }
        let slip = told.as_ref().map(|told| told.slip);
        let reason = told.map(|told| told.reason);
        let praise = if grade <= Grade::Good { case.praise() } else { None };
        let Case { reader, played, before, after, best, refutation, .. } = case;
        let is_exact =
            before.verdict().is_some() && (after.verdict().is_some() || grade == Grade::Best);
        MoveReview {
            reader,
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
            slip,
            praise,
            refutation,
        }
    }
}
