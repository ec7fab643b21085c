//! The question of the first start, and the name of a profile.

use ai::Reader;
use ai::text::words;
use macroquad::math::Rect;

use crate::action::{FileAction, PersonAction};
use crate::app::Field;
use crate::say;
use crate::scene::{Align, Area, Button, Caption, Font, Look, Ui};

pub fn draw_welcome(ui: &mut Ui<'_>, mut page: Rect) {
    let question = words::ask_experience();
    ui.text(page.cut_top(24.0, 10.0), &question, Font::regular(16.0), ui.theme.text, Align::Left);
    let note = page.cut_bottom(20.0, 4.0);
    let height = page.h / Reader::ALL.len() as f32;
    for &reader in Reader::ALL {
        let card = page.cut_top(height - 8.0, 8.0);
        let ink = ui.surface(card, PersonAction::Introduce(reader), Look::Plain);
        let caption =
            Caption { name: words::experience(reader), detail: words::experience_detail(reader) };
        ui.caption(card.inset(14.0, 2.0), &caption, ink);
    }
    ui.text(note, &say::change_it_later(), Font::regular(12.0), ui.theme.dim, Align::Left);
}

pub fn draw_name(ui: &mut Ui<'_>, field: &Field, mut page: Rect) {
    ui.field(
        page.cut_top(ui.touchable(34.0), 8.0),
        field.text(),
        field.caret(),
        &say::type_a_name(),
    );
    let done = Button::primary(say::done(), FileAction::Confirm);
    ui.button(page.cut_bottom(ui.touchable(34.0), 0.0).cut_right(130.0, 0.0), &done);
}
