//! The panel of the Puzzles tab, which also holds lessons and second tries.

use ai::Puzzle;
use ai::desk::{Standing, Trainer, puzzle_game};
use ai::text::words;
use macroquad::math::Rect;
use rules::Preset;

use super::{board, header};
use crate::action::{Action, DialogKind, TrainAction};
use crate::app::App;
use crate::say;
use crate::scene::{Area, Button, Caption, Font, Ui};

const GAME_BUTTON: f32 = 28.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let trainer = app.desk().trainer();
    let mut top = main.cut_top(32.0, 8.0);
    let buttons = main.cut_bottom(34.0, 8.0);
    if !trainer.is_retry() {
        draw_games(ui, trainer, main.cut_bottom(3.0 * GAME_BUTTON + 12.0, 12.0));
    }
    draw_words(ui, app, second.unwrap_or(main));
    ui.button_row(buttons, &buttons_of(trainer));
    header::draw_tools(ui, &mut top, DialogKind::Games);
    let caption =
        Caption { name: header::game_title(trainer.board().rules()), detail: trainer.title() };
    ui.caption(top, &caption, ui.theme.text);
}

fn draw_games(ui: &mut Ui<'_>, trainer: &Trainer, mut area: Rect) {
    let button = |game: Preset| {
        let is_chosen = puzzle_game(trainer.game()) == game;
        Button::choice(words::preset(game), TrainAction::Game(game), is_chosen)
    };
    let buttons: Vec<Button> = Puzzle::GAMES.iter().copied().map(button).collect();
    for pair in buttons.chunks(2) {
        ui.button_row(area.cut_top(GAME_BUTTON, 6.0), pair);
    }
    ui.button(area, &Button::plain(say::lesson(), TrainAction::Lesson));
}

fn buttons_of(trainer: &Trainer) -> [Button; 3] {
    let is_solved = trainer.standing() == Standing::Solved;
    let is_refuted = trainer.standing() == Standing::Refuted;
    let label = if trainer.is_retry() {
        say::back()
    } else if is_solved {
        say::next()
    } else {
        say::skip()
    };
    let action = if trainer.is_retry() { TrainAction::Back } else { TrainAction::Next };
    let next =
        if is_solved { Button::primary(label, action) } else { Button::plain(label, action) };
    [
        Button::plain(say::hint(), Action::Hint).enabled_if(!is_solved),
        Button::primary(say::retry_move(), Action::Undo).enabled_if(is_refuted),
        next,
    ]
}

fn draw_words(ui: &mut Ui<'_>, app: &App, mut area: Rect) {
    let trainer = app.desk().trainer();
    let status = app.status();
    let task = [trainer.task().clone()];
    let font = Font::regular(if area.h > 330.0 { 15.0 } else { 13.0 });
    let task_height = ui.paragraphs_height(area.w - 52.0, &task, font).max(28.0) + 16.0;
    let status_height = header::status_height(ui, area.w, &status);
    // In a small window the answer matters more than the task, which has been read.
    if status.is_empty() || task_height + 10.0 + status_height <= area.h {
        let card = area.cut_top(task_height, 10.0);
        ui.fill(card, 9.0, ui.theme.raised);
        let mut inside = card.inset(8.0, 8.0);
        board::draw_token(ui, trainer.board().rules(), trainer.side(), inside.cut_left(28.0, 8.0));
        ui.paragraphs(inside, &task, font, ui.theme.text);
    }
    header::draw_status(ui, area.cut_top(status_height.min(area.h), 0.0), &status);
}
