//! The two kinds of contestant: our levels, and Gomocup engines.

use std::convert::Infallible;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use ai::{Config, Engine, Level, Limits, Stop};
use anyhow::{Context, Result};
use rules::{Board, Point, Rules};

use ai::host::gomocup::{Process, Terms};

#[derive(Clone, Debug)]
pub enum Contestant {
    Level(Level),
    Program(PathBuf),
}

impl FromStr for Contestant {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Contestant, Infallible> {
        Ok(text.parse().map_or_else(|_| Contestant::Program(text.into()), Contestant::Level))
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Contestant::Level(level) => write!(formatter, "level {level}"),
            Contestant::Program(path) => {
                path.file_name().unwrap_or_default().display().fmt(formatter)
            }
        }
    }
}

/// A contestant in one game. Each game starts afresh, so none depends on another.
pub enum Player {
    Level(Box<Engine>, Level, Terms),
    Program(Process),
}

impl Player {
    pub fn new(contestant: &Contestant, terms: Terms, rules: Rules, seed: u64) -> Result<Player> {
        match contestant {
            Contestant::Level(level) => {
                let config =
                    Config::default().with_threads(terms.threads).with_memory(terms.memory);
                Ok(Player::Level(Box::new(Engine::new(config.with_seed(seed))), *level, terms))
            }
            Contestant::Program(path) => {
                let mut process =
                    Process::spawn(path, terms).with_context(|| path.display().to_string())?;
                process
                    .start(rules, &Stop::default())
                    .with_context(|| format!("{contestant} did not start"))?;
                Ok(Player::Program(process))
            }
        }
    }

    /// A move, and how long it took. That time is taken off the clock.
    pub fn choose(&mut self, board: &Board) -> Result<(Point, Duration)> {
        let (point, elapsed, terms) = match self {
            Player::Level(engine, level, terms) => {
                let started = Instant::now();
                let point = engine.choose(board, *level, &limits(*terms)).context("no move")?;
                (point, started.elapsed(), terms)
            }
            Player::Program(process) => {
                let answer = process.ask(board, &Stop::default())?;
                (answer.point, answer.elapsed, &mut process.terms)
            }
        };
        if let Some(left) = &mut terms.clock {
            *left = left.checked_sub(elapsed).context("it ran out of time")?;
        }
        Ok((point, elapsed))
    }
}

fn limits(terms: Terms) -> Limits {
    match (terms.clock, terms.nodes) {
        (Some(left), _) => Limits::default().with_clock(left, Duration::ZERO),
        (None, Some(nodes)) => Limits::default().with_nodes(nodes),
        (None, None) => Limits::default().with_time(terms.time),
    }
}
