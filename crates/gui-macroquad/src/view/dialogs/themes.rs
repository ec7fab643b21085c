//! The themes that puzzles can be picked by.

use ai::Theme;
use macroquad::math::Rect;

use crate::action::TrainAction;
use crate::app::App;
use crate::say;
use crate::scene::{Area, Button, Ui};

const COLUMNS: usize = 2;
const TALLEST_ROW: f32 = 50.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, themes: &[(Theme, usize)], mut page: Rect) {
    let chosen = app.desk().trainer().theme();
    let mut buttons =
        vec![Button::choice(say::any_theme(), TrainAction::Theme(None), chosen.is_none())];
    for &(theme, count) in themes {
        let label = say::theme_with_count(theme.text(), count);
        buttons.push(Button::choice(label, TrainAction::Theme(Some(theme)), chosen == Some(theme)));
    }
    let height = (page.h / buttons.len().div_ceil(COLUMNS) as f32).min(TALLEST_ROW);
    for row in buttons.chunks(COLUMNS) {
        for (area, button) in page.cut_top(height - 6.0, 6.0).columns(COLUMNS, 6.0).zip(row) {
            ui.button(area, button);
        }
    }
}
