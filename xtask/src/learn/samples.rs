//! Turns games into what the network learns from.

use ai::lab::layout::{QUIET_CLASSES, VALUE_UNITS, WIDTH, nearness};
use ai::lab::{Reading, Weights};
use anyhow::Result;
use rules::{Board, Point, Variant};

use super::games::{Game, Reply, WIN};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.8;
/// A move that scores this much less than another is to be chosen e times less often.
const SOFTNESS: f32 = 40.0;
/// The lane of a move that is far from a recent one. Its weight stays zero.
pub const FAR: u8 = WIDTH as u8 - 1;

pub struct Sample {
    pub is_renju: bool,
    pub turn: usize,
    pub groups: Box<[Group]>,
    pub choices: Box<[Choice]>,
    /// The choices that the search ranked, best first. In a lost position they teach nothing, and are left out.
    pub favourites: Box<[Favourite]>,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Favourite {
    pub choice: u16,
    /// The shares of a position's favourites add up to 1.
    pub share: f32,
}

/// The share of the point that a score stands for.
pub fn chances(score: i16) -> f32 {
    sigmoid(f32::from(score) / VALUE_UNITS as f32)
}

pub fn sigmoid(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

/// Hands over each searched position of a game, with what the engine makes of it under these weights.
pub fn visit(game: &Game, weights: Weights, mut take: impl FnMut(Sample, &Reading)) -> Result<()> {
    let targets = targets(game);
    game.replay(|index, board| {
        let replies = &game.steps[index].replies;
        if !replies.is_empty()
            && let Some(reading) = weights.read(board)
        {
            take(Sample::new(board, &reading, replies, targets[index]), &reading);
        }
    })
}

/// For each step, its own search blended with the later ones, which fade with distance.
/// What followed says nothing of a position in which a better move has since been found.
fn targets(game: &Game) -> Vec<f32> {
    let mut targets = vec![0.5; game.steps.len()];
    // The next move of the game, and the target after it.
    let mut sequel: Option<(Point, f32)> = None;
    for (step, target) in game.steps.iter().zip(&mut targets).rev() {
        let own = step.best().map(|best| chances(best.score));
        let follows = |&(next, _): &(Point, f32)| {
            !step.is_detour && step.best().is_none_or(|best| best.point == next)
        };
        let hindsight = sequel.filter(follows).map(|(_, later)| 1.0 - later);
        let blended = match (own, hindsight) {
            (Some(own), Some(hindsight)) => Some(own + HINDSIGHT * (hindsight - own)),
            _ => own.or(hindsight),
        };
        *target = blended.unwrap_or(0.5);
        if !step.is_detour {
            sequel = blended.map(|blended| (step.point, blended));
        }
    }
    targets
}

/// A soft ranking: moves that score nearly alike share the target.
fn favourites(replies: &[Reply], moves: &[(Point, i32)]) -> Box<[Favourite]> {
    let Some(best) = replies.first().filter(|best| best.score > -WIN) else {
        return Box::default();
    };
    let favourite = |reply: &Reply| {
        let choice = moves.iter().position(|&(point, _)| point == reply.point)? as u16;
        let lag = (f32::from(best.score) - f32::from(reply.score)).max(0.0);
        Some(Favourite { choice, share: (-lag / SOFTNESS).exp() })
    };
    let mut favourites: Box<[Favourite]> = replies.iter().map_while(favourite).collect();
    let total: f32 = favourites.iter().map(|favourite| favourite.share).sum();
    for favourite in &mut favourites {
        favourite.share /= total;
    }
    favourites
}

impl Sample {
    fn new(board: &Board, reading: &Reading, replies: &[Reply], target: f32) -> Sample {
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
            favourites: favourites(replies, &reading.moves),
            target,
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::Rules;

    use super::super::games::Step;
    use super::*;

    #[test]
    fn a_result_passes_back_over_forced_moves_but_not_into_detours_or_past_a_better_move() {
        let point = Rules::GOMOKU.centre();
        let step = |is_detour, score: Option<i16>| Step {
            is_detour,
            replies: score.map(|score| Reply { point, score }).into_iter().collect(),
            ..Step::unsearched(point)
        };
        let steps = vec![
            step(false, Some(0)),
            step(true, Some(0)),
            step(false, None),
            step(false, Some(WIN)),
        ];
        let mut game = Game { rules: Rules::GOMOKU, seed: 0, is_branch: false, steps };
        assert_eq!(targets(&game), [0.9, 0.5, 0.0, 1.0]);
        game.steps[0].replies[0].point = "a1".parse().unwrap();
        assert_eq!(targets(&game)[0], 0.5);
    }

    #[test]
    fn equal_moves_share_the_target_and_a_lost_position_has_none() {
        let moves: Vec<(Point, i32)> = Rules::GOMOKU.points().map(|point| (point, 0)).collect();
        let shares = |scores: [i16; 3]| {
            let replies =
                [0, 1, 2].map(|index| Reply { point: moves[index].0, score: scores[index] });
            favourites(&replies, &moves).iter().map(|favourite| favourite.share).collect::<Vec<_>>()
        };
        assert_eq!(shares([50, 50, -WIN]), [0.5, 0.5, 0.0]);
        assert_eq!(shares([WIN, 900, 800]), [1.0, 0.0, 0.0]);
        assert!(shares([-WIN; 3]).is_empty());
    }
}
