//! The themes of puzzles, as they are typed: by their stored keys, which no language changes.

use ai::Theme;
use ai::desk::themes;
use ai::text::{Text, words};
use rules::Preset;

use crate::say;

/// The error is a clause.
pub fn find(game: Preset, name: &str) -> Result<Theme, Text> {
    let mut known = themes(game).into_iter().map(|(theme, _)| theme);
    known.find(|theme| keyword(theme) == keyword(name)).ok_or_else(|| list(game))
}

/// A clause that names them all.
pub fn list(game: Preset) -> Text {
    let known = themes(game).into_iter().map(|(theme, _)| Text::verbatim(keyword(theme)));
    say::no_such_theme(words::preset(game), Text::List(known.collect()))
}

fn keyword(name: impl ToString) -> String {
    name.to_string().trim().to_lowercase().replace(' ', "-")
}
