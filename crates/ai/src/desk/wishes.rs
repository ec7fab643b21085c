//! Options that were asked for by name, to be laid over the usual ones or those of a file.

use std::time::Duration;

use rules::Rules;

use super::options::{First, Mode, Options, TimeControl};
use super::players::is_gomocup_game;
use super::refusal::Refusal;
use crate::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub rules: Option<Rules>,
    pub mode: Option<Mode>,
    pub level: Option<Level>,
    pub starter: Option<Starter>,
    pub move_time: Option<Duration>,
    pub clock: Option<TimeControl>,
    pub seed: Option<u64>,
    /// Whether a guest engine is to play.
    pub has_guest: bool,
}

/// Who is to start, by kind or by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Starter {
    Human,
    Computer,
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    Random,
}

impl Wishes {
    /// `base` with each wish put in its place.
    ///
    /// # Errors
    ///
    /// If the wishes do not suit each other, or what is left of `base`.
    pub fn apply_to(self, base: Options) -> Result<Options, Refusal> {
        let mode = self.mode.unwrap_or(base.mode);
        let first = match self.starter {
            None if mode == base.mode => base.first,
            None => mode.usual_first(),
            Some(kind @ (Starter::Human | Starter::Computer)) if !mode.has_computer() => {
                return Err(Refusal::FirstAmongPeople { is_human: kind == Starter::Human });
            }
            Some(Starter::Human | Starter::One) => First::One,
            Some(Starter::Computer | Starter::Two) => First::Two,
            Some(Starter::Random) => First::Random,
        };
        let rules = self.rules.unwrap_or(base.rules);
        if self.has_guest && !is_gomocup_game(rules) {
            return Err(Refusal::NoGameForGuest(rules));
        }
        Ok(Options {
            rules,
            mode,
            level: self.level.unwrap_or(base.level),
            first,
            move_time: self.move_time.or(base.move_time),
            clock: self.clock.or(base.clock),
            seed: self.seed.or(base.seed),
        })
    }
}
