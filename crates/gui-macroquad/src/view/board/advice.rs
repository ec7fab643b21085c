//! What the engine says, drawn on the board: candidates and verdicts.

use ai::session::score_words;
use ai::{Line, Score, Verdict};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};

use rules::Board;

use super::geometry::{Geometry, Style};
use super::pieces;
use crate::scene::{Align, Area, Font, Ui, faded, rgb};

pub const CANDIDATES: usize = 3;
const WINNING: Color = rgb(0x1a7f5c);
const LOSING: Color = rgb(0xa8453a);
/// A column's verdict has the colour of the side that wins.
const BANNERS: [Color; 2] = [rgb(0xc2362e), rgb(0xf5c433)];
const BEST: Color = rgb(0x2468c8);
const OTHER: Color = rgb(0x566173);

fn colour_of(rank: usize, score: Score) -> Color {
    match score.verdict() {
        Some(Verdict::Win) => WINNING,
        Some(Verdict::Loss) => LOSING,
        _ if rank == 0 => BEST,
        _ => OTHER,
    }
}

/// The numbered disc that stands for a line, on the board and in the panel.
pub fn draw_rank(ui: &mut Ui<'_>, centre: Vec2, radius: f32, rank: usize, score: Score) {
    ui.circle(centre, radius, 0.0, colour_of(rank, score));
    ui.label(centre, &(rank + 1).to_string(), Font::bold(1.2 * radius), WHITE);
}

pub fn draw_lines(ui: &mut Ui<'_>, board: &Board, geometry: &Geometry, lines: &[Line]) {
    if geometry.style == Style::Frame {
        return lines
            .iter()
            .enumerate()
            .for_each(|(rank, line)| draw_verdict(ui, board, geometry, rank, line));
    }
    let cell = geometry.cell;
    for (rank, line) in lines.iter().take(CANDIDATES).enumerate() {
        let centre = geometry.centre(line.first());
        if geometry.style == Style::Wood {
            ui.circle(centre, 0.36 * cell, 0.0, faded(WHITE, 0.9));
            draw_rank(ui, centre, 0.32 * cell, rank, line.score());
        } else if geometry.rules.has_numbered_cells() {
            draw_rank(ui, centre - vec2(0.0, 0.08 * cell), 0.13 * cell, rank, line.score());
            let words = score_words(line.score(), board).join(" ");
            ui.label(
                centre + vec2(0.0, 0.18 * cell),
                &words,
                Font::regular(0.095 * cell),
                ui.theme.text,
            );
        } else {
            draw_rank(ui, centre, 0.28 * cell, rank, line.score());
        }
    }
}

/// A proved verdict is filled, and an estimate only outlined.
fn draw_verdict(ui: &mut Ui<'_>, board: &Board, geometry: &Geometry, rank: usize, line: &Line) {
    let (score, strip) = (line.score(), geometry.strip);
    let area = geometry
        .strip_over(line.first().column())
        .inset((0.04 * geometry.cell).max(1.0), 0.12 * strip);
    let (radius, is_proved) = (0.14 * strip, score.verdict().is_some());
    let turn = board.turn();
    let (fill, ink) = match score.verdict() {
        Some(Verdict::Win) => (Some(BANNERS[turn.index()]), pieces::ink(ui, Style::Frame, turn)),
        Some(Verdict::Loss) => {
            (Some(BANNERS[turn.opponent().index()]), pieces::ink(ui, Style::Frame, turn.opponent()))
        }
        Some(Verdict::Draw) => (Some(OTHER), WHITE),
        None => (None, ui.theme.text),
    };
    fill.into_iter().for_each(|colour| ui.fill(area, radius, colour));
    if rank == 0 || !is_proved {
        let (width, colour) =
            if rank == 0 { (0.035 * strip, ui.theme.text) } else { (1.0, ui.theme.line) };
        ui.outline(area, radius, width, colour);
    }
    let size = (0.3 * strip).min(0.18 * geometry.cell);
    // A narrow column has room for only a letter and a number.
    let (words, size) = if size >= 0.2 * strip {
        (score_words(score, board), size)
    } else {
        (shorthand(score, rank), (0.3 * strip).min(0.55 * geometry.cell))
    };
    let mut rows = area.inset(1.0, 0.0).centred(area.w, 2.4 * size);
    ui.text(rows.cut_top(1.2 * size, 0.0), &words[0], Font::bold(size), ink, Align::Centre);
    ui.text(rows, &words[1], Font::regular(size), ink, Align::Centre);
}

fn shorthand(score: Score, rank: usize) -> [String; 2] {
    let moves = score.plies().unwrap_or(0).div_ceil(2).to_string();
    match score.verdict() {
        Some(Verdict::Win) => ["W".to_owned(), moves],
        Some(Verdict::Loss) => ["L".to_owned(), moves],
        Some(Verdict::Draw) => ["=".to_owned(), String::new()],
        None => ["#".to_owned(), (rank + 1).to_string()],
    }
}
