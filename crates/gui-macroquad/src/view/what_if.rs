//! The panel of a line that is being stepped through.

use ai::desk::Step;
use macroquad::math::Rect;

use super::header;
use crate::action::{Action, DialogKind, TrainAction};
use crate::app::App;
use crate::say;
use crate::scene::{Area, Button, Caption, Font, Ui};

const BUTTON: f32 = 34.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let what_if = app.desk().what_if();
    let mut top = main.cut_top(32.0, 8.0);
    let mut buttons = main.cut_bottom(2.0 * BUTTON + 6.0, 8.0);
    draw_words(ui, app, second.unwrap_or(main));

    let is_over = what_if.board().outcome().is_some();
    let steps = [
        Button::plain(say::step_back(), Action::Step(Step::Back(1)))
            .enabled_if(!what_if.moves().is_empty()),
        Button::primary(say::next_move(), Action::Step(Step::On(1))).enabled_if(!is_over),
    ];
    ui.button_row(buttons.cut_top(BUTTON, 6.0), &steps);
    let done = if is_over { Button::primary } else { Button::plain };
    let ways_out = [
        Button::plain(say::back_to_line(), Action::ReturnToLine).enabled_if(what_if.is_off_line()),
        done(say::done(), TrainAction::Back),
    ];
    ui.button_row(buttons, &ways_out);

    header::draw_tools(ui, &mut top, DialogKind::Games);
    let caption = Caption { name: say::what_if(), detail: say::moves_in(what_if.moves().len()) };
    ui.caption(top, &caption, ui.theme.accent_ink);
}

fn draw_words(ui: &mut Ui<'_>, app: &App, mut area: Rect) {
    let status = app.status();
    let font = Font::regular(if area.h > 330.0 { 15.0 } else { 13.0 });
    let height = ui.paragraphs_height(area.w - 20.0, &status.paragraphs, font) + 20.0;
    let card = area.cut_top(height.min(area.h), 0.0);
    ui.fill(card, 9.0, ui.theme.raised);
    let colour = if status.is_problem { ui.theme.warning } else { ui.theme.text };
    ui.paragraphs(card.inset(10.0, 10.0), &status.paragraphs, font, colour);
}
