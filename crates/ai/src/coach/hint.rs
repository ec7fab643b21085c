use rules::{Board, Point};

use super::explain::facts::{winning_points, with_turn};
use super::explain::words::{moves, place, places};
use super::explain::{self, Win};
use super::grade::Finding;
use crate::{Engine, Limits, Motif, Reason, Score, Verdict};

/// Help with a move, to be given in stages: [`nudge`](Hint::nudge), [`area`](Hint::area), then
/// [`best`](Hint::best) with its [`reason`](Hint::reason).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    best: Point,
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

    /// A few points, of which the best move is one.
    pub fn area(&self) -> &[Point] {
        &self.area
    }

    /// The move.
    pub fn best(&self) -> Point {
        self.best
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
        let (rules, opponent) = (board.rules(), board.turn().opponent());
        let found = Finding::from(self.analyze(board, limits));
        let (best, score) = (*found.line.first()?, found.score);
        let advice = |motif: Motif, text: String| Reason {
            motif,
            text,
            board: board.clone(),
            line: Vec::new(),
            stones: Vec::new(),
            only: Vec::new(),
        };
        let (nudge, reason) = if let Some(win) = found.win(board) {
            (
                Some(format!("You can win in {}.", moves(win.plies.div_ceil(2)))),
                explain::describe_win(win),
            )
        } else if score.verdict() == Some(Verdict::Loss) {
            (
                None,
                advice(
                    Motif::ForcedWin,
                    format!(
                        "{} whatever you play, and this resists longest.",
                        score.describe(board)
                    ),
                ),
            )
        } else {
            let limits = limits.share(board, 4);
            let only = self.defences(board, None, &limits).only;
            let only = if only.contains(&best) { only } else { Vec::new() };
            match self.threat(board, &limits) {
                Some(threat) => {
                    let nudge =
                        format!("{} has a threat. Find the defence.", rules.name_of(opponent));
                    (Some(nudge), explain::with_defence(threat, only, None))
                }
                None if !only.is_empty() => {
                    let text = format!("Every move but {} loses.", places(rules, &only));
                    (
                        Some("Take care: most moves lose here.".to_owned()),
                        Reason { only, ..advice(Motif::ForcedWin, text) },
                    )
                }
                None if score.verdict().is_some() => (
                    None,
                    advice(
                        Motif::ForcedWin,
                        format!(
                            "With best play it is a draw, and {} keeps that.",
                            place(rules, best)
                        ),
                    ),
                ),
                None => (
                    None,
                    advice(
                        Motif::Preference,
                        format!("Nothing is forced yet. {}.", score.describe(board)),
                    ),
                ),
            }
        };
        Some(Hint { best, score, nudge, area: area_around(board, best), reason })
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
