//! Grades one move from what is known of the positions before and after it.

use std::fmt;

use rules::{Board, Move, Point, Stone};

use super::explain::{self, Win};
use crate::{Analysis, Engine, Limits, Reason, Score, Verdict};

/// A win within this many plies should be taken, even if a slower one remains.
const QUICK_PLIES: usize = 5;
/// Falls in the mover's estimated chances, in percent.
const MISTAKE: f32 = 22.0;
const INACCURACY: f32 = 12.0;
/// With chances like these after it, a move has probably not thrown a win away.
const STILL_WINNING: f32 = 90.0;
/// More defences than this are not worth listing as the only ones.
pub(super) const MOST_DEFENCES: usize = 4;

/// How good a move is. It prints as in JSON: `missed-win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    /// The engine's move, or one that is proved as good.
    Best,
    /// It gives little or nothing away.
    Good,
    /// It is estimated to give something away, or passes up a quick win and still wins.
    Inaccuracy,
    /// It is estimated to give much away.
    Mistake,
    /// It passes up a proved win, and no win is found after it.
    MissedWin,
    /// It is proved to lose, in a position that was not.
    Blunder,
}

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .pad(["best", "good", "inaccuracy", "mistake", "missed-win", "blunder"][*self as usize])
    }
}

/// One move, graded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReview {
    ply: usize,
    mover: Stone,
    played: Move,
    grade: Grade,
    is_proved: bool,
    best: Option<Point>,
    before: Score,
    after: Score,
    reply: Option<Point>,
    reason: Option<Reason>,
    refutation: Option<Reason>,
}

/// What is known of a position: its score, and the play that is expected.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) score: Score,
    pub(super) line: Vec<Point>,
}

impl From<Analysis> for Finding {
    fn from(analysis: Analysis) -> Finding {
        Finding {
            score: analysis.score,
            line: analysis.lines.into_iter().next().map_or(Vec::new(), |line| line.moves),
        }
    }
}

impl Finding {
    pub(super) fn win<'a>(&'a self, board: &'a Board) -> Option<Win<'a>> {
        let is_won = self.score.verdict() == Some(Verdict::Win) && !self.line.is_empty();
        Some(Win { board, line: &self.line, plies: self.score.plies().filter(|_| is_won)? })
    }

    /// Takes in what the move that was played is proved to reach, if that is better.
    pub(super) fn improve(&mut self, played: Move, next: &Finding) {
        let reached = next.score.before_move();
        let is_better = reached.verdict() == Some(Verdict::Win)
            || (reached.verdict().is_some() && self.score.verdict().is_some());
        if is_better
            && reached.merit() > self.score.merit()
            && let Move::Place(point) = played
        {
            *self = Finding { score: reached, line: [&[point], &next.line[..]].concat() };
        }
    }
}

impl MoveReview {
    /// The number of the move, from 1.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The side that played it.
    pub fn mover(&self) -> Stone {
        self.mover
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// How good it is.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// Whether the grade rests on a proof and not on estimates.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// The best point to play instead, or this one if it is as good.
    pub fn best(&self) -> Option<Point> {
        self.best
    }

    /// How the mover stood before it.
    pub fn before(&self) -> Score {
        self.before
    }

    /// The score of the move itself, for the mover.
    pub fn after(&self) -> Score {
        self.after
    }

    /// The opponent's best answer; if it is lost, the most stubborn that was found.
    pub fn reply(&self) -> Option<Point> {
        self.reply
    }

    /// Why it is worse than good.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }

    /// How the opponent wins after it, if that is proved. Unlike the reason, it names no better move.
    pub fn refutation(&self) -> Option<&Reason> {
        self.refutation.as_ref()
    }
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
        let played = next.moves()[board.moves().len()];
        let (mut before, after, mut best) =
            (found.score, reached.score.before_move(), found.line.first().copied());
        let refutation = match reached.win(next) {
            Some(win) => Some(explain::refutation(board, played, win)),
            None => played
                .point()
                .filter(|_| board.turn() == Stone::Black)
                .and_then(|point| explain::foul(board, point)),
        };
        let missed =
            |sequel: &str| found.win(board).map(|win| explain::missed_win(win, played, sequel));
        let is_quick = before.plies().is_some_and(|plies| plies <= QUICK_PLIES);
        let as_good = |is_best: bool| (if is_best { Grade::Best } else { Grade::Good }, None);

        let (grade, reason) = match (before.verdict(), after.verdict()) {
            (Some(Verdict::Win), _) if best.is_some_and(|best| played == best) => as_good(true),
            (Some(Verdict::Win), Some(Verdict::Win)) if is_quick && after != before => {
                (Grade::Inaccuracy, missed("still wins, but there was a quicker way"))
            }
            (Some(Verdict::Win), Some(Verdict::Loss)) => {
                // A beginner should first see a loss that comes at once.
                let is_sudden =
                    after.plies() < before.plies() && after.plies() <= Some(QUICK_PLIES + 1);
                let instead = best.map(|best| {
                    format!(
                        " Instead, {} wins in {}.",
                        explain::words::place(board.rules(), best),
                        explain::words::moves(before.plies().unwrap_or(0).div_ceil(2))
                    )
                });
                let loss = refutation.clone().filter(|_| is_sudden).map(|reason| Reason {
                    text: reason.text.clone() + &instead.unwrap_or_default(),
                    ..reason
                });
                (Grade::MissedWin, loss.or_else(|| missed("turns a win into a loss")))
            }
            (Some(Verdict::Win), Some(Verdict::Draw)) => {
                (Grade::MissedWin, missed("only draws, where there was a win"))
            }
            (Some(Verdict::Win), None) if after.chances() < STILL_WINNING => {
                (Grade::MissedWin, missed("misses a forced win"))
            }
            (Some(Verdict::Win), None) if is_quick => {
                (Grade::Inaccuracy, missed("passes up a quick win"))
            }
            (Some(Verdict::Win | Verdict::Loss), _) | (_, Some(Verdict::Win)) => {
                as_good(before == after || best.is_some_and(|best| played == best))
            }
            (_, Some(Verdict::Loss)) => {
                let defences = self.defences(board, played, limits);
                (best, before) = (defences.best, defences.score.unwrap_or(before));
                match before.verdict() {
                    Some(Verdict::Loss) => as_good(false),
                    _ => {
                        best = best
                            .filter(|best| defences.only.contains(best))
                            .or(defences.only.first().copied());
                        best = best
                            .or(found.line.first().copied().filter(|&first| played != first))
                            .or(defences.best);
                        (
                            Grade::Blunder,
                            refutation
                                .clone()
                                .map(|reason| explain::with_defence(reason, defences.only, best)),
                        )
                    }
                }
            }
            _ if best.is_none_or(|best| played == best)
                || (before == after && before.verdict().is_some()) =>
            {
                as_good(true)
            }
            _ => match before.chances() - after.chances() {
                fall if fall < INACCURACY => as_good(false),
                fall => {
                    let reason = explain::preference(
                        board,
                        &found.line,
                        played,
                        [before.chances(), after.chances()],
                    );
                    (if fall < MISTAKE { Grade::Inaccuracy } else { Grade::Mistake }, Some(reason))
                }
            },
        };
        let is_exact =
            before.verdict().is_some() && (after.verdict().is_some() || grade == Grade::Best);
        MoveReview {
            ply: next.moves().len(),
            mover: board.turn(),
            played,
            grade,
            is_proved: reason.as_ref().map_or(is_exact, Reason::is_proved),
            best: if grade == Grade::Best { played.point().or(best) } else { best },
            before,
            after,
            reply: reached.line.first().copied(),
            reason,
            refutation,
        }
    }

    /// What else the mover had, given that `lost` loses.
    pub(super) fn defences(
        &mut self,
        board: &Board,
        lost: impl Into<Option<Move>>,
        limits: &Limits,
    ) -> Defences {
        let lost: Option<Point> = lost.into().and_then(Move::point);
        let lines =
            if board.rules().has_gravity() { board.rules().width() } else { MOST_DEFENCES + 2 };
        let analysis = self.analyze(board, &limits.clone().with_lines(lines));
        let is_other = |point: &Point| Some(*point) != lost;
        let mut only: Vec<Point> =
            analysis.not_lost.clone().unwrap_or_default().into_iter().filter(is_other).collect();
        if only.len() > MOST_DEFENCES || only.len() == board.legal_moves().len() {
            only.clear();
        }
        let is_lost = analysis.not_lost.as_ref().is_some_and(|points| !points.iter().any(is_other));
        let longest =
            analysis.score.plies().filter(|_| analysis.score.verdict() == Some(Verdict::Loss));
        Defences {
            best: analysis.lines.iter().map(crate::Line::first).find(is_other),
            score: longest.filter(|_| is_lost).map(|plies| Score::proved(Verdict::Loss, plies)),
            only,
        }
    }
}

pub(super) struct Defences {
    /// All that are not proved to lose, if they are few.
    pub(super) only: Vec<Point>,
    pub(super) best: Option<Point>,
    /// The loss, if this closer look found that there is no defence.
    pub(super) score: Option<Score>,
}
