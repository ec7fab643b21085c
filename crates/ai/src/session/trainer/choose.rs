//! Which exercise comes next, and how it is put.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Point, Preset};

use super::lessons::{Step, steps};
use super::{Exercise, Source, Trainer};
use crate::runtime::fresh_seed;
use crate::session::seconds_now;
use crate::{Goal, MoveReview, Puzzle, Theme};

/// The next puzzle is one of this many nearest to the player's rating.
const NEAREST: usize = 6;

impl Trainer {
    /// One of the player's own mistakes if one is due, and else a puzzle near their rating.
    pub fn next_puzzle(&mut self, game: Preset) {
        self.game = game;
        let is_of_game = |board: &Board| puzzle_game(board.rules().preset()) == puzzle_game(game);
        let is_new = |board: &Board| *board != self.exercise.start;
        let due = self
            .progress
            .due_mistakes(seconds_now())
            .find(|board| is_of_game(board) && is_new(board));
        if let Some(board) = due.filter(|_| self.theme.is_none()) {
            let task = format!(
                "You once went wrong here. {} to play: find a good move.",
                board.rules().name_of(board.turn())
            );
            return self.begin(Exercise {
                start: board,
                source: Source::Mistake,
                task,
                answers: Vec::new(),
            });
        }
        let (mut puzzles, rating) =
            (Puzzle::all(puzzle_game(game)), self.progress.rating(puzzle_game(game)));
        puzzles.sort_by_cached_key(|puzzle| {
            let is_off_theme = self.theme.is_some_and(|theme| theme != puzzle.theme());
            (
                is_off_theme,
                !is_new(puzzle.board()),
                self.progress.has_tried(puzzle),
                rating.abs_diff(puzzle.rating() as i32),
            )
        });
        let is_like_first = |puzzle: &&Puzzle| {
            self.progress.has_tried(puzzle) == self.progress.has_tried(&puzzles[0])
                && self.theme.is_none_or(|_| puzzle.theme() == puzzles[0].theme())
        };
        let nearest: Vec<&Puzzle> =
            puzzles.iter().take(NEAREST).take_while(is_like_first).collect();
        if let Some(&puzzle) = nearest.choose(&mut Xoshiro256PlusPlus::seed_from_u64(fresh_seed()))
        {
            self.begin_puzzle(puzzle.clone());
        }
    }

    /// From now on, only puzzles of this theme are chosen.
    pub fn set_theme(&mut self, theme: Option<Theme>) {
        self.theme = theme;
    }

    pub fn begin_puzzle(&mut self, puzzle: Puzzle) {
        let (start, task, answers) =
            (puzzle.board().clone(), task_of(&puzzle), puzzle.answers().to_vec());
        self.game = start.rules().preset();
        self.begin(Exercise { start, source: Source::Puzzle(puzzle), task, answers });
    }

    /// The position before a weak move of a review.
    pub fn begin_retry(&mut self, before: Board, graded: &MoveReview) {
        let played = crate::session::place_name(before.rules(), graded.played());
        let task = format!(
            "{} to play. Find a better move than {played}.",
            before.rules().name_of(before.turn())
        );
        self.game = before.rules().preset();
        self.begin(Exercise {
            start: before,
            source: Source::Retry(graded.played()),
            task,
            answers: Vec::new(),
        });
    }

    /// A step of a game's lesson, from 0. After the last come its puzzles.
    pub fn begin_lesson(&mut self, game: Preset, index: usize) {
        self.game = game;
        let exercise = steps(game).get(index).and_then(|&step| match step {
            Step::Position { moves, task, answers, praise } => {
                let start = Board::from_moves(game.rules(), moves).ok()?;
                let answers: Vec<Point> = answers
                    .split_whitespace()
                    .filter_map(|answer| start.parse_move(answer).ok()?.point())
                    .collect();
                Some(Exercise {
                    start,
                    source: Source::Lesson(index, Some(praise)),
                    task: task.to_owned(),
                    answers,
                })
            }
            Step::Puzzle(theme, words) => {
                let puzzle = Puzzle::all(game)
                    .into_iter()
                    .find(|puzzle| puzzle.theme() == theme && puzzle.goal() != Goal::Defend)?;
                let (start, task) =
                    (puzzle.board().clone(), format!("{words} {}", task_of(&puzzle)));
                Some(Exercise {
                    start,
                    source: Source::Lesson(index, None),
                    task,
                    answers: puzzle.answers().to_vec(),
                })
            }
        });
        match exercise {
            Some(exercise) => self.begin(exercise),
            None => self.next_puzzle(game),
        }
    }

    /// The next step of a lesson, or the next puzzle. A puzzle that is skipped does not count.
    pub fn next(&mut self) {
        match self.exercise.source {
            Source::Lesson(index, _) => self.begin_lesson(self.game, index + 1),
            _ => self.next_puzzle(self.game),
        }
    }

    /// `Lesson, 2 of 7`, or what kind of puzzle this is.
    pub fn title(&self) -> String {
        match &self.exercise.source {
            Source::Lesson(index, _) => {
                format!("Lesson, {} of {}", index + 1, steps(self.game).len())
            }
            Source::Puzzle(puzzle) => format!(
                "Rated {}, you {}",
                puzzle.rating(),
                self.progress.rating(puzzle_game(self.game))
            ),
            Source::Mistake => "Your own slip".to_owned(),
            Source::Retry(_) => "Try again".to_owned(),
        }
    }
}

/// The game whose puzzles serve for this one.
pub fn puzzle_game(game: Preset) -> Preset {
    if Puzzle::GAMES.contains(&game) { game } else { Preset::Gomoku }
}

fn task_of(puzzle: &Puzzle) -> String {
    let (rules, turn) = (puzzle.board().rules(), puzzle.board().turn());
    match puzzle.goal() {
        Goal::Win(moves) => format!("{} to play and win in {moves}.", rules.name_of(turn)),
        Goal::Defend => {
            format!("{} to play. Most moves lose: find one that holds.", rules.name_of(turn))
        }
    }
}
