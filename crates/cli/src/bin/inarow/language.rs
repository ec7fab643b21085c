//! Where messages become words.

use ai::text::{Catalogue, Text};

/// The text in the terminal's language.
pub fn render(text: &Text) -> String {
    Catalogue::english().render(text)
}
