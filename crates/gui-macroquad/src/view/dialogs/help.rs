use macroquad::math::Rect;

use crate::scene::{Align, Area, Font, Ui};

/// The least window width for two columns.
pub const TWO_COLUMNS: f32 = 620.0;

const KEYS: [(&[&str], &str); 26] = [
    (&["←", "↑", "↓", "→"], "Aim, or move the focus"),
    (&["Enter"], "Play, press or rematch"),
    (&["1", "to", "9"], "Play a column or a cell"),
    (&["U", "R"], "Undo, redo"),
    (&["H"], "Hint; again for more"),
    (&["-"], "Pass"),
    (&["E"], "Review the game"),
    (&["V", "C"], "Next variation, comment"),
    (&["A"], "Live analysis"),
    (&[",", "."], "Step back, forward"),
    (&["Home", "End"], "First move, last move"),
    (&["P"], "Play on from here, pause"),
    (&["G"], "Give up the game"),
    (&["Tab"], "Next control"),
    (&["Esc"], "Close, go back"),
    (&["N"], "New game, slip or puzzle"),
    (&["Ctrl 1", "to", "3"], "Play, Review, Puzzles"),
    (&["Ctrl O"], "Open a file"),
    (&["Ctrl S"], "Save or export a study"),
    (&["O", "S"], "Saved games, settings"),
    (&["Ctrl C"], "Copy the moves"),
    (&["Ctrl V"], "Paste moves or a file"),
    (&["L"], "Move numbers"),
    (&["T", "M"], "Theme, mute"),
    (&["?", "F1"], "This help"),
    (&["Ctrl Q"], "Quit"),
];

pub fn draw(ui: &mut Ui<'_>, page: Rect, has_two_columns: bool) {
    let count = if has_two_columns { 2 } else { 1 };
    for (mut column, keys) in page.columns(count, 20.0).zip(KEYS.chunks(KEYS.len() / count)) {
        let height = column.h / keys.len() as f32;
        for (caps, meaning) in keys {
            let mut row = column.cut_top(height, 0.0);
            draw_caps(ui, row.cut_left(104.0, 8.0), caps);
            ui.text(row, meaning, Font::regular(13.0), ui.theme.text, Align::Left);
        }
    }
}

fn draw_caps(ui: &mut Ui<'_>, mut area: Rect, caps: &[&str]) {
    let font = Font::bold(12.0);
    for &name in caps {
        let cap =
            area.cut_left((ui.width(name, font) + 12.0).max(23.0), 3.0).centred(f32::MAX, 21.0);
        if name != "to" {
            ui.fill(cap, 5.0, ui.theme.raised);
            ui.outline(cap, 5.0, 1.0, ui.theme.line);
        }
        ui.text(cap, name, font, ui.theme.text, Align::Centre);
    }
}
