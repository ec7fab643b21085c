//! The files that are measured, and what must come of each.

use rules::{Collection, ReadError};

use super::{extreme, random};

const BYTES: usize = Collection::MAX_BYTES;
const GAMES: usize = Collection::MAX_GAMES;
const NODES: usize = Collection::MAX_NODES;
const NOTES: usize = Collection::MAX_NOTES;
const SET_UPS: usize = Collection::MAX_SET_UPS;

pub struct Case {
    pub name: &'static str,
    pub contents: fn() -> Vec<u8>,
    /// Why it must not open.
    pub refusal: Option<ReadError>,
}

fn opens(name: &'static str, contents: fn() -> Vec<u8>) -> Case {
    Case { name, contents, refusal: None }
}

fn refused(name: &'static str, refusal: ReadError, contents: fn() -> Vec<u8>) -> Case {
    Case { name, contents, refusal: Some(refusal) }
}

pub fn all() -> impl Iterator<Item = Case> {
    [ordinary(), at_the_limits(), past_the_limits()].into_iter().flatten()
}

fn ordinary() -> Vec<Case> {
    vec![
        opens("RIF, 20,000 random games", || random::rif(20_000)),
        opens("RIF, 200,000 random games", || random::rif(200_000)),
        opens("RenLib, 500,000 random moves", || random::renlib(500_000)),
        opens("RenLib, 5 million random moves", || random::renlib(5_000_000)),
        opens("SGF, 500,000 random moves", || random::sgf(500_000)),
        opens("SGF, 5 million random moves", || random::sgf(5_000_000)),
    ]
}

fn at_the_limits() -> Vec<Case> {
    vec![
        opens("SGF, 40 million variations, 10 million comments", || {
            extreme::sgf_variations(NODES, NOTES, "a longer comment\r\n")
        }),
        opens("SGF, as many variations and comments in Latin-1", || {
            let mut file = extreme::sgf_variations(NODES, NOTES, "long remark, #\r\n");
            file.iter_mut().filter(|byte| **byte == b'#').for_each(|byte| *byte = 0xe9);
            file
        }),
        opens("SGF, 1 million games", || extreme::sgf_games(GAMES)),
        opens("SGF, 100,000 set-ups of 26x26", || extreme::sgf_set_ups(SET_UPS)),
        opens("SGF, one comment", || extreme::sgf_comment(BYTES, b"a line of it\r\n")),
        opens("RenLib, 40 million variations, 10 million comments", || {
            extreme::renlib_variations(NODES, NOTES)
        }),
        opens("JSON, 15 million variations, 10 million comments", || {
            extreme::json_variations(15_000_000, NOTES)
        }),
        opens("JSON, 1 million games of 20 moves", || extreme::json_games(GAMES)),
        opens("RIF, 1 million games", || extreme::rif_games(GAMES)),
        opens("psq, 1 million games", || extreme::psq_games(GAMES)),
        opens("Move text, 1 million games", || extreme::text_games(GAMES)),
        opens("Move text, 1 million of Connect Four", || extreme::column_games(GAMES)),
        opens("ConnectX, a padded replay", || extreme::connectx(16 << 20)),
    ]
}

fn past_the_limits() -> Vec<Case> {
    use ReadError::{
        OtherFormat, TooLarge, TooManyGames, TooManyNodes, TooManyNotes, TooManySetUps,
    };
    vec![
        refused("SGF, 30 million variations with comments", TooManyNotes, || {
            extreme::sgf_variations(30_000_000, 30_000_000, "x")
        }),
        refused("SGF, a move too many", TooManyNodes, || extreme::sgf_variations(NODES + 1, 0, "")),
        refused("SGF, a game too many", TooManyGames, || extreme::sgf_games(GAMES + 1)),
        refused("SGF, a set-up too many", TooManySetUps, || extreme::sgf_set_ups(SET_UPS + 1)),
        refused("SGF, a byte too many", TooLarge, || extreme::sgf_comment(BYTES + 1, b"x")),
        refused("SGF, too many bytes once it is UTF-8", TooLarge, || {
            extreme::sgf_comment(BYTES, b"caf\xe9 ")
        }),
        refused("RenLib, a move too many", TooManyNodes, || {
            extreme::renlib_variations(NODES + 1, NOTES)
        }),
        refused("JSON, a comment too many", TooManyNotes, || {
            extreme::json_variations(NOTES + 1, NOTES + 1)
        }),
        refused("JSON, a game too many", TooManyGames, || extreme::json_games(GAMES + 1)),
        refused("RIF, a game too many", TooManyGames, || extreme::rif_games(GAMES + 1)),
        refused("psq, a game too many", TooManyGames, || extreme::psq_games(GAMES + 1)),
        refused("Move text, a game and its moves too many", TooManyNodes, || {
            extreme::text_games(GAMES + 1)
        }),
        refused("Move text, 12 million of Connect Four", TooManyGames, || {
            extreme::column_games(12 * GAMES)
        }),
        refused("ConnectX, a replay past 16 MB", OtherFormat, || extreme::connectx(BYTES)),
    ]
}
