//! Inviting and joining, and the news of an online game.

use ai::desk::online::{Link, News, Server};
use ai::desk::{Command, Options};
use ai::text::Text;

use super::{App, Dialog, Field};
use crate::action::{DialogKind, Effect, Sound};
use crate::say;

impl App {
    /// A page can reach only its own server. A desktop has to ask which.
    pub(super) fn invite(&mut self, options: Options) {
        if self.is_browser {
            self.dialog = None;
            self.dial(Command::Invite { options, server: self.site.clone() });
        } else {
            self.show(DialogKind::Server);
        }
    }

    pub(super) fn server_dialog(&self) -> Dialog {
        let last = self.desk.last_server().map(|server| server.to_string());
        Dialog::Server(Field::new(&last.unwrap_or_default()))
    }

    pub(super) fn join(&mut self, link: String) {
        let own = Server::read(&self.site).ok();
        match Link::read(&link) {
            Ok(link) if self.is_browser && Some(&link.server) != own.as_ref() => {
                self.effects.push(Effect::Visit(link.to_string()));
            }
            Ok(_) | Err(_) => self.dial(Command::Join(link)),
        }
    }

    /// A dialog stays open until the server has answered, to show why if it fails.
    pub(super) fn dial(&mut self, command: Command) {
        self.notices.clear();
        self.send(command);
        if self.desk.is_joining() {
            self.notices.tell(say::connecting());
        }
    }

    /// Its server has answered, or a rematch begins.
    pub(super) fn make_way_for_online_game(&mut self) {
        if self.desk.play().is_online() {
            self.dialog = None;
            self.notices.give_way();
            self.settle_board();
        }
    }

    pub(super) fn present_news(&mut self, news: &News, text: Text) {
        match news {
            News::Invited(_) => self.show(DialogKind::Invitation),
            News::Joined(_) => {
                self.dialog.take_if(|dialog| dialog.kind() == DialogKind::Invitation);
                self.notices.give_way();
                self.sound(Sound::Finish);
            }
            News::Watching => self.notices.tell(text),
            News::YourTurn => {
                self.notices.tell(text);
                self.sound(Sound::Place);
            }
            News::Refused(_) | News::Failed(_) => self.refuse(text),
            // The status tells of these, once no older notice hides it.
            News::Left(_) | News::Returned(_) | News::Lost | News::Regained => {
                self.notices.give_way();
            }
        }
    }
}
