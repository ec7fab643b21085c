//! Turns clicks and keys into actions, by what the scene has under them.

use std::time::Duration;

use ai::session::Mode;
use macroquad::math::{Vec2, vec2};

use super::{Action, App, DialogKind, Setting, Step};
use crate::scene::{Scene, Target};

/// The second click of a double click must not land on the screen that the first one opened.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Point(Vec2),
    Click(Vec2),
    /// Rows downwards.
    Scroll(isize),
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Letter(char),
    Control(char),
    /// Steps right and up.
    Arrow(isize, isize),
    Tab,
    BackTab,
    Enter,
    Escape,
    Home,
    End,
}

impl App {
    pub(super) fn point_at(&mut self, at: Vec2) {
        if self.pointer.replace(at) != Some(at) {
            self.cursor = None;
        }
    }

    pub(super) fn handle(&mut self, input: Input, scene: &Scene) {
        match input {
            Input::Point(at) => self.point_at(at),
            Input::Click(at) => self.click(at, scene),
            Input::Scroll(rows) => {
                let (first, last) = scene.scroll;
                let top = first.saturating_add_signed(rows).min(last);
                if self.dialog.is_some() {
                    self.library.top = top
                } else {
                    self.list_top = Some(top)
                }
            }
            Input::Key(key) => self.press(key, scene),
        }
    }

    fn click(&mut self, at: Vec2, scene: &Scene) {
        (self.pointer, self.focus, self.cursor) = (Some(at), None, None);
        if self
            .last_switch
            .take()
            .is_some_and(|(place, time)| place == at && self.now - time < DOUBLE_CLICK)
        {
            return;
        }
        let before = (self.screen, self.dialog);
        match scene.action_at(at) {
            Some(Action::Board) => {
                self.place(scene.board.as_ref().and_then(|board| board.point_at(at)))
            }
            Some(action) => self.perform(action),
            None => {}
        }
        self.last_switch = (before != (self.screen, self.dialog)).then_some((at, self.now));
    }

    fn press(&mut self, key: Key, scene: &Scene) {
        let stops: Vec<Target> =
            scene.targets.iter().copied().filter(|target| target.action.takes_focus()).collect();
        let focused = stops.iter().position(|target| Some(target.action) == self.focus);
        self.focus = focused.map(|index| stops[index].action);
        let is_on_board = scene.board.is_some() && matches!(self.focus, None | Some(Action::Board));
        match key {
            Key::Tab | Key::BackTab if !stops.is_empty() => {
                let step = if key == Key::Tab { 1 } else { stops.len() - 1 };
                let first = if key == Key::Tab { 0 } else { step };
                self.set_focus(
                    stops[focused.map_or(first, |index| (index + step) % stops.len())].action,
                );
            }
            Key::Arrow(right, up) if is_on_board => self.steer(right, up),
            Key::Arrow(right, up) => {
                let next = focused.map_or(stops.first(), |index| {
                    neighbour(&stops, index, vec2(right as f32, -up as f32))
                });
                next.into_iter().for_each(|target| self.set_focus(target.action));
            }
            Key::Enter if is_on_board && self.session.game().outcome().is_none() => {
                match self.cursor {
                    Some(point) => self.place(Some(point)),
                    None => self.steer(0, 0),
                }
            }
            Key::Letter(digit @ '1'..='9') if scene.board.is_some() => self.play_digit(digit),
            Key::Escape
                if self.dialog.is_none() && (self.focus.is_some() || self.cursor.is_some()) =>
            {
                (self.focus, self.cursor) = (None, None);
            }
            _ => self.shortcut(key).into_iter().for_each(|action| self.perform(action)),
        }
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        let anywhere = match key {
            Key::Enter => self.focus.filter(|&focus| focus != Action::Board),
            Key::Control('q') => Some(Action::Quit),
            Key::Letter('?') if self.dialog != Some(DialogKind::Help) => {
                Some(Action::Show(DialogKind::Help))
            }
            Key::Letter('m') => Some(Action::Toggle(Setting::Sound)),
            Key::Letter('t') => Some(Action::Toggle(Setting::LightTheme)),
            _ => None,
        };
        anywhere.or(match key {
            Key::Escape | Key::Enter | Key::Letter('?') if self.dialog.is_some() => {
                Some(Action::Close)
            }
            _ if self.dialog.is_some() => None,
            Key::Control('o') | Key::Letter('o') => Some(Action::Show(DialogKind::Games)),
            Key::Letter('s') => Some(Action::Show(DialogKind::Settings)),
            Key::Control('v') => Some(Action::Paste),
            _ if self.is_playing() => self.game_shortcut(key),
            Key::Enter => Some(Action::Start),
            Key::Escape if self.has_game => Some(Action::Resume),
            _ => None,
        })
    }

    fn game_shortcut(&self, key: Key) -> Option<Action> {
        Some(match key {
            Key::Letter('u') | Key::Control('z') => Action::Undo,
            Key::Letter('r') | Key::Control('y') => Action::Redo,
            Key::Letter('h') => Action::Hint,
            Key::Letter('a') => Action::Toggle(Setting::Analysis),
            Key::Letter('l') => Action::Toggle(Setting::MoveNumbers),
            Key::Letter('n') => Action::NewGame,
            Key::Letter('g') => Action::Resign,
            Key::Letter('p') if self.session.is_viewing() => Action::PlayOn,
            Key::Letter('p') if self.session.options().mode == Mode::Watch => Action::Pause,
            Key::Letter(',') => Action::Step(Step::Previous),
            Key::Letter('.') => Action::Step(Step::Next),
            Key::Home => Action::Step(Step::First),
            Key::End | Key::Escape => Action::Step(Step::Last),
            Key::Control('c') => Action::Copy,
            Key::Enter if !self.session.is_viewing() => Action::Rematch,
            _ => return None,
        })
    }

    fn set_focus(&mut self, action: Action) {
        (self.focus, self.pointer, self.cursor) = (Some(action), None, None);
        if action == Action::Board {
            self.steer(0, 0);
        }
    }

    /// The cursor starts from the last move.
    fn steer(&mut self, right: isize, up: isize) {
        let board = self.session.shown();
        let rules = board.rules();
        let shift =
            |at: usize, by: isize, count: usize| at.saturating_add_signed(by).min(count - 1);
        let from = self.cursor.or(board.last_move()).unwrap_or(rules.centre());
        self.cursor = rules.point(
            shift(from.column(), right, rules.width()),
            shift(from.row(), up, rules.height()),
        );
        self.pointer = None;
    }

    fn play_digit(&mut self, digit: char) {
        let rules = self.session.options().rules;
        if rules.has_gravity() || rules.has_numbered_cells() {
            self.place(rules.points().find(|&point| rules.format_move(point) == digit.to_string()));
        }
    }
}

/// The nearest control in a direction, with those straight ahead preferred.
fn neighbour(stops: &[Target], from: usize, direction: Vec2) -> Option<&Target> {
    let origin = stops[from].area;
    let cost = |target: &Target| {
        let offset = target.area.center() - origin.center();
        let gaps = offset.abs() - (target.area.size() + origin.size()) / 2.0;
        let (ahead, aside) = (gaps.dot(direction.abs()), gaps.dot(direction.perp().abs()).max(0.0));
        (offset.dot(direction) > 0.0 && ahead > -1.0)
            .then(|| ahead + 2.0 * aside + 0.05 * offset.length())
    };
    let costed = stops.iter().filter_map(|target| Some((cost(target)?, target)));
    costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, target)| target)
}
