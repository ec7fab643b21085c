//! What is settled before a game starts. The players sit in seats 0 and 1,
//! which stay theirs when the colours change.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rules::{Clock, Rules};

use crate::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub rules: Rules,
    pub mode: Mode,
    pub level: Level,
    pub first: First,
    pub move_time: Option<Duration>,
    pub clock: Option<TimeControl>,
    pub seed: Option<u64>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            rules: Rules::GOMOKU,
            mode: Mode::Computer,
            level: Level::new(3).unwrap_or(Level::MAX),
            first: First::One,
            move_time: None,
            clock: None,
            seed: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A person in seat 0 and the computer in seat 1.
    Computer,
    Friend,
    /// The computer in both seats.
    Watch,
}

impl Mode {
    /// Its name in stored files.
    pub fn keyword(self) -> &'static str {
        match self {
            Mode::Computer => "computer",
            Mode::Friend => "two-players",
            Mode::Watch => "watch",
        }
    }

    pub fn of_keyword(word: &str) -> Option<Mode> {
        [Mode::Computer, Mode::Friend, Mode::Watch].into_iter().find(|mode| mode.keyword() == word)
    }

    pub fn usual_first(self) -> First {
        if self == Mode::Friend { First::Random } else { First::One }
    }

    pub fn is_human(self, seat: usize) -> bool {
        self == Mode::Friend || (self == Mode::Computer && seat == 0)
    }

    /// A short name for whoever has this seat.
    pub fn seat_name(self, seat: usize) -> &'static str {
        let names = match self {
            Mode::Computer => ["You", "Computer"],
            Mode::Friend => ["Player 1", "Player 2"],
            Mode::Watch => ["Computer 1", "Computer 2"],
        };
        names[seat]
    }
}

/// Which seat starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    One,
    Two,
    Random,
}

/// The running score of a series of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By seat.
    pub wins: [u32; 2],
    pub draws: u32,
}

/// Written as minutes and seconds of increment: `5+3`, `0.5+0` or just `10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    initial: Duration,
    increment: Duration,
}

impl TimeControl {
    pub const fn new(minutes: u64, seconds: u64) -> TimeControl {
        TimeControl {
            initial: Duration::from_secs(60 * minutes),
            increment: Duration::from_secs(seconds),
        }
    }

    pub(super) fn clock(self) -> Clock {
        Clock::new(self.initial, self.increment)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.initial.as_millis() as f64 / 60_000.0;
        write!(formatter, "{minutes}+{}", self.increment.as_millis() as f64 / 1000.0)
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, Self::Err> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let read = |number: &str, least: f64, unit: f64| {
            let count =
                number.trim().parse::<f64>().ok().filter(|n| (least..=600.0).contains(n))?;
            Some(Duration::from_millis((count * unit).round() as u64))
        };
        match (read(minutes, 0.01, 60_000.0), read(seconds, 0.0, 1000.0)) {
            (Some(initial), Some(increment)) => Ok(TimeControl { initial, increment }),
            _ => Err("a clock is 0.01 to 600 minutes plus up to 600 seconds a move, like 5+3"),
        }
    }
}
