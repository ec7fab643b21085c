//! Puzzles, lessons and second tries in the terminal.

use ai::session::{Refusal, Standing, Trainer, sentence};
use rules::{Game, Preset};

use super::command::{read_action, split_word};
use super::{Caption, Output};

const HELP: [&str; 7] = [
    "A move answers the task. After a wrong one, just try another.",
    "hint          give a little away; ask again for more",
    "undo          take a wrong move back (Enter too)",
    "next          go on (Enter too, once this is done)",
    "puzzle GAME   puzzles of tictactoe, connect4, gomoku or renju",
    "lesson GAME   the rules and first threats of any game",
    "close, board, help, quit",
];

/// The error is a sentence.
pub fn obey(trainer: &mut Trainer, line: &str) -> Result<Output, String> {
    let (word, rest) = split_word(line);
    match (word.as_str(), rest) {
        ("", _) if trainer.standing() == Standing::Solved => trainer.next(),
        ("" | "undo" | "u" | "retry", "") => drop(trainer.take_back()),
        ("next" | "skip", "") => trainer.next(),
        ("hint", "") => trainer.request_hint().map_err(Refusal::sentence)?,
        ("board", "") => {}
        ("help" | "?", "") => return Ok(Output::Page(HELP.map(str::to_owned).into())),
        _ if trainer.standing() == Standing::Solved => return Err(Refusal::Solved.sentence()),
        _ => {
            let played = read_action(&Game::from(trainer.board().clone()), line)?.as_move();
            trainer.play(played.ok_or("That is no move.")?).map_err(Refusal::sentence)?;
        }
    }
    Ok(Output::Changed)
}

/// The game that `puzzle` or `lesson` names, or else the usual one.
pub fn game_named(name: &str, usual: Preset) -> Result<Preset, String> {
    if name.is_empty() {
        Ok(usual)
    } else {
        name.parse().map_err(|cause: rules::ParsePresetError| sentence(&cause.to_string()))
    }
}

pub fn caption(trainer: &Trainer) -> Caption {
    let (rules, turn) = (trainer.board().rules(), trainer.board().turn());
    let status = match trainer.standing() {
        _ if trainer.is_thinking() => "Thinking...".to_owned(),
        Standing::Solved if trainer.is_retry() => {
            "Done. Type close to go back to the review".to_owned()
        }
        Standing::Solved => "Done. Press Enter for the next".to_owned(),
        Standing::Refuted => "Try another move".to_owned(),
        _ => format!("{} to move", rules.name_of(turn)),
    };
    let details =
        [format!("{rules}. {}", trainer.title()), trainer.task().to_owned(), trainer.feedback()];
    Caption {
        status,
        details: details.into_iter().filter(|line| !line.is_empty()).collect(),
        tip: "Type a move. Or: hint, next, help, close",
    }
}
