//! Symbols and colours. The sides differ in shape, so colour is never needed.

use ratatui::style::{Color, Style};
use rules::{Pieces, Rules, Stone};

// Places in the terminal's table of 256 colours.
const BLACK: u8 = 16;
const NAVY: u8 = 18;
const DARK_GREEN: u8 = 28;
const GREEN: u8 = 35;
const SKY: u8 = 39;
const BLUE: u8 = 69;
const BROWN: u8 = 94;
const DARK_RED: u8 = 124;
const WOOD: u8 = 137;
const RED: u8 = 196;
const CORAL: u8 = 203;
const YELLOW: u8 = 226;
const WHITE: u8 = 231;
const CHARCOAL: u8 = 234;
const GREY: u8 = 244;
const OFF_WHITE: u8 = 255;

/// How one kind of board is drawn.
struct Look {
    /// `None` leaves the terminal's own.
    ground: Option<u8>,
    lines: u8,
    labels: u8,
    /// By side.
    symbols: [&'static str; 2],
    colours: [u8; 2],
}

impl Look {
    const MARKS: Look = Look {
        ground: None,
        lines: GREY,
        labels: GREY,
        symbols: ["X", "O"],
        colours: [CORAL, SKY],
    };
    const DISCS: Look = Look {
        ground: Some(NAVY),
        lines: BLUE,
        labels: OFF_WHITE,
        symbols: ["●", "◆"],
        colours: [RED, YELLOW],
    };
    const STONES: Look = Look {
        ground: Some(WOOD),
        lines: BROWN,
        labels: CHARCOAL,
        symbols: ["●", "○"],
        colours: [BLACK, WHITE],
    };

    fn of(rules: Rules) -> Look {
        if rules.pieces() == Pieces::Marks {
            Look::MARKS
        } else if rules.pieces() == Pieces::Discs {
            Look::DISCS
        } else {
            Look::STONES
        }
    }
}

pub struct Piece {
    pub symbol: &'static str,
    pub style: Style,
}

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
        let look = Look::of(rules);
        let ground = look.ground.map(|colour| self.ground(colour)).unwrap_or_default();
        self.ink(look.lines).patch(ground)
    }

    pub fn label(self, rules: Rules) -> Style {
        self.board(rules).patch(self.ink(Look::of(rules).labels))
    }

    pub fn piece(self, rules: Rules, stone: Stone) -> Piece {
        let look = Look::of(rules);
        let ink = self.ink(look.colours[stone.index()]);
        Piece { symbol: look.symbols[stone.index()], style: self.board(rules).patch(ink).bold() }
    }

    pub fn winning(self) -> Style {
        self.ground(DARK_GREEN)
    }

    pub fn forbidden(self) -> Style {
        self.ink(DARK_RED).bold()
    }

    pub fn problem(self) -> Style {
        self.ink(CORAL).bold()
    }

    pub fn accent(self) -> Style {
        self.ink(GREEN).bold()
    }

    fn ink(self, colour: u8) -> Style {
        if self.has_colour { Style::new().fg(Color::Indexed(colour)) } else { Style::new() }
    }

    fn ground(self, colour: u8) -> Style {
        if self.has_colour { Style::new().bg(Color::Indexed(colour)) } else { Style::new() }
    }
}
