use rules::{Board, Move, Point};

use super::explain::facts::{winning_points, with_turn};
use super::explain::words::{moves, place, places};
use super::explain::{self, Win};
use super::finding::Finding;
use crate::{Analysis, Engine, Limits, Reason, Score, Theme, Verdict};

/// Help with a move, to be given in stages: [`nudge`](Hint::nudge), [`area`](Hint::area), then
/// [`best`](Hint::best) with its [`reason`](Hint::reason).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    best: Point,
    passes: bool,
    score: Score,
    nudge: Option<String>,
    area: Vec<Point>,
    reason: Reason,
}

impl Hint {
    /// A sentence that says what there is to find; `None` if nothing is proved, so that there is only advice.
    pub fn nudge(&self) -> Option<&str> {
        self.nudge.as_deref()
    }

    /// A few points, of which the best move is one; none if that is a pass.
    pub fn area(&self) -> &[Point] {
        &self.area
    }

    /// The best point. In Renju a pass may be better still.
    pub fn best(&self) -> Point {
        self.best
    }

    /// The move.
    pub fn best_move(&self) -> Move {
        if self.passes { Move::Pass } else { Move::Place(self.best) }
    }

    /// How the position stands.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Why.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }
}

impl Engine {
    /// A hint for the side to move; `None` if there is no point to play. It takes up to one and a half times `limits`.
    pub fn hint(&mut self, board: &Board, limits: &Limits) -> Option<Hint> {
        let analysis = self.analyze(board, limits);
        let (best, score) = (analysis.best()?, analysis.score());
        if analysis.passes {
            let (nudge, reason) = why_pass(board, &analysis);
            return Some(Hint { best, passes: true, score, nudge, area: Vec::new(), reason });
        }
        let found = Finding::from(analysis);
        let (nudge, reason) = if let Some(win) = found.win(board) {
            let nudge = format!("You can win in {}.", moves(win.plies.div_ceil(2)));
            (Some(nudge), explain::describe_win(win))
        } else if let Some((nudge, reason)) = self.warning(board, best, score, limits) {
            (Some(nudge), reason)
        } else {
            (None, advice(board, best, score))
        };
        Some(Hint { best, passes: false, score, nudge, area: area_around(board, best), reason })
    }

    /// A nudge and a reason, if the side to move is in danger but not lost.
    fn warning(
        &mut self,
        board: &Board,
        best: Point,
        score: Score,
        limits: &Limits,
    ) -> Option<(String, Reason)> {
        if score.verdict() == Some(Verdict::Loss) {
            return None;
        }
        let (rules, limits) = (board.rules(), limits.share(board, 4));
        let only = self.defences(board, None, &limits).only;
        let only = if only.contains(&best) { only } else { Vec::new() };
        if let Some(threat) = self.threat(board, &limits) {
            let opponent = rules.name_of(board.turn().opponent());
            let nudge = format!("{opponent} has a threat. Find the defence.");
            return Some((nudge, explain::with_defence(threat, only, None)));
        }
        (!only.is_empty()).then(|| {
            let text = format!("Every move but {} loses.", places(rules, &only));
            let reason = Reason { only, ..remark(board, Theme::ForcedWin, text) };
            ("Take care: most moves lose here.".to_owned(), reason)
        })
    }

    /// What the opponent would win by, if the side to move did nothing. Under
    /// gravity that would be a gain in itself, so only a win on the spot counts.
    fn threat(&mut self, board: &Board, limits: &Limits) -> Option<Reason> {
        let passed = with_turn(board, board.turn().opponent());
        if board.rules().has_gravity() {
            let line = [*winning_points(&passed, passed.turn()).first()?];
            return Some(explain::threat(board, Win { board: &passed, line: &line, plies: 1 }));
        }
        Some(explain::threat(board, Finding::from(self.analyze(&passed, limits)).win(&passed)?))
    }
}

/// What there is to say where there is nothing to find.
fn advice(board: &Board, best: Point, score: Score) -> Reason {
    let (standing, best) = (score.describe(board), place(board.rules(), best));
    let (theme, text) = match score.verdict() {
        Some(Verdict::Loss) => {
            (Theme::ForcedWin, format!("{standing} whatever you play, and this resists longest."))
        }
        Some(_) => (Theme::Draw, format!("With best play it is a draw, and {best} keeps that.")),
        None => (Theme::Preference, format!("Nothing is forced yet. {standing}.")),
    };
    remark(board, theme, text)
}

/// A nudge, if something is proved, and the reason for a pass.
fn why_pass(board: &Board, analysis: &Analysis) -> (Option<String>, Reason) {
    let opponent = board.rules().name_of(board.turn().opponent());
    let stones_lose =
        analysis.lines().iter().all(|line| line.score().verdict() == Some(Verdict::Loss));
    let has_passed = board.moves().last() == Some(&Move::Pass);
    let (theme, text) = match (stones_lose, has_passed) {
        (true, true) => {
            (Theme::Draw, format!("{opponent} has passed, so a pass draws. Every stone loses."))
        }
        (true, false) => {
            (Theme::Zugzwang, "Every stone loses here, and a pass does not.".to_owned())
        }
        (false, _) => (
            Theme::Preference,
            format!("{opponent} has passed, so a pass draws. No stone seems to do as well."),
        ),
    };
    let nudge =
        stones_lose.then(|| "Every stone loses here, but the game need not be lost.".to_owned());
    (nudge, remark(board, theme, text))
}

fn remark(board: &Board, theme: Theme, text: String) -> Reason {
    let (line, stones, only) = Default::default();
    Reason { theme, text, board: board.clone(), line, stones, only }
}

/// Three columns, or a square of three by three, or on a tiny board a row. Where in it the move lies varies.
fn area_around(board: &Board, best: Point) -> Vec<Point> {
    let (rules, salt) = (board.rules(), board.empty_count());
    let span = |at: usize, shift: usize, side: usize| {
        let start = at.saturating_sub(shift % 3).min(side.saturating_sub(3));
        start..start + 3
    };
    let (columns, rows) =
        (span(best.column(), salt, rules.width()), span(best.row(), salt / 3, rules.height()));
    let rows = if rules.height() <= 4 { best.row()..best.row() + 1 } else { rows };
    let mut area = board.legal_moves();
    area.retain(|point| {
        columns.contains(&point.column()) && (rules.has_gravity() || rows.contains(&point.row()))
    });
    area
}
