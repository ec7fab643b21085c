//! The games of several files, which are read again whenever they are needed.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::games::{Game, GameFile};

/// One game in so many is kept out of training, to measure the loss on.
const HELD_OUT: u32 = 20;

pub struct Corpus {
    files: Vec<GameFile>,
}

/// Where a game lies.
#[derive(Clone, Copy)]
pub struct Place {
    file: usize,
    offset: u64,
}

#[derive(Default)]
pub struct Split {
    pub training: Vec<Place>,
    pub held_out: Vec<Place>,
    /// Of the training games.
    pub positions: usize,
}

impl Corpus {
    /// A branch has its game's seed, and so falls on the same side of the split.
    pub fn open(paths: &[PathBuf]) -> Result<(Corpus, Split)> {
        let mut corpus = Corpus { files: Vec::new() };
        let mut split = Split::default();
        for path in paths {
            let mut file = GameFile::open(path)?;
            let mut place = Place { file: corpus.files.len(), offset: 0 };
            while let Some(game) = file.next_game()? {
                // The engine's fast board takes the moves on trust.
                game.replay(|_, _| {}).with_context(|| {
                    format!("{}, the game of seed {}", path.display(), game.seed)
                })?;
                if (game.seed as u32).is_multiple_of(HELD_OUT) {
                    split.held_out.push(place);
                } else {
                    split.training.push(place);
                    split.positions += game.searched_positions();
                }
                place.offset = file.offset()?;
            }
            corpus.files.push(file);
        }
        Ok((corpus, split))
    }

    pub fn game(&mut self, place: Place) -> Result<Game> {
        self.files[place.file].game_at(place.offset)
    }
}
