//! The course of a reviewed game, in one line of text.

use ai::text::{Text, words};
use ai::{MoveReview, Review};
use rules::{Rules, Stone};

use crate::say;

/// From a game that the first player has lost to one that it has won.
const HEIGHTS: [char; 5] = ['_', '.', '-', '\'', '^'];

pub fn draw(rules: Rules, review: &Review) -> Text {
    let steps: String = review.moves().iter().map(height).collect();
    say::graph(steps, words::side(rules, Stone::Black))
}

fn height(graded: &MoveReview) -> char {
    let top = (HEIGHTS.len() - 1) as f32;
    HEIGHTS[(graded.first_players_share() * top).round() as usize]
}
