//! The panel of the Puzzles tab, which also holds lessons and second tries.

use ai::Puzzle;
use ai::session::{Standing, puzzle_game};
use macroquad::math::Rect;
use rules::Preset;

use super::{board, header, panel};
use crate::app::{Action, App, DialogKind, TrainAction};
use crate::scene::{Area, Font, Look, Ui};

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let (trainer, act) = (&app.trainer, Action::Train);
    let mut top = main.cut_top(32.0, 8.0);
    let buttons = main.cut_bottom(34.0, 8.0);
    if !trainer.is_retry() {
        let (mut games, name) = (main.cut_bottom(3.0 * 28.0 + 12.0, 12.0), Preset::title);
        let choice = |&game: &Preset| {
            (name(game), act(TrainAction::Game(game)), puzzle_game(trainer.game()) == game)
        };
        for pair in Puzzle::GAMES.chunks(2) {
            ui.choices(games.cut_top(28.0, 6.0), &pair.iter().map(choice).collect::<Vec<_>>());
        }
        ui.button(games, "Lesson", act(TrainAction::Lesson), Look::Plain);
    }
    draw_words(ui, app, second.unwrap_or(main));
    let is_solved = trainer.standing() == Standing::Solved;
    let next = if trainer.is_retry() {
        "Back"
    } else if is_solved {
        "Next"
    } else {
        "Skip"
    };
    let row = [
        ("Hint", Action::Hint, Look::Plain.enabled_if(!is_solved)),
        (
            "Retry",
            act(TrainAction::TakeBack),
            Look::Primary.enabled_if(trainer.standing() == Standing::Refuted),
        ),
        (next, act(TrainAction::Next), if is_solved { Look::Primary } else { Look::Plain }),
    ];
    panel::draw_buttons(ui, buttons, &row);
    header::draw_tools(ui, &mut top, DialogKind::Games);
    ui.two_lines(
        top,
        [header::game_title(trainer.board().rules()), &trainer.title()],
        ui.theme.text,
    );
}

fn draw_words(ui: &mut Ui<'_>, app: &App, mut area: Rect) {
    let (trainer, status) = (&app.trainer, app.status());
    let font = Font::regular(if area.h > 330.0 { 15.0 } else { 13.0 });
    let height = ui.paragraph_height(area.w - 52.0, trainer.task(), font).max(28.0) + 16.0;
    // In a small window the answer matters more than the task, which has been read.
    if status.text.is_empty()
        || height + 10.0 + header::status_height(ui, area.w, &status) <= area.h
    {
        let card = area.cut_top(height, 10.0);
        ui.fill(card, 9.0, ui.theme.raised);
        let mut inside = card.inset(8.0, 8.0);
        board::draw_token(ui, trainer.board().rules(), trainer.side(), inside.cut_left(28.0, 8.0));
        ui.paragraph(inside, trainer.task(), font, ui.theme.text);
    }
    let height = header::status_height(ui, area.w, &status).min(area.h);
    header::draw_status(ui, area.cut_top(height, 0.0), &status);
}
