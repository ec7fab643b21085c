//! Turns games into what the network learns from.

use ai::lab::layout::{QUIET_CLASSES, VALUE_UNITS, WIDTH, nearness};
use ai::lab::{Reading, Weights};
use anyhow::Result;
use rules::{Board, Point, Variant};

use super::games::{Game, WIN};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.6;
/// The lane of a move that is far from a recent one. Its weight stays zero.
pub const FAR: u8 = WIDTH as u8 - 1;

pub struct Sample {
    pub is_renju: bool,
    pub turn: usize,
    pub groups: Box<[Group]>,
    pub choices: Box<[Choice]>,
    /// Which of the choices the search made. In a lost position that teaches nothing.
    pub best: Option<usize>,
    /// The share of the point that the side to move may expect.
    pub target: f32,
}

/// The points that have the same classes.
#[derive(Clone, Copy)]
pub struct Group {
    pub classes: [u16; 2],
    pub count: u16,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub group: u16,
    /// Its lanes for the last two moves.
    pub near: [u8; 2],
}

pub fn sigmoid(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

/// Hands over each searched position of a game, with what the engine makes of it under these weights.
pub fn visit(game: &Game, weights: Weights, mut take: impl FnMut(Sample, &Reading)) -> Result<()> {
    let targets = targets(game);
    game.replay(|index, board| {
        if let Some(found) = game.steps[index].finding
            && let Some(reading) = weights.read(board)
        {
            let best = reading.moves.iter().position(|&(point, _)| point == found.best);
            let best = best.filter(|_| found.score > -WIN);
            take(Sample::new(board, &reading, best, targets[index]), &reading);
        }
    })
}

/// For each step, its own search blended with the later ones, which fade with distance.
fn targets(game: &Game) -> Vec<f32> {
    let mut targets = vec![0.5; game.steps.len()];
    let mut later: Option<f32> = None;
    for (step, target) in game.steps.iter().zip(&mut targets).rev() {
        let own = step.finding.map(|found| sigmoid(f32::from(found.score) / VALUE_UNITS as f32));
        let hindsight = later.map(|chances| 1.0 - chances).filter(|_| !step.is_detour);
        let blended = match (own, hindsight) {
            (Some(own), Some(hindsight)) => Some(own + HINDSIGHT * (hindsight - own)),
            _ => own.or(hindsight),
        };
        *target = blended.unwrap_or(0.5);
        if !step.is_detour {
            later = blended;
        }
    }
    targets
}

impl Sample {
    fn new(board: &Board, reading: &Reading, best: Option<usize>, target: f32) -> Sample {
        let is_lively =
            |classes: &&[u16; 2]| classes.iter().any(|&class| usize::from(class) >= QUIET_CLASSES);
        let mut lively: Vec<[u16; 2]> = reading.classes.iter().filter(is_lively).copied().collect();
        lively.sort_unstable();
        let group = |alike: &[[u16; 2]]| Group { classes: alike[0], count: alike.len() as u16 };
        let groups: Box<[Group]> = lively.chunk_by(PartialEq::eq).map(group).collect();
        let choice = |&(point, _): &(Point, i32)| {
            let classes = reading.classes[point.row() * board.rules().width() + point.column()];
            let near = [0, 1].map(|age| {
                let recent = board.moves().iter().nth_back(age).and_then(|played| played.point());
                let lane = |at: Point| {
                    nearness(at.column().abs_diff(point.column()), at.row().abs_diff(point.row()))
                };
                recent.and_then(lane).map_or(FAR, |lane| lane as u8)
            });
            // A quiet point is in no group, and gets the place after the last.
            let group = groups
                .binary_search_by_key(&classes, |group| group.classes)
                .unwrap_or(groups.len());
            Choice { group: group as u16, near }
        };
        Sample {
            is_renju: board.rules().variant() == Variant::Renju,
            turn: board.turn().index(),
            choices: reading.moves.iter().map(choice).collect(),
            groups,
            best,
            target,
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::Rules;

    use super::super::games::{Finding, Step};
    use super::*;

    #[test]
    fn a_result_passes_back_over_forced_moves_but_not_into_detours() {
        let point = Rules::GOMOKU.centre();
        let step = |is_detour, score: Option<i16>| Step {
            point,
            is_detour,
            finding: score.map(|score| Finding { best: point, score }),
        };
        let steps = vec![
            step(false, Some(0)),
            step(true, Some(0)),
            step(false, None),
            step(false, Some(WIN)),
        ];
        assert_eq!(targets(&Game { rules: Rules::GOMOKU, seed: 0, steps }), [0.8, 0.5, 0.0, 1.0]);
    }
}
