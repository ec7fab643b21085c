//! Sheets that lie over a screen.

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
        DialogKind::Options => (500.0, 440.0),
        DialogKind::Games => (620.0, 600.0),
        DialogKind::Settings => (440.0, 400.0),
        DialogKind::Help if window.w < help::TWO_COLUMNS => (360.0, 640.0),
        DialogKind::Help => (660.0, 420.0),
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
    match kind {
        DialogKind::Options => options::draw(ui, app.draft, page),
        DialogKind::Games => {
            let status = app.status();
            if status.is_problem {
                let height = header::status_height(ui, page.w, &status).min(90.0);
                header::draw_status(ui, page.cut_top(height, 8.0), &status);
            }
            games::draw(ui, app, page);
        }
        DialogKind::Settings => settings::draw(ui, &app.settings, page),
        DialogKind::Help => help::draw(ui, page, window.w >= help::TWO_COLUMNS),
    }
}
