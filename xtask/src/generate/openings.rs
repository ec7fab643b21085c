//! Random openings that leave both sides a fair game.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use ai::host::GameArgs;
use ai::{Config, Engine, Limits};
use anyhow::{Context, Result};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Point, Rules, Stone};

use crate::positions;

/// After so many random tries, the rules are taken to have no even opening.
const MOST_TRIES: usize = 20_000;
const MOST_STONES: u8 = 6;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many openings
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The fewest stones of an opening, up to 6. Below 5 there are too few shapes to be new
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=MOST_STONES.into()))]
    fewest_stones: u8,
    /// The nodes of the search that judges an opening even
    #[arg(long, default_value_t = 150_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    avoid: Avoid,
}

#[derive(clap::Args)]
pub struct Avoid {
    /// Files of openings that must not occur, in any rotation, reflection or place
    #[arg(long, value_name = "FILE", num_args = 1..)]
    avoid: Vec<PathBuf>,
}

impl Avoid {
    pub fn read(&self) -> Result<HashSet<Figure>> {
        let largest = Rules::GOMOKU.with_size(Rules::MAX_SIDE, Rules::MAX_SIDE)?;
        let mut figures = HashSet::new();
        for path in &self.avoid {
            figures.extend(
                positions::read(path, largest)?.iter().map(|entry| Figure::of(&entry.board)),
            );
        }
        Ok(figures)
    }
}

/// The stones of a position, alike under rotation, reflection and shift.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Figure(Vec<(isize, isize, bool)>);

impl Figure {
    pub fn of(board: &Board) -> Figure {
        let view = |symmetry: u8| {
            let place = |(point, stone): (Point, Stone)| {
                let signed = |at: usize, bit: u8| {
                    if symmetry & bit == 0 { at as isize } else { -(at as isize) }
                };
                let (x, y) = (signed(point.column(), 1), signed(point.row(), 2));
                if symmetry & 4 == 0 {
                    (x, y, stone == Stone::Black)
                } else {
                    (y, x, stone == Stone::Black)
                }
            };
            let mut stones: Vec<(isize, isize, bool)> = board.stones().map(place).collect();
            stones.sort_unstable();
            let (left, low, _) = stones.first().copied().unwrap_or_default();
            stones.into_iter().map(|(x, y, is_black)| (x - left, y - low, is_black)).collect()
        };
        Figure((0..8).map(view).min().unwrap_or_default())
    }
}

/// How openings are drawn and judged.
pub struct Recipe {
    pub stones: RangeInclusive<usize>,
    /// The stones lie within one of these distances of a point,
    pub spread: RangeInclusive<usize>,
    /// which is at most this far from the centre.
    pub drift: usize,
    /// A search of so many nodes finds nobody ahead by more than the `margin`.
    pub nodes: u64,
    pub margin: i32,
}

impl Recipe {
    pub fn draw(&self, rules: Rules, rng: &mut Xoshiro256PlusPlus) -> Result<Board> {
        let mut engine = Engine::new(Config::default().with_seed(rng.random()));
        // Small searches turn most tries away cheaply.
        let mut is_even = |board: &Board| {
            [(36, 3), (6, 2), (1, 1)].into_iter().all(|(share, slack)| {
                let score = engine
                    .analyze(board, &Limits::default().with_nodes(self.nodes / share))
                    .score();
                score.estimate().is_some_and(|lead| lead.abs() <= slack * self.margin)
            })
        };
        let count = rng.random_range(self.stones.clone());
        (0..MOST_TRIES)
            .find_map(|_| self.scatter(rules, count, rng).filter(&mut is_even))
            .with_context(|| format!("found no even opening for {rules}"))
    }

    fn scatter(&self, rules: Rules, count: usize, rng: &mut Xoshiro256PlusPlus) -> Option<Board> {
        let around = |middle: Point, reach: usize| {
            rules.points().filter(move |at| at.distance(middle) <= reach)
        };
        let drift = rng.random_range(0..=self.drift);
        let middle = around(rules.centre(), drift).choose(rng)?;
        let (mut board, spread) = (Board::new(rules), rng.random_range(self.spread.clone()));
        for _ in 0..count {
            let free = around(middle, spread).filter(|&point| board.stone_at(point).is_none());
            board.play(free.choose(rng)?).ok()?;
        }
        Some(board)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.game.rules().map_err(anyhow::Error::msg)?;
    let stones = args.fewest_stones.into()..=MOST_STONES.into();
    let recipe = Recipe { stones, spread: 3..=3, drift: 0, nodes: args.nodes, margin: 60 };
    let (mut seen, mut rng) = (args.avoid.read()?, Xoshiro256PlusPlus::seed_from_u64(args.seed));
    for _ in 0..args.count {
        let mut draws = (0..MOST_TRIES).map(|_| recipe.draw(rules, &mut rng));
        let fresh =
            draws.find(|drawn| drawn.as_ref().map_or(true, |board| seen.insert(Figure::of(board))));
        println!("{}", rules.format_moves(fresh.context("there are no more openings")??.moves()));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_ignores_place_and_turning_but_not_colour() {
        let figure = |moves| Figure::of(&Board::from_moves(Rules::GOMOKU, moves).unwrap());
        assert_eq!(figure("h8i8j10"), figure("c3c2a1"));
        assert_ne!(figure("h8i8j10"), figure("i8h8j10"));
    }
}
