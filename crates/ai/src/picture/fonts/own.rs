//! The fonts that come with the program. `cargo xtask languages` makes them.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, OnceLock};

use ab_glyph::VariableFont;

use super::face::Face;

macro_rules! font_file {
    ($($name:literal),*) => {
        include_bytes!(concat!("../../../fonts/", $($name),*))
    };
}

macro_rules! script_font {
    ($tag:literal, $($letters:expr),*) => {
        ScriptFont {
            tag: $tag,
            letters: &[$($letters),*],
            bytes: if cfg!(target_family = "wasm") { None } else { Some(font_file!($tag, ".otf")) },
            face: OnceLock::new(),
            name_bytes: font_file!($tag, "-name.otf"),
            name_face: OnceLock::new(),
            is_missed: AtomicBool::new(false),
        }
    };
}

pub static SCRIPT_FONTS: [ScriptFont; 3] = [
    script_font!("ko", '\u{3130}'..='\u{318f}', '\u{ac00}'..='\u{d7a3}'),
    script_font!("th", '\u{e00}'..='\u{e7f}'),
    script_font!("zh", '\u{3000}'..='\u{30ff}', '\u{4e00}'..='\u{9fff}', '\u{ff00}'..='\u{ffef}'),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
}

/// The font of a script that Inter lacks, in one weight. A browser fetches it once one of its letters is missed.
#[derive(Debug)]
pub struct ScriptFont {
    /// That of its language.
    pub tag: &'static str,
    letters: &'static [RangeInclusive<char>],
    bytes: Option<&'static [u8]>,
    face: OnceLock<Face>,
    /// Only the letters of the language's name, so that a list of languages fetches no font.
    name_bytes: &'static [u8],
    name_face: OnceLock<Face>,
    is_missed: AtomicBool,
}

impl ScriptFont {
    /// Its file, if that is part of the program.
    pub fn bytes(&self) -> Option<&'static [u8]> {
        self.bytes
    }

    pub fn is_needed(&self) -> bool {
        self.is_missed.load(Ordering::Relaxed) && self.face.get().is_none()
    }

    /// Takes the file that a browser has fetched, unless it is damaged.
    pub fn supply(&self, bytes: Vec<u8>) {
        if let Some(face) = Face::new(bytes.leak(), 0) {
            self.face.get_or_init(|| face);
        }
    }

    fn face_for(&'static self, letter: char) -> Option<&'static Face> {
        let whole =
            self.bytes.map(|bytes| self.face.get_or_init(|| built_in(bytes))).or(self.face.get());
        let face =
            whole.unwrap_or_else(|| self.name_face.get_or_init(|| built_in(self.name_bytes)));
        let has_letter = face.has(letter);
        self.is_missed.fetch_or(!has_letter, Ordering::Relaxed);
        has_letter.then_some(face)
    }
}

pub(super) fn inter(weight: Weight) -> &'static Face {
    static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
        [430.0, 520.0, 620.0].map(|weight| {
            let mut face = built_in(font_file!("inter.ttf"));
            face.outlines.set_variation(b"wght", weight);
            face
        })
    });
    &FACES[weight as usize]
}

pub(super) fn face_for(letter: char, weight: Weight) -> Option<&'static Face> {
    if letter.is_ascii() || inter(weight).has(letter) {
        return Some(inter(weight));
    }
    let is_for_it =
        |font: &&ScriptFont| font.letters.iter().any(|letters| letters.contains(&letter));
    SCRIPT_FONTS.iter().find(is_for_it)?.face_for(letter)
}

fn built_in(bytes: &'static [u8]) -> Face {
    Face::new(bytes, 0).expect("a built-in font is sound")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::text::{BREAK, Language};

    #[test]
    fn they_have_every_letter_of_every_catalogue() {
        for language in Language::all() {
            let mut letters: BTreeSet<char> =
                language.source().unwrap().chars().chain(language.name().chars()).collect();
            letters
                .retain(|&letter| letter != BREAK && face_for(letter, Weight::Regular).is_none());
            assert!(
                letters.is_empty(),
                "run `cargo xtask languages`: {language:?} needs {letters:?}"
            );
        }
    }

    #[test]
    fn a_languages_name_needs_no_more_than_its_small_font() {
        for font in &SCRIPT_FONTS {
            let name = font.tag.parse::<Language>().unwrap().name();
            assert!(name.chars().all(|letter| built_in(font.name_bytes).has(letter)), "{name}");
        }
    }
}
