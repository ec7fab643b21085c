//! A game that a server referees. Commands become requests, and only the server's states change the board.
//!
//! Here seat 0 is always the person's, whichever seat they have at the server.

use std::rc::Rc;
use std::time::Duration;

use rules::{Game, Record, Stone};

use super::Play;
use crate::desk::event::Event;
use crate::desk::files::error::FileError;
use crate::desk::files::import::FileRequest;
use crate::desk::files::store::Store;
use crate::desk::online::connection::{Connection, Heard};
use crate::desk::online::ticket::Ticket;
use crate::desk::online::{
    Awaited, Fault, Hello, Link, News, Offer, Request, Seated, State, Terms, VERSION, say,
};
use crate::desk::options::{First, Mode, Options};
use crate::desk::players::{Player, Seating, Tally};
use crate::desk::ports::network::Network;
use crate::desk::refusal::Refusal;
use crate::text::Text;

#[derive(Debug)]
pub(in crate::desk) struct Remote {
    pub ticket: Ticket,
    pub connection: Connection,
    /// The latest. A game that was opened from its file has none at first.
    state: Option<State>,
}

impl Remote {
    /// `name` counts only when a seat is first taken.
    pub fn new(
        network: &Rc<dyn Network>,
        ticket: Ticket,
        name: String,
        create: Option<Terms>,
    ) -> Remote {
        let secret = Some(ticket.secret().to_owned());
        let hello = Hello { version: VERSION, secret, name, create };
        Remote::with_hello(network, ticket, hello, false)
    }

    /// For a seat that the server has granted before.
    pub fn resuming(network: &Rc<dyn Network>, ticket: Ticket) -> Remote {
        let secret = Some(ticket.secret().to_owned());
        let hello = Hello { version: VERSION, secret, name: String::new(), create: None };
        Remote::with_hello(network, ticket, hello, true)
    }

    fn with_hello(
        network: &Rc<dyn Network>,
        ticket: Ticket,
        hello: Hello,
        is_known: bool,
    ) -> Remote {
        let connection = Connection::new(Rc::clone(network), ticket.link.clone(), hello, is_known);
        Remote { ticket, connection, state: None }
    }

    /// Who has a seat of ours.
    fn seated(&self, seat: usize) -> Option<&Seated> {
        let state = self.state.as_ref()?;
        state.players[across(state, seat)].as_ref()
    }

    fn keep_round(
        &mut self,
        store: &Store,
        round: u32,
        file: Option<&std::path::Path>,
    ) -> Result<(), FileError> {
        self.ticket.note_round(round, file);
        self.ticket.keep(store)
    }
}

/// Turns a seat of the server's into ours, or back.
fn across(state: &State, seat: usize) -> usize {
    if state.you == Some(1) { 1 - seat } else { seat }
}

fn seating_of(state: &State, usual: Options) -> Seating {
    let first_seat = across(state, state.terms.first);
    let options = Options {
        rules: state.terms.rules,
        mode: Mode::Online,
        first: if first_seat == 0 { First::One } else { First::Two },
        clock: state.terms.clock,
        ..usual
    };
    let wins = [0, 1].map(|seat| state.wins[across(state, seat)]);
    let mut seating = Seating::new(options, first_seat);
    seating.earlier = Tally { wins, draws: state.draws };
    if state.you.is_none() {
        seating.players = [Player::Remote; 2];
    }
    seating
}

/// What front ends show.
impl Play {
    pub fn is_online(&self) -> bool {
        self.remote.is_some()
    }

    /// What brings a friend or a watcher to this game.
    pub fn link(&self) -> Option<&Link> {
        Some(&self.remote.as_ref()?.ticket.link)
    }

    /// Whether hints, the coach and analysis are off.
    pub fn forbids_aids(&self) -> bool {
        self.is_online() && self.game().outcome().is_none()
    }

    /// Once the game is over, only a fault of the connection or a request is waited for.
    pub fn awaited(&self) -> Option<Awaited> {
        let remote = self.remote.as_ref()?;
        if remote.connection.end().is_some() {
            Some(Awaited::Nothing)
        } else if !remote.connection.is_up() {
            Some(Awaited::Connection)
        } else if remote.connection.is_awaiting_answer() {
            Some(Awaited::Answer)
        } else if self.awaits_friend() {
            Some(Awaited::Friend)
        } else {
            (self.game().outcome().is_none() && !self.is_persons_turn()).then_some(Awaited::Move)
        }
    }

    /// Whether the other seat is known to be free.
    pub fn awaits_friend(&self) -> bool {
        let state = self.remote.as_ref().and_then(|remote| remote.state.as_ref());
        state.is_some_and(|state| state.players[1].is_none())
    }

    pub fn is_remote(&self, seat: usize) -> bool {
        self.players()[seat] == Player::Remote
    }

    /// Whether this seat's player is elsewhere, and is known to have no connection.
    pub fn is_absent(&self, seat: usize) -> bool {
        let remote = self.remote.as_ref().filter(|remote| remote.connection.is_up());
        remote.and_then(|remote| remote.seated(seat)).is_some_and(|seated| !seated.connected)
    }

    pub fn awaited_text(&self, awaited: Awaited) -> Text {
        let Some(remote) = &self.remote else { return Text::EMPTY };
        match awaited {
            Awaited::Friend => say::waiting_for_friend(),
            Awaited::Move => say::waiting_for(self.seat_name(self.seat_of(self.game().actor()))),
            Awaited::Answer => say::sending(),
            Awaited::Connection if remote.state.is_none() => say::connecting(),
            Awaited::Connection => say::reconnecting(),
            Awaited::Nothing => say::ended(remote.connection.end().cloned().unwrap_or_default()),
        }
    }

    /// Who is missing, and how many watch. An offer takes the room of the second.
    pub(in crate::desk) fn company_text(&self) -> Text {
        let absent = [0, 1].into_iter().filter(|&seat| self.is_absent(seat));
        let state = self.remote.as_ref().and_then(|remote| remote.state.as_ref());
        let watchers = state.map(|state| state.watchers);
        let watchers = watchers.filter(|&count| count > 0 && self.table.offer.is_none());
        let absences = absent.map(|seat| say::left(self.seat_name(seat)));
        Text::sentences(absences.chain(watchers.map(say::watchers)))
    }

    pub(super) fn has_heard_from_server(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.state.is_some())
    }

    /// The name that this seat's player gave the server.
    pub(super) fn given_name(&self, seat: usize) -> Option<Text> {
        let seated = self.remote.as_ref()?.seated(seat)?;
        (!seated.name.is_empty()).then(|| Text::verbatim(&seated.name))
    }

    /// It stands still while there is no connection, since the server's does while that is down.
    pub(super) fn is_remote_clock_held(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| {
            !remote.connection.is_up()
                || remote.state.as_ref().is_none_or(|state| !state.clock_runs)
        })
    }
}

impl Play {
    pub(in crate::desk) fn refuse_aids(&self) -> Result<(), Refusal> {
        if self.forbids_aids() { Err(Refusal::Online(say::no_aids())) } else { Ok(()) }
    }

    pub(in crate::desk) fn refuse_online(&self) -> Result<(), Refusal> {
        if self.is_online() { Err(Refusal::Online(say::not_online())) } else { Ok(()) }
    }

    /// Whether the server can be asked for anything now.
    pub(super) fn check_server(&self) -> Result<(), Refusal> {
        match self.awaited() {
            Some(Awaited::Nothing | Awaited::Connection) => {
                Err(Refusal::Online(say::not_connected()))
            }
            Some(Awaited::Answer) => Err(Refusal::Online(say::still_sending())),
            Some(Awaited::Friend) => Err(Fault::NoOpponent.into()),
            Some(Awaited::Move) | None if self.has_person() => Ok(()),
            Some(Awaited::Move) | None => Err(Fault::Watcher.into()),
        }
    }

    /// `request` gets the step that is on the board.
    pub(super) fn ask_server(
        &mut self,
        request: impl FnOnce(u64) -> Request,
    ) -> Result<(), Refusal> {
        self.check_server()?;
        let Some(Remote { connection, state: Some(state), .. }) = &mut self.remote else {
            return Err(Refusal::NotHere);
        };
        connection.send(request(state.step), self.store.clock.now());
        Ok(())
    }

    /// Leaves the game on the board for one whose server has just answered for the first time.
    pub(in crate::desk) fn take_seat(&mut self, remote: Remote, heard: Vec<Heard>) {
        self.start(self.options());
        if let Some(file) = remote.ticket.file(&self.store) {
            // Without its file the game still goes on, in a new one.
            let _ = self.load(&FileRequest::of(file), Default::default());
        }
        self.remote = Some(remote);
        self.take_heard(heard);
    }

    /// Takes in what the server has sent. It does so whatever the desk shows.
    pub(in crate::desk) fn listen(&mut self) {
        let Some(remote) = &mut self.remote else { return };
        let heard = remote.connection.poll(self.store.clock.now());
        self.take_heard(heard);
    }

    fn take_heard(&mut self, heard: Vec<Heard>) {
        for heard in heard {
            let news = match heard {
                Heard::State(state, game) => {
                    self.follow(*state, &game);
                    continue;
                }
                Heard::Refused(cause) => News::Refused(cause),
                Heard::Ended(cause) => News::Failed(cause),
                Heard::Lost => News::Lost,
                Heard::Regained => News::Regained,
            };
            self.events.push(Event::Online(news));
        }
    }

    fn follow(&mut self, state: State, game: &Game) {
        let Some(remote) = &mut self.remote else { return };
        let before = remote.state.replace(state.clone());
        let is_on_board = remote.ticket.round() == state.round
            && (before.is_some() || self.files.autosave.path().is_some())
            && self.table.game.board().rules() == state.terms.rules;
        let seating = seating_of(&state, self.options());
        if is_on_board {
            self.table.seating = seating;
            self.follow_actions(game);
        } else {
            self.begin_round(seating, game, state.round);
        }
        self.follow_clock(&state);
        self.follow_offer(&state, before.as_ref());
        self.follow_company(&state, before.as_ref());
    }

    fn begin_round(&mut self, seating: Seating, game: &Game, round: u32) {
        let remote = self.remote.take();
        let told = std::mem::take(&mut self.events);
        self.replace_game(seating, Record::from(game), None);
        self.remote = remote;
        self.events = told;
        self.events.push(Event::GameShown);
        self.save();
        let is_watching = !self.has_person();
        let Some(remote) = &mut self.remote else { return };
        if is_watching {
            remote.ticket.note_round(round, None);
            remote.ticket.discard(&self.store);
        } else if let Err(fault) = remote.keep_round(&self.store, round, self.files.autosave.path())
        {
            self.events.extend(self.store.news(fault).map(Event::FileFault));
        }
    }

    fn follow_actions(&mut self, game: &Game) {
        let pairs = self.game().played().iter().zip(game.played());
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        if shared < self.game().played().len() {
            self.events.push(Event::TookBack(self.game().played()[shared..].to_vec()));
            self.go_to(shared);
        }
        for &action in &game.played()[shared..] {
            // A board from a file that was tampered with gives way to the server's.
            if self.act(action).is_err() {
                return self.begin_round(self.table.seating, game, self.round());
            }
        }
    }

    fn round(&self) -> u32 {
        self.remote.as_ref().map_or(0, |remote| remote.ticket.round())
    }

    fn follow_clock(&mut self, state: &State) {
        let Some(millis) = state.millis_left else { return };
        for stone in Stone::BOTH {
            let left = Duration::from_millis(millis[across(state, self.seat_of(stone))]);
            if let Some(timer) = &mut self.table.timer {
                timer.set(stone, left);
                timer.tick(None, self.store.clock.now());
            }
        }
    }

    fn follow_offer(&mut self, state: &State, before: Option<&State>) {
        let ours = |offer: Offer| Offer { seat: across(state, offer.seat), ..offer };
        self.table.offer = state.offer.map(ours);
        let earlier = before.and_then(|before| before.offer).map(ours);
        match (earlier, self.table.offer) {
            (_, Some(offer)) if earlier != Some(offer) => self.events.push(Event::Proposed(offer)),
            (Some(offer), None) if before.is_some_and(|before| before.step == state.step) => {
                self.events.push(Event::Declined(offer));
            }
            (Some(_) | None, Some(_) | None) => {}
        }
    }

    fn follow_company(&mut self, state: &State, before: Option<&State>) {
        let mut news = Vec::new();
        match before {
            None if state.you.is_none() => news.push(News::Watching),
            None if state.players[1].is_none() => {
                news.extend(self.link().cloned().map(News::Invited))
            }
            None => {}
            Some(before) => {
                for seat in [0, 1].into_iter().filter(|&seat| !self.is_you(seat)) {
                    let connected = |state: &State| {
                        state.players[across(state, seat)].as_ref().map(|seated| seated.connected)
                    };
                    let name = self.seat_name(seat);
                    match (connected(before), connected(state)) {
                        (None, Some(_)) => news.push(News::Joined(name)),
                        (Some(true), Some(false)) => news.push(News::Left(name)),
                        (Some(false), Some(true)) => news.push(News::Returned(name)),
                        (Some(_) | None, Some(_) | None) => {}
                    }
                }
            }
        }
        if news.iter().any(|news| matches!(news, News::Joined(_))) {
            // The saved game gets the newcomer's name.
            self.save();
        }
        self.events.extend(news.into_iter().map(Event::Online));
    }
}
