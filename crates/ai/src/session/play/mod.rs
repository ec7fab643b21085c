//! A game in progress. A front end calls [`Session::poll`] before it draws or
//! passes on a command, and draws from what the session says.

mod commands;
mod files;
mod thinking;
mod wording;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rules::{Action, Board, Game, Move, MoveError, Record, Stone};

use self::files::NamedFile;
use super::autosave::Autosave;
use super::gomocup::is_gomocup_game;
use super::replace::Consent;
use super::tags::Seating;
use super::timer::Timer;
use super::worker::{Task, Worker};
use super::{FileError, First, Hinting, Marks, Mode, Options, Progress, Store, Tally, printable};
use crate::runtime::fresh_seed;
use crate::{Analysis, MoveReview};

/// What stays the same from game to game.
#[derive(Clone, Debug)]
pub struct Context {
    pub store: Store,
    pub threads: usize,
    /// The least time between a move and the computer's reply, so that the eye can follow.
    pub pace: Duration,
    /// A Gomocup engine that takes the second seat at five in a row. No file can name one.
    pub guest: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Stone, Move),
    /// The player in this seat made a choice of Swap2.
    Chose(usize, Action),
    /// The guest engine failed, as this sentence says, and the game is paused.
    GuestFailed(String),
    Finished,
    HintReady,
    /// The coach offers to take the last move back.
    Offer,
    /// Play goes on, but is not being saved.
    SaveFailed(FileError),
}

#[derive(Debug)]
pub struct Session {
    context: Context,
    seating: Seating,
    game: Game,
    /// The game with its variations and comments, as of the last save.
    record: Record,
    seed: u64,
    timer: Option<Timer>,
    /// An earlier position that is being looked at.
    viewed: Option<Board>,
    is_paused: bool,
    worker: Worker,
    /// The computer's move, held back to keep the pace.
    reply: Option<Action>,
    has_coach: bool,
    /// Whether the coach has yet to look at the person's last move.
    is_unchecked: bool,
    offer: Option<MoveReview>,
    /// Whether this game's result is among the player's.
    is_counted: bool,
    hint: Option<Hinting>,
    wants_hint: bool,
    analysis: Option<Analysis>,
    wants_analysis: bool,
    is_analysis_complete: bool,
    wants_ponder: bool,
    has_pondered: bool,
    autosave: Autosave,
    /// The files that games were loaded from or saved to by name, latest last.
    named_files: Vec<NamedFile>,
    consent: Consent,
    events: Vec<Event>,
    now: Instant,
    turn_began: Instant,
}

impl Session {
    /// A session at the start of a game. Nothing runs or is saved before the first poll.
    pub fn new(context: Context, options: Options, now: Instant) -> Session {
        let mut session = Session {
            seating: Seating { options, black_seat: 0, earlier: Tally::default() },
            game: Game::new(options.rules),
            record: Record::new(options.rules),
            seed: 0,
            timer: None,
            viewed: None,
            is_paused: false,
            worker: Worker::new(context.threads, context.guest.as_deref()),
            reply: None,
            has_coach: false,
            is_unchecked: false,
            offer: None,
            is_counted: false,
            hint: None,
            wants_hint: false,
            analysis: None,
            wants_analysis: false,
            is_analysis_complete: false,
            wants_ponder: false,
            has_pondered: false,
            autosave: Autosave::new(context.store.clone()),
            named_files: Vec::new(),
            consent: Consent::default(),
            events: Vec::new(),
            now,
            turn_began: now,
            context,
        };
        session.start(options);
        session
    }

    /// Runs the clock, takes what the engine has found and sets it to work. It never waits.
    pub fn poll(&mut self, now: Instant) -> Vec<Event> {
        self.tick(now);
        self.collect_reports();
        self.assign_work();
        self.events.extend(self.autosave.new_fault().map(Event::SaveFailed));
        std::mem::take(&mut self.events)
    }

    /// Whether something will change without a command, so that polling must go on.
    pub fn is_active(&self) -> bool {
        let is_awaited = self.due_task().is_some_and(|task| task != Task::Ponder);
        is_awaited || self.autosave.is_writing() || !self.events.is_empty()
    }

    /// Whether the computer is to move, or a hint is on its way.
    pub fn is_thinking(&self) -> bool {
        matches!(
            self.due_task(),
            Some(Task::Move(_) | Task::GuestMove | Task::Hint | Task::Judge(_))
        )
    }

    pub fn store(&self) -> &Store {
        &self.context.store
    }

    pub fn options(&self) -> Options {
        self.seating.options
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position to draw: the game's, or an earlier one.
    pub fn shown(&self) -> &Board {
        self.viewed.as_ref().unwrap_or(self.game.board())
    }

    pub fn is_viewing(&self) -> bool {
        self.viewed.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn seat_of(&self, stone: Stone) -> usize {
        self.seating.seat_of(stone, &self.game)
    }

    /// Whether a person acts next. During Swap2 that need not be the side to move.
    pub fn is_humans_turn(&self) -> bool {
        self.seating.is_humans_turn(&self.game)
    }

    /// The program's name, if the guest engine has this seat.
    pub fn guest_in(&self, seat: usize) -> Option<String> {
        let is_seated = seat == 1
            && !self.options().mode.is_human(seat)
            && is_gomocup_game(self.options().rules);
        let name =
            self.context.guest.as_ref().filter(|_| is_seated)?.file_stem()?.to_string_lossy();
        Some(printable(name.strip_prefix("pbrain-").unwrap_or(&name)))
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn is_human(&self, stone: Stone) -> bool {
        self.options().mode.is_human(self.seat_of(stone))
    }

    /// The running score, with this game once it is over.
    pub fn tally(&self) -> Tally {
        let mut tally = self.seating.earlier;
        if let Some(outcome) = self.game.outcome() {
            let count = outcome
                .winner()
                .map_or(&mut tally.draws, |winner| &mut tally.wins[self.seat_of(winner)]);
            *count = count.saturating_add(1);
        }
        tally
    }

    pub fn time_left(&self, stone: Stone) -> Option<Duration> {
        Some(self.timer.as_ref()?.clock.remaining(stone))
    }

    /// The side whose clock is running. Clocks start after the first move.
    pub fn running_clock(&self) -> Option<Stone> {
        let is_under_way = !self.game.played().is_empty() && self.game.outcome().is_none();
        (self.timer.is_some()
            && is_under_way
            && !self.is_paused
            && !self.is_unchecked
            && self.offer.is_none())
        .then(|| self.game.actor())
    }

    pub fn hint(&self) -> Option<&Hinting> {
        self.hint.as_ref().filter(|_| !self.is_viewing())
    }

    /// The blunder that the coach offers to take back. `undo` accepts, and `decline` plays on.
    pub fn offer(&self) -> Option<&MoveReview> {
        self.offer.as_ref()
    }

    /// What the hint or the coach draws on the board.
    pub fn marks(&self) -> Marks {
        let offer = self.offer().filter(|_| !self.is_viewing());
        let warning =
            offer.and_then(|offer| Some(Marks::of_reason(offer.refutation()?, offer.played())));
        warning.or(self.hint().map(Hinting::marks)).unwrap_or_default()
    }

    /// What live analysis has found of the position shown.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// Stops the engine and the clocks until the next poll, for while a menu is open.
    pub fn suspend(&mut self) {
        self.forget_position();
        self.save_clock();
        if let Some(timer) = &mut self.timer {
            timer.suspend();
        }
    }

    /// Starts a new series of games.
    pub fn start(&mut self, options: Options) {
        let seed = options.seed.unwrap_or_else(fresh_seed);
        let black_seat = match options.first {
            First::One => 0,
            First::Two => 1,
            First::Random => (seed % 2) as usize,
        };
        let seating = Seating { options, black_seat, earlier: Tally::default() };
        self.replace_game(seating, Record::new(options.rules), None);
    }

    /// Starts again with the same options, and keeps the score.
    pub fn restart(&mut self) {
        let (Seating { options, black_seat, .. }, earlier) = (self.seating, self.tally());
        self.start(options);
        self.seating.earlier = earlier;
        if options.first != First::Random {
            self.seating.black_seat = black_seat;
        }
    }

    /// Starts again with the colours exchanged.
    pub fn rematch(&mut self) {
        let black_seat = 1 - self.seating.black_seat;
        self.restart();
        self.seating.black_seat = black_seat;
    }

    fn replace_game(&mut self, seating: Seating, record: Record, clock: Option<rules::Clock>) {
        self.save_clock();
        self.autosave.start_afresh();
        self.named_files.iter_mut().for_each(NamedFile::leave);
        self.seating = seating;
        self.game = record.game();
        self.record = record;
        self.seed = seating.options.seed.unwrap_or_else(fresh_seed);
        self.timer = seating.options.clock.map(|control| {
            Timer::new(control.clock(), clock.unwrap_or(control.clock()), self.game.played().len())
        });
        (self.viewed, self.is_paused, self.is_counted) =
            (None, false, self.game.outcome().is_some());
        self.events.clear();
        self.forget_position();
    }

    fn act(&mut self, action: Action) -> Result<(), MoveError> {
        let (mover, actor, was_swapped) =
            (self.game.board().turn(), self.game.actor(), self.game.is_swapped());
        let seat = self.seat_of(actor);
        self.game.act(action)?;
        if action.ending().is_none() {
            let chose = Event::Chose(seat, action);
            self.events.push(action.as_move().map_or(chose, |played| Event::Moved(mover, played)));
            if let Some(timer) = &mut self.timer {
                timer.complete_move(
                    actor,
                    self.game.is_swapped() != was_swapped,
                    self.game.played().len(),
                );
            }
        }
        if let Some(outcome) = self.game.outcome() {
            self.events.push(Event::Finished);
            self.count_result(outcome.winner());
        }
        self.forget_position();
        self.save();
        Ok(())
    }

    /// A game counts once, with its first end, and only at a preset's own line length.
    fn count_result(&mut self, winner: Option<Stone>) {
        let Options { rules, mode, level, .. } = self.options();
        let is_usual =
            rules.connect() == rules.preset().rules().connect() && self.guest_in(1).is_none();
        if !std::mem::replace(&mut self.is_counted, true) && mode == Mode::Computer && is_usual {
            let has_won = winner.map(|winner| self.is_human(winner));
            self.update_progress(|progress| progress.add_result(rules.preset(), level, has_won));
        }
    }

    /// If the game cannot be saved either, that has been said.
    fn update_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let fault =
            Progress::update(self.store(), change).err().filter(|_| self.autosave.flush().is_ok());
        self.events.extend(self.store().news(fault).map(Event::SaveFailed));
    }

    /// Drops all that was known, or was being worked out, about the position before.
    fn forget_position(&mut self) {
        self.worker.cancel();
        (self.reply, self.hint, self.wants_hint) = (None, None, false);
        (self.is_unchecked, self.offer, self.has_pondered) = (false, None, false);
        self.forget_analysis();
        self.turn_began = self.now;
    }

    /// The part of a poll that runs the clock. After it, a command is charged the right time.
    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        let running = self.running_clock();
        if let Some(timer) = &mut self.timer {
            timer.tick(running, self.now);
        }
        if let Some(stone) = running.filter(|&stone| self.time_left(stone) == Some(Duration::ZERO))
        {
            self.act(Action::TimeOut(stone)).expect("a clock runs only during a game");
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.save_clock();
        // Nobody is left to tell of a fault.
        let _ = self.autosave.flush();
    }
}
