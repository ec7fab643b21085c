//! The progress page, as lines of text.

use ai::desk::{LevelResults, Scorecard};
use ai::text::{Text, words};

use crate::language::render;
use crate::{graph, say};

const GRAPH_WIDTH: usize = 60;

pub fn lines(card: &Scorecard) -> Vec<String> {
    let mut lines = vec![say::titled(card.name(), words::preset(card.game)), card.levels_text()];
    for &LevelResults { level, wins, draws, losses } in &card.levels {
        if [wins, draws, losses] != [0; 3] {
            lines.push(say::level_results(level.to_string(), wins, draws, losses));
        }
    }
    lines.push(card.rating_text.clone());
    lines.extend(rating_graph(card));
    lines.push(say::course_state(card.has_finished_course));
    lines.push(card.slips_text());
    for (number, slip) in (1..).zip(&card.slips) {
        lines.push(say::numbered_slip(number, Scorecard::slip_text(slip)));
    }
    lines.iter().map(render).collect()
}

fn rating_graph(card: &Scorecard) -> Option<Text> {
    let heights = card.rating_heights();
    let shown = heights.chunks(heights.len().div_ceil(GRAPH_WIDTH).max(1));
    let steps: String = shown.map(|chunk| graph::sign(chunk[chunk.len() - 1])).collect();
    let lowest = *card.ratings.iter().min()?;
    let highest = *card.ratings.iter().max()?;
    Some(say::rating_graph(steps, lowest, highest))
}
