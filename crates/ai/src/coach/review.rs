//! Grades a whole game, from its end backwards, so that each proof helps the one before it.

use std::sync::Arc;
use std::time::Duration;

use rules::Board;

use super::finding::Finding;
use crate::{Engine, Grade, Limits, MoveReview, Solver, TimeSource, Verdict};

const DEFAULT_TIME: Duration = Duration::from_secs(8);
/// The whole effort is counted in this many parts.
const PARTS: u32 = 800;
/// What first looks take together, and the most that one takes.
const FIRST_LOOKS: u32 = 280;
const LONGEST_FIRST_LOOK: u32 = 10;
/// Closer looks, each tried only while the position still seems lost, and what they take together.
const CLOSER_LOOKS: [u32; 2] = [30, 170];
const ALL_CLOSER_LOOKS: u32 = 360;
/// With chances above this, in percent, a longer search will not prove a loss.
const DOUBTFUL: f32 = 35.0;

/// The moves of a game, graded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    moves: Vec<MoveReview>,
    length: usize,
}

impl Review {
    /// The moves that have been graded, in playing order. Until it is complete, these are the last ones.
    pub fn moves(&self) -> &[MoveReview] {
        &self.moves
    }

    /// The review of the move with this number, from 1.
    pub fn of_ply(&self, ply: usize) -> Option<&MoveReview> {
        self.moves.get(ply.checked_sub(self.moves.first()?.ply())?)
    }

    /// Whether every move has been graded.
    pub fn is_complete(&self) -> bool {
        self.moves.len() == self.length
    }

    /// The move that decided the game: the loser's last from a position that was not proved
    /// lost. Where nobody is proved to lose, it is the last missed win, or else the worst mistake.
    pub fn decisive(&self) -> Option<&MoveReview> {
        let last = self.moves.last()?;
        let loser = match last.after().verdict() {
            Some(Verdict::Win) => Some(last.mover().opponent()),
            Some(Verdict::Loss) => Some(last.mover()),
            _ => None,
        };
        let mut backwards = self.moves.iter().rev();
        let fall =
            |review: &&MoveReview| (review.before().chances() - review.after().chances()) as i32;
        match loser {
            Some(loser) => backwards.find(|review| {
                review.mover() == loser && review.before().verdict() != Some(Verdict::Loss)
            }),
            None => backwards.find(|review| review.grade() == Grade::MissedWin),
        }
        .or_else(|| {
            self.moves.iter().filter(|review| review.grade() >= Grade::Mistake).max_by_key(fall)
        })
    }
}

/// Shares out the effort of a review.
struct Purse {
    whole: Limits,
    first_look: u32,
    left_for_closer_looks: u32,
    time_source: Arc<dyn TimeSource>,
    /// When the caller's time is up, if it gave one.
    end: Option<Duration>,
}

impl Engine {
    /// Grades each of a board's moves.
    ///
    /// The time or nodes of `limits` are for the whole game, and about eight seconds by default.
    /// Most games need less. Nodes do not limit the exact Connect Four solver.
    /// A stop ends it with the moves that were graded by then.
    pub fn review(&mut self, game: &Board, limits: &Limits) -> Review {
        self.review_with(game, limits, |_| {})
    }

    /// Like [`review`](Engine::review), and tells `progress` after each move, on the calling thread.
    pub fn review_with(
        &mut self,
        game: &Board,
        limits: &Limits,
        mut progress: impl FnMut(&Review),
    ) -> Review {
        let length = game.moves().len();
        let time = limits.time_for(game).filter(|_| limits.is_limited());
        let mut purse = Purse {
            end: time.map(|time| self.time_source.now().saturating_add(time)),
            time_source: self.time_source.clone(),
            whole: limits.or_time(DEFAULT_TIME).with_lines(1),
            first_look: (FIRST_LOOKS / (length as u32 + 1)).clamp(1, LONGEST_FIRST_LOOK),
            left_for_closer_looks: ALL_CLOSER_LOOKS,
        };
        let mut review = Review { moves: Vec::new(), length };
        let (mut board, mut reached) = (game.clone(), self.find(game, &mut purse, None));
        loop {
            let next = board.clone();
            let Some(played) = board.undo() else { break };
            let mut found = self.find(&board, &mut purse, Some(&reached));
            found.improve(played, &reached);
            let parts = if is_solvable(&board) { CLOSER_LOOKS[1] } else { purse.first_look };
            let graded =
                self.grade([&board, &next], [&found, &reached], &purse.limits(&board, parts));
            if limits.stop.is_requested() {
                break;
            }
            if graded.before() != found.score {
                let line = graded.best().into_iter().collect();
                found = Finding { score: graded.before(), line, best: graded.best_move() };
            }
            review.moves.insert(0, graded);
            progress(&review);
            reached = found;
        }
        review
    }

    /// Looks closer only where a proof may be within reach: next to one, and in a position that seems lost.
    fn find(&mut self, board: &Board, purse: &mut Purse, reached: Option<&Finding>) -> Finding {
        if is_solvable(board) {
            return self.analyze(board, &purse.limits(board, PARTS / 2)).into();
        }
        let mut found = Finding::from(self.analyze(board, &purse.limits(board, purse.first_look)));
        let is_next_to_proof =
            reached.is_some_and(|reached| reached.score.verdict() == Some(Verdict::Win));
        for parts in CLOSER_LOOKS {
            let seems_lost = found.score.verdict().is_none() && found.score.chances() < DOUBTFUL;
            if !(is_next_to_proof && seems_lost && parts <= purse.left_for_closer_looks) {
                break;
            }
            let analysis = self.analyze(board, &purse.limits(board, parts));
            // A look that ends with a proof ends early, and costs little.
            purse.left_for_closer_looks -= if analysis.score.verdict().is_some() {
                purse.spent(board, &analysis).min(parts)
            } else {
                parts
            };
            found = analysis.into();
        }
        found
    }
}

/// With the book, 7x6 is always solved in good time, and so is anything smaller.
fn is_solvable(board: &Board) -> bool {
    let rules = board.rules();
    Solver::check(rules).is_ok()
        && (board.empty_count() <= 36 || (rules.width(), rules.height()) == (7, 6))
}

impl Purse {
    fn limits(&self, board: &Board, parts: u32) -> Limits {
        let limits = self.whole.share(board, PARTS).times(parts);
        // Only a search that is limited by time uses the exact solver.
        let limits = if is_solvable(board) && limits.nodes.is_some() {
            Limits::default().with_time(DEFAULT_TIME).with_stop(limits.stop)
        } else {
            limits
        };
        // The solver's shares are generous, since it rarely needs them, and add up to more than the whole.
        let left = self.end.map(|end| end.saturating_sub(self.time_source.now()));
        match limits.time_for(board).zip(left) {
            Some((time, left)) => limits.with_time(time.min(left)),
            None => limits,
        }
    }

    fn spent(&self, board: &Board, analysis: &crate::Analysis) -> u32 {
        let share = match self.whole.nodes {
            Some(nodes) => analysis.nodes as f32 / nodes as f32,
            None => analysis
                .elapsed
                .div_duration_f32(self.whole.time_for(board).unwrap_or(DEFAULT_TIME)),
        };
        (share * PARTS as f32).ceil() as u32
    }
}
