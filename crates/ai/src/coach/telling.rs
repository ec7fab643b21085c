//! Says what is wrong with a move, as far as its reader can follow.

use rules::{Move, Point, ThreatKind};

use self::Sentence::{Need, Spare};
use super::case::{Case, Fault};
use super::explain::contrast::{Contrast, contrast};
use super::explain::words::place;
use super::explain::{self, standing};
use super::reason::Reason;
use super::say;
use super::slip::Slip;
use super::theme::Theme;
use crate::Reader;
use crate::text::Text;
use crate::text::words::side;

/// The most that a beginner is asked to read of one move.
const BEGINNERS_WORDS: usize = 30;
/// Further down an unproved line, the moves are guesses.
const TRUSTED_PLIES: usize = 3;
/// A smaller lead in a count of lines is too little to bear an estimate out.
const TELLING_LINES: usize = 2;

pub(super) struct Told {
    pub(super) reason: Reason,
    pub(super) slip: Slip,
}

impl Case<'_> {
    /// `None` if nothing can be said for the better move.
    pub(super) fn tell(&self, fault: &Fault) -> Option<Told> {
        match fault {
            Fault::AllowsWin { only } => self.tell_loss(only),
            Fault::IgnoresThreat => self.tell_ignored_threat(),
            Fault::MissesWin { sequel } => self.tell_missed_win(sequel),
            Fault::SeemsWorse => self.tell_preference(),
        }
    }

    fn tell_loss(&self, only: &[Point]) -> Option<Told> {
        let refutation = Reason { only: only.to_vec(), ..self.refutation.clone()? };
        let Some(win) = self.reached.win(self.next) else {
            let reason = explain::with_defence(refutation, only.to_vec(), self.best);
            return Some(Told { reason, slip: Slip::Foul });
        };
        let rules = self.board.rules();
        let way_out = match self.found.win(self.board) {
            Some(own) if self.reader.follows(own.moves()) => {
                say::wins_instead(place(rules, own.first()), own.moves())
            }
            Some(_) | None => explain::way_out(&refutation, self.best),
        };
        if !Reader::Club.follows(win.moves()) || !self.reader.follows(win.moves()) {
            let verdict = say::can_force_win(side(rules, win.winner()));
            return Some(self.tell_long_proof(refutation, verdict, way_out, win.moves()));
        }
        let threat = standing::carried_out(self.board, win);
        let slip = match &threat {
            Some(threat) if threat.kind() == ThreatKind::OpenThree => Slip::OpenThreeLeft,
            Some(_) => Slip::FourLeft,
            None if refutation.theme == Theme::BelowThreat => Slip::BelowThreat,
            None => Slip::CombinationAllowed,
        };
        let block = self.best.and_then(Move::point).zip(threat);
        let text = match block.filter(|(best, threat)| threat.defences().contains(best)) {
            Some((best, threat)) if self.reader == Reader::Beginner => {
                let best = place(rules, best);
                let is_four = slip == Slip::FourLeft;
                let duty = if is_four { say::had_to_block(best) } else { say::had_to_stop(best) };
                Text::sentences([standing::had(self.board, &threat), duty])
            }
            Some(_) | None => {
                let is_below = slip == Slip::BelowThreat;
                let tip = if is_below { say::tip_hole_above() } else { say::tip_think_ahead() };
                self.fit([Need(refutation.text.clone()), Spare(way_out), self.tip(tip)])
            }
        };
        Some(Told { reason: Reason { text, ..refutation }, slip })
    }

    fn tell_ignored_threat(&self) -> Option<Told> {
        let rules = self.board.rules();
        let opponent = side(rules, self.next.turn());
        let text =
            say::ignores_threat(place(rules, self.played), opponent, place(rules, self.best?));
        Some(Told { reason: Reason { text, ..self.refutation.clone()? }, slip: Slip::GaveUp })
    }

    fn tell_missed_win(&self, sequel: &Text) -> Option<Told> {
        let win = self.found.win(self.board)?;
        let missed = explain::describe_win(win, self.reader);
        if !Reader::Club.follows(win.moves()) || !self.reader.follows(win.moves()) {
            let first = place(self.board.rules(), win.first());
            let verdict = if self.reader == Reader::Expert {
                self.experts_verdict(sequel)
            } else {
                say::had_long_win(first)
            };
            return Some(self.tell_long_proof(missed, verdict, Text::EMPTY, win.moves()));
        }
        let tip = if win.moves() == 1 { say::tip_own_win_first() } else { say::tip_two_threats() };
        let text = self.fit([Spare(sequel.clone()), Need(missed.text.clone()), self.tip(tip)]);
        Some(Told { reason: Reason { text, ..missed }, slip: Slip::WinMissed })
    }

    fn experts_verdict(&self, sequel: &Text) -> Text {
        if self.refutation.is_some() { say::perfect_play_loses() } else { sequel.clone() }
    }

    /// Nobody sees so far at a glance, so the facts on the board come first, and then the `verdict`.
    fn tell_long_proof(&self, proved: Reason, verdict: Text, way_out: Text, moves: usize) -> Told {
        let details = if self.reader.follows(moves) { proved.text.clone() } else { Text::EMPTY };
        let Some(Contrast { flaw, is_tip_for_flaw, merit, tip, points }) = self.contrast(1) else {
            let text = Text::sentences([verdict, details, way_out]);
            return Told { reason: Reason { text, ..proved }, slip: Slip::Placement };
        };
        let is_first_move = self.board.stones().next().is_none();
        let text = if self.reader == Reader::Expert {
            Text::sentences([flaw, merit, verdict, details, way_out])
        } else if is_first_move && self.reader == Reader::Beginner {
            self.fit([Spare(flaw), Need(merit), Spare(tip)])
        } else {
            // A beginner has room for only the fact that the tip is about.
            let has_room = is_tip_for_flaw || self.reader != Reader::Beginner;
            let flaw = if has_room { flaw } else { Text::EMPTY };
            self.fit([Spare(flaw), Need(merit), Spare(verdict), self.tip(tip)])
        };
        let stones = if self.reader.follows(moves) { proved.stones.clone() } else { points };
        Told { reason: Reason { text, stones, ..proved }, slip: Slip::Placement }
    }

    fn tell_preference(&self) -> Option<Told> {
        let rules = self.board.rules();
        let (text, stones) = match self.contrast(TELLING_LINES) {
            Some(Contrast { flaw, merit, tip, points, .. }) => {
                (self.fit([Spare(flaw), Need(merit), self.tip(tip), self.chances()]), points)
            }
            None if self.played == Move::Pass => {
                let best = self.best?.point()?;
                let (merit, points) = explain::contrast::virtue(self.board, best)?;
                (Text::sentences([say::pass_builds_nothing(), merit]), points)
            }
            None if self.best == Some(Move::Pass) => {
                (say::pass_draws_and_seems_best(side(rules, self.next.turn())), Vec::new())
            }
            None => return None,
        };
        let proof: Vec<Point> = self.found.line.iter().copied().take(TRUSTED_PLIES).collect();
        let shown = if self.reader == Reader::Beginner { 1 } else { TRUSTED_PLIES };
        let line = proof.iter().copied().take(shown).collect();
        let reason = Reason::new(Theme::Preference, text, self.board.clone());
        Some(Told { reason: Reason { line, proof, stones, ..reason }, slip: Slip::Placement })
    }

    fn contrast(&self, least_lead: usize) -> Option<Contrast> {
        let reply = self.reached.line.first().copied();
        contrast(self.board, self.best?.point()?, self.played.point()?, reply, least_lead)
    }

    /// Only a beginner is given rules of thumb.
    fn tip(&self, tip: Text) -> Sentence {
        Spare(if self.reader == Reader::Beginner { tip } else { Text::EMPTY })
    }

    /// And only others are given numbers.
    fn chances(&self) -> Sentence {
        let [before, after] =
            [self.before, self.after].map(|score| score.chances().round_ties_even() as u8);
        let mover = side(self.board.rules(), self.board.turn());
        let is_wanted = self.reader != Reader::Beginner;
        Spare(if is_wanted { say::chances_fall(mover, before, after) } else { Text::EMPTY })
    }

    /// For a beginner, it leaves out each spare sentence that would make the whole too long.
    fn fit<const COUNT: usize>(&self, sentences: [Sentence; COUNT]) -> Text {
        // Other languages take about as long to read as the English.
        let length = |text: &Text| text.to_string().split_whitespace().count();
        let needed = |sentence: &Sentence| if let Need(text) = sentence { length(text) } else { 0 };
        let mut words: usize = sentences.iter().map(needed).sum();
        let mut kept = Vec::new();
        for sentence in sentences {
            match sentence {
                Need(text) => kept.push(text),
                Spare(text) => {
                    if self.reader != Reader::Beginner || words + length(&text) <= BEGINNERS_WORDS {
                        words += length(&text);
                        kept.push(text);
                    }
                }
            }
        }
        Text::sentences(kept)
    }
}

enum Sentence {
    Need(Text),
    Spare(Text),
}
