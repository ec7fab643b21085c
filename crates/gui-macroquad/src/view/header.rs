//! What the screens have in common: the name of the game, the buttons at the top and the status sentence.

use ai::session::rule_summary;
use macroquad::math::Rect;
use rules::{Opening, Preset, Rules};

use crate::app::{Action, App, DialogKind, Screen, Status};
use crate::scene::{Align, Area, Font, Icon, Look, Ui};

const STATUS_FONT: Font = Font::regular(13.0);

pub fn draw_tabs(ui: &mut Ui<'_>, app: &App, row: Rect) {
    let shown = match app.screen {
        Screen::Start => Screen::Play,
        Screen::Puzzles if app.trainer.is_retry() => Screen::Study,
        screen => screen,
    };
    let tabs = [("Play", Screen::Play), ("Review", Screen::Study), ("Puzzles", Screen::Puzzles)];
    ui.fill(Rect { y: row.bottom() - 1.0, h: 1.0, ..row }, 0.0, ui.theme.line);
    for (mut area, (name, tab)) in row.columns(3, 2.0).zip(tabs) {
        let underline = area.cut_bottom(2.5, 0.0);
        let ink = ui.surface(area, Action::Tab(tab), Look::Quiet);
        ui.text(
            area,
            name,
            Font::bold(13.0),
            if tab == shown { ui.theme.text } else { ink },
            Align::Centre,
        );
        if tab == shown {
            ui.fill(underline, 1.0, ui.theme.accent_ink);
        }
    }
}

/// Takes its room from the right of `row`. `folder` is what the first button opens.
pub fn draw_tools(ui: &mut Ui<'_>, row: &mut Rect, folder: DialogKind) {
    let tools = [
        (Icon::Folder, folder),
        (Icon::Sliders, DialogKind::Settings),
        (Icon::Help, DialogKind::Help),
    ];
    let areas = row.cut_right(3.0 * 32.0, 6.0).centred(96.0, 32.0).columns(3, 0.0);
    for (area, (icon, kind)) in areas.zip(tools) {
        ui.icon_button(area, icon, Action::Show(kind), Look::Quiet);
        ui.tooltip(area, Action::Show(kind), kind.title());
    }
}

pub fn status_height(ui: &Ui<'_>, width: f32, status: &Status) -> f32 {
    ui.paragraph_height(width, &status.text, STATUS_FONT)
}

pub fn draw_status(ui: &mut Ui<'_>, area: Rect, status: &Status) {
    let colour = if status.is_problem { ui.theme.warning } else { ui.theme.text };
    ui.paragraph(area, &status.text, STATUS_FONT, colour);
}

/// The exact rule shows in the detail, so the title can be short.
pub fn game_title(rules: Rules) -> &'static str {
    match rules.preset() {
        Preset::Standard => Preset::Gomoku,
        Preset::CaroExact => Preset::Caro,
        preset => preset,
    }
    .title()
}

pub fn game_detail(rules: Rules) -> String {
    let rule = match rules.opening() {
        Opening::Free => rule_summary(rules),
        opening => opening.title().to_owned(),
    };
    format!("{}×{}, {rule}", rules.width(), rules.height())
}
