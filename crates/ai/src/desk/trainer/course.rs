//! Leads through a game's course, up to its finish.

use rules::{Board, Preset};

use super::exercise::{Exercise, Source, puzzle_game};
use super::steps::{Step, steps, summary};
use super::{Response, Standing, Trainer};
use crate::desk::event::Event;
use crate::desk::say;
use crate::text::{Text, words};
use crate::{Goal, Puzzle};

impl Trainer {
    pub(in crate::desk) fn begin_course(&mut self, game: Preset) {
        self.game = game;
        self.solved_steps = 0;
        self.begin_step(0);
    }

    /// It counts from 0.
    pub(super) fn begin_step(&mut self, index: usize) {
        match steps(self.game).get(index).and_then(|&step| exercise(self.game, index, step)) {
            Some(exercise) => self.begin(exercise),
            None => self.finish_course(),
        }
    }

    fn finish_course(&mut self) {
        let game = self.game;
        let task = say::course_finished(words::preset(game), self.solved_steps, steps(game).len());
        self.begin(Exercise::new(self.board.clone(), Source::Finish, task));
        let advice = Text::sentences([summary(game), say::after_course()]);
        self.response = Response::of_words(Standing::Solved, advice);
        self.events.push(Event::CourseFinished);
        self.update_progress(|progress| progress.finish_course(game));
    }
}

fn exercise(game: Preset, index: usize, step: Step) -> Option<Exercise> {
    match step {
        Step::Position { moves, task, answers, praise } => {
            let start = Board::from_moves(game.rules(), moves).ok()?;
            let point = |answer: &str| start.parse_move(answer).ok()?.point();
            let answers = answers.split_whitespace().filter_map(point).collect();
            let source = Source::Lesson { index, praise: Some(praise()) };
            Some(Exercise { start, source, task: task(), answers })
        }
        Step::Puzzle(theme, introduction) => {
            let suits = |puzzle: &Puzzle| puzzle.theme() == theme && puzzle.goal() != Goal::Defend;
            let plain =
                Exercise::of_puzzle(Puzzle::all(puzzle_game(game)).into_iter().find(suits)?);
            Some(Exercise {
                source: Source::Lesson { index, praise: None },
                task: Text::sentences([introduction(), plain.task]),
                ..plain
            })
        }
    }
}
