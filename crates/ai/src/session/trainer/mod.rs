//! Puzzles, lessons and second tries: a position, a move to find, and the engine as judge.

mod choose;
mod lessons;

use std::time::Duration;

use rules::{Board, Game, Move, Point, Preset};

pub use self::choose::puzzle_game;
use super::worker::{Report, Task, Worker};
use super::{
    Context, Document, FileError, Hinting, Marks, Progress, Refusal, Store, place_name, seconds_now,
};
use crate::{Goal, Grade, Limits, MoveReview, Puzzle, Theme, Verdict};

/// For each of the judge's searches. One that finds a proof ends at once.
const JUDGE_TIME: Duration = Duration::from_millis(700);

#[derive(Debug)]
struct Exercise {
    start: Board,
    source: Source,
    task: String,
    /// First moves that are known to be right. The judge decides on others.
    answers: Vec<Point>,
}

#[derive(Debug)]
enum Source {
    Puzzle(Puzzle),
    Mistake,
    /// With the move that was played in the game.
    Retry(Move),
    /// The step, and for one that needs no judge what is said when it is done.
    Lesson(usize, Option<&'static str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Asking,
    Judging(Move),
    /// The wrong move stands on the board, with its refutation.
    Refuted,
    Solved,
}

#[derive(Debug)]
pub struct Trainer {
    store: Store,
    progress: Progress,
    game: Preset,
    theme: Option<Theme>,
    exercise: Exercise,
    /// With the moves that were accepted, and the answers to them.
    board: Board,
    standing: Standing,
    /// What was last said, and drawn with it.
    said: String,
    marks: Marks,
    hint: Option<Hinting>,
    wants_hint: bool,
    /// Whether the attempt has been counted: at its first slip or hint, or when it is solved.
    is_counted: bool,
    worker: Worker,
    fault: Option<FileError>,
    is_storing: bool,
}

impl Trainer {
    /// It has no exercise until one is begun.
    pub fn new(context: &Context) -> Trainer {
        let (progress, board) =
            (Progress::load(&context.store), Board::new(Preset::Gomoku.rules()));
        Trainer {
            store: context.store.clone(),
            fault: progress.as_ref().err().cloned(),
            is_storing: progress.is_ok(),
            progress: progress.unwrap_or_default(),
            game: Preset::Gomoku,
            theme: None,
            exercise: Exercise {
                start: board.clone(),
                source: Source::Mistake,
                task: String::new(),
                answers: Vec::new(),
            },
            board,
            standing: Standing::Solved,
            said: String::new(),
            marks: Marks::default(),
            hint: None,
            wants_hint: false,
            is_counted: true,
            worker: Worker::new(context.threads, None),
        }
    }

    pub fn game(&self) -> Preset {
        self.game
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn is_retry(&self) -> bool {
        matches!(self.exercise.source, Source::Retry(_))
    }

    /// The position in which the next move is made.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side that the player has.
    pub fn side(&self) -> rules::Stone {
        self.exercise.start.turn()
    }

    pub fn marks(&self) -> Marks {
        self.hint.as_ref().map_or_else(|| self.marks.clone(), Hinting::marks)
    }

    pub fn task(&self) -> &str {
        &self.exercise.task
    }

    /// The answer to the last move, or the hint.
    pub fn feedback(&self) -> String {
        self.hint.as_ref().map_or_else(|| self.said.clone(), Hinting::text)
    }

    /// After a wrong move, the next one is made in its place.
    pub fn play(&mut self, played: impl Into<Move>) -> Result<(), Refusal> {
        let played: Move = played.into();
        match self.standing {
            Standing::Judging(_) => return Err(Refusal::ComputersTurn),
            Standing::Solved => return Err(Refusal::Solved),
            Standing::Asking | Standing::Refuted => self.board.check(played)?,
        }
        let foul = Refusal::check_foul(&self.board, played.into());
        if let Source::Lesson(_, Some(praise)) = self.exercise.source {
            return self.answer_lesson(played, praise, foul);
        }
        foul?;
        let mut shown = self.board.clone();
        shown.play(played)?;
        self.say(
            Standing::Judging(played),
            String::new(),
            Marks { board: Some(shown), ..Marks::default() },
        );
        Ok(())
    }

    /// Takes a wrong move back. Returns whether there was one.
    pub fn take_back(&mut self) -> bool {
        let was_wrong = self.standing == Standing::Refuted;
        if was_wrong {
            self.say(Standing::Asking, String::new(), Marks::default());
        }
        was_wrong
    }

    /// Each request gives more away, and the attempt no longer counts as solved.
    pub fn request_hint(&mut self) -> Result<(), Refusal> {
        self.take_back();
        match (self.standing, &mut self.hint, &self.exercise.source) {
            (Standing::Solved, ..) => return Err(Refusal::Solved),
            (Standing::Judging(_), ..) => return Err(Refusal::ComputersTurn),
            (_, _, Source::Lesson(_, Some(_))) => {
                let answer = self.exercise.answers.first().copied().or(self
                    .board
                    .legal_moves()
                    .first()
                    .copied());
                let text = answer
                    .map(|point| format!("Hint: try {}.", place_name(self.board.rules(), point)));
                self.say(
                    Standing::Asking,
                    text.unwrap_or_default(),
                    Marks { hint: answer.into_iter().collect(), ..Marks::default() },
                );
            }
            (_, Some(hint), _) => hint.advance(),
            (_, None, _) => self.wants_hint = true,
        }
        self.count(false);
        Ok(())
    }

    /// Takes what the engine has found and sets it to work. It never waits. Returns a new fault in saving.
    pub fn poll(&mut self) -> Option<FileError> {
        match self.worker.take() {
            Some(Report::Judged(Some(graded))) => self.take_judgement(&graded),
            Some(Report::Hint(hint)) => {
                (self.hint, self.wants_hint) = (hint.map(Hinting::new), false)
            }
            _ => {}
        }
        if let Some(task) = self.due_task().filter(|&task| self.worker.task() != Some(task)) {
            self.worker.start(
                task,
                &Game::from(self.board.clone()),
                Limits::default().with_time(JUDGE_TIME),
                0,
            );
        }
        self.store.news(self.fault.take())
    }

    pub fn is_thinking(&self) -> bool {
        self.due_task().is_some()
    }

    /// Blocks until the engine has something for the next poll, or for `timeout` at most.
    pub fn wait(&mut self, timeout: Duration) {
        self.worker.wait(timeout);
    }

    /// Reads the stored progress again, since a review may have added mistakes.
    pub fn refresh(&mut self) {
        if let Some(progress) = Progress::load(&self.store).ok().filter(|_| self.is_storing) {
            self.progress = progress;
        }
    }

    fn due_task(&self) -> Option<Task> {
        match self.standing {
            Standing::Judging(played) => Some(Task::Judge(played)),
            _ => self.wants_hint.then_some(Task::Hint),
        }
    }

    fn begin(&mut self, exercise: Exercise) {
        (self.board, self.exercise, self.is_counted) = (exercise.start.clone(), exercise, false);
        self.say(Standing::Asking, String::new(), Marks::default());
    }

    fn say(&mut self, standing: Standing, text: String, marks: Marks) {
        self.worker.cancel();
        (self.standing, self.said, self.marks, self.hint, self.wants_hint) =
            (standing, text, marks, None, false);
    }

    fn answer_lesson(
        &mut self,
        played: Move,
        praise: &str,
        foul: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let answers = &self.exercise.answers;
        if !played.point().is_some_and(|point| answers.is_empty() || answers.contains(&point)) {
            foul?;
            self.say(
                Standing::Asking,
                "Not there. Try another move, or ask for a hint.".to_owned(),
                Marks::default(),
            );
        } else if let Err(Refusal::Forbidden(_, foul)) = foul {
            self.say(
                Standing::Solved,
                praise.to_owned(),
                Marks { rings: foul.lines().concat(), ..Marks::default() },
            );
        } else {
            self.board.play(played)?;
            self.say(Standing::Solved, praise.to_owned(), Marks::default());
        }
        Ok(())
    }

    fn take_judgement(&mut self, graded: &MoveReview) {
        let (rules, played) = (self.board.rules(), graded.played());
        let mut next = self.board.clone();
        next.play(played).expect("the move was checked");
        if !self.accepts(graded) {
            let (text, marks) = refutation(graded, next);
            self.say(Standing::Refuted, format!("Not that. {text}"), marks);
            return self.count(false);
        }
        self.board = next;
        let plays_on = matches!(&self.exercise.source, Source::Puzzle(puzzle) if puzzle.goal() != Goal::Defend)
            || matches!(self.exercise.source, Source::Lesson(..));
        if let Some(reply) =
            graded.reply().filter(|&reply| plays_on && self.board.play(reply).is_ok())
        {
            let is_slow = graded.grade() == Grade::Inaccuracy;
            let text = format!(
                "{} {} answers {}; go on.",
                if is_slow { "That wins too, but more slowly." } else { "Good." },
                rules.name_of(graded.mover().opponent()),
                place_name(rules, reply)
            );
            return self.say(Standing::Asking, text, Marks::default());
        }
        self.count(true);
        let text = match &self.exercise.source {
            Source::Puzzle(puzzle) if puzzle.goal() == Goal::Defend => {
                "Solved: that holds.".to_owned()
            }
            Source::Puzzle(puzzle) => format!("Solved. The theme was: {}.", puzzle.theme()),
            Source::Lesson(..) => "That wins.".to_owned(),
            _ => format!(
                "Right: {} is good. {}.",
                place_name(rules, played),
                graded.after().describe(&self.exercise.start)
            ),
        };
        self.say(Standing::Solved, text, Marks::default());
    }

    /// A win must stay a win. Elsewhere a move must be as good as the best, as far as the engine can tell.
    fn accepts(&self, graded: &MoveReview) -> bool {
        let is_known = self.board == self.exercise.start
            && self.exercise.answers.iter().any(|&answer| graded.played() == answer);
        let wins = graded.after().verdict() == Some(Verdict::Win);
        match &self.exercise.source {
            Source::Puzzle(puzzle) if puzzle.goal() == Goal::Defend => is_known || wins,
            Source::Puzzle(_) | Source::Lesson(..) => {
                is_known || wins || graded.grade() == Grade::Best
            }
            Source::Retry(old) if *old == graded.played() => false,
            _ if graded.before().verdict() == Some(Verdict::Win) => {
                graded.grade() == Grade::Best || (wins && graded.grade() == Grade::Good)
            }
            _ => graded.grade() <= Grade::Good,
        }
    }

    fn count(&mut self, is_solved: bool) {
        if std::mem::replace(&mut self.is_counted, true)
            || matches!(self.exercise.source, Source::Retry(_) | Source::Lesson(..))
        {
            return;
        }
        let record = |progress: &mut Progress| match &self.exercise.source {
            Source::Puzzle(puzzle) => progress.add_attempt(puzzle, is_solved),
            _ => progress.reschedule(&self.exercise.start, is_solved, seconds_now()),
        };
        match self.is_storing.then(|| Progress::update(&self.store, record)) {
            Some(Ok(progress)) => self.progress = progress,
            // After one fault, progress lasts only as long as the program.
            failed => {
                (self.fault, self.is_storing) =
                    (self.fault.take().or(failed.and_then(Result::err)), false);
                record(&mut self.progress);
            }
        }
    }
}

/// What is wrong with a move that led to `next`, without giving the right one away.
fn refutation(graded: &MoveReview, next: Board) -> (String, Marks) {
    if let Some(reason) = graded.refutation() {
        return (reason.to_string(), Marks::of_reason(reason, graded.played()));
    }
    let (rules, line) = (next.rules(), graded.reply().into_iter().collect());
    let answer = graded.reply().map(|reply| {
        format!("{} answers {}", rules.name_of(next.turn()), place_name(rules, reply))
    });
    let answer = answer.unwrap_or("The game ends".to_owned());
    let text = match (graded.before().verdict(), graded.after().verdict()) {
        (_, Some(Verdict::Win)) => "It wins, but there is a quicker way.".to_owned(),
        (_, Some(Verdict::Draw)) => format!("{answer}, and it is only a draw."),
        (Some(Verdict::Win), _) => format!("{answer}, and no forced win is in sight."),
        _ => format!(
            "{answer}. Your chances are then about {:.0}%, and could be {:.0}%.",
            graded.after().chances(),
            graded.before().chances()
        ),
    };
    (text, Marks { board: Some(next), line, ..Marks::default() })
}
