//! Turns clicks and keys into actions, by what the scene has under them.

use ai::desk::Status;
use macroquad::math::Vec2;

use super::{App, Dialog, shortcuts};
use crate::action::{Action, DialogKind, FileAction, Input, Key, StudyAction};
use crate::scene::{Scene, TOUCHABLE};

/// How far Page Up and Page Down scroll a dialog's list.
const PAGE_ROWS: isize = 5;

impl App {
    /// `build` lays out the scene that the input meets.
    pub(super) fn handle(&mut self, input: Input, build: impl Fn(&App) -> Scene) {
        match input {
            Input::Point(at) => self.aim.point_at(at),
            Input::Click(at) => self.click(at, &build(self)),
            Input::Scroll(rows) => self.scroll(rows, &build(self)),
            Input::Key(key) => self.press(key, &build(self)),
            Input::Touch(touch) => self.touch(touch, &build(self)),
            Input::Focus(action) => self.aim.set_focus(action),
            Input::AimAt(point) => self.aim.set_cursor(point),
            // The screen may have changed since the screen reader saw it.
            Input::Press(action) if build(self).has_control(action) => self.perform(action),
            Input::PlayAt(point) if self.dialog.is_none() => self.place(Some(point)),
            Input::Press(_) | Input::PlayAt(_) => {}
        }
    }

    pub(super) fn scroll(&mut self, rows: isize, scene: &Scene) {
        if scene.page.is_some() && scene.scroll.greatest_top == 0 {
            self.page_top += rows as f32 * TOUCHABLE;
            return;
        }
        let top = scene.scroll.top_after(rows);
        match &mut self.dialog {
            Some(dialog) => dialog.scroll_to(top),
            None => self.move_list_top = Some(top),
        }
    }

    pub(super) fn click(&mut self, at: Vec2, scene: &Scene) {
        if !self.aim.click(at, self.now) {
            return;
        }
        let Some(action) = scene.action_at(at) else { return };
        let activity = self.desk.activity();
        let dialog = self.dialog_kind();
        // What such a click leads to is told at the top of the page.
        if scene.page.is_some_and(|page| !page.area.contains(at)) {
            self.page_top = 0.0;
        }
        if action == Action::Board {
            self.place(scene.board.as_ref().and_then(|board| board.point_at(at)));
        } else if action == StudyAction::Graph.into() {
            self.click_graph(at, scene);
        } else {
            self.perform(action);
        }

        // The second click of a double click must not land on the screen that the first one
        // opened, nor agree to what the first one warned of, nor delete once more.
        let has_switched = self.desk.activity() != activity || self.dialog_kind() != dialog;
        if has_switched || self.notices.is_asking_anything() || action.deletes() {
            self.aim.forbid_double_click(at, self.now);
        }
    }

    fn click_graph(&mut self, at: Vec2, scene: &Scene) {
        let Some(plot) = scene.plot else { return };
        let Some((_, nodes)) = self.desk.study().review() else { return };
        if let Some(&node) = nodes.get(plot.move_at(at) - 1) {
            self.perform(StudyAction::Node(node).into());
        }
    }

    fn press(&mut self, key: Key, scene: &Scene) {
        if self.type_into_field(key) {
            return;
        }
        self.aim.check_focus(scene);
        let is_on_board =
            scene.board.is_some() && self.aim.focus().is_none_or(|focus| focus == Action::Board);
        let has_dialog = self.dialog.is_some();
        let focus = self.aim.focus();
        match key {
            Key::Tab => self.aim.focus_next(scene),
            Key::BackTab => self.aim.focus_previous(scene),
            Key::Arrow(direction) if is_on_board => {
                self.aim.move_cursor(direction, self.desk.board())
            }
            Key::Arrow(direction) => self.aim.focus_towards(direction, scene),
            Key::PageUp if has_dialog => self.scroll(-PAGE_ROWS, scene),
            Key::PageDown if has_dialog => self.scroll(PAGE_ROWS, scene),
            Key::Enter | Key::Space => self.press_enter(is_on_board, scene),
            Key::Escape if !has_dialog && self.aim.uses_keyboard() => self.aim.drop_keyboard(),
            Key::Letter(digit @ '1'..='9') if scene.board.is_some() => self.play_digit(digit),
            Key::Letter(letter) => self.shortcut(Key::Letter(letter.to_ascii_lowercase()), scene),
            Key::Control(_)
            | Key::Backspace
            | Key::Delete
            | Key::PageUp
            | Key::PageDown
            | Key::Escape
            | Key::Home
            | Key::End => self.shortcut(key, scene),
        }
        if self.aim.focus() == Some(Action::Board) && focus != Some(Action::Board) {
            self.aim.show_cursor(self.desk.board());
        }
    }

    /// Returns whether a dialog's field took the key.
    fn type_into_field(&mut self, key: Key) -> bool {
        let is_comment = self.dialog_kind() == Some(DialogKind::Comment);
        let Some(field) = self.dialog.as_mut().and_then(Dialog::field_mut) else { return false };
        if self.aim.focus().is_some() && matches!(key, Key::Enter | Key::Space | Key::Arrow(_)) {
            return false;
        }
        if key == Key::Control('v') {
            self.perform(Action::Paste);
        } else if key == Key::Enter && is_comment {
            field.insert("\n");
        } else if key == Key::Enter {
            self.perform(FileAction::Confirm.into());
        } else if field.press(key) {
            self.aim.drop_keyboard();
            self.follow_field();
        } else {
            return false;
        }
        true
    }

    fn press_enter(&mut self, is_on_board: bool, scene: &Scene) {
        if is_on_board && !self.is_finished() {
            match self.aim.cursor() {
                Some(point) => self.place(Some(point)),
                None => self.aim.show_cursor(self.desk.board()),
            }
        } else if let Some(focus) = self.aim.focus().filter(|_| !is_on_board) {
            self.perform(focus);
        } else {
            self.shortcut(Key::Enter, scene);
        }
    }

    /// Whether Enter goes on to the next game or puzzle, instead of playing.
    fn is_finished(&self) -> bool {
        matches!(self.desk.status(), Status::Over(_) | Status::Solved)
    }

    fn shortcut(&mut self, key: Key, scene: &Scene) {
        let action = match self.dialog_kind() {
            Some(dialog) => shortcuts::in_dialog(key, dialog),
            None => {
                shortcuts::on_screen(key, self.desk.activity(), |action| scene.has_control(action))
            }
        };
        if let Some(action) = action {
            self.perform(action);
        }
    }

    fn play_digit(&mut self, digit: char) {
        let rules = self.desk.board().rules();
        if rules.has_gravity() || rules.has_numbered_cells() {
            self.place(rules.points().find(|&point| rules.format_move(point) == digit.to_string()));
        }
    }
}
