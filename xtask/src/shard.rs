//! One of several independent parts of a long job.

use std::str::FromStr;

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
