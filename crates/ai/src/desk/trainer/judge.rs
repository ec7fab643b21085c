//! Whether an answer is right, and what is said of it.

use rules::{Board, Move};

use super::{Response, Source, Standing, Trainer};
use crate::desk::refusal::Refusal;
use crate::desk::say;
use crate::desk::thinking::marks::Marks;
use crate::text::{Text, words};
use crate::{Goal, Grade, MoveReview, Verdict};

impl Trainer {
    /// For a step whose answers are all known. One of them may be a foul, which is then shown.
    pub(super) fn answer_lesson(&mut self, played: Move, praise: Text) -> Result<(), Refusal> {
        let answers = &self.exercise.answers;
        let is_right =
            played.point().is_some_and(|point| answers.is_empty() || answers.contains(&point));
        let fairness = Refusal::check_foul(&self.board, played.into());
        let response = if !is_right {
            fairness?;
            Response::of_words(Standing::Asking, say::not_there())
        } else if let Err(Refusal::Forbidden(_, foul)) = fairness {
            let marks = Marks { rings: foul.lines().concat(), ..Marks::default() };
            Response::new(Standing::Solved, praise, marks)
        } else {
            self.board.play(played)?;
            Response::of_words(Standing::Solved, praise)
        };
        self.respond(response);
        Ok(())
    }

    pub(super) fn take_judgement(&mut self, graded: &MoveReview) {
        let mut next = self.board.clone();
        next.play(graded.played()).expect("the move was checked");
        if !self.accepts(graded) {
            self.respond(refutation(graded, next));
            self.count(false);
            return;
        }
        self.board = next;
        if self.is_played_out()
            && let Some(reply) = graded.reply()
            && self.board.play(reply).is_ok()
        {
            let rules = self.board.rules();
            let is_slow = graded.grade() == Grade::Inaccuracy;
            let opponent = words::side(rules, graded.mover().opponent());
            let text = say::go_on(is_slow, opponent, words::place(rules, reply));
            self.respond(Response::of_words(Standing::Asking, text));
            return;
        }
        self.count(true);
        let text = match &self.exercise.source {
            Source::Puzzle(puzzle) if puzzle.goal() == Goal::Defend => say::solved_defence(),
            Source::Puzzle(puzzle) => say::solved(puzzle.theme().text()),
            Source::Lesson { .. } => say::that_wins(),
            Source::Mistake | Source::Retry { .. } => {
                let start = &self.exercise.start;
                say::right(words::place(start.rules(), graded.played()), graded.after().text(start))
            }
        };
        self.respond(Response::of_words(Standing::Solved, text));
    }

    /// Whether the exercise goes on to the win, and does not end with its first move.
    fn is_played_out(&self) -> bool {
        match &self.exercise.source {
            Source::Puzzle(puzzle) => puzzle.goal() != Goal::Defend,
            Source::Lesson { .. } => true,
            Source::Mistake | Source::Retry { .. } => false,
        }
    }

    /// A win must stay a win. Elsewhere a move must be as good as the best, as far as the engine can tell.
    fn accepts(&self, graded: &MoveReview) -> bool {
        let is_known = self.board == self.exercise.start
            && self.exercise.answers.iter().any(|&answer| graded.played() == answer);
        let wins = graded.after().verdict() == Some(Verdict::Win);
        let is_best = graded.grade() == Grade::Best;
        match &self.exercise.source {
            Source::Puzzle(puzzle) if puzzle.goal() == Goal::Defend => is_known || wins,
            Source::Puzzle(_) | Source::Lesson { .. } => is_known || wins || is_best,
            Source::Retry { played } if *played == graded.played() => false,
            Source::Mistake | Source::Retry { .. } => {
                let could_win = graded.before().verdict() == Some(Verdict::Win);
                is_best || (graded.grade() == Grade::Good && (wins || !could_win))
            }
        }
    }
}

/// What is wrong with a move that led to `next`, without giving the right one away.
fn refutation(graded: &MoveReview, next: Board) -> Response {
    if let Some(reason) = graded.refutation() {
        let marks = Marks::of_reason(reason, graded.played());
        return Response::new(Standing::Refuted, say::not_that(reason.text().clone()), marks);
    }
    let rules = next.rules();
    let sequel = match graded.reply() {
        Some(reply) => say::answers(words::side(rules, next.turn()), words::place(rules, reply)),
        None => say::game_ends(),
    };
    let text = match graded.after().verdict() {
        Some(Verdict::Win) => say::quicker_way(),
        Some(Verdict::Draw) => say::only_a_draw(sequel),
        Some(Verdict::Loss) | None if graded.before().verdict() == Some(Verdict::Win) => {
            say::no_win_in_sight(sequel)
        }
        Some(Verdict::Loss) | None => {
            let [after, before] =
                [graded.after(), graded.before()].map(|score| format!("{:.0}", score.chances()));
            say::chances_then(sequel, after, before)
        }
    };
    let line = graded.reply().into_iter().collect();
    let marks = Marks { board: Some(next), line, ..Marks::default() };
    Response::new(Standing::Refuted, say::not_that(text), marks)
}
