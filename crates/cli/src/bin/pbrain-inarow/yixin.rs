//! What Yixin-Board expects of an engine, beyond the replies that every manager gets.

use std::io::{self, Write};

use ai::host::gomocup::coordinates;
use ai::{Analysis, Verdict};
use rules::{Board, Point, Rules};

use crate::messages::rapfi_value;
use crate::position::text_of;
use crate::settings::MAX_HASH;

/// The ends of its sliders. That of the table is a power of two of kilobytes.
pub fn limits() -> String {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = threads.min(ai::Config::MAX_THREADS);
    format!(
        "MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {}",
        (MAX_HASH >> 10).ilog2()
    )
}

/// The stone with this number, from 1, of a Swap2 opening.
pub fn swap2_stone(rules: Rules, number: usize, point: Point) -> String {
    let (first, second) = coordinates(rules, point);
    format!("MESSAGE SWAP2 MOVE{number} {first} {second}")
}

/// Draws a running search on its board.
#[derive(Default)]
pub struct Realtime {
    /// The moves that it has been told lose.
    lost: Vec<Point>,
}

impl Realtime {
    pub fn show(&mut self, board: &Board, analysis: &Analysis) {
        let Some(line) = analysis.lines().first() else { return };
        let rules = board.rules();
        let moves: Vec<String> = line.moves().iter().map(|&point| text_of(rules, point)).collect();
        let mut messages: Vec<String> = vec![
            format!("BEST {}", moves[0]),
            format!("VAL {}", rapfi_value(line.score())),
            format!("PV {}", moves.join(" ")),
        ];
        // In a lost game every point would be crossed out, which says nothing.
        let is_open = analysis.score().verdict() != Some(Verdict::Loss);
        if let Some(holding) = ai::lab::not_lost(analysis).filter(|_| is_open) {
            let mut lost = board.legal_moves();
            lost.retain(|point| !holding.contains(point) && !self.lost.contains(point));
            messages.extend(lost.iter().map(|&point| format!("LOSE {}", text_of(rules, point))));
            self.lost.extend(lost);
        }
        let text: String =
            messages.iter().map(|text| format!("MESSAGE REALTIME {text}\n")).collect();
        // If the manager has gone, the move's own reply finds that out.
        let _ = io::stdout().write_all(text.as_bytes());
    }
}
