//! The record of China's computer game contests:
//! `{[C5][first team][second team][result][date place][event];B(H,8);W(H,9)}`.

use super::draft::Draft;
use super::error::{Cause, Place};
use super::scan::count_lines;
use super::size::Size;
use super::{ReadError, Reading, Remark};
use crate::tokens::{plain, point_of};
use crate::{Action, NodeId, Rules, Stone};

/// The code of five in a row. The contests' other games have the same layout.
const GAME: &str = "[C5]";
const SIDE: usize = 15;

pub(super) fn start(text: &str) -> Option<usize> {
    starts(text).next()
}

fn starts(text: &str) -> impl Iterator<Item = usize> {
    let is_header = move |&at: &usize| {
        let rest = text[at + 1..].trim_start();
        rest.get(..GAME.len()).is_some_and(|code| code.eq_ignore_ascii_case(GAME))
    };
    text.match_indices('{').map(|(at, _)| at).filter(is_header)
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    reading.allow_games(starts(text).count())?;
    let mut rest = text;
    let mut line = 1;
    while let Some(at) = start(rest) {
        line += count_lines(&rest[..at]);
        let body = &rest[at + 1..];
        let end = start(body).unwrap_or(body.len());
        let place = Place::line(line);
        let game = match body[..end].rsplit_once('}') {
            Some((game, after)) => {
                if !after.trim().is_empty() {
                    reading.omit(place.remark(Cause::TextAfterGame));
                }
                read_game(game, place)
            }
            None => Err(place.remark(Cause::UnclosedGame { closing: "}".to_owned() })),
        };
        reading.add_draft(game, Size::square(SIDE))?;
        line += count_lines(&body[..end]);
        rest = &body[end..];
    }
    Ok(())
}

fn read_game(text: &str, place: Place) -> Result<Draft, Remark> {
    let mut draft = Draft::new(place);
    // The contests have Renju's fouls.
    draft.likely = Rules::RENJU;
    let mut rest = text.trim_start();
    for index in 0.. {
        let Some((field, after)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        else {
            break;
        };
        describe(&mut draft, index, field.trim());
        rest = after.trim_start();
    }
    let steps = rest.split([';', '；']).map(str::trim).filter(|step| !step.is_empty());
    for step in steps.take(2 * SIDE * SIDE) {
        let number = draft.len() + 1;
        let fault = |reason: Cause| place.remark(Cause::bad_move(number, step, reason));
        let (played, mark) = step.split_once([')', '）']).unwrap_or((step, ""));
        let (stone, action) = read_move(played)
            .filter(|_| !mark.contains(['(', '（']))
            .ok_or_else(|| fault(Cause::NotContestMove))?;
        if stone != Stone::BOTH[draft.len() % 2] {
            return Err(fault(Cause::SameSideAgain));
        }
        let node = draft.extend(action, place);
        draft.add_comment(node, mark.trim());
    }
    Ok(draft)
}

/// Reads `B(H,8`.
fn read_move(text: &str) -> Option<(Stone, Action)> {
    let text: String =
        text.chars().map(plain).filter(|letter| !letter.is_whitespace()).take(12).collect();
    let (colour, point) = text.split_once('(')?;
    let stone = match colour {
        "B" | "b" => Stone::Black,
        "W" | "w" => Stone::White,
        _ => return None,
    };
    let (letter, row) = point.split_once(',')?;
    Some((stone, Action::Place(point_of(letter.parse().ok()?, row.parse().ok()?)?)))
}

/// Takes the header's field with this index.
fn describe(draft: &mut Draft, index: usize, field: &str) {
    match index {
        _ if field.is_empty() => {}
        1 => draft.record.set_player(Stone::Black, field),
        2 => draft.record.set_player(Stone::White, field),
        3 => {
            let result = match field {
                "先手胜" | "先手勝" => "B+",
                "后手胜" | "後手勝" => "W+",
                "平局" | "和局" | "和棋" | "平" => "0",
                other => other,
            };
            draft.add_property(NodeId::ROOT, "RE", result);
        }
        4 => draft.add_property(NodeId::ROOT, "DT", field),
        5 => draft.add_property(NodeId::ROOT, "EV", field),
        _ => {}
    }
}
