//! One of several independent parts of a long job.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result};

/// Part I of N, from 1. It has every Nth item of the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    part: usize,
    parts: usize,
}

impl Shard {
    pub fn of<T>(self, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        items.skip(self.part - 1).step_by(self.parts)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, &'static str> {
        let read = |(part, parts): (&str, &str)| {
            Some(Shard { part: part.trim().parse().ok()?, parts: parts.trim().parse().ok()? })
        };
        let shard = text.split_once('/').and_then(read);
        shard
            .filter(|shard| (1..=shard.parts).contains(&shard.part))
            .ok_or("expected a part like 2/8")
    }
}

/// Hands over each line of a shard's output, but not a last one that an interruption cut short.
/// Returns the length of the whole lines.
pub fn read_lines(path: &Path, mut take: impl FnMut(&str) -> Result<()>) -> Result<usize> {
    let name = path.display();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let (whole, rest) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
    let lines = (1..).zip(whole.trim_start_matches('\u{feff}').lines().map(str::trim));
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
        take(line).with_context(|| format!("{name}, line {number}"))?;
    }
    if !rest.trim().is_empty() {
        eprintln!(
            "{name}: the last line has no line end, so it is taken as cut short and left out"
        );
    }
    Ok(whole.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_cover_the_work_once() {
        let part = |text: &str| text.parse::<Shard>().unwrap().of(0..7).collect::<Vec<_>>();
        assert_eq!(["1/3", "2/3", "3/3"].map(part), [vec![0, 3, 6], vec![1, 4], vec![2, 5]]);
        for text in ["0/3", "4/3", "1/0", "3", "a/b"] {
            assert!(text.parse::<Shard>().is_err(), "{text}");
        }
    }
}
