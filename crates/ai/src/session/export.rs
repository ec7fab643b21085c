//! Games as the bytes of a file, in the format that was asked for.

use std::path::Path;

use rules::{Export, NodeId, Record};

use super::FileError;
use crate::picture::Diagram;

/// The endings of formats that are read, and not written.
const READ_ONLY: [&str; 6] = ["lib", "rif", "xml", "rec", "bdt", "sav"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    /// The moves of each game's main line, a game to a line
    Pos,
    /// The Smart Game Format, with variations and comments
    Sgf,
    /// Piskvork's format: the main line of one game
    Psq,
    /// inarow's own format
    Json,
    /// A numbered diagram of one game
    Svg,
    /// The same, in pixels
    Png,
}

#[derive(Debug)]
pub struct Exported {
    pub bytes: Vec<u8>,
    /// What was left out, as a clause.
    pub dropped: Option<String>,
}

impl Target {
    pub const ALL: [Target; 6] =
        [Target::Sgf, Target::Json, Target::Psq, Target::Pos, Target::Svg, Target::Png];

    /// The usual ending of its files. One that ends in `.pos` is usually another format.
    pub fn extension(self) -> &'static str {
        match self {
            Target::Pos => "txt",
            Target::Sgf => "sgf",
            Target::Psq => "psq",
            Target::Json => "json",
            Target::Svg => "svg",
            Target::Png => "png",
        }
    }

    pub fn of(path: &Path) -> Option<Target> {
        let ending = path.extension()?.to_ascii_lowercase();
        Target::ALL
            .into_iter()
            .find(|target| ending == target.extension())
            .or((ending == "pos").then_some(Target::Pos))
    }

    /// The format of a file that is saved under this name. Without an ending, it is our own.
    pub fn for_saving(path: &Path) -> Result<Target, FileError> {
        // The end of `2026.12.26` is no ending.
        let ending = path.extension().map(|ending| ending.to_string_lossy());
        match (Target::of(path), ending.filter(|ending| ending.contains(char::is_alphabetic))) {
            (Some(target), _) => Ok(target),
            (None, None) => Ok(Target::Json),
            (None, Some(_)) => Err(Target::cannot_write(path)),
        }
    }

    /// Refuses a name that says it is a game file of a format which is only read.
    pub fn check_ending(path: &Path) -> Result<(), FileError> {
        let is_read_only = path
            .extension()
            .is_some_and(|ending| READ_ONLY.iter().any(|only| ending.eq_ignore_ascii_case(only)));
        if is_read_only { Err(Target::cannot_write(path)) } else { Ok(()) }
    }

    fn cannot_write(path: &Path) -> FileError {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let endings = Target::ALL.map(|target| format!(".{}", target.extension())).join(", ");
        FileError::refusing(
            path,
            format!("inarow cannot write .{ending} files; it writes {endings}"),
        )
    }

    /// A format that holds one game takes `games[chosen]`, and a picture shows its position at `node`, or else its end.
    pub fn export(self, games: &[&Record], chosen: usize, node: Option<NodeId>) -> Exported {
        let (all, game) = (games.iter().copied(), games[chosen]);
        let text = |export: Export| {
            (
                export.text().as_bytes().to_vec(),
                export.losses().iter().map(ToString::to_string).collect(),
            )
        };
        let (bytes, mut losses): (Vec<u8>, Vec<String>) = match self {
            Target::Pos => text(Export::pos(all)),
            Target::Sgf => text(Export::sgf(all)),
            Target::Json => text(Export::json(all)),
            Target::Psq => text(Export::psq(game)),
            Target::Svg | Target::Png => {
                let diagram = Diagram::of_game(game, node);
                let is_unseen = |loss: &&rules::Loss| {
                    matches!(loss, rules::Loss::Variations | rules::Loss::Comments)
                };
                let losses = Export::pos([game])
                    .losses()
                    .iter()
                    .filter(is_unseen)
                    .map(ToString::to_string)
                    .collect();
                (
                    if self == Target::Svg { diagram.svg().into_bytes() } else { diagram.png() },
                    losses,
                )
            }
        };
        if games.len() > 1 && matches!(self, Target::Psq | Target::Svg | Target::Png) {
            losses.insert(
                0,
                format!("all but one of the {} games (--number chooses which)", games.len()),
            );
        }
        let name = format!("{self:?}").to_lowercase();
        Exported {
            bytes,
            dropped: (!losses.is_empty()).then(|| format!("{name} drops: {}", losses.join("; "))),
        }
    }
}
