//! The browser draws the letters that Inter lacks, with its own fonts.

use macroquad::math::vec2;

use super::page;
use crate::scene::{Bitmap, Font, SpareLetters};

pub const SPARE: SpareLetters = SpareLetters { advance, bitmap };

fn advance(letter: char, font: Font) -> f32 {
    page::number("letter-width", &request(letter, font)) as f32
}

/// The page draws it in a square of two ems a side, with the pen at a quarter across and three quarters down.
fn bitmap(letter: char, font: Font) -> Option<Bitmap> {
    let coverage = page::call("letter", &request(letter, font), &[])?;
    let side = coverage.len().isqrt() as u16;
    let offset = -(f32::from(side) * vec2(0.25, 0.75)).round();
    Some(Bitmap { offset, width: side, height: side, coverage })
}

fn request(letter: char, font: Font) -> String {
    serde_json::json!({ "letter": letter, "size": font.size, "isBold": font.is_bold }).to_string()
}
