//! The colours of the dark and the light theme.

use macroquad::color::Color;

pub const fn rgb(hex: u32) -> Color {
    Color::from_hex(hex)
}

pub fn faded(colour: Color, opacity: f32) -> Color {
    Color { a: colour.a * opacity, ..colour }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub background: Color,
    pub panel: Color,
    /// Buttons and cards, at rest and under the pointer.
    pub raised: Color,
    pub hover: Color,
    pub line: Color,
    pub text: Color,
    pub dim: Color,
    /// Fills that carry white text.
    pub accent: Color,
    pub accent_hover: Color,
    /// The accent as text or outline, and as a tint behind ordinary text.
    pub accent_ink: Color,
    pub accent_tint: Color,
    pub warning: Color,
    pub focus: Color,
    pub shadow: Color,
    /// X and O.
    pub marks: [Color; 2],
}

impl Theme {
    pub const DARK: Theme = Theme {
        background: rgb(0x14171c),
        panel: rgb(0x1d2128),
        raised: rgb(0x292e38),
        hover: rgb(0x363d4a),
        line: rgb(0x3a414e),
        text: rgb(0xeceef1),
        dim: rgb(0x9da6b3),
        accent: rgb(0x1c8260),
        accent_hover: rgb(0x22966f),
        accent_ink: rgb(0x52c99e),
        accent_tint: rgb(0x203a35),
        warning: rgb(0xffb066),
        focus: rgb(0x7db8ff),
        shadow: Color::new(0.0, 0.0, 0.0, 0.5),
        marks: [rgb(0xff7a6b), rgb(0x5db2ff)],
    };

    pub const LIGHT: Theme = Theme {
        background: rgb(0xece8e1),
        panel: rgb(0xfcfbf8),
        raised: rgb(0xefece5),
        hover: rgb(0xe1ddd3),
        line: rgb(0xd2cdc2),
        text: rgb(0x21252b),
        dim: rgb(0x5f6670),
        accent: rgb(0x1a7a5a),
        accent_hover: rgb(0x15684c),
        accent_ink: rgb(0x157052),
        accent_tint: rgb(0xdcefe6),
        warning: rgb(0xa8430a),
        focus: rgb(0x1f6fd6),
        shadow: Color::new(0.2, 0.15, 0.05, 0.25),
        marks: [rgb(0xd6432f), rgb(0x1f6fd6)],
    };
}
