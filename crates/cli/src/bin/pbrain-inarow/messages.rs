//! The lines of `YXNBEST`.

use ai::host::gomocup::coordinates;
use ai::{Analysis, Line, Score, Verdict};
use rules::{Board, Point};

use crate::position::text_of;

/// Rapfi's value of a win at once.
const MATE: i32 = 30_000;

/// A score as a number on Rapfi's scale.
pub fn rapfi_value(score: Score) -> i32 {
    let plies = score.plies().unwrap_or(0) as i32;
    match score.verdict() {
        Some(Verdict::Win) => MATE - plies,
        Some(Verdict::Loss) => plies - MATE,
        Some(Verdict::Draw) | None => score.estimate().unwrap_or(0),
    }
}

/// A score as Rapfi prints it: `120`, or `+M5` for a win in five plies.
fn rapfi_text(score: Score) -> String {
    let Some(plies) = score.plies() else { return rapfi_value(score).to_string() };
    match score.verdict() {
        Some(Verdict::Win) => format!("+M{plies}"),
        Some(Verdict::Loss) => format!("-M{plies}"),
        Some(Verdict::Draw) | None => rapfi_value(score).to_string(),
    }
}

/// Our own layout. Its brackets have what a client that knows only Rapfi's searches a line for.
pub fn in_words(board: &Board, analysis: &Analysis, rank: usize, line: &Line) -> String {
    let moves: Vec<String> =
        line.moves().iter().map(|&point| text_of(board.rules(), point)).collect();
    let score = line.score();
    let depth = analysis.depth();
    let estimate = score.estimate().map(|lead| format!(" ({lead:+})")).unwrap_or_default();
    format!(
        "MESSAGE ({rank}) [{depth}-{depth} ev {}] {}{estimate} | depth {depth} | {}",
        rapfi_text(score),
        score.describe(board),
        moves.join(" ")
    )
}

/// Rapfi's layout, whose points are a letter for x and a number for y, from 1.
pub fn as_rapfi(board: &Board, analysis: &Analysis, rank: usize, line: &Line) -> String {
    let name = |&point: &Point| {
        let (_, y) = coordinates(board.rules(), point);
        format!("{}{}", point.letter(), y + 1)
    };
    let moves: Vec<String> = line.moves().iter().map(name).collect();
    let depth = analysis.depth();
    format!("MESSAGE ({rank}) {} | {depth}-{depth} | {}", rapfi_text(line.score()), moves.join(" "))
}
