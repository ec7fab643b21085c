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
    Level(Box<Engine>, Level, Limits),
    Program(Process),
}

impl Player {
    pub fn new(contestant: &Contestant, terms: Terms, rules: Rules, seed: u64) -> Result<Player> {
        match contestant {
            Contestant::Level(level) => {
                let config =
                    Config::default().with_threads(terms.threads).with_memory(terms.memory);
                let limits = Limits::default().with_time(terms.time);
                Ok(Player::Level(Box::new(Engine::new(config.with_seed(seed))), *level, limits))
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

    /// A move, and how long it took.
    pub fn choose(&mut self, board: &Board) -> Result<(Point, Duration)> {
        match self {
            Player::Level(engine, level, limits) => {
                let started = Instant::now();
                let point = engine.choose(board, *level, limits).context("no move")?;
                Ok((point, started.elapsed()))
            }
            Player::Program(process) => Ok(process
                .ask(board, &Stop::default())
                .map(|answer| (answer.point, answer.elapsed))?),
        }
    }
}
