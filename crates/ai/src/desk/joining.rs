//! Inviting and joining. The desk stays as it is until the server has answered.

use super::Desk;
use super::command::Activity;
use super::event::Event;
use super::files::document::Document;
use super::files::import::FileRequest;
use super::files::profiles::Profiles;
use super::online::connection::Heard;
use super::online::protocol::LONGEST_NAME;
use super::online::ticket::{Ticket, last_server};
use super::online::{Fault, Link, News, Server, Terms};
use super::options::Options;
use super::play::Remote;
use super::refusal::Refusal;
use super::wishes::Wishes;

impl Desk {
    /// Whether an invitation or a joining waits for its server.
    pub fn is_joining(&self) -> bool {
        self.joining.is_some()
    }

    /// Whether a server may send something, so that polling must go on.
    pub fn is_listening(&self) -> bool {
        self.is_joining() || self.play.is_online()
    }

    /// The server of the latest online game.
    pub fn last_server(&self) -> Option<Server> {
        last_server(&self.store)
    }

    pub(super) fn invite(&mut self, options: Options, server: &str) -> Result<(), Refusal> {
        let server = Server::read(server).map_err(Refusal::Online)?;
        let first = self.play.first_seat_for(options);
        let terms = Terms { rules: options.rules, clock: options.clock, first };
        self.dial(Ticket::for_new_game(&self.store, &*self.network, server), Some(terms));
        Ok(())
    }

    pub(super) fn join(&mut self, link: &str) -> Result<(), Refusal> {
        let link = Link::read(link).map_err(Refusal::Online)?;
        if self.play.link() == Some(&link) {
            self.show_game();
            return Ok(());
        }
        // A second try must not find its own ticket in use.
        self.joining = None;
        self.finish_saving();
        let ticket = Ticket::for_link(&self.store, &*self.network, link);
        // A game that is under way can be shown from its file, even while the server is down.
        match ticket.file(&self.store).filter(|file| self.store.unfinished_seat(file).is_some()) {
            Some(file) => {
                drop(ticket);
                self.play_file(&FileRequest::of(file), Wishes::default())
            }
            None => {
                self.dial(ticket, None);
                Ok(())
            }
        }
    }

    pub(super) fn set_name(&mut self, name: String) -> Result<(), Refusal> {
        if name.chars().count() > LONGEST_NAME {
            return Err(Fault::LongName { most: LONGEST_NAME }.into());
        }
        self.name = Some(name);
        Ok(())
    }

    fn dial(&mut self, ticket: Ticket, create: Option<Terms>) {
        // The game can be played without that, though not resumed.
        if let Err(fault) = ticket.keep(&self.store) {
            self.events.extend(self.store.news(fault).map(Event::FileFault));
        }
        let name = self.name.clone().or_else(|| self.profile_name()).unwrap_or_default();
        self.joining = Some(Remote::new(&self.network, ticket, name, create));
    }

    fn profile_name(&self) -> Option<String> {
        let profiles = Profiles::load(&self.store).ok()?;
        Some(profiles.numbered(self.store.profile().ok()?)?.given_name().to_owned())
    }

    pub(super) fn listen(&mut self) {
        self.listen_for_seat();
        if !self.play.is_online() {
            return;
        }
        self.play.listen();
        let events = self.play.take_events();
        // Nobody should lose time in a rematch that they cannot see.
        if events.contains(&Event::GameShown) {
            self.lobby.has_game = true;
            self.turn_to(Activity::Playing);
        }
        // These would be taken for moves on the board that is shown.
        let is_shown = self.activity == Activity::Playing;
        let is_for_board =
            |event: &Event| matches!(event, Event::Moved { .. } | Event::Chose { .. });
        if !is_shown && events.iter().any(is_for_board) && self.play.check_turn().is_ok() {
            self.events.push(Event::Online(News::YourTurn));
        }
        self.events.extend(events.into_iter().filter(|event| is_shown || !is_for_board(event)));
    }

    fn listen_for_seat(&mut self) {
        let Some(mut remote) = self.joining.take() else { return };
        let heard = remote.connection.poll(self.store.clock.now());
        match heard.first() {
            Some(Heard::State(..)) => {
                self.play.take_seat(remote, heard);
                self.play.announce();
            }
            Some(Heard::Ended(cause)) => {
                self.events.push(Event::Online(News::Failed(cause.clone())))
            }
            Some(Heard::Refused(_) | Heard::Lost | Heard::Regained) | None => {
                self.joining = Some(remote);
            }
        }
    }
}
