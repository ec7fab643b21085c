//! The list of saved games.

use ai::session::SavedGame;
use macroquad::math::Rect;
use rules::Rules;

use crate::app::{Action, App, DialogKind};
use crate::scene::{Align, Area, Font, Icon, Look, Ui};
use crate::view::{board, header};

const ROW: f32 = 58.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut page: Rect) {
    let (library, dim) = (&app.library, ui.theme.dim);
    let mut footer = page.cut_bottom(30.0, 4.0);
    ui.button(
        footer.cut_left(110.0, 10.0),
        "Open a file",
        Action::Show(DialogKind::Files),
        Look::Plain,
    );
    if library.count == 0 {
        return ui.text(
            page,
            "None yet. Each game is saved as you play.",
            Font::regular(14.0),
            dim,
            Align::Centre,
        );
    }
    let room = ((page.h / ROW) as usize).max(1);
    let first = library.top.min(library.count.saturating_sub(room));
    let end = (first + room).min(library.count);
    ui.scrolled(page, first, room, library.count);
    for index in first..end {
        if let Some(game) = library.get(index) {
            draw_row(ui, app, page.cut_top(ROW - 6.0, 6.0), index, &game);
        }
    }
    if library.count > room {
        let (later, earlier) = (footer.cut_right(44.0, 6.0), footer.cut_right(44.0, 0.0));
        ui.icon_button(
            earlier,
            Icon::Previous,
            Action::Page(-(room as isize)),
            Look::Plain.enabled_if(first > 0),
        );
        ui.icon_button(
            later,
            Icon::Next,
            Action::Page(room as isize),
            Look::Plain.enabled_if(end < library.count),
        );
    }
    ui.text(
        footer,
        &format!("{} to {end} of {}", first + 1, library.count),
        Font::regular(12.0),
        dim,
        Align::Left,
    );
}

fn draw_row(ui: &mut Ui<'_>, app: &App, mut row: Rect, index: usize, game: &SavedGame) {
    let delete = row.cut_right(70.0, 6.0).centred(70.0, 30.0);
    let is_open = app.has_game && app.session.file() == Some(&game.path);
    let ink = ui.surface(row, Action::Open(index), Look::chosen_if(is_open));
    let mut inside = row.inset(6.0, 4.0);
    let picture = inside.cut_left(46.0, 8.0);
    match &game.record {
        Ok(record) => board::draw_picture(ui, record.game().board(), picture),
        Err(_) => ui.icon(picture.center(), 22.0, Icon::Help, ui.theme.warning),
    }
    ui.two_lines(
        inside,
        [&game.title_with(short_name), &format!("{} · {}", game.date(), game.state())],
        ink,
    );
    let is_doomed = app.doomed == Some(Action::Delete(index));
    let (label, look) = if is_doomed { ("Sure?", Look::Primary) } else { ("Delete", Look::Quiet) };
    ui.button(delete, label, Action::Delete(index), look);
}

fn short_name(rules: Rules) -> String {
    let title = header::game_title(rules);
    let is_usual = rules == rules.preset().rules() && title == rules.preset().title();
    if is_usual { title.to_owned() } else { format!("{title} ({})", header::game_detail(rules)) }
}
