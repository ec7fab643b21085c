use macroquad::math::Rect;

use crate::app::{Action, Setting};
use crate::scene::{Area, Ui};
use crate::settings::Settings;

pub fn draw(ui: &mut Ui<'_>, settings: &Settings, page: Rect) {
    let rows = [
        (["Light theme", "Dark text on a pale ground"], Setting::LightTheme, settings.light_theme),
        (["Sound", "A quiet click for each move"], Setting::Sound, !settings.muted),
        (["Move numbers", "Written on the pieces"], Setting::MoveNumbers, settings.move_numbers),
        (
            ["Live analysis", "The best moves, shown as you play"],
            Setting::Analysis,
            settings.analysis,
        ),
        (
            ["Coach", "Offers to take back a move that is proved to lose"],
            Setting::Coach,
            settings.coach,
        ),
        (["Think ahead", "Level 8 thinks while you do"], Setting::Ponder, settings.ponder),
        (
            ["Reduced motion", "Pieces appear without falling or fading"],
            Setting::ReducedMotion,
            settings.reduced_motion,
        ),
        (
            ["Keep redrawing", "If the window goes blank when uncovered"],
            Setting::KeepRedrawing,
            settings.keep_redrawing,
        ),
    ];
    let (mut page, height) = (page.inset(-10.0, 0.0), page.h / rows.len() as f32);
    for (words, setting, is_on) in rows {
        ui.switch(page.cut_top(height - 2.0, 2.0), words, Action::Toggle(setting), is_on);
    }
}
