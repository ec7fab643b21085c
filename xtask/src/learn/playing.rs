//! One game of the engine against itself, with what each search found.

use std::collections::HashSet;

use ai::{Config, Engine, Limits, Line, Verdict, lab};
use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Point, Rules};

use super::games::{Game, Reply, Step, WIN};
use super::samples::chances;
use crate::generate::openings::{Figure, Recipe};

/// A search meets mostly positions after second-rate moves, so the data needs those too.
const DETOUR_SHARE: f64 = 0.3;
/// A detour passes over each move of the engine's order with this chance.
const DETOUR_SKIP: f64 = 0.85;
/// A game that lasts longer is drawing out, and teaches little.
pub const MOST_PLIES: usize = 130;
/// No listed opening is longer.
const LONGEST_AVOIDED: usize = 12;
/// At a turning point, the mover's chances fall by at least this much by their next searched turn.
const COLLAPSE: f32 = 0.2;
/// Only so many of a game's turning points, the sharpest, are searched again.
const MOST_TURNING_POINTS: usize = 2;
/// That search gets so many times the nodes.
const DEEPER: u64 = 10;

pub struct Terms {
    pub rules: Rules,
    pub nodes: u64,
    pub lines: usize,
    /// A game ends early where it would reach one of these openings.
    pub avoided: HashSet<Figure>,
}

/// The game of this seed, up to its first proof. If a deeper search finds a better move at a
/// turning point, the branch that goes on with that move comes first.
pub fn play(terms: &Terms, seed: u64) -> Result<Vec<Game>> {
    let rules = terms.rules;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let drift = (rules.width().min(rules.height()) / 2).saturating_sub(2);
    let recipe =
        Recipe { stones: 2..=9, spread: 2..=4, drift, nodes: terms.nodes / 2, margin: 200 };
    let opening = points_of(&recipe.draw(rules, &mut rng)?);
    let engine = lab::remembering_engine(Config::default().with_seed(seed), DEEPER * terms.nodes);
    let mut player = Player { terms, engine, rng };

    let mut game = Game { rules, seed, is_branch: false, steps: player.play_from(&opening)? };
    let mut games = Vec::new();
    if let Some(start) = player.deepen_turning_points(&mut game)? {
        games.push(Game { rules, seed, is_branch: true, steps: player.play_from(&start)? });
    }
    games.push(game);
    Ok(games)
}

struct Player<'a> {
    terms: &'a Terms,
    engine: Engine,
    rng: Xoshiro256PlusPlus,
}

impl Player<'_> {
    /// The searches begin after the last move of `start`.
    fn play_from(&mut self, start: &[Point]) -> Result<Vec<Step>> {
        let mut board = Board::new(self.terms.rules);
        let mut steps = Vec::new();
        let Some((&last, earlier)) = start.split_last() else { return Ok(steps) };
        for &point in earlier {
            board.play(point)?;
            if !self.is_usable(&board) {
                return Ok(steps);
            }
            steps.push(Step::unsearched(point));
        }
        let mut next = Some(last);
        while let Some(point) = next.filter(|_| board.moves().len() < MOST_PLIES) {
            board.play(point)?;
            if !self.is_usable(&board) {
                break;
            }
            let moves = lab::plausible_moves(&board);
            let step = self.step(point, &board, &moves);
            next = match step.best() {
                Some(best) => (best.score.abs() < WIN).then_some(best.point),
                None => moves.first().copied(),
            };
            steps.push(step);
            if self.rng.random_bool(DETOUR_SHARE) {
                let others = moves.into_iter().filter(|&other| Some(other) != next);
                steps.extend(self.detour(&board, others)?);
            }
        }
        Ok(steps)
    }

    fn detour(
        &mut self,
        board: &Board,
        mut moves: impl Iterator<Item = Point>,
    ) -> Result<Option<Step>> {
        let Some(point) = moves.find(|_| !self.rng.random_bool(DETOUR_SKIP)) else {
            return Ok(None);
        };
        let mut board = board.clone();
        board.play(point)?;
        if !self.is_usable(&board) {
            return Ok(None);
        }
        let step = self.step(point, &board, &lab::plausible_moves(&board));
        Ok(step.best().map(|_| Step { is_detour: true, ..step }))
    }

    /// Where the board leaves at most one of its plausible `moves`, there is nothing to search.
    fn step(&mut self, point: Point, after: &Board, moves: &[Point]) -> Step {
        let mut step = Step::unsearched(point);
        if moves.len() > 1 {
            step.replies = self.search(after, self.terms.nodes);
        }
        step
    }

    /// Returns the moves up to and with the first better one that it finds, if that does not lose too.
    fn deepen_turning_points(&mut self, game: &mut Game) -> Result<Option<Vec<Point>>> {
        let indices = turning_points(game)?;
        let mut boards = Vec::new();
        game.replay(|index, board| {
            if indices.contains(&index) {
                boards.push((index, board.clone()));
            }
        })?;
        let mut branch = None;
        // From the end, so that what is proved passes backwards through the table.
        for (index, board) in boards.into_iter().rev() {
            let step = &mut game.steps[index];
            let played = step.best().map(|best| best.point);
            step.replies = self.search(&board, DEEPER * self.terms.nodes);
            step.is_deepened = true;
            if let Some(best) = step.best()
                && Some(best.point) != played
                && best.score.abs() < WIN
            {
                branch = Some([points_of(&board), vec![best.point]].concat());
            }
        }
        Ok(branch)
    }

    fn search(&mut self, board: &Board, nodes: u64) -> Vec<Reply> {
        let limits = Limits::default().with_nodes(nodes).with_lines(self.terms.lines);
        self.engine.analyze(board, &limits).lines().iter().map(reply_of).collect()
    }

    fn is_usable(&self, board: &Board) -> bool {
        let is_avoided = board.moves().len() <= LONGEST_AVOIDED
            && self.terms.avoided.contains(&Figure::of(board));
        board.outcome().is_none() && !is_avoided
    }
}

fn reply_of(line: &Line) -> Reply {
    let score = match line.score().verdict() {
        Some(Verdict::Win) => WIN,
        Some(Verdict::Loss) => -WIN,
        Some(Verdict::Draw) | None => line.score().estimate().unwrap_or(0) as i16,
    };
    Reply { point: line.first(), score }
}

fn points_of(board: &Board) -> Vec<Point> {
    board.moves().iter().filter_map(|played| played.point()).collect()
}

/// The steps after which the side to move was about to go wrong, as later searches show.
fn turning_points(game: &Game) -> Result<Vec<usize>> {
    struct Outlook {
        index: usize,
        ply: usize,
        chances: f32,
    }
    let mut outlooks: Vec<Outlook> = Vec::new();
    game.replay(|index, board| {
        let step = &game.steps[index];
        if let Some(best) = step.best().filter(|_| !step.is_detour) {
            outlooks.push(Outlook {
                index,
                ply: board.moves().len(),
                chances: chances(best.score),
            });
        }
    })?;
    let mut falls: Vec<(f32, usize)> = Vec::new();
    for (place, now) in outlooks.iter().enumerate() {
        let is_own_turn = |later: &&Outlook| (later.ply - now.ply).is_multiple_of(2);
        let rest = &outlooks[place + 1..];
        let then = match rest.iter().find(is_own_turn) {
            Some(own) => Some(own.chances),
            None => rest.last().map(|opponents| 1.0 - opponents.chances),
        };
        falls.extend(then.map(|then| (now.chances - then, now.index)));
    }
    falls.retain(|&(fall, _)| fall >= COLLAPSE);
    falls.sort_by(|one, other| other.0.total_cmp(&one.0));
    Ok(falls.into_iter().take(MOST_TURNING_POINTS).map(|(_, index)| index).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_ends_before_an_avoided_opening_wherever_that_comes() {
        let rules = Rules::GOMOKU;
        let start = points_of(&Board::from_moves(rules, "h8i9j7g10").unwrap());
        for (avoided, stones_before) in [("c3d4", 1), ("c3d4e2", 2), ("c3d4e2b5", 3)] {
            let avoided = [Figure::of(&Board::from_moves(rules, avoided).unwrap())].into();
            let terms = Terms { rules, nodes: 500, lines: 1, avoided };
            let engine = Engine::new(Config::default());
            let mut player =
                Player { terms: &terms, engine, rng: Xoshiro256PlusPlus::seed_from_u64(0) };

            assert_eq!(player.play_from(&start).unwrap().len(), stones_before);
        }
    }

    #[test]
    fn a_turning_point_is_the_last_turn_before_a_score_collapses() {
        let rules = Rules::GOMOKU;
        let step = |(point, score)| Step {
            replies: vec![Reply { point, score }],
            ..Step::unsearched(point)
        };
        let found = |scores: &[i16]| {
            let steps = rules.points().step_by(2).zip(scores.iter().copied()).map(step).collect();
            turning_points(&Game { rules, seed: 0, is_branch: false, steps }).unwrap()
        };
        assert_eq!(found(&[0, 20, -30, 40, -50, WIN]), [4]);
        assert_eq!(found(&[0, 20, -30, 600, -700, 800]), [2]);
        assert_eq!(found(&[0, 20, -30, 40]), [0; 0]);
    }
}
