//! The panel of the Puzzles tab, which also holds courses and second tries.

use ai::Puzzle;
use ai::desk::{Standing, Trainer, puzzle_game};
use macroquad::color::WHITE;
use macroquad::math::Rect;
use rules::Preset;

use super::{board, header};
use crate::action::{Action, DialogKind, TrainAction};
use crate::app::App;
use crate::say;
use crate::scene::{Align, Area, Button, Caption, Font, Ui};

const GAME_BUTTON: f32 = 28.0;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut main: Rect, second: Option<Rect>) {
    let trainer = app.desk().trainer();
    let top = main.cut_top(32.0, 8.0);
    let buttons = main.cut_bottom(34.0, 8.0);
    if !trainer.is_retry() {
        ui.button_grid(main.cut_bottom(3.0 * GAME_BUTTON + 12.0, 12.0), &choices(trainer));
    }
    draw_words(ui, app, &mut second.unwrap_or(main));
    ui.button_row(buttons, &buttons_of(trainer));
    draw_top(ui, trainer, top);
}

pub(super) fn draw_top(ui: &mut Ui<'_>, trainer: &Trainer, mut row: Rect) {
    header::draw_tools(ui, &mut row, DialogKind::Games);
    let caption =
        Caption { name: header::game_title(trainer.board().rules()), detail: trainer.title() };
    ui.caption(row, &caption, ui.theme.text);
}

/// The games, and what else there is to do.
pub(super) fn choices(trainer: &Trainer) -> Vec<Button> {
    let game = |&game: &Preset| {
        let is_chosen = puzzle_game(trainer.game()) == game;
        Button::choice(header::short_name(game), TrainAction::Game(game), is_chosen)
    };
    let mut buttons: Vec<Button> = Puzzle::GAMES.iter().map(game).collect();
    buttons.extend([
        Button::choice(say::theme(), Action::Show(DialogKind::Themes), trainer.theme().is_some()),
        Button::plain(say::course(), TrainAction::Lesson),
        Button::plain(say::progress(), Action::Show(DialogKind::Progress)),
    ]);
    buttons
}

pub(super) fn buttons_of(trainer: &Trainer) -> Vec<Button> {
    if trainer.is_finished() {
        let play = Button::primary(say::play_a_game(), TrainAction::Play);
        return vec![play, Button::primary(say::puzzles_tab(), TrainAction::Next)];
    }
    let is_solved = trainer.standing() == Standing::Solved;
    let is_refuted = trainer.standing() == Standing::Refuted;
    let help = if is_refuted {
        Button::plain(say::what_if(), Action::WhatIf)
    } else {
        Button::plain(say::hint(), Action::Hint).enabled_if(!is_solved)
    };
    let next = if trainer.is_retry() {
        Button::plain(say::back(), TrainAction::Back)
    } else if is_solved {
        Button::primary(say::next(), TrainAction::Next)
    } else {
        Button::plain(say::skip(), TrainAction::Next)
    };
    vec![help, Button::primary(say::retry_move(), Action::Undo).enabled_if(is_refuted), next]
}

fn draw_finish(ui: &mut Ui<'_>, banner: Rect) {
    ui.fill(banner, 9.0, ui.theme.accent);
    header::draw_confetti(ui, banner);
    ui.text(banner, &say::well_done(), Font::bold(18.0), WHITE, Align::Centre);
}

pub(super) fn draw_words(ui: &mut Ui<'_>, app: &App, area: &mut Rect) {
    let trainer = app.desk().trainer();
    let status = app.status();
    if trainer.is_finished() {
        draw_finish(ui, area.cut_top(48.0, 10.0));
    }
    // A phone may show only the top of its page, so there the answer comes first.
    if ui.is_phone {
        header::draw_whole_status(ui, area, &status);
    }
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
    if !ui.is_phone {
        header::draw_status(ui, area.cut_top(status_height.min(area.h), 0.0), &status);
    }
}
