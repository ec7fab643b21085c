//! The server to invite through, the link to join, and an invitation with its QR code.

use ai::desk::online::{Link, News};
use ai::text::Text;
use macroquad::color::{BLACK, WHITE};
use macroquad::math::Rect;

use crate::action::{Action, FileAction};
use crate::app::{App, Field};
use crate::say;
use crate::scene::{Area, Button, Font, Ui};

pub fn draw_server(ui: &mut Ui<'_>, app: &App, field: &Field, page: Rect) {
    let words = [say::type_a_server(), say::about_servers(), say::invite()];
    draw_address(ui, app, field, page, words);
}

pub fn draw_join(ui: &mut Ui<'_>, app: &App, field: &Field, page: Rect) {
    draw_address(ui, app, field, page, [say::paste_the_link(), say::about_links(), say::join()]);
}

fn draw_address(ui: &mut Ui<'_>, app: &App, field: &Field, mut page: Rect, words: [Text; 3]) {
    let [prompt, explanation, verb] = words;
    ui.field(page.cut_top(ui.touchable(34.0), 10.0), field.text(), field.caret(), &prompt);
    let mut row = page.cut_bottom(ui.touchable(34.0), 6.0);
    ui.paragraphs(page, &[explanation], Font::regular(13.0), ui.theme.dim);
    let label = if app.desk().is_joining() { say::connecting() } else { verb };
    ui.button(row.cut_right(130.0, 0.0), &Button::primary(label, FileAction::Confirm));
}

pub fn draw_invitation(ui: &mut Ui<'_>, app: &App, mut page: Rect) {
    let play = app.desk().play();
    let Some(link) = play.link() else { return };
    let font = Font::regular(13.0);
    let advice = if play.awaits_friend() {
        News::Invited(link.clone()).text()
    } else {
        say::link_for_watchers()
    };
    let advice = [advice];
    let height = ui.paragraphs_height(page.w, &advice, font);
    ui.paragraphs(page.cut_top(height, 8.0), &advice, font, ui.theme.text);

    let label = if app.has_notice() { say::link_copied() } else { say::copy_link() };
    ui.button(page.cut_bottom(ui.touchable(36.0), 8.0), &Button::primary(label, Action::Share));
    let address = [Text::verbatim(link)];
    let height = ui.paragraphs_height(page.w, &address, font);
    ui.paragraphs(page.cut_bottom(height, 8.0), &address, font, ui.theme.accent_ink);
    draw_code(ui, link, page);
}

/// A camera needs black on white, and modules of whole pixels.
fn draw_code(ui: &mut Ui<'_>, link: &Link, room: Rect) {
    let code = link.qr_code();
    let room = ui.pixels(room);
    let module = (room.size().min_element() / code.len() as f32).floor().max(1.0);
    let side = module * code.len() as f32;
    let corner = (room.center() - side / 2.0).round();
    ui.in_pixels(|ui| {
        ui.fill(Rect::new(corner.x, corner.y, side, side), 0.0, WHITE);
        for (row, modules) in code.iter().enumerate() {
            let y = corner.y + module * row as f32;
            let mut x = corner.x;
            for run in modules.chunk_by(|one, next| one == next) {
                let width = module * run.len() as f32;
                if run[0] {
                    ui.fill(Rect::new(x, y, width, module), 0.0, BLACK);
                }
                x += width;
            }
        }
    });
}
