//! Keeps the players, clocks and score in a record's tags; see `docs/formats.md`.
//! A tag that is missing or unreadable gets its default, so any record can be played on.

use std::str::FromStr;
use std::time::Duration;

use rules::{Clock, Game, Record, Stone};

use super::{Mode, Options, Tally};

/// The `mode` tag of a game that was saved from the study board.
pub(super) const STUDY_MODE: &str = "study";

pub(super) fn is_study(record: &Record) -> bool {
    record.tag("mode") == Some(STUDY_MODE)
}

/// All that a session needs beside the moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seating {
    pub(super) options: Options,
    /// Who begins. Swap2 may yet give that seat white.
    pub(super) black_seat: usize,
    /// The score before this game.
    pub(super) earlier: Tally,
}

impl Seating {
    pub(super) fn seat_of(&self, stone: Stone, game: &Game) -> usize {
        self.black_seat ^ stone.index() ^ usize::from(game.is_swapped())
    }

    pub(super) fn is_humans_turn(&self, game: &Game) -> bool {
        self.options.mode.is_human(self.seat_of(game.actor(), game))
    }

    /// Whether a session wrote this record, so that its tags mean something.
    pub(super) fn is_stored_in(record: &Record) -> bool {
        record.tag("mode").and_then(Mode::of_keyword).is_some()
    }

    pub(super) fn write(&self, clock: Option<Clock>, record: &mut Record) {
        let Seating { options, black_seat, earlier: Tally { wins, draws } } = *self;
        let left = clock.map(|clock| Stone::BOTH.map(|stone| clock.remaining(stone).as_millis()));
        for (key, value) in [
            ("mode", Some(options.mode.keyword().to_owned())),
            ("level", (options.mode != Mode::Friend).then(|| options.level.to_string())),
            ("black-seat", Some((black_seat + 1).to_string())),
            ("score", Some(format!("{} {} {draws}", wins[0], wins[1]))),
            ("move-millis", options.move_time.map(|time| time.as_millis().to_string())),
            ("seed", options.seed.map(|seed| seed.to_string())),
            ("clock", options.clock.map(|control| control.to_string())),
            ("millis-left", left.map(|[black, white]| format!("{black} {white}"))),
        ] {
            record.set_tag(key, value.as_deref());
        }
    }

    pub(super) fn read(record: &Record) -> (Seating, Option<Clock>) {
        let mode = record.tag("mode").and_then(Mode::of_keyword).unwrap_or(Mode::Friend);
        let options = Options {
            rules: record.rules(),
            mode,
            level: one(record, "level").unwrap_or(Options::default().level),
            first: mode.usual_first(),
            move_time: one::<u32>(record, "move-millis").map(milliseconds),
            clock: one(record, "clock"),
            seed: one(record, "seed"),
        };
        let [first, second, draws] = several(record, "score").unwrap_or_default();
        let clock = options.clock.map(|control| match several(record, "millis-left") {
            Some([black, white]) => control
                .clock()
                .with_remaining(Stone::Black, milliseconds(black))
                .with_remaining(Stone::White, milliseconds(white)),
            None => control.clock(),
        });
        let black_seat = usize::from(one(record, "black-seat") == Some(2));
        (Seating { options, black_seat, earlier: Tally { wins: [first, second], draws } }, clock)
    }
}

fn one<T: FromStr>(record: &Record, key: &str) -> Option<T> {
    record.tag(key)?.trim().parse().ok()
}

fn several<const N: usize>(record: &Record, key: &str) -> Option<[u32; N]> {
    let numbers = record.tag(key)?.split_whitespace().map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<u32>>>()?.try_into().ok()
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}
