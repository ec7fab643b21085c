//! One player's progress in one game, as the progress page shows it.

use rules::Preset;

use super::files::document::Document;
use super::files::error::FileError;
use super::files::profiles::{Profile, Profiles};
use super::files::progress::{Progress, Rated};
use super::files::store::Store;
use super::say;
use super::trainer::puzzle_game;
use crate::text::Text;
use crate::{Level, Slip};

const MOST_SLIPS: usize = 3;

#[derive(Clone, Debug)]
pub struct Scorecard {
    pub game: Preset,
    pub profiles: Profiles,
    /// The number of the profile that this is of.
    pub profile: u32,
    /// From level 1 to 8.
    pub levels: Vec<LevelResults>,
    /// The puzzle rating after each puzzle, oldest first.
    pub ratings: Vec<i32>,
    pub rating_text: Text,
    /// The kinds of error that the player makes most, and how often.
    pub slips: Vec<(Slip, usize)>,
    pub has_finished_course: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelResults {
    pub level: Level,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Scorecard {
    pub fn load(store: &Store, game: Preset) -> Result<Scorecard, FileError> {
        let progress = Progress::load(store)?;
        let results = |level: Level| {
            let [wins, draws, losses] = progress.results(game, level);
            LevelResults { level, wins, draws, losses }
        };
        let rating = progress.rating(puzzle_game(game));
        let history = progress.rating_history(puzzle_game(game));
        let rating_text = match history.first() {
            Some(&Rated { time, rating: first }) => {
                say::rating_since(rating, first, store.clock.local_time(time).to_the_day())
            }
            None => say::rating(rating),
        };
        Ok(Scorecard {
            game,
            profiles: Profiles::load(store)?,
            profile: store.profile()?,
            levels: (1..).map_while(Level::new).map(results).collect(),
            ratings: history.iter().map(|rated| rated.rating).collect(),
            rating_text,
            slips: progress.slips(game).into_iter().take(MOST_SLIPS).collect(),
            has_finished_course: progress.has_finished_course(game),
        })
    }

    pub fn name(&self) -> Text {
        self.profiles.numbered(self.profile).map(Profile::name).unwrap_or_default()
    }

    /// `The highest level that you have beaten is 3.`
    pub fn levels_text(&self) -> Text {
        match self.levels.iter().rfind(|results| results.wins > 0) {
            Some(highest) => say::highest_level_beaten(highest.level.to_string()),
            None => say::no_level_beaten(),
        }
    }

    /// What stands above the kinds of error.
    pub fn slips_text(&self) -> Text {
        if self.slips.is_empty() { say::no_slips_yet() } else { say::commonest_slips() }
    }

    /// `Playing under a threat: 3 times`.
    pub fn slip_text(&(slip, count): &(Slip, usize)) -> Text {
        say::slip_count(slip.text(), count)
    }

    /// The ratings from 0 for the lowest to 1 for the highest, for a graph.
    pub fn rating_heights(&self) -> Vec<f32> {
        let lowest = self.ratings.iter().min().copied().unwrap_or(0);
        let highest = self.ratings.iter().max().copied().unwrap_or(0);
        let range = (highest - lowest).max(1) as f32;
        self.ratings.iter().map(|rating| (rating - lowest) as f32 / range).collect()
    }
}
