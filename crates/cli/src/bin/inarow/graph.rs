//! The course of a reviewed game, in one line of text.

use ai::text::{Text, words};
use ai::{MoveReview, Review};
use rules::{Rules, Stone};

use crate::say;

/// From the lowest to the highest.
const HEIGHTS: [char; 5] = ['_', '.', '-', '\'', '^'];

pub fn draw(rules: Rules, review: &Review) -> Text {
    let steps: String =
        review.moves().iter().map(MoveReview::first_players_share).map(sign).collect();
    say::graph(steps, words::side(rules, Stone::Black))
}

/// For a height from 0 to 1.
pub fn sign(height: f32) -> char {
    let top = (HEIGHTS.len() - 1) as f32;
    HEIGHTS[(height * top).round() as usize]
}
