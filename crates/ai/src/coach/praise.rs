//! Good finds: a win that was seen, and a threat that was met.

use rules::{Point, ThreatKind};

use super::case::{Case, moves_to_lose, moves_to_win};
use super::explain::{self, Win, contrast};
use super::reason::Reason;
use super::say;
use super::theme::Theme;
use crate::text::Text;

impl Case<'_> {
    pub(super) fn praise(&self) -> Option<Reason> {
        let point = self.played.point()?;
        let found = self.win_found(point).or_else(|| self.threat_met(point))?;
        // The position that it speaks of is the one after the move, with nothing to play out.
        Some(Reason {
            stones: found.stones,
            ..Reason::new(found.theme, found.text, self.next.clone())
        })
    }

    fn win_found(&self, point: Point) -> Option<Reason> {
        let moves = moves_to_win(self.after).filter(|&moves| self.reader.follows(moves))?;
        let line = [&[point], &self.reached.line[..]].concat();
        let win = Win { board: self.board, line: &line, plies: 2 * moves - 1 };
        let reason = explain::describe_win(win, self.reader);
        // A move that only keeps a long win going is no find.
        let is_plain = [Theme::ForcedWin, Theme::Zugzwang].contains(&reason.theme);
        let is_find = moves <= 2 || (!is_plain && !self.board.rules().has_gravity());
        let text = Text::sentences([say::well_found(), reason.text.clone()]);
        is_find.then_some(Reason { text, ..reason })
    }

    fn threat_met(&self, point: Point) -> Option<Reason> {
        if moves_to_lose(self.after).is_some_and(|moves| moves <= 2) {
            return None;
        }
        let threats = self.board.threats(self.next.turn());
        let met = threats.first().filter(|threat| threat.defences().contains(&point))?;
        let theme = if met.kind() == ThreatKind::Four { Theme::Line } else { Theme::OpenFour };
        let (block, stones) = contrast::block(self.board, point)?;
        let text = Text::sentences([say::well_seen(), block]);
        Some(Reason { stones, ..Reason::new(theme, text, self.next.clone()) })
    }
}
