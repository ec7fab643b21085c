//! Carries out what the app asks of the system.

use std::time::{Duration, Instant};

use macroquad::miniquad::window;

use super::Speaker;
use crate::action::Effect;
use crate::app::App;

/// A file dialog that ends sooner than this was never shown.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);

pub fn carry_out(effect: Effect, app: &mut App, speaker: &mut Speaker) {
    match effect {
        Effect::Sound(sound) => speaker.play(sound),
        Effect::Copy(text) | Effect::Share(text) => window::clipboard_set(&text),
        Effect::Paste => app.paste(&window::clipboard_get().unwrap_or_default()),
        Effect::Browse => browse(app),
        // A desktop reaches any server itself.
        Effect::Visit(_) => {}
        Effect::Quit => window::order_quit(),
    }
}

/// The system's dialog gives no answer both when it is cancelled and when there is none.
fn browse(app: &mut App) {
    let asked = Instant::now();
    match rfd::FileDialog::new().pick_file() {
        Some(path) => app.open_path(&path),
        None if asked.elapsed() < QUICKEST_ANSWER => app.report_no_file_dialog(),
        None => {}
    }
}
