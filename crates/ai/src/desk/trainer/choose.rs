//! Which exercise comes next, and how it is put.

use rand::seq::IndexedRandom;
use rules::{Board, Preset};

use super::lessons::{Step, steps};
use super::{Exercise, Source, Trainer};
use crate::desk::say;
use crate::runtime::sort_by_key;
use crate::text::{Text, words};
use crate::{Goal, MoveReview, Puzzle, Theme};

/// The next puzzle is one of this many nearest to the player's rating.
const NEAREST: usize = 6;

impl Trainer {
    /// `Lesson, 2 of 7`, or what kind of puzzle this is.
    pub fn title(&self) -> Text {
        match &self.exercise.source {
            Source::Lesson { index, .. } => say::lesson_title(index + 1, steps(self.game).len()),
            Source::Puzzle(puzzle) => {
                say::puzzle_title(puzzle.rating(), self.progress.rating(puzzle_game(self.game)))
            }
            Source::Mistake => say::mistake_title(),
            Source::Retry { .. } => say::retry_title(),
        }
    }

    /// One of the player's own mistakes if one is due, and else a puzzle near their rating.
    pub(in crate::desk) fn next_puzzle(&mut self, game: Preset) {
        self.game = game;
        self.load_progress();
        if let Some(start) = self.due_mistake() {
            let task = say::mistake_task(side_to_move(&start));
            self.begin(Exercise { start, source: Source::Mistake, task, answers: Vec::new() });
        } else if let Some(puzzle) = self.suitable_puzzles().choose(&mut self.dice) {
            self.begin_puzzle(puzzle.clone());
        }
    }

    pub(in crate::desk) fn set_theme(&mut self, theme: Option<Theme>) {
        self.theme = theme;
    }

    pub(in crate::desk) fn begin_puzzle(&mut self, puzzle: Puzzle) {
        self.game = puzzle.board().rules().preset();
        self.load_progress();
        self.begin(Exercise {
            start: puzzle.board().clone(),
            task: task_of(&puzzle),
            answers: puzzle.answers().to_vec(),
            source: Source::Puzzle(puzzle),
        });
    }

    /// The position before a weak move of a review.
    pub(in crate::desk) fn begin_retry(&mut self, before: Board, graded: &MoveReview) {
        let played = graded.played();
        let task = say::retry_task(side_to_move(&before), words::place(before.rules(), played));
        self.game = before.rules().preset();
        let source = Source::Retry { played };
        self.begin(Exercise { start: before, source, task, answers: Vec::new() });
    }

    /// A step of a game's lesson, from 0. After the last come its puzzles.
    pub(in crate::desk) fn begin_lesson(&mut self, game: Preset, index: usize) {
        self.game = game;
        match lesson_exercise(game, index) {
            Some(exercise) => self.begin(exercise),
            None => self.next_puzzle(game),
        }
    }

    pub(in crate::desk) fn next_exercise(&mut self) {
        match self.exercise.source {
            Source::Lesson { index, .. } => self.begin_lesson(self.game, index + 1),
            Source::Puzzle(_) | Source::Mistake | Source::Retry { .. } => {
                self.next_puzzle(self.game);
            }
        }
    }

    fn due_mistake(&self) -> Option<Board> {
        if self.theme.is_some() {
            return None;
        }
        let mut due = self.progress.due_mistakes(self.store.clock.unix_seconds());
        due.find(|board| {
            let is_of_game = puzzle_game(board.rules().preset()) == puzzle_game(self.game);
            is_of_game && *board != self.exercise.start
        })
    }

    /// Those nearest to the player's rating, of the theme and untried for as long as there are any.
    fn suitable_puzzles(&self) -> Vec<Puzzle> {
        let game = puzzle_game(self.game);
        let rating = self.progress.rating(game);
        let drawbacks = |puzzle: &Puzzle| {
            let is_off_theme = self.theme.is_some_and(|theme| theme != puzzle.theme());
            let is_current = *puzzle.board() == self.exercise.start;
            (is_off_theme, is_current, self.progress.has_tried(puzzle))
        };
        let mut puzzles = Puzzle::all(game);
        sort_by_key(&mut puzzles, |puzzle| {
            (drawbacks(puzzle), rating.abs_diff(puzzle.rating() as i32))
        });
        puzzles.truncate(NEAREST);
        let fewest = puzzles.first().map(drawbacks);
        puzzles.retain(|puzzle| Some(drawbacks(puzzle)) == fewest);
        puzzles
    }
}

/// The game whose puzzles serve for this one.
pub fn puzzle_game(game: Preset) -> Preset {
    if Puzzle::GAMES.contains(&game) { game } else { Preset::Gomoku }
}

fn lesson_exercise(game: Preset, index: usize) -> Option<Exercise> {
    match *steps(game).get(index)? {
        Step::Position { moves, task, answers, praise } => {
            let start = Board::from_moves(game.rules(), moves).ok()?;
            let point = |answer: &str| start.parse_move(answer).ok()?.point();
            let answers = answers.split_whitespace().filter_map(point).collect();
            let source = Source::Lesson { index, praise: Some(praise()) };
            Some(Exercise { start, source, task: task(), answers })
        }
        Step::Puzzle(theme, introduction) => {
            let suits = |puzzle: &Puzzle| puzzle.theme() == theme && puzzle.goal() != Goal::Defend;
            let puzzle = Puzzle::all(game).into_iter().find(suits)?;
            Some(Exercise {
                start: puzzle.board().clone(),
                source: Source::Lesson { index, praise: None },
                task: Text::sentences([introduction(), task_of(&puzzle)]),
                answers: puzzle.answers().to_vec(),
            })
        }
    }
}

fn task_of(puzzle: &Puzzle) -> Text {
    let side = side_to_move(puzzle.board());
    match puzzle.goal() {
        Goal::Win(moves) => say::win_task(side, moves),
        Goal::Defend => say::defend_task(side),
    }
}

fn side_to_move(board: &Board) -> Text {
    words::side(board.rules(), board.turn())
}
