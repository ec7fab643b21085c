//! The dialogs with a text field: open, pick a game, save and comment.

use ai::session::{Target, heading, printable, remark_text, summary};
use macroquad::math::Rect;
use rules::Preset;

use crate::app::{Action, App, FileAction};
use crate::scene::{Align, Area, Font, Icon, Look, Ui};
use crate::view::board;

const FIELD: f32 = 34.0;
const FOOTER: f32 = 34.0;

pub fn draw_open(ui: &mut Ui<'_>, app: &App, mut page: Rect) {
    let (picker, act) = (&app.picker, Action::File);
    draw_field(ui, app, page.cut_top(FIELD, 8.0), "Type or paste a path");
    let (footer, mut assumed) = (page.cut_bottom(FOOTER, 8.0), page.cut_bottom(28.0, 8.0));
    for (index, mut row) in visible_rows(ui, app, page, 27.0, picker.entries.len()) {
        let name = &picker.entries[index];
        ui.surface(row, act(FileAction::Entry(index)), Look::Quiet);
        let icon = row.cut_left(30.0, 0.0).center();
        if name.ends_with(std::path::is_separator) {
            ui.icon(icon, 14.0, Icon::Folder, ui.theme.dim);
        }
        ui.text(row, &printable(name), Font::regular(13.0), ui.theme.text, Align::Left);
    }
    ui.heading(assumed.cut_left(150.0, 6.0), "If the file does not say");
    let game = picker.game.map_or("Guess the game", Preset::title);
    let size = picker.size.map_or("Guess the size".to_owned(), |side| format!("{side}×{side}"));
    ui.choices(
        assumed,
        &[
            (game, act(FileAction::AssumeGame), picker.game.is_some()),
            (&size, act(FileAction::AssumeSize), picker.size.is_some()),
        ],
    );
    let buttons = [
        ("Saved games", Action::Show(crate::app::DialogKind::Games), Look::Plain),
        ("Browse", act(FileAction::Browse), Look::Plain),
        ("Open", act(FileAction::Confirm), Look::Primary),
    ];
    crate::view::panel::draw_buttons(ui, footer, &buttons);
}

pub fn draw_collection(ui: &mut Ui<'_>, app: &App, mut page: Rect) {
    let (study, games) = (&app.study, &app.picker.games);
    draw_field(ui, app, page.cut_top(FIELD, 8.0), "Find a player, an event or a number");
    let footer = page.cut_bottom(18.0, 2.0);
    for (place, row) in visible_rows(ui, app, page, 52.0, games.len()) {
        let index = games[place];
        let ink = ui.surface(
            row,
            Action::File(FileAction::Pick(index)),
            Look::chosen_if(index == study.index()),
        );
        let mut inside = row.inset(6.0, 3.0);
        let picture = inside.cut_left(44.0, 8.0);
        match study.game_of_file(index) {
            Some(Ok(record)) => {
                board::draw_picture(ui, record.game().board(), picture);
                ui.two_lines(
                    inside,
                    [&heading(record), &format!("Game {} · {}", index + 1, summary(record))],
                    ink,
                );
            }
            Some(Err(fault)) => ui.two_lines(
                inside,
                ["This game cannot be read", &remark_text(fault).to_string()],
                ui.theme.warning,
            ),
            None => {}
        }
    }
    let count = format!("{} of {} games", games.len(), study.game_count());
    ui.text(footer, &count, Font::regular(12.0), ui.theme.dim, Align::Left);
}

pub fn draw_save(ui: &mut Ui<'_>, app: &App, mut page: Rect) {
    let path = std::path::Path::new(app.picker.field.text());
    draw_field(ui, app, page.cut_top(FIELD, 8.0), "Type a path");
    let endings =
        Target::ALL.map(Target::extension).into_iter().chain(app.study.review().map(|_| "html"));
    let choice = |ending: &'static str| {
        (
            ending,
            Action::File(FileAction::Ending(ending)),
            path.extension().is_some_and(|own| own == ending),
        )
    };
    ui.choices(page.cut_top(30.0, 8.0), &endings.map(choice).collect::<Vec<_>>());
    let is_doomed = app.doomed.is_some();
    ui.button(
        page.cut_bottom(FOOTER, 8.0).cut_right(130.0, 0.0),
        if is_doomed { "Replace" } else { "Save" },
        Action::File(FileAction::Confirm),
        Look::Primary,
    );
    let what = match Target::of(path) {
        Some(Target::Sgf | Target::Json) => "Every game, with its variations and comments.",
        Some(Target::Psq) => "This game's main line, for Piskvork.",
        Some(Target::Pos) => "The moves of each game's main line.",
        Some(Target::Svg | Target::Png) => "A numbered picture of this position.",
        None => "",
    };
    ui.paragraph(page, what, Font::regular(13.0), ui.theme.dim);
}

pub fn draw_comment(ui: &mut Ui<'_>, app: &App, mut page: Rect) {
    let mut footer = page.cut_bottom(FOOTER, 8.0);
    draw_field(ui, app, page, "Write about this move");
    ui.button(
        footer.cut_right(130.0, 8.0),
        "Done",
        Action::File(FileAction::Confirm),
        Look::Primary,
    );
    ui.text(
        footer,
        "Esc closes, and keeps the text.",
        Font::regular(12.0),
        ui.theme.dim,
        Align::Left,
    );
}

fn draw_field(ui: &mut Ui<'_>, app: &App, area: Rect, prompt: &str) {
    ui.field(area, app.picker.field.text(), app.picker.field.caret(), prompt);
}

/// The rows of a list that fit, each with its index.
fn visible_rows(
    ui: &mut Ui<'_>,
    app: &App,
    mut area: Rect,
    height: f32,
    count: usize,
) -> Vec<(usize, Rect)> {
    let room = ((area.h / height) as usize).max(1);
    let first = app.picker.top.min(count.saturating_sub(room));
    ui.scrolled(area, first, room, count);
    (first..count).take(room).map(|index| (index, area.cut_top(height - 3.0, 3.0))).collect()
}
