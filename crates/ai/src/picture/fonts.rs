//! The Inter typeface, and system fonts for the letters that it lacks.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, PoisonError};

use ab_glyph::{Font, FontRef, VariableFont};
use fontdb::{Database, FaceInfo, Style, Weight};

use crate::runtime::sort_by_key;

/// Letters come in scripts, so after one miss its neighbours are not searched for.
const BLOCK: u32 = 128;

/// Nothing is read from the system until a letter is missing.
static SYSTEM: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
    let mut installed = Database::new();
    installed.load_system_fonts();
    Mutex::new(SystemFonts { installed, loaded: Vec::new(), missing_blocks: BTreeSet::new() })
});

struct SystemFonts {
    installed: Database,
    /// These are kept until the program ends.
    loaded: Vec<&'static FontRef<'static>>,
    missing_blocks: BTreeSet<u32>,
}

pub fn inter(weight: f32) -> FontRef<'static> {
    let mut face =
        FontRef::try_from_slice(damascene_fonts_inter::INTER_VARIABLE).expect("Inter is a font");
    face.set_variation(b"wght", weight);
    face
}

/// A system font for a letter that `usual` lacks.
pub fn fallback_font(usual: &FontRef<'_>, letter: char) -> Option<&'static FontRef<'static>> {
    if letter.is_ascii() || usual.glyph_id(letter).0 != 0 {
        return None;
    }
    let mut system = SYSTEM.lock().unwrap_or_else(PoisonError::into_inner);
    system.loaded.iter().copied().find(|font| has(font, letter)).or_else(|| system.load_for(letter))
}

/// A font of coloured pictures may know a letter and have no outline for it.
fn has(font: &FontRef<'_>, letter: char) -> bool {
    let glyph = font.glyph_id(letter);
    glyph.0 != 0 && (letter.is_whitespace() || font.outline(glyph).is_some())
}

impl SystemFonts {
    fn load_for(&mut self, letter: char) -> Option<&'static FontRef<'static>> {
        let block = u32::from(letter) / BLOCK;
        if self.missing_blocks.contains(&block) {
            return None;
        }
        let mut faces: Vec<&FaceInfo> = self.installed.faces().collect();
        sort_by_key(&mut faces, |face| {
            let is_sans = face.post_script_name.contains("Sans");
            (
                face.style != Style::Normal,
                face.weight.0.abs_diff(Weight::NORMAL.0),
                face.monospaced,
                !is_sans,
            )
        });
        let load = |bytes: &[u8], index: u32| {
            FontRef::try_from_slice_and_index(bytes, index)
                .ok()
                .filter(|font| has(font, letter))?;
            FontRef::try_from_slice_and_index(bytes.to_vec().leak(), index).ok()
        };
        let Some(font) =
            faces.into_iter().find_map(|face| self.installed.with_face_data(face.id, load)?)
        else {
            self.missing_blocks.insert(block);
            return None;
        };
        self.loaded.push(Box::leak(Box::new(font)));
        self.loaded.last().copied()
    }
}
