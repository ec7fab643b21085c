//! Words that both front ends show.

use std::time::Duration;

use rules::{Board, Outcome, Point, Rules, Stone, Victory};

use super::Session;
use crate::{Level, Score};

const LEVEL_NAMES: [&str; 8] = [
    "First steps",
    "Beginner",
    "Casual",
    "Keen",
    "Club player",
    "Strong",
    "Expert",
    "Full strength",
];

/// What a level is like, in a word or two.
pub fn level_name(level: Level) -> &'static str {
    match level.number() {
        Some(number) => LEVEL_NAMES[usize::from(number) - 1],
        None if level == Level::RANDOM => "Random",
        None => "Greedy",
    }
}

/// `4:59`, with tenths in the last ten seconds.
pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_secs();
    let tenths =
        if seconds < 10 { format!(".{}", left.subsec_millis() / 100) } else { String::new() };
    format!("{}:{:02}{tenths}", seconds / 60, seconds % 60)
}

/// Text from a file or a user, with whatever could steer a terminal replaced.
pub fn printable(text: &str) -> String {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "\u{fffd}")
}

/// An error as a sentence. One that starts with a point, like `h8`, keeps its small letter.
pub fn sentence(clause: &str) -> String {
    let mut text = format!("{clause}.");
    if !text.chars().nth(1).is_some_and(|second| second.is_ascii_digit())
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

/// A move within a sentence: `h8`, `5` or `column 4`.
pub fn place_name(rules: Rules, point: Point) -> String {
    format!("{}{}", if rules.has_gravity() { "column " } else { "" }, rules.format_move(point))
}

/// A score in two short lines, for where there is no room for a sentence.
pub fn score_words(score: Score, board: &Board) -> [String; 2] {
    match (score.leader(board), score.plies()) {
        (Some(name), Some(plies)) => [name.to_owned(), format!("wins in {}", plies.div_ceil(2))],
        (Some(name), None) => [name, "is ahead"].map(str::to_owned),
        (None, Some(_)) => ["Drawn", "game"].map(str::to_owned),
        (None, None) => ["About", "even"].map(str::to_owned),
    }
}

/// `Black wins` or `Draw`.
pub(super) fn result(rules: Rules, outcome: Outcome) -> String {
    outcome.winner().map_or("Draw".to_owned(), |winner| format!("{} wins", rules.name_of(winner)))
}

impl Session {
    /// `You`, `Player 2` or `Computer (level 3)`.
    pub fn player_name(&self, stone: Stone) -> String {
        let (options, seat) = (self.options(), self.seat_of(stone));
        let name = options.mode.seat_name(seat);
        match options.level.number() {
            _ if options.mode.is_human(seat) => name.to_owned(),
            Some(number) => format!("{name} (level {number})"),
            None => format!("{name} ({})", options.level),
        }
    }

    /// `Black wins` or `Draw`, once the game is over.
    pub fn result_text(&self) -> Option<String> {
        Some(result(self.options().rules, self.game().outcome()?))
    }

    /// How the game ended: `White resigns`, `5 in a row` and so on.
    pub fn ending_text(&self) -> Option<String> {
        let loser = |winner: Stone| self.options().rules.name_of(winner.opponent());
        Some(match self.game().outcome()? {
            Outcome::Draw => "The board is full".to_owned(),
            Outcome::Win(winner, Victory::Resignation) => format!("{} resigns", loser(winner)),
            Outcome::Win(winner, Victory::Time) => format!("{} ran out of time", loser(winner)),
            Outcome::Win(..) => format!("{} in a row", self.game().board().winning_line().len()),
        })
    }

    /// `You: 2, Computer: 1, draws: 0`.
    pub fn score_text(&self) -> String {
        let (tally, mode) = (self.tally(), self.options().mode);
        let [first, second] =
            [0, 1].map(|seat| format!("{}: {}", mode.seat_name(seat), tally.wins[seat]));
        format!("{first}, {second}, draws: {}", tally.draws)
    }

    /// The hint as a sentence, if there is one.
    pub fn hint_text(&self) -> Option<String> {
        let (line, board) = (self.hint()?, self.game().board());
        let place = place_name(board.rules(), line.first());
        Some(format!("Hint: try {place}. {}.", line.score().describe(board)))
    }
}
