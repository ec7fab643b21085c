//! An analysis as lines of text.

use ai::text::{Text, words};
use ai::{Analysis, Score};
use rules::{Board, Move};

use crate::language::render;
use crate::say;

/// The score in words, and whether it is proved.
pub fn standing(score: Score, board: &Board) -> Text {
    match score.estimate() {
        Some(estimate) => say::estimated(score.text(board), format!("{estimate:+}")),
        None => say::proved(score.text(board)),
    }
}

/// The best moves by rank, each with its score and sequel. A pass that is better stands above them.
pub fn ranked_lines(board: &Board, analysis: &Analysis) -> Vec<String> {
    let rules = board.rules();
    let mut rows = Vec::new();
    if analysis.best_move() == Some(Move::Pass) {
        let pass = words::place(rules, Move::Pass);
        let row = say::scored_moves(standing(analysis.score(), board), pass);
        rows.push(format!("    {}", render(&row)));
    }
    for (rank, line) in (1..).zip(analysis.lines()) {
        let moves: Vec<String> =
            line.moves().iter().map(|&point| rules.format_move(point)).collect();
        let row = say::scored_moves(standing(line.score(), board), Text::verbatim(moves.join(" ")));
        rows.push(format!("{rank:>2}. {}", render(&row)));
    }
    rows
}
