//! What the player has done: results by level, puzzle ratings, and mistakes to practise.
//! `docs/formats.md` describes the file.

use std::collections::{BTreeMap, BTreeSet};

use rules::{Board, Game, Preset, Record};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::document::Document;
use super::error::FileError;
use super::store::Store;
use crate::runtime::sort_by_key;
use crate::{Grade, Level, MoveReview, Puzzle};

const FIRST_RATING: i32 = 500;
/// The most that a puzzle moves the rating: much at first, to find the player's level.
const FIRST_STEP: f32 = 200.0;
const LEAST_STEP: f32 = 40.0;
const DAY: u64 = 24 * 60 * 60;
/// The wait before a mistake comes back, by how often in a row it has been solved. After the last it is learnt.
const INTERVALS: [u64; 6] = [10 * 60, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];
const MOST_MISTAKES: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the keyword of the game.
    games: BTreeMap<String, GameProgress>,
    mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct GameProgress {
    rating: Option<i32>,
    /// The moves of each puzzle that has been tried.
    tried: BTreeSet<String>,
    /// By level: wins, draws and losses.
    results: BTreeMap<String, [u32; 3]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mistake {
    /// A saved game that stands at the position.
    position: Value,
    /// In seconds since 1970.
    due: u64,
    streak: usize,
}

impl Document for Progress {
    const FILE: &str = "progress.json";
    const FORMAT: &str = "inarow-progress";
    const VERSION: u64 = 1;
    const MAX_BYTES: usize = 16 << 20;
}

impl Progress {
    /// Changes the stored progress, under a lock, so that two programs lose nothing of each other's.
    /// A file that cannot be read is not overwritten.
    pub fn update(
        store: &Store,
        change: impl FnOnce(&mut Progress),
    ) -> Result<Progress, FileError> {
        let path = store.path(Progress::FILE)?;
        let lock = store.storage.lock(&store.path("locks")?.join("progress"));
        let _lock = lock.map_err(|cause| FileError::saving(&path, cause))?;
        let mut progress = Progress::load(store)?;
        change(&mut progress);
        progress.save(store)?;
        Ok(progress)
    }

    /// Wins, draws and losses.
    pub fn results(&self, game: Preset, level: Level) -> [u32; 3] {
        self.of(game)
            .and_then(|game| game.results.get(&level.to_string()))
            .copied()
            .unwrap_or_default()
    }

    /// `has_won` is `None` for a draw.
    pub fn add_result(&mut self, game: Preset, level: Level, has_won: Option<bool>) {
        let game = self.games.entry(game.to_string()).or_default();
        let [wins, draws, losses] = game.results.entry(level.to_string()).or_default();
        let count = match has_won {
            Some(true) => wins,
            None => draws,
            Some(false) => losses,
        };
        *count = count.saturating_add(1);
    }

    /// One above the highest level that the player has the better of. With none, it is the
    /// lowest one played, or one below that if it goes badly. It is `None` before the first game.
    pub fn suggested_level(&self, game: Preset) -> Option<Level> {
        let results = |number: &u8| {
            Level::new(*number).map(|level| self.results(game, level)).unwrap_or_default()
        };
        let lead = |number: &u8| {
            let [wins, _, losses] = results(number);
            i64::from(wins) - i64::from(losses)
        };
        let lowest = (1..=8).find(|number| results(number) != [0; 3])?;
        let suggested = match (1..=8).rfind(|number| lead(number) > 0) {
            Some(beaten) => beaten + 1,
            None if lead(&lowest) <= -2 => lowest - 1,
            None => lowest,
        };
        Level::new(suggested.clamp(1, 8))
    }

    pub fn rating(&self, game: Preset) -> i32 {
        self.of(game).and_then(|game| game.rating).unwrap_or(FIRST_RATING).clamp(0, 4000)
    }

    pub(in crate::desk) fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.of(puzzle.board().rules().preset())
            .is_some_and(|game| game.tried.contains(&moves_of(puzzle.board())))
    }

    /// Moves the rating as Elo's formula does after a game against the puzzle.
    pub(in crate::desk) fn add_attempt(&mut self, puzzle: &Puzzle, is_solved: bool) {
        let preset = puzzle.board().rules().preset();
        let rating = self.rating(preset);
        let game = self.games.entry(preset.to_string()).or_default();
        let expected = 1.0 / (1.0 + 10_f32.powf((puzzle.rating() as f32 - rating as f32) / 400.0));
        let step = (FIRST_STEP - 10.0 * game.tried.len() as f32).max(LEAST_STEP);
        game.rating = Some(rating + (step * (f32::from(is_solved) - expected)).round() as i32);
        game.tried.insert(moves_of(puzzle.board()));
    }

    /// Keeps the position before a proved blunder or missed win, to be solved at once and then again later.
    pub fn add_mistake(&mut self, before: &Board, review: &MoveReview, now: u64) {
        let position = stored_position(before);
        if review.is_proved()
            && review.grade() >= Grade::MissedWin
            && self.mistakes.iter().all(|known| known.position != position)
        {
            self.mistakes.push(Mistake { position, due: now, streak: 0 });
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
        }
    }

    /// The positions of the mistakes that are due, longest due first.
    pub fn due_mistakes(&self, now: u64) -> impl Iterator<Item = Board> {
        let mut due: Vec<&Mistake> =
            self.mistakes.iter().filter(|mistake| mistake.due <= now).collect();
        sort_by_key(&mut due, |mistake| mistake.due);
        let board = |mistake: &Mistake| {
            let record = Record::from_json(mistake.position.to_string().as_bytes()).ok()?;
            Some(record.game().board().clone())
        };
        due.into_iter().filter_map(board).filter(|board| !board.legal_moves().is_empty())
    }

    pub fn reschedule(&mut self, before: &Board, is_solved: bool, now: u64) {
        let position = stored_position(before);
        self.mistakes.retain_mut(|mistake| {
            if mistake.position != position {
                return true;
            }
            mistake.streak = if is_solved { mistake.streak.saturating_add(1) } else { 0 };
            let Some(wait) = INTERVALS.get(mistake.streak) else { return false };
            mistake.due = now + wait;
            true
        });
    }

    fn of(&self, game: Preset) -> Option<&GameProgress> {
        self.games.get(&game.to_string())
    }
}

fn moves_of(board: &Board) -> String {
    board.rules().format_moves(board.moves())
}

fn stored_position(board: &Board) -> Value {
    serde_json::from_str(&Record::from(&Game::from(board.clone())).to_json())
        .expect("a record is JSON")
}
