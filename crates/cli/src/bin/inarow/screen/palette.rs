//! Symbols and colours. The sides differ in shape, so colour is never needed.

use ratatui::style::{Color, Style};
use rules::{Pieces, Rules, Stone};

#[derive(Clone, Copy)]
pub struct Palette {
    has_colour: bool,
}

impl Palette {
    pub fn from_environment() -> Palette {
        Palette { has_colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) }
    }

    /// The board's ground and lines.
    pub fn board(self, rules: Rules) -> Style {
        match rules.pieces() {
            Pieces::Marks => self.ink(244),
            Pieces::Discs => self.ink(69).patch(self.ground(18)),
            _ => self.ink(94).patch(self.ground(137)),
        }
    }

    pub fn label(self, rules: Rules) -> Style {
        self.board(rules).patch(match rules.pieces() {
            Pieces::Marks => self.ink(244),
            Pieces::Discs => self.ink(255),
            _ => self.ink(234),
        })
    }

    pub fn piece(self, rules: Rules, stone: Stone) -> (&'static str, Style) {
        let (symbol, colour) = match rules.pieces() {
            Pieces::Marks => [("X", 203), ("O", 39)],
            Pieces::Discs => [("●", 196), ("◆", 226)],
            _ => [("●", 16), ("○", 231)],
        }[stone.index()];
        (symbol, self.board(rules).patch(self.ink(colour)).bold())
    }

    pub fn winning(self) -> Style {
        self.ground(28)
    }

    pub fn forbidden(self) -> Style {
        self.ink(124).bold()
    }

    pub fn problem(self) -> Style {
        self.ink(203).bold()
    }

    pub fn accent(self) -> Style {
        self.ink(35).bold()
    }

    fn ink(self, index: u8) -> Style {
        if self.has_colour { Style::new().fg(Color::Indexed(index)) } else { Style::new() }
    }

    fn ground(self, index: u8) -> Style {
        if self.has_colour { Style::new().bg(Color::Indexed(index)) } else { Style::new() }
    }
}
