//! Command-line flags that more than one program takes.

use std::time::Duration;

use clap::Args;
use rules::{Preset, Rules};

use super::{First, Mode, Options, TimeControl};
use crate::{Config, Level};

/// More threads than this add little at a second a move.
const MOST_DEFAULT_THREADS: usize = 8;

/// The flags that choose a game.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct GameArgs {
    /// The game: tictactoe, connect4, gomoku or standard (exactly five) [default: gomoku]
    #[arg(long)]
    pub game: Option<Preset>,
    /// Another board: N for a square, or WxH; at most 26 a side
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    pub size: Option<(usize, usize)>,
    /// How many in a row win
    #[arg(long, value_name = "K", value_parser = parse_connect)]
    pub connect: Option<usize>,
}

impl GameArgs {
    pub fn rules(&self) -> Rules {
        let preset = self.game.unwrap_or(Preset::Gomoku).rules();
        // The flags' parsers have checked the numbers.
        let sized = self.size.and_then(|(width, height)| preset.with_size(width, height).ok());
        let sized = sized.unwrap_or(preset);
        self.connect.and_then(|connect| sized.with_connect(connect).ok()).unwrap_or(sized)
    }
}

/// The flags that start a game.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// The computer's level: 1 to 8 (full strength), random or greedy [default: 3]
    #[arg(long, conflicts_with = "two_players")]
    pub level: Option<Level>,
    /// Who starts: human, computer or random [default: human]; between two players
    /// 1, 2 or random [default: random]
    #[arg(long, value_name = "WHO", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = ["human", "computer", "random", "1", "2"])]
    pub first: Option<String>,
    /// Play against a friend
    #[arg(long, conflicts_with = "watch")]
    pub two_players: bool,
    /// Watch the computer play itself
    #[arg(long)]
    pub watch: bool,
    /// Milliseconds a move at level 8 [default: 1000, or a share of the clock]
    #[arg(long, value_name = "MS")]
    pub time: Option<u32>,
    /// A clock for each side: minutes, plus seconds gained with each move, like 5+3
    #[arg(long, value_name = "MIN+SEC")]
    pub clock: Option<TimeControl>,
    /// Threads for level 8, hints and analysis [default: the cores, up to 8]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    pub threads: Option<usize>,
    /// Make the computer's choices repeat from game to game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl PlayArgs {
    /// `base` with each flag that was given put in its place.
    ///
    /// # Errors
    ///
    /// If `--first` does not suit the players.
    pub fn apply_to(&self, base: Options) -> Result<Options, String> {
        let mode = match (self.two_players, self.watch) {
            (true, _) => Mode::Friend,
            (_, true) => Mode::Watch,
            _ if self.level.is_some() => Mode::Computer,
            _ => base.mode,
        };
        let first = match self.first.as_deref().map(str::to_ascii_lowercase).as_deref() {
            None if mode == base.mode => base.first,
            None => mode.usual_first(),
            Some(who @ ("human" | "computer")) if mode == Mode::Friend => {
                return Err(format!("--first {who} does not suit two players; use 1, 2 or random"));
            }
            Some("human" | "1") => First::One,
            Some("computer" | "2") => First::Two,
            Some(_) => First::Random,
        };
        Ok(Options {
            rules: if self.game == GameArgs::default() { base.rules } else { self.game.rules() },
            mode,
            level: self.level.unwrap_or(base.level),
            first,
            move_time: self.time.map(|time| Duration::from_millis(time.into())).or(base.move_time),
            clock: self.clock.or(base.clock),
            seed: self.seed.or(base.seed),
        })
    }
}

pub fn default_threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MOST_DEFAULT_THREADS)
}

pub fn parse_threads(text: &str) -> Result<usize, String> {
    let threads = text.parse().ok().filter(|count| (1..=Config::MAX_THREADS).contains(count));
    threads.ok_or(format!("threads are a number from 1 to {}", Config::MAX_THREADS))
}

pub fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let (Ok(width), Ok(height)) = (width.trim().parse(), height.trim().parse()) else {
        return Err("a size is a number like 19, or a width and height like 9x7".to_owned());
    };
    Rules::GOMOKU.with_size(width, height).map(|_| (width, height)).map_err(|why| why.to_string())
}

fn parse_connect(text: &str) -> Result<usize, String> {
    let connect = text.trim().parse().map_err(|_| "a line length is a number like 4")?;
    Rules::GOMOKU.with_connect(connect).map(|_| connect).map_err(|why| why.to_string())
}
