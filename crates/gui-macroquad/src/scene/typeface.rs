//! The Inter typeface, with system fonts for what it lacks, measured without a window.

use std::cell::RefCell;
use std::collections::HashMap;

use ab_glyph::{Font as _, FontRef, OutlinedGlyph};
use ai::picture::{fallback_font, inter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The height of an em.
    pub size: f32,
    pub is_bold: bool,
    /// Whether all digits are equally wide, so that a clock does not jitter.
    pub is_tabular: bool,
}

impl Font {
    /// The height of a capital, as a share of the size.
    pub const CAP_HEIGHT: f32 = 0.727;

    pub const fn regular(size: f32) -> Font {
        Font { size, is_bold: false, is_tabular: false }
    }

    pub const fn bold(size: f32) -> Font {
        Font { size, is_bold: true, is_tabular: false }
    }

    pub const fn tabular(self) -> Font {
        Font { is_tabular: true, ..self }
    }
}

pub struct Spacing {
    /// How far right of the pen a letter is drawn.
    pub indent: f32,
    /// How far the pen then moves.
    pub advance: f32,
}

pub struct Typeface {
    regular: FontRef<'static>,
    bold: FontRef<'static>,
    /// In ems. Reading them from a variable font is slow.
    advances: RefCell<HashMap<(char, bool), f32>>,
}

impl Typeface {
    pub fn new() -> Typeface {
        Typeface { regular: inter(430.0), bold: inter(620.0), advances: RefCell::default() }
    }

    pub fn width(&self, text: &str, font: Font) -> f32 {
        text.chars().map(|letter| self.spacing(letter, font).advance).sum()
    }

    pub fn spacing(&self, letter: char, font: Font) -> Spacing {
        let own = self.advance(letter, font);
        let given =
            if font.is_tabular && letter.is_ascii_digit() { self.advance('0', font) } else { own };
        Spacing { indent: (given - own) / 2.0, advance: given }
    }

    /// A letter's outline, drawn `shift` of a pixel right of the origin.
    pub fn outline(&self, letter: char, font: Font, shift: f32) -> Option<OutlinedGlyph> {
        let face = self.face(letter, font);
        let height = font.size * face.height_unscaled() / face.units_per_em()?;
        face.outline_glyph(face.glyph_id(letter).with_scale_and_position(height, (shift, 0.0)))
    }

    fn face(&self, letter: char, font: Font) -> &FontRef<'static> {
        let usual = if font.is_bold { &self.bold } else { &self.regular };
        fallback_font(usual, letter).unwrap_or(usual)
    }

    fn advance(&self, letter: char, font: Font) -> f32 {
        let in_ems = || {
            let face = self.face(letter, font);
            face.h_advance_unscaled(face.glyph_id(letter)) / face.units_per_em().unwrap_or(1.0)
        };
        font.size * *self.advances.borrow_mut().entry((letter, font.is_bold)).or_insert_with(in_ems)
    }
}
