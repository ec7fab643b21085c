//! `inarow puzzle`.

use ai::session::{Context, Options};
use ai::{Puzzle, Theme};
use rules::Preset;

use crate::console::Console;
use crate::failure::Failure;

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

pub fn open(context: Context, args: &Args) -> Result<Console, Failure> {
    let (mut console, game) =
        (Console::new(context, Options::default()), args.game.unwrap_or(Preset::Gomoku));
    let puzzles = Puzzle::all(game);
    if puzzles.is_empty() {
        return Err(format!(
            "{} has no puzzles; tictactoe, connect4, gomoku and renju have",
            game.title()
        )
        .into());
    }
    let mut themes: Vec<Theme> = puzzles.iter().map(Puzzle::theme).collect();
    themes.sort();
    themes.dedup();
    let keyword = |text: &str| text.trim().to_lowercase().replace(' ', "-");
    let find = |name: &String| {
        let known: Vec<String> = themes.iter().map(|theme| keyword(&theme.to_string())).collect();
        let place = known.iter().position(|known| *known == keyword(name));
        place.map(|place| themes[place]).ok_or(format!(
            "the themes of {} are {}",
            game.title(),
            known.join(", ")
        ))
    };
    let trainer = console.train();
    trainer.set_theme(args.theme.as_ref().map(find).transpose()?);
    match args.number.map(|number| puzzles.get(number.wrapping_sub(1))) {
        Some(Some(puzzle)) => trainer.begin_puzzle(puzzle.clone()),
        Some(None) => {
            return Err(format!("the puzzles are numbered from 1 to {}", puzzles.len()).into());
        }
        None => trainer.next_puzzle(game),
    }
    Ok(console)
}
