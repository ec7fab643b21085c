//! How moves and the choices of an opening rule are typed.

use ai::text::{Text, words};
use rules::{Action, Game, ParseMoveError, Stone};

use crate::say;

/// Each choice with the words for it. Tips and the help name the first.
const CHOICES: [(Action, &[&str]); 3] = [
    (Action::Take(Stone::Black), &["black"]),
    (Action::Take(Stone::White), &["white"]),
    (Action::Defer, &["two", "add", "add two", "defer"]),
];

/// A move, or a choice if the game offers any. The error is whole sentences.
pub fn read_action(game: &Game, text: &str) -> Result<Action, Text> {
    if !offered_choices(game).is_empty()
        && let Some(choice) = read_choice(game, text)
    {
        return Ok(choice);
    }
    game.board().parse_move(text).map(Action::from).map_err(|error| {
        let problem = words::sentence(&error);
        if matches!(error, ParseMoveError::Unreadable { .. }) {
            Text::sentences([problem, choice_tip(game).unwrap_or_else(say::type_help)])
        } else {
            problem
        }
    })
}

/// What to type for the choices that the game offers now.
pub fn choice_tip(game: &Game) -> Option<Text> {
    let mut others = choice_words(&offered_choices(game));
    let last = others.pop()?;
    Some(if others.is_empty() {
        say::type_word(last)
    } else {
        say::type_one_of(Text::List(others), last)
    })
}

/// The usual word for each of these choices.
pub fn choice_words(choices: &[Action]) -> Vec<Text> {
    let named = CHOICES.iter().filter(|(choice, _)| choices.contains(choice));
    named.map(|(_, words)| Text::verbatim(words[0])).collect()
}

fn offered_choices(game: &Game) -> Vec<Action> {
    game.prompt().map(|prompt| prompt.choices).unwrap_or_default()
}

fn read_choice(game: &Game, text: &str) -> Option<Action> {
    let typed = text.trim().to_lowercase();
    let word = typed.strip_prefix("take ").unwrap_or(&typed);
    if word == "swap" {
        return Some(Action::Take(game.actor().opponent()));
    }
    CHOICES.iter().find(|(_, words)| words.contains(&word)).map(|&(choice, _)| choice)
}

#[cfg(test)]
mod tests {
    use rules::Opening;

    use super::*;

    #[test]
    fn every_choice_of_every_opening_has_a_word() {
        for opening in Opening::ALL {
            assert_eq!(choice_words(opening.choices()).len(), opening.choices().len());
        }
    }
}
