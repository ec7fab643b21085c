//! Replays of Kaggle's ConnectX. Each step has both players' actions, of which the mover's counts.

use serde::Deserialize;

use super::draft::Draft;
use super::error::{Cause, Place};
use super::size::Size;
use super::{ReadError, Reading, Remark, json};
use crate::{Board, Rules, Stone};

/// A replay has the board at every step, and is still far smaller than this.
const LARGEST: usize = 16 << 20;

#[derive(Deserialize)]
struct Replay {
    configuration: Configuration,
    steps: Vec<[Step; 2]>,
    #[serde(default)]
    info: Info,
}

#[derive(Deserialize)]
struct Configuration {
    columns: usize,
    rows: usize,
    inarow: usize,
}

#[derive(Deserialize)]
struct Step {
    action: Option<i64>,
    status: Option<String>,
}

#[derive(Default, Deserialize)]
struct Info {
    #[serde(rename = "TeamNames", default)]
    team_names: Vec<String>,
}

pub(super) fn is_replay(text: &str) -> bool {
    let has = |name: &str| text.contains(&format!("\"{name}\""));
    text.len() <= LARGEST
        && has("configuration")
        && has("inarow")
        && has("steps")
        && !has(json::FORMAT)
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let text = &text[json::start(text).unwrap_or(0)..];
    let replay: Replay = serde_json::from_str(text)
        .map_err(|error| damaged(Cause::BrokenJson { detail: error.to_string() }))?;
    let Configuration { columns, rows, inarow } = replay.configuration;
    let rules =
        Rules::CONNECT4.with_size(columns, rows).and_then(|rules| rules.with_connect(inarow));
    let mut board = Board::new(rules.map_err(|reason| damaged(Cause::BadRules { reason }))?);
    let mut draft = Draft::new(Place::line(1));
    draft.stated = Some(board.rules());
    for (stone, name) in Stone::BOTH.into_iter().zip(&replay.info.team_names) {
        draft.record.set_player(stone, name);
    }
    for (number, step) in replay.steps.iter().enumerate().skip(1) {
        let Step { action, status } = &step[board.turn().index()];
        let column = action.and_then(|action| usize::try_from(action).ok());
        let point = column.and_then(|column| board.landing(column));
        let has_failed = matches!(status.as_deref(), Some("INVALID" | "ERROR" | "TIMEOUT"));
        match point.filter(|&point| !has_failed && board.play(point).is_ok()) {
            Some(point) => {
                draft.extend(point.into(), Place::line(1));
            }
            None if number + 1 == replay.steps.len() => {
                reading.omit(Remark::new(Cause::IllegalLastStep { number }));
            }
            None => return Err(damaged(Cause::IllegalStep { number })),
        }
    }
    reading.add_draft(Ok(draft), Size::of(board.rules()))
}

fn damaged(reason: Cause) -> ReadError {
    ReadError::Damaged(Remark::new(Cause::ReplayDamaged { reason: Box::new(reason) }))
}
