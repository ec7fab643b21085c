//! The panel of a line that is being stepped through.

use ai::desk::{Step, WhatIf};
use macroquad::math::Rect;

use super::header;
use crate::action::{Action, DialogKind, TrainAction};
use crate::app::App;
use crate::say;
use crate::scene::{Area, Button, Caption, Font, Ui};

const BUTTON: f32 = 34.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let what_if = app.desk().what_if();
    let top = main.cut_top(32.0, 8.0);
    let mut buttons = main.cut_bottom(2.0 * BUTTON + 6.0, 8.0);
    draw_words(ui, app, &mut second.unwrap_or(main));
    ui.button_row(buttons.cut_top(BUTTON, 6.0), &steps(what_if));
    ui.button_row(buttons, &ways_out(what_if));
    draw_top(ui, what_if, top);
}

pub(super) fn draw_top(ui: &mut Ui<'_>, what_if: &WhatIf, mut row: Rect) {
    header::draw_tools(ui, &mut row, DialogKind::Games);
    let caption = Caption { name: say::what_if(), detail: say::moves_in(what_if.moves().len()) };
    ui.caption(row, &caption, ui.theme.accent_ink);
}

pub(super) fn steps(what_if: &WhatIf) -> [Button; 2] {
    let can_go_on = what_if.board().outcome().is_none();
    [
        Button::plain(say::step_back(), Action::Step(Step::Back(1)))
            .enabled_if(!what_if.moves().is_empty()),
        Button::primary(say::next_move(), Action::Step(Step::On(1))).enabled_if(can_go_on),
    ]
}

pub(super) fn ways_out(what_if: &WhatIf) -> [Button; 2] {
    let done = if what_if.board().outcome().is_some() { Button::primary } else { Button::plain };
    [
        Button::plain(say::back_to_line(), Action::ReturnToLine).enabled_if(what_if.is_off_line()),
        done(say::done(), TrainAction::Back),
    ]
}

pub(super) fn draw_words(ui: &mut Ui<'_>, app: &App, area: &mut Rect) {
    let status = app.status();
    let font = Font::regular(if area.h > 330.0 { 15.0 } else { 13.0 });
    let height = ui.paragraphs_height(area.w - 20.0, &status.paragraphs, font) + 20.0;
    let card = area.cut_top(height.min(area.h), 8.0);
    ui.fill(card, 9.0, ui.theme.raised);
    let colour = if status.is_problem { ui.theme.warning } else { ui.theme.text };
    ui.paragraphs(card.inset(10.0, 10.0), &status.paragraphs, font, colour);
}
