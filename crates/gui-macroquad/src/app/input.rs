//! Turns clicks and keys into actions, by what the scene has under them.

use std::time::Duration;

use ai::session::Mode;
use macroquad::math::{Vec2, vec2};

use super::{Action, App, DialogKind, FileAction, Screen, Setting, Step, StudyAction, TrainAction};
use crate::scene::{Scene, Target};

/// The second click of a double click must not land on the screen that the first one opened,
/// nor agree to what the first one warned of.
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
    Space,
    Backspace,
    Delete,
    /// Pages on, or back.
    Page(isize),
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
            Input::Scroll(rows) => self.scroll(rows, scene),
            Input::Key(key) => self.press(key, scene),
        }
    }

    fn scroll(&mut self, rows: isize, scene: &Scene) {
        let top = scene.scroll.0.saturating_add_signed(rows).min(scene.scroll.1);
        match self.dialog {
            Some(DialogKind::Games) => self.library.top = top,
            Some(_) => self.picker.top = top,
            None => self.list_top = Some(top),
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
        let (before, action) = ((self.screen, self.dialog), scene.action_at(at));
        match action {
            Some(Action::Board) => {
                self.place(scene.board.as_ref().and_then(|board| board.point_at(at)))
            }
            Some(Action::Study(StudyAction::Graph)) => {
                let ply = scene.graph.map_or(0, |(plot, moves)| {
                    ((at.x - plot.x) / plot.w * moves as f32).round() as usize
                });
                let node = self
                    .study
                    .review()
                    .and_then(|(_, nodes)| nodes.get(ply.clamp(1, nodes.len()) - 1).copied());
                node.into_iter()
                    .for_each(|node| self.perform(Action::Study(StudyAction::Node(node))));
            }
            Some(action) => self.perform(action),
            None => {}
        }
        let is_grave = self.doomed.is_some() || action == Some(Action::Study(StudyAction::Delete));
        self.last_switch =
            (is_grave || before != (self.screen, self.dialog)).then_some((at, self.now));
    }

    /// Returns whether the dialog's field took the key.
    fn type_into(&mut self, kind: DialogKind, key: Key) -> bool {
        match key {
            Key::Control('v') => self.perform(Action::Paste),
            Key::Enter | Key::Space | Key::Arrow(..) if self.focus.is_some() => return false,
            Key::Enter if kind == DialogKind::Comment => self.picker.field.insert("\n"),
            Key::Enter => self.perform(Action::File(FileAction::Confirm)),
            _ if self.picker.field.press(key) => {
                (self.focus, self.notice) = (None, None);
                self.follow_field();
            }
            _ => return false,
        }
        true
    }

    fn press(&mut self, key: Key, scene: &Scene) {
        if self.dialog.is_some_and(|kind| kind.has_field() && self.type_into(kind, key)) {
            return;
        }
        let key = match key {
            Key::Page(pages) if self.dialog.is_some() => return self.scroll(5 * pages, scene),
            Key::Page(pages) => Key::Letter(if pages < 0 { ',' } else { '.' }),
            Key::Letter(letter) => Key::Letter(letter.to_ascii_lowercase()),
            Key::Space => Key::Enter,
            key => key,
        };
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
            Key::Enter if is_on_board && !self.is_finished() => match self.cursor {
                Some(point) => self.place(Some(point)),
                None => self.steer(0, 0),
            },
            Key::Letter(digit @ '1'..='9') if scene.board.is_some() => self.play_digit(digit),
            Key::Escape
                if self.dialog.is_none() && (self.focus.is_some() || self.cursor.is_some()) =>
            {
                (self.focus, self.cursor) = (None, None);
            }
            _ => self.shortcut(key).into_iter().for_each(|action| self.perform(action)),
        }
    }

    /// Whether Enter goes on to the next game or puzzle, instead of playing.
    fn is_finished(&self) -> bool {
        match self.screen {
            Screen::Start | Screen::Play => self.session.game().outcome().is_some(),
            Screen::Study => false,
            Screen::Puzzles => self.trainer.standing() == ai::session::Standing::Solved,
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
            Key::Control('o') => Some(Action::Show(DialogKind::Files)),
            Key::Control(digit @ '1'..='3') => Some(Action::Tab(
                [Screen::Play, Screen::Study, Screen::Puzzles][digit as usize - '1' as usize],
            )),
            Key::Letter('o') => Some(Action::Show(DialogKind::Games)),
            Key::Letter('s') => Some(Action::Show(DialogKind::Settings)),
            Key::Control('v') => Some(Action::Paste),
            _ if self.is_playing() => self.game_shortcut(key),
            _ if self.screen == Screen::Study => study_shortcut(key),
            _ if self.screen == Screen::Puzzles => trainer_shortcut(key),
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
            Key::Letter('e') => Action::Review,
            Key::Letter('n') => Action::NewGame,
            Key::Letter('g') => Action::Resign,
            Key::Letter('p') if self.session.is_viewing() => Action::PlayOn,
            Key::Letter('p') if self.session.options().mode == Mode::Watch => Action::Pause,
            Key::Escape => Action::Step(Step::Last),
            Key::Enter if !self.session.is_viewing() => Action::Rematch,
            _ => return board_shortcut(key),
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
        let board = self.board();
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
        let rules = self.board().rules();
        if rules.has_gravity() || rules.has_numbered_cells() {
            self.place(rules.points().find(|&point| rules.format_move(point) == digit.to_string()));
        }
    }
}

/// The keys that a game and a study share.
fn board_shortcut(key: Key) -> Option<Action> {
    Some(match key {
        Key::Letter('a') => Action::Toggle(Setting::Analysis),
        Key::Letter('l') => Action::Toggle(Setting::MoveNumbers),
        Key::Letter('-') => Action::Act(rules::Action::Pass),
        Key::Letter(',') => Action::Step(Step::Previous),
        Key::Letter('.') => Action::Step(Step::Next),
        Key::Home => Action::Step(Step::First),
        Key::End => Action::Step(Step::Last),
        Key::Control('c') => Action::Copy,
        _ => return None,
    })
}

fn study_shortcut(key: Key) -> Option<Action> {
    Some(match key {
        Key::Letter('u') | Key::Control('z') => Action::Study(StudyAction::Undo),
        Key::Letter('r') | Key::Control('y') => Action::Study(StudyAction::Redo),
        Key::Letter('e') => Action::Study(StudyAction::Review),
        Key::Letter('n') => Action::Study(StudyAction::NextMistake),
        Key::Letter('v') => Action::Study(StudyAction::Variation),
        Key::Letter('p') => Action::Study(StudyAction::PlayOn),
        Key::Delete => Action::Study(StudyAction::Delete),
        Key::Escape => Action::Study(StudyAction::Cancel),
        Key::Letter('c') => Action::Show(DialogKind::Comment),
        Key::Control('s') => Action::Show(DialogKind::Save),
        _ => return board_shortcut(key),
    })
}

fn trainer_shortcut(key: Key) -> Option<Action> {
    Some(match key {
        Key::Letter('h') => Action::Hint,
        Key::Letter('u') | Key::Control('z') => Action::Train(TrainAction::TakeBack),
        Key::Letter('-') => Action::Act(rules::Action::Pass),
        Key::Letter('n') | Key::Enter => Action::Train(TrainAction::Next),
        _ => return None,
    })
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
