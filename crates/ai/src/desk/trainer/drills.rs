//! Exercises in seeing a plain threat. They are too easy to be puzzles, so they are
//! taken from the games that led to the puzzles.

use rules::{Board, Point, Preset, Threat, ThreatKind};

use super::exercise::{Exercise, Source, side_to_move};
use crate::desk::say;
use crate::{Puzzle, Slip};

/// So many different ones are enough to choose from.
const MOST_DRILLS: usize = 40;

/// There are none for a kind of error that is not about such a threat.
pub(super) fn drills(game: Preset, slip: Slip) -> Vec<Exercise> {
    let drill: fn(&Board) -> Option<Exercise> = match slip {
        Slip::FourLeft | Slip::GaveUp => block,
        Slip::OpenThreeLeft => stop_open_three,
        Slip::BelowThreat => avoid_column,
        Slip::CombinationAllowed
        | Slip::WinMissed
        | Slip::Foul
        | Slip::Placement
        | Slip::UnevenOpening => return Vec::new(),
    };
    let first_in = |puzzle: Puzzle| {
        let end = puzzle.board();
        let positions = (0..end.moves().len()).map(|moves| end.rewound(moves));
        positions.filter(|board| !can_win(board)).find_map(|board| drill(&board))
    };
    Puzzle::all(game).into_iter().filter_map(first_in).take(MOST_DRILLS).collect()
}

fn can_win(board: &Board) -> bool {
    board.winning_points(board.turn()).next().is_some()
}

/// Whether the opponent can win on the spot after this move.
fn gives_win(board: &Board, point: Point) -> bool {
    let mut next = board.clone();
    next.play(point).is_ok() && can_win(&next)
}

fn opponents_threats(board: &Board) -> Vec<Threat> {
    board.threats(board.turn().opponent())
}

fn block(board: &Board) -> Option<Exercise> {
    let point = board.winning_points(board.turn().opponent()).next()?;
    let task = say::block_drill(side_to_move(board));
    let holds = board.is_legal(point) && !gives_win(board, point);
    holds.then(|| Exercise::new(board.clone(), Source::Drill { moves: 1 }, task))
}

fn stop_open_three(board: &Board) -> Option<Exercise> {
    let mut threats = opponents_threats(board);
    threats.retain(|threat| threat.kind() <= ThreatKind::OpenThree);
    let [three] = &threats[..] else { return None };
    let has_own = board.threats(board.turn()).iter().any(|own| own.kind() <= ThreatKind::OpenThree);
    let task = say::open_three_drill(side_to_move(board));
    let suits = three.kind() == ThreatKind::OpenThree && !three.defences().is_empty() && !has_own;
    suits.then(|| Exercise {
        answers: three.defences().to_vec(),
        ..Exercise::new(board.clone(), Source::Drill { moves: 2 }, task)
    })
}

fn avoid_column(board: &Board) -> Option<Exercise> {
    let must_block = board.winning_points(board.turn().opponent()).next().is_some();
    let columns = board.legal_moves();
    let unsafe_count = columns.iter().filter(|&&point| gives_win(board, point)).count();
    let task = say::column_drill(side_to_move(board), unsafe_count);
    let suits = !must_block && (1..columns.len()).contains(&unsafe_count);
    suits.then(|| Exercise::new(board.clone(), Source::Drill { moves: 1 }, task))
}
