//! Offers of a draw, a take-back or a rematch, and their answers.

use rules::{Action, MoveError};

use super::Play;
use crate::desk::event::Event;
use crate::desk::online::protocol::{Offer, Proposal, Request};
use crate::desk::online::{Fault, say};
use crate::desk::players::Player;
use crate::desk::refusal::Refusal;
use crate::text::Text;

impl Play {
    /// The offer that waits for an answer from someone at this screen.
    pub fn question(&self) -> Option<Proposal> {
        let offer = self.table.offer?;
        (self.players()[1 - offer.seat] == Player::Person).then_some(offer.proposal)
    }

    /// Whether someone at this screen waits for the answer to this proposal.
    pub fn has_proposed(&self, proposal: Proposal) -> bool {
        self.question().is_none() && self.table.offer == Some(Offer { seat: 0, proposal })
    }

    /// Whether a rematch has been offered to someone who is there to answer.
    pub fn awaits_rematch(&self) -> bool {
        self.has_proposed(Proposal::Rematch) && !self.is_absent(1)
    }

    /// Whether two people play, and one of them is here.
    pub fn is_between_people(&self) -> bool {
        matches!(self.players(), [Player::Person, Player::Person | Player::Remote])
    }

    /// The offer that stands, if one does.
    pub fn standing_offer_text(&self) -> Option<Text> {
        Some(self.offered_text(self.table.offer?))
    }

    pub(in crate::desk) fn offered_text(&self, offer: Offer) -> Text {
        if self.is_you(offer.seat) {
            say::you_offer(offer.proposal.to_string())
        } else {
            say::offers(self.seat_name(offer.seat), offer.proposal.to_string())
        }
    }

    pub(in crate::desk) fn declined_text(&self, offer: Offer) -> Text {
        say::offer_declined(self.seat_name(1 - offer.seat), self.is_you(1 - offer.seat))
    }

    /// On one screen, the side to move makes the offer.
    pub(in crate::desk) fn offer_draw(&mut self) -> Result<(), Refusal> {
        if self.is_online() {
            return self.propose(Proposal::Draw);
        }
        if !self.is_between_people() {
            return Err(Refusal::Online(say::draw_needs_people()));
        }
        if self.game().outcome().is_some() {
            return Err(MoveError::GameOver.into());
        }
        let offer = Offer { seat: self.seat_of(self.game().actor()), proposal: Proposal::Draw };
        self.table.offer = Some(offer);
        self.events.push(Event::Proposed(offer));
        Ok(())
    }

    pub(in crate::desk) fn propose(&mut self, proposal: Proposal) -> Result<(), Refusal> {
        self.ask_server(|step| Request::Offer { step, proposal })
    }

    pub(in crate::desk) fn answer(&mut self, accepts: bool) -> Result<(), Refusal> {
        let proposal = self.question().ok_or(Fault::NoOffer)?;
        if self.is_online() && accepts {
            self.ask_server(|step| Request::Accept { step, proposal })
        } else if self.is_online() {
            self.ask_server(|step| Request::Decline { step, proposal })
        } else if accepts {
            self.table.viewed = None;
            Ok(self.act(Action::AgreeDraw)?)
        } else {
            self.events.extend(self.table.offer.take().map(Event::Declined));
            Ok(())
        }
    }
}
