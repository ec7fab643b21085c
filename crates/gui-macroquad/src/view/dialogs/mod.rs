//! Sheets that lie over a screen.

mod files;
mod games;
mod guide;
mod help;
mod options;
mod people;
mod progress;
mod settings;
mod themes;

use macroquad::color::BLACK;
use macroquad::math::{Rect, Vec2, vec2};

use super::header;
use crate::action::{Action, DialogKind};
use crate::app::{App, Dialog};
use crate::say;
use crate::scene::{Align, Area, Button, Font, Icon, Look, Ui, faded};

pub fn draw(ui: &mut Ui<'_>, app: &App, dialog: &Dialog, window: Rect) {
    let kind = dialog.kind();
    let size = largest_size(kind, window);
    ui.fill(window, 0.0, faded(BLACK, 0.5));
    ui.target(window, Action::Backdrop);
    let sheet = window.inset(12.0, 12.0).centred(size.x, size.y);
    ui.shadow(sheet, 14.0, 22.0, faded(BLACK, 0.4));
    ui.fill(sheet, 14.0, ui.theme.panel);
    ui.outline(sheet, 14.0, 1.0, ui.theme.line);
    ui.target(sheet, Action::Sheet);

    let mut page = sheet.inset(20.0, 16.0);
    let mut top = page.cut_top(34.0, 10.0);
    ui.icon_button(top.cut_right(34.0, 0.0), Icon::Close, Action::Close, Look::Quiet);
    if kind == DialogKind::Guide {
        let keys = Button::plain(say::keys(), Action::Show(DialogKind::Help));
        ui.button(top.cut_right(86.0, 0.0).inset(6.0, 2.0), &keys);
    }
    ui.text(top, &header::dialog_title(kind), Font::bold(19.0), ui.theme.text, Align::Left);
    let status = app.status();
    if app.has_notice()
        && status.is_problem
        && (matches!(kind, DialogKind::Games | DialogKind::Progress) || kind.has_field())
    {
        let height = header::status_height(ui, page.w, &status).min(0.25 * page.h);
        header::draw_status(ui, page.cut_top(height, 8.0), &status);
    }
    match dialog {
        Dialog::Options => options::draw(ui, app, page),
        Dialog::Games(library) => games::draw(ui, app, library, page),
        Dialog::Files(list) => files::draw_open(ui, app, list, page),
        Dialog::Collection(search) => files::draw_collection(ui, app, search, page),
        Dialog::Save(field) => files::draw_save(ui, app, field, page),
        Dialog::Comment(field) => files::draw_comment(ui, field, page),
        Dialog::Settings => settings::draw(ui, app, page),
        Dialog::Guide(top) => guide::draw(ui, app, *top, page),
        Dialog::Welcome => people::draw_welcome(ui, page),
        Dialog::Progress(card) => progress::draw(ui, app, card, page),
        Dialog::Themes(themes) => themes::draw(ui, app, themes, page),
        Dialog::NewProfile(field) | Dialog::RenameProfile(field) => {
            people::draw_name(ui, field, page)
        }
        Dialog::Help => help::draw(ui, page, window.w >= help::TWO_COLUMNS),
    }
}

fn largest_size(kind: DialogKind, window: Rect) -> Vec2 {
    match kind {
        DialogKind::Options => vec2(540.0, 520.0),
        DialogKind::Save => vec2(560.0, 290.0),
        DialogKind::Comment => vec2(560.0, 380.0),
        DialogKind::Games | DialogKind::Files | DialogKind::Collection => vec2(620.0, 600.0),
        DialogKind::Settings => vec2(440.0, 580.0),
        DialogKind::Guide => vec2(620.0, 720.0),
        DialogKind::Welcome => vec2(460.0, 350.0),
        DialogKind::Progress => vec2(620.0, 640.0),
        DialogKind::Themes => vec2(520.0, 380.0),
        DialogKind::NewProfile | DialogKind::RenameProfile => vec2(420.0, 200.0),
        DialogKind::Help if window.w < help::TWO_COLUMNS => vec2(360.0, 760.0),
        DialogKind::Help => vec2(660.0, 520.0),
    }
}
