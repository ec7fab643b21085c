//! The list of saved games.

use ai::desk::SavedGame;
use ai::text::Text;
use macroquad::math::Rect;
use rules::Rules;

use crate::action::{Action, DialogKind};
use crate::app::{App, Library};
use crate::say;
use crate::scene::{Align, Area, Button, Caption, Font, Icon, Look, Ui};
use crate::view::{board, header};

const ROW: f32 = 58.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, library: &Library, mut page: Rect) {
    let dim = ui.theme.dim;
    let count = library.count();
    let mut footer = page.cut_bottom(ui.touchable(30.0), 4.0);
    let open = Button::plain(say::open_a_file(), Action::Show(DialogKind::Files));
    let export = Button::plain(say::export_all(), Action::Show(DialogKind::Export));
    // A finger scrolls the list, so a phone needs no arrows.
    let buttons = if ui.is_phone { footer } else { footer.cut_left(216.0, 10.0) };
    ui.button_row(buttons, &[open, export]);
    if count == 0 {
        return ui.text(page, &say::no_saved_games(), Font::regular(14.0), dim, Align::Centre);
    }
    let room = ((page.h / ROW) as usize).max(1);
    let top = library.top.min(count.saturating_sub(room));
    let end = (top + room).min(count);
    ui.scroll_bar(page, top, room, count);
    for index in top..end {
        if let Some(game) = library.get(index) {
            draw_row(ui, app, page.cut_top(ROW - 6.0, 6.0), index, &game);
        }
    }
    if ui.is_phone {
        return;
    }
    if count > room {
        let later = footer.cut_right(44.0, 6.0);
        let earlier = footer.cut_right(44.0, 0.0);
        let rows = room as isize;
        ui.icon_button(
            earlier,
            Icon::Previous,
            Action::Page(-rows),
            Look::Plain.enabled_if(top > 0),
        );
        ui.icon_button(later, Icon::Next, Action::Page(rows), Look::Plain.enabled_if(end < count));
    }
    ui.text(footer, &say::rows_shown(top + 1, end, count), Font::regular(12.0), dim, Align::Left);
}

fn draw_row(ui: &mut Ui<'_>, app: &App, mut row: Rect, index: usize, game: &SavedGame) {
    let delete_area =
        row.cut_right(if ui.is_phone { 56.0 } else { 70.0 }, 6.0).centred(70.0, ui.touchable(30.0));
    let is_open = app.desk().has_game() && app.desk().play().file() == Some(&game.path);
    let ink = ui.surface(row, Action::Open(index), Look::chosen_if(is_open));
    let mut inside = row.inset(6.0, 4.0);
    let picture = inside.cut_left(46.0, 8.0);
    match &game.record {
        Ok(record) => board::draw_picture(ui, record.game().board(), picture),
        Err(_) => ui.icon(picture.center(), 22.0, Icon::Help, ui.theme.warning),
    }
    let is_narrow = inside.w < 280.0;
    let detail =
        if is_narrow { game.state() } else { say::date_and_state(game.date(), game.state()) };
    let caption = Caption {
        name: game.title_with(if is_narrow { header::game_title } else { short_name }),
        detail,
    };
    ui.caption(inside, &caption, ink);
    let delete = if app.is_asking(Action::Delete(index)) {
        Button::primary(say::sure(), Action::Delete(index))
    } else {
        Button::quiet(say::delete(), Action::Delete(index))
    };
    ui.button(delete_area, &delete);
}

fn short_name(rules: Rules) -> Text {
    let title = header::game_title(rules);
    if rules == header::family(rules).rules() {
        title
    } else {
        say::game_with_detail(title, header::game_detail(rules))
    }
}
