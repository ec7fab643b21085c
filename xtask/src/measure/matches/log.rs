//! The record of a match. Shards and interrupted runs add up through it.
//!
//! A heading names the format and the terms. Each further line is a pair of games: its number,
//! the first player's points as black and as white, and the moves of both games.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::referee::Played;
use super::stats::Tally;
use crate::shard;

const HEADING: &str = "# inarow match, format 1: ";
const POINTS: [&str; 3] = ["0", "0.5", "1"];

/// The pairs of one match.
#[derive(Default)]
pub struct Pairs {
    terms: Option<String>,
    /// The first player's half points, by the number of the pair.
    results: BTreeMap<u32, [usize; 2]>,
}

impl Pairs {
    pub fn has(&self, pair: u32) -> bool {
        self.results.contains_key(&pair)
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.results.values().for_each(|&half_points| tally.add(half_points));
        tally
    }

    /// Adds a file's pairs, and returns the length of its whole lines.
    fn read(&mut self, path: &Path) -> Result<usize> {
        shard::read_lines(path, |line| self.take(line))
    }

    fn take(&mut self, line: &str) -> Result<()> {
        if let Some(terms) = line.strip_prefix(HEADING) {
            let known = self.terms.get_or_insert_with(|| terms.to_owned());
            ensure!(known == terms, "it is from another match than {}", known.escape_debug());
        } else {
            let mut fields = line.split('\t');
            let pair =
                fields.next().and_then(|pair| pair.parse().ok()).filter(|_| self.terms.is_some());
            let mut points =
                || fields.next().and_then(|text| POINTS.iter().position(|&points| points == text));
            let (Some(pair), Some(as_black), Some(as_white)) = (pair, points(), points()) else {
                bail!("it is not from a match of this format");
            };
            ensure!(
                self.results.insert(pair, [as_black, as_white]).is_none(),
                "pair {pair} is there twice"
            );
        }
        Ok(())
    }
}

pub struct Log(File);

impl Log {
    /// The log, and what an earlier run on the same terms left in it.
    pub fn open(path: &Path, terms: String) -> Result<(Log, Pairs)> {
        let file = File::options().create(true).append(true).open(path);
        let mut file = file.with_context(|| format!("cannot write {}", path.display()))?;
        let heading = format!("{HEADING}{terms}\n");
        let mut pairs = Pairs { terms: Some(terms), ..Pairs::default() };
        let whole_bytes = pairs.read(path)?;
        file.set_len(whole_bytes as u64)?;
        if whole_bytes == 0 {
            file.write_all(heading.as_bytes())?;
        }
        Ok((Log(file), pairs))
    }

    pub fn add(&self, pair: u32, games: &[Played; 2]) -> Result<()> {
        let points = games.each_ref().map(|game| POINTS[game.half_points]).join("\t");
        let moves = games
            .each_ref()
            .map(|game| game.board.rules().format_moves(game.board.moves()))
            .join("\t");
        Ok((&self.0).write_all(format!("{pair}\t{points}\t{moves}\n").as_bytes())?)
    }
}

/// Prints the result of the logs together.
pub fn merge(files: &[PathBuf]) -> Result<()> {
    let mut pairs = Pairs::default();
    files.iter().try_for_each(|path| pairs.read(path).map(drop))?;
    ensure!(!pairs.results.is_empty(), "no pair of games has been played");
    println!(
        "{}: {}",
        ai::text::printable(pairs.terms.as_deref().unwrap_or_default()),
        pairs.tally()
    );
    Ok(())
}
