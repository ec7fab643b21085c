//! `inarow puzzle`.

use ai::desk::Command;
use ai::text::{Text, words};
use ai::{Puzzle, Theme};
use rules::Preset;

use crate::say;

#[derive(clap::Args)]
pub struct Args {
    /// tictactoe, connect4, gomoku or renju [default: gomoku]
    #[arg(long)]
    game: Option<Preset>,
    /// Start with this puzzle, counted from the easiest
    #[arg(long, value_name = "N", conflicts_with = "theme")]
    number: Option<usize>,
    /// Only puzzles of this theme, like four-three or zugzwang
    #[arg(long)]
    theme: Option<String>,
}

impl Args {
    /// What the flags ask of the desk. The error is a clause.
    pub fn commands(&self) -> Result<Vec<Command>, Text> {
        let game = self.game.unwrap_or(Preset::Gomoku);
        let puzzles = Puzzle::all(game);
        if puzzles.is_empty() {
            return Err(say::no_puzzles(words::preset(game)));
        }
        if let Some(number) = self.number {
            let puzzle = number.checked_sub(1).and_then(|index| puzzles.get(index));
            let puzzle = puzzle.ok_or_else(|| say::no_such_puzzle(puzzles.len()))?;
            return Ok(vec![Command::SetPuzzle(Box::new(puzzle.clone()))]);
        }
        let theme = self.theme.as_ref().map(|name| find_theme(game, &puzzles, name)).transpose()?;
        Ok(vec![Command::SetTheme(theme), Command::Puzzle(Some(game))])
    }
}

/// A theme is typed as its stored key, which no language changes.
fn find_theme(game: Preset, puzzles: &[Puzzle], name: &str) -> Result<Theme, Text> {
    let mut themes: Vec<Theme> = puzzles.iter().map(Puzzle::theme).collect();
    themes.sort();
    themes.dedup();
    themes.iter().copied().find(|theme| keyword(theme) == keyword(name)).ok_or_else(|| {
        let known = themes.iter().map(|theme| Text::verbatim(keyword(theme)));
        say::no_such_theme(words::preset(game), Text::List(known.collect()))
    })
}

fn keyword(name: impl ToString) -> String {
    name.to_string().trim().to_lowercase().replace(' ', "-")
}
