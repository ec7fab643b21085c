//! Sheets that lie over a screen.

mod files;
mod games;
mod help;
mod options;
mod settings;

use macroquad::color::BLACK;
use macroquad::math::Rect;

use super::header;
use crate::app::{Action, App, DialogKind};
use crate::scene::{Align, Area, Font, Icon, Look, Ui, faded};

pub fn draw(ui: &mut Ui<'_>, app: &App, kind: DialogKind, window: Rect) {
    let (width, height) = match kind {
        DialogKind::Options => (540.0, 520.0),
        DialogKind::Save => (560.0, 290.0),
        DialogKind::Comment => (560.0, 380.0),
        DialogKind::Games | DialogKind::Files | DialogKind::Collection => (620.0, 600.0),
        DialogKind::Settings => (440.0, 500.0),
        DialogKind::Help if window.w < help::TWO_COLUMNS => (360.0, 760.0),
        DialogKind::Help => (660.0, 470.0),
    };
    ui.fill(window, 0.0, faded(BLACK, 0.5));
    ui.target(window, Action::Backdrop);
    let sheet = window.inset(12.0, 12.0).centred(width, height);
    ui.shadow(sheet, 14.0, 22.0, faded(BLACK, 0.4));
    ui.fill(sheet, 14.0, ui.theme.panel);
    ui.outline(sheet, 14.0, 1.0, ui.theme.line);
    ui.target(sheet, Action::Sheet);

    let mut page = sheet.inset(20.0, 16.0);
    let mut top = page.cut_top(34.0, 10.0);
    ui.icon_button(top.cut_right(34.0, 0.0), Icon::Close, Action::Close, Look::Quiet);
    ui.text(top, kind.title(), Font::bold(19.0), ui.theme.text, Align::Left);
    let status = app.status();
    if app.has_notice() && status.is_problem && (kind == DialogKind::Games || kind.has_field()) {
        let height = header::status_height(ui, page.w, &status).min(0.25 * page.h);
        header::draw_status(ui, page.cut_top(height, 8.0), &status);
    }
    match kind {
        DialogKind::Options => options::draw(ui, app, page),
        DialogKind::Games => games::draw(ui, app, page),
        DialogKind::Files => files::draw_open(ui, app, page),
        DialogKind::Collection => files::draw_collection(ui, app, page),
        DialogKind::Save => files::draw_save(ui, app, page),
        DialogKind::Comment => files::draw_comment(ui, app, page),
        DialogKind::Settings => settings::draw(ui, &app.settings, page),
        DialogKind::Help => help::draw(ui, page, window.w >= help::TWO_COLUMNS),
    }
}
