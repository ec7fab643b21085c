//! What the console does only for online games.

use std::time::Duration;

use ai::desk::online::Awaited;
use ai::desk::{Command, PlayCommand};
use ai::text::Text;

use super::request::Request;
use super::{Console, Output};

const TICK: Duration = Duration::from_millis(10);

impl Console {
    /// Waits until the server has answered an invitation or a joining. The error is a clause.
    pub fn await_seat(&mut self) -> Result<(), Text> {
        while self.desk.is_joining() {
            std::thread::sleep(TICK);
            self.advance();
        }
        // A script takes the link from the first line.
        self.output.sort_by_key(|output| !matches!(output, Output::Invitation(_)));
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Why the server turned this client away for good, as a clause.
    pub fn take_failure(&mut self) -> Option<Text> {
        self.failure.take()
    }

    /// Whether a script's line has to wait. A move waits for its turn, and an answer for its question.
    pub fn is_too_early_for(&self, line: &str) -> bool {
        if self.desk.is_joining() {
            return true;
        }
        let play = self.desk.play();
        let request = self.interpreter().read(line);
        let needs_server = matches!(request, Ok(Request::Desk(_)) | Err(_));
        match play.awaited().filter(|_| self.is_playing()) {
            Some(Awaited::Answer) => true,
            Some(Awaited::Friend | Awaited::Connection) => needs_server,
            Some(Awaited::Move) => match request {
                Ok(Request::Desk(Command::Play(PlayCommand::Answer(_)))) => {
                    play.question().is_none()
                }
                Ok(Request::Desk(Command::Play(PlayCommand::Rematch))) | Err(_) => true,
                Ok(_) => false,
            },
            // After the end, the next game's moves wait for the rematch that was offered.
            None => needs_server && play.awaits_rematch(),
            Some(Awaited::Nothing) => false,
        }
    }

    /// Whether a script that has no more lines should stay for news: for the answer to its last
    /// request, or for the move of someone who is connected.
    pub fn expects_news(&self) -> bool {
        let play = self.desk.play();
        let is_anyone_there = || (0..2).any(|seat| play.is_remote(seat) && !play.is_absent(seat));
        self.desk.is_joining()
            || match play.awaited() {
                Some(Awaited::Answer) => true,
                Some(Awaited::Move) => is_anyone_there(),
                Some(Awaited::Connection) => play.game().outcome().is_none(),
                Some(Awaited::Friend | Awaited::Nothing) | None => false,
            }
    }

    pub(super) fn share(&mut self) {
        match self.desk.shared_link(ai::host::site()) {
            Ok(link) => self.output.push(Output::Page(vec![link])),
            Err(refusal) => self.tell_refusal(&refusal),
        }
    }
}
