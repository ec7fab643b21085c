//! Turns games into what the network learns from.

use ai::lab::layout::VALUE_UNITS;
use ai::lab::{Reading, Turn, Weights};
use rules::Point;

use super::games::{Game, Reply, Step, WIN};
use super::playing::MOST_PLIES;

/// How much of a position's target comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.8;
/// A move that scores this much less than another is to be chosen e times less often.
const SOFTNESS: f32 = 40.0;

pub struct Sample {
    pub reading: Reading,
    /// The moves that the search ranked, best first. In a lost position they teach nothing, and are left out.
    pub favourites: Box<[Favourite]>,
    /// The share of the point that the side to move may expect.
    pub target: f32,
    /// Whether its game went on to the last ply of self-play.
    pub is_drawn: bool,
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

/// Hands over each searched position of a game whose moves are legal, with the number of its step.
/// The readings say what the engine makes of it under these weights.
pub fn visit(game: &Game, weights: Weights, mut take: impl FnMut(usize, Sample)) {
    let targets = targets(game);
    let is_drawn = game.steps.iter().filter(|step| !step.is_detour).count() >= MOST_PLIES;
    let turn = |step: &Step| Turn {
        point: step.point,
        is_read: !step.replies.is_empty(),
        is_taken_back: step.is_detour,
    };
    let turns: Vec<Turn> = game.steps.iter().map(turn).collect();
    weights.read(game.rules, &turns, &mut |index, reading| {
        let moves =
            reading.moves.iter().map(|choice| reading.points[usize::from(choice.point)].point);
        let favourites = favourites(&game.steps[index].replies, moves);
        take(index, Sample { reading, favourites, target: targets[index], is_drawn });
    });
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
fn favourites(replies: &[Reply], moves: impl Iterator<Item = Point> + Clone) -> Box<[Favourite]> {
    let Some(best) = replies.first().filter(|best| best.score > -WIN) else {
        return Box::default();
    };
    let favourite = |reply: &Reply| {
        let choice = moves.clone().position(|point| point == reply.point)? as u16;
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

#[cfg(test)]
mod tests {
    use rules::Rules;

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
        let moves: Vec<Point> = Rules::GOMOKU.points().collect();
        let shares = |scores: [i16; 3]| {
            let replies =
                [0, 1, 2].map(|index| Reply { point: moves[index], score: scores[index] });
            favourites(&replies, moves.iter().copied())
                .iter()
                .map(|favourite| favourite.share)
                .collect::<Vec<_>>()
        };
        assert_eq!(shares([50, 50, -WIN]), [0.5, 0.5, 0.0]);
        assert_eq!(shares([WIN, 900, 800]), [1.0, 0.0, 0.0]);
        assert!(shares([-WIN; 3]).is_empty());
    }
}
