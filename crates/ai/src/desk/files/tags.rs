//! Keeps the players, clocks and score in a record's tags; see `docs/formats.md`.
//! A tag that is missing or unreadable gets its default, so any record can be played on.

use std::str::FromStr;
use std::time::Duration;

use rules::{Clock, Record, Stone};

use crate::desk::options::{Mode, Options, TimeControl};
use crate::desk::players::{Seating, Tally};

/// The `mode` of a game that was saved from the study board.
const STUDY_MODE: &str = "study";
/// Marks a file that may be continued in place. A copy saved under a name lacks
/// it, and so stays as it was saved.
const AUTOSAVE: &str = "autosave";
/// In an online game, the id of the player's seat in `seats.json`.
const SEAT: &str = "seat";

pub(in crate::desk) fn seat(record: &Record) -> Option<&str> {
    record.tag(SEAT)
}

pub(in crate::desk) fn set_seat(record: &mut Record, id: Option<&str>) {
    record.set_tag(SEAT, id);
}

pub(in crate::desk) fn is_study(record: &Record) -> bool {
    record.tag("mode") == Some(STUDY_MODE)
}

pub(in crate::desk) fn mark_as_study(record: &mut Record) {
    record.set_tag("mode", Some(STUDY_MODE));
}

pub(in crate::desk) fn is_autosave(record: &Record) -> bool {
    record.tag(AUTOSAVE).is_some()
}

pub(in crate::desk) fn mark_as_autosave(record: &mut Record) {
    record.set_tag(AUTOSAVE, Some("yes"));
}

/// A copy that later play leaves alone.
pub(in crate::desk) fn snapshot(mut record: Record) -> Record {
    record.set_tag(AUTOSAVE, None);
    set_seat(&mut record, None);
    record
}

/// Whether this record was saved from a game in progress, so that its tags mean something.
pub(in crate::desk) fn has_seating(record: &Record) -> bool {
    one::<Mode>(record, "mode").is_some()
}

pub(in crate::desk) fn write_seating(record: &mut Record, seating: &Seating, clock: Option<Clock>) {
    let options = seating.options;
    let Tally { wins, draws } = seating.earlier;
    let left = clock.map(|clock| Stone::BOTH.map(|stone| clock.remaining(stone).as_millis()));
    for (key, value) in [
        ("mode", Some(options.mode.to_string())),
        ("level", options.mode.has_computer().then(|| options.level.to_string())),
        ("black-seat", Some((seating.first_seat + 1).to_string())),
        ("score", Some(format!("{} {} {draws}", wins[0], wins[1]))),
        ("move-millis", options.move_time.map(|time| time.as_millis().to_string())),
        ("seed", options.seed.map(|seed| seed.to_string())),
        ("clock", options.clock.map(|control| control.to_string())),
        ("millis-left", left.map(|[black, white]| format!("{black} {white}"))),
    ] {
        record.set_tag(key, value.as_deref());
    }
}

pub(in crate::desk) fn read_seating(record: &Record) -> Seating {
    let mode: Mode = one(record, "mode").unwrap_or(Mode::Friend);
    let options = Options {
        rules: record.rules(),
        mode,
        level: one(record, "level").unwrap_or(Options::default().level),
        first: mode.usual_first(),
        move_time: one(record, "move-millis").map(milliseconds),
        clock: one(record, "clock"),
        seed: one(record, "seed"),
    };
    let first_seat = usize::from(one(record, "black-seat") == Some(2));
    let [first, second, draws] = several(record, "score").unwrap_or_default();
    Seating { earlier: Tally { wins: [first, second], draws }, ..Seating::new(options, first_seat) }
}

/// The clock as it stood when the record was saved.
pub(in crate::desk) fn read_clock(record: &Record) -> Option<Clock> {
    let fresh = one::<TimeControl>(record, "clock")?.clock();
    let Some([black, white]) = several(record, "millis-left") else { return Some(fresh) };
    let clock = fresh.with_remaining(Stone::Black, milliseconds(black));
    Some(clock.with_remaining(Stone::White, milliseconds(white)))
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
