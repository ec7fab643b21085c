//! The rules of the game that is shown, and under them its glossary.

use ai::desk::{Term, glossary, rules_text};
use ai::text::words;
use macroquad::math::Rect;

use crate::action::Action;
use crate::app::App;
use crate::say;
use crate::scene::{Align, Area, Font, Icon, Look, Ui};
use crate::view::board;

const FONT: Font = Font::regular(13.0);

fn row_height(width: f32) -> f32 {
    if width < 420.0 { 96.0 } else { 66.0 }
}

/// With every term shown.
pub fn whole_height(ui: &Ui<'_>, app: &App, width: f32) -> f32 {
    let rules = app.desk().rules_shown();
    let terms = glossary(rules).len() as f32 * row_height(width);
    ui.paragraphs_height(width, &rules_text(rules), FONT) + terms + 60.0
}

pub fn draw(ui: &mut Ui<'_>, app: &App, top: usize, mut page: Rect) {
    let rules = app.desk().rules_shown();
    let paragraphs = rules_text(rules);
    ui.heading(page.cut_top(18.0, 2.0), &words::game(rules));
    let height = ui.paragraphs_height(page.w, &paragraphs, FONT);
    ui.paragraphs(page.cut_top(height, 8.0), &paragraphs, FONT, ui.theme.text);

    let terms = glossary(rules);
    let mut heading = page.cut_top(26.0, 4.0);
    let room = ((page.h / row_height(page.w)) as usize).max(1);
    let top = top.min(terms.len().saturating_sub(room));
    if terms.len() > room {
        let rows = room as isize;
        let later = heading.cut_right(44.0, 6.0);
        let earlier = heading.cut_right(44.0, 0.0);
        ui.icon_button(
            earlier,
            Icon::Previous,
            Action::Page(-rows),
            Look::Plain.enabled_if(top > 0),
        );
        let has_more = top + room < terms.len();
        ui.icon_button(later, Icon::Next, Action::Page(rows), Look::Plain.enabled_if(has_more));
    }
    ui.heading(heading, &say::glossary());
    ui.scroll_bar(page, top, room, terms.len());
    for term in terms.iter().skip(top).take(room) {
        draw_term(ui, page.cut_top(row_height(page.w) - 6.0, 6.0), term);
    }
}

fn draw_term(ui: &mut Ui<'_>, mut row: Rect, term: &Term) {
    ui.fill(row, 7.0, ui.theme.raised);
    if let Some(picture) = &term.picture {
        board::draw_picture(ui, picture, row.cut_right(row.h + 10.0, 0.0).inset(3.0, 3.0));
    }
    let meaning = [term.meaning.clone()];
    let inside = row.inset(10.0, 0.0);
    let height = ui.paragraphs_height(inside.w, &meaning, FONT);
    let mut lines = inside.centred(inside.w, 18.0 + height);
    ui.text(lines.cut_top(18.0, 0.0), &term.name, Font::bold(14.0), ui.theme.text, Align::Left);
    ui.paragraphs(lines, &meaning, FONT, ui.theme.dim);
}
