//! The Inter typeface, with system fonts for what it lacks, measured without a window.

use std::cell::RefCell;
use std::collections::HashMap;

use ab_glyph::{Font as _, FontRef};
use ai::picture::{fallback_font, inter};
use macroquad::math::{Vec2, vec2};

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

/// A letter in pixels.
pub struct Bitmap {
    /// From the pen to its top left corner.
    pub offset: Vec2,
    pub width: u16,
    pub height: u16,
    /// Row by row, from 0 for no ink.
    pub coverage: Vec<u8>,
}

/// What draws the letters that no font here has. A browser lends no font, but can draw with its own.
#[derive(Clone, Copy)]
pub struct SpareLetters {
    /// In pixels.
    pub advance: fn(char, Font) -> f32,
    pub bitmap: fn(char, Font) -> Option<Bitmap>,
}

pub struct Typeface {
    pub spare: Option<SpareLetters>,
    regular: FontRef<'static>,
    bold: FontRef<'static>,
    /// In ems. Reading them from a variable font is slow.
    advances: RefCell<HashMap<(char, bool), f32>>,
}

impl Typeface {
    pub fn new() -> Typeface {
        Typeface {
            spare: None,
            regular: inter(430.0),
            bold: inter(620.0),
            advances: RefCell::default(),
        }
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

    /// A letter that is drawn `shift` of a pixel right of the pen. A space has none.
    pub fn bitmap(&self, letter: char, font: Font, shift: f32) -> Option<Bitmap> {
        if let Some(spare) = self.spare_for(letter, font) {
            return (spare.bitmap)(letter, font);
        }
        let face = self.face(letter, font);
        let scale = font.size * face.height_unscaled() / face.units_per_em()?;
        let outline =
            face.outline_glyph(face.glyph_id(letter).with_scale_and_position(scale, (shift, 0.0)))?;
        let bounds = outline.px_bounds();
        let width = bounds.width() as usize;
        let height = bounds.height() as usize;
        let mut coverage = vec![0; width * height];
        outline.draw(|column, row, covered| {
            coverage[row as usize * width + column as usize] = (255.0 * covered) as u8;
        });
        let offset = vec2(bounds.min.x, bounds.min.y);
        Some(Bitmap { offset, width: width as u16, height: height as u16, coverage })
    }

    fn spare_for(&self, letter: char, font: Font) -> Option<SpareLetters> {
        self.spare.filter(|_| self.face(letter, font).glyph_id(letter).0 == 0)
    }

    fn face(&self, letter: char, font: Font) -> &FontRef<'static> {
        let usual = if font.is_bold { &self.bold } else { &self.regular };
        fallback_font(usual, letter).unwrap_or(usual)
    }

    fn advance(&self, letter: char, font: Font) -> f32 {
        let in_ems = || {
            if let Some(spare) = self.spare_for(letter, font) {
                return (spare.advance)(letter, font) / font.size;
            }
            let face = self.face(letter, font);
            face.h_advance_unscaled(face.glyph_id(letter)) / face.units_per_em().unwrap_or(1.0)
        };
        font.size * *self.advances.borrow_mut().entry((letter, font.is_bold)).or_insert_with(in_ems)
    }
}
