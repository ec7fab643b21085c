//! The move that a level plays.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Action, Board, Game, Move, Point};

use super::think::run;
use crate::api::level::Method;
use crate::level::{Skill, glance, greedy};
use crate::runtime::budget::Budget;
use crate::runtime::plan::Plan;
use crate::search::{Search, Table};
use crate::{Analysis, Engine, Level, Limits, Verdict};

/// With this few empty points every move is solved at once, so full strength
/// can vary among the perfect ones.
const TINY_BOARD: usize = 9;
const TINY_BOARD_NODES: u64 = 100_000;
/// From this size on, an empty flat board is opened in the centre without search.
const LARGE_BOARD: usize = 50;

/// The point that a level would play, and whether it would rather pass.
pub(crate) struct Decision {
    pub(crate) point: Option<Point>,
    prefers_pass: bool,
}

impl Decision {
    fn at(point: Option<Point>) -> Decision {
        Decision { point, prefers_pass: false }
    }

    fn action(self) -> Option<Action> {
        if self.prefers_pass { Some(Action::Pass) } else { self.point.map(Action::Place) }
    }
}

impl Engine {
    /// What an opponent of this level does next in a game: a move, or under an opening rule
    /// a stone that keeps the game even, a colour, a number or an offer. It is `None` when the
    /// game is over. It passes where its search finds that best. Black with only fouls left
    /// resigns if it may not pass.
    pub fn act(&mut self, game: &Game, level: Level, limits: &Limits) -> Option<Action> {
        let board = game.board();
        let without_move = || {
            if board.check(Move::Pass).is_ok() {
                Action::Pass
            } else {
                Action::Resign(board.turn())
            }
        };
        if game.outcome().is_some() {
            return None;
        }
        if let Some(action) = self.open(game, level, limits) {
            return Some(action);
        }
        let decision = self.decide(board, level, limits, None);
        Some(decision.action().unwrap_or_else(without_move))
    }

    /// The point that an opponent of this level plays; `None` when the game is over, or
    /// in Renju only fouls are left. Only [`act`](Engine::act) can pass.
    /// Below level 8, only the stop and the game clock of `limits` count.
    pub fn choose(&mut self, board: &Board, level: Level, limits: &Limits) -> Option<Point> {
        self.decide(board, level, limits, None).point
    }

    /// At level 8, `progress` hears of each deeper result on the way.
    pub(crate) fn decide(
        &mut self,
        board: &Board,
        level: Level,
        limits: &Limits,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Decision {
        if board.outcome().is_some() {
            return Decision::at(None);
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed_for(board));
        match level.0 {
            Method::Random => Decision::at(board.legal_moves().choose(&mut rng).copied()),
            Method::Greedy => Decision::at(greedy::choose(board, &mut rng)),
            Method::Limited(number) => {
                self.choose_with_skill(board, Skill::of(number, board.rules()), limits, &mut rng)
            }
            Method::Full => self.choose_best(board, limits, &mut rng, progress),
        }
    }

    fn choose_best(
        &mut self,
        board: &Board,
        limits: &Limits,
        rng: &mut Xoshiro256PlusPlus,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Decision {
        let rules = board.rules();
        if board.empty_count() == rules.area()
            && rules.area() >= LARGE_BOARD
            && !rules.has_gravity()
        {
            return Decision::at(Some(rules.centre()));
        }
        let is_tiny = board.empty_count() <= TINY_BOARD && !rules.has_gravity();
        let plan = Plan {
            lines: if is_tiny { TINY_BOARD } else { 1 },
            wants_move_only: true,
            ..Plan::FULL
        };
        // No limit is short enough to be worth a mistake that a millisecond avoids.
        let limits = if is_tiny { &Limits::default().with_nodes(TINY_BOARD_NODES) } else { limits };
        let analysis = self.search(board, limits, &plan, progress);
        Decision { point: one_of_the_best(&analysis, rng), prefers_pass: analysis.passes }
    }

    fn choose_with_skill(
        &self,
        board: &Board,
        skill: Skill,
        limits: &Limits,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Decision {
        if board.stones().next().is_none() || rng.random_ratio(skill.haste, 100) {
            return Decision::at(glance::choose(board, skill.attention, rng));
        }
        let time = limits.clock_share(board);
        let budget = Budget::new(&*self.time_source, time, Some(skill.nodes), &limits.stop);
        let search = Search {
            board,
            plan: &skill.plan(),
            five_tuning: &self.five_tuning,
            budget: &budget,
            proofs: None,
            table: &Table::new(Table::bytes_for(skill.nodes)),
            helpers: None,
            seed: self.seed_for(board),
        };
        let analysis = run(search, None);
        Decision { point: skill.pick(&analysis, rng), prefers_pass: analysis.passes }
    }
}

fn one_of_the_best(analysis: &Analysis, rng: &mut Xoshiro256PlusPlus) -> Option<Point> {
    let score = analysis.lines().first()?.score();
    let is_lost = score.verdict() == Some(Verdict::Loss);
    let most_choices = if is_lost { 1 } else { TINY_BOARD };
    let best = analysis.lines().iter().filter(|line| line.score() == score);
    let chosen = best.take(most_choices).choose(rng)?;
    Some(chosen.first())
}
