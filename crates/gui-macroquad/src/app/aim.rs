//! What the pointer, the keyboard's focus and the cursor on the board are aimed at.

use std::time::Duration;

use macroquad::math::Vec2;
use rules::{Board, Point};

use crate::action::{Action, Direction};
use crate::scene::{Scene, Target};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// In pixels. A finger never comes down on the same one twice.
const SAME_PLACE: f32 = 20.0;

#[derive(Default)]
pub struct Aim {
    /// In pixels. The keyboard hides it until it moves again.
    pointer: Option<Vec2>,
    /// What the pointer was on in the last frame.
    hovered: Option<Action>,
    focus: Option<Action>,
    cursor: Option<Point>,
    /// Where a finger has aimed, and has yet to confirm.
    fingered: Option<Point>,
    /// A click that must not count twice.
    unrepeatable: Option<Click>,
}

struct Click {
    place: Vec2,
    time: Duration,
}

impl Aim {
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    pub fn hovered(&self) -> Option<Action> {
        self.hovered
    }

    pub fn focus(&self) -> Option<Action> {
        self.focus
    }

    pub fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    pub fn fingered(&self) -> Option<Point> {
        self.fingered
    }

    pub(super) fn aim_finger(&mut self, point: Point) {
        self.drop_keyboard();
        self.fingered = Some(point);
    }

    pub(super) fn take_fingered(&mut self) -> Option<Point> {
        self.fingered.take()
    }

    /// A finger that is lifted points at nothing.
    pub(super) fn lift_pointer(&mut self) {
        self.pointer = None;
    }

    pub(super) fn set_focus(&mut self, action: Action) {
        self.focus = Some(action);
        self.pointer = None;
        self.cursor = None;
    }

    pub(super) fn set_cursor(&mut self, point: Point) {
        self.set_focus(Action::Board);
        self.cursor = Some(point);
    }

    pub(super) fn point_at(&mut self, place: Vec2) {
        if self.pointer != Some(place) {
            self.pointer = Some(place);
            self.cursor = None;
        }
    }

    /// Notes what the pointer is on in this scene, and returns whether that has changed.
    pub(super) fn hover(&mut self, scene: &Scene) -> bool {
        let before = self.hovered;
        self.hovered = self.pointer.and_then(|place| scene.action_at(place));
        self.hovered != before
    }

    /// Returns whether the click counts.
    pub(super) fn click(&mut self, place: Vec2, now: Duration) -> bool {
        self.pointer = Some(place);
        self.drop_keyboard();
        let first = self.unrepeatable.take();
        !first.is_some_and(|first| {
            first.place.distance(place) < SAME_PLACE && now - first.time < DOUBLE_CLICK
        })
    }

    /// If this click is the first of a double click, the second will not count.
    pub(super) fn forbid_double_click(&mut self, place: Vec2, time: Duration) {
        self.unrepeatable = Some(Click { place, time });
    }

    pub(super) fn uses_keyboard(&self) -> bool {
        self.focus.is_some() || self.cursor.is_some()
    }

    pub(super) fn drop_keyboard(&mut self) {
        self.focus = None;
        self.cursor = None;
    }

    /// Hands the focus on, unless the keyboard is not in use.
    pub(super) fn pass_focus(&mut self, to: Option<Action>) {
        self.focus = self.focus.and(to);
    }

    /// Forgets a focus whose control has left the screen.
    pub(super) fn check_focus(&mut self, scene: &Scene) {
        self.focus.take_if(|focus| !stops(scene).iter().any(|stop| stop.action == *focus));
    }

    pub(super) fn focus_next(&mut self, scene: &Scene) {
        self.focus_after(&stops(scene));
    }

    pub(super) fn focus_previous(&mut self, scene: &Scene) {
        let mut stops = stops(scene);
        stops.reverse();
        self.focus_after(&stops);
    }

    pub(super) fn focus_towards(&mut self, direction: Direction, scene: &Scene) {
        let stops = stops(scene);
        let next = match self.place_among(&stops) {
            Some(index) => neighbour(&stops, stops[index], direction.on_screen()),
            None => stops.first(),
        };
        self.focus_on(next);
    }

    /// The cursor starts from the last move.
    pub(super) fn show_cursor(&mut self, board: &Board) {
        let rules = board.rules();
        let cursor = self.cursor.filter(|&point| rules.contains(point));
        self.cursor = Some(cursor.or(board.last_move()).unwrap_or(rules.centre()));
        self.pointer = None;
    }

    /// The cursor stops at the edge.
    pub(super) fn move_cursor(&mut self, direction: Direction, board: &Board) {
        self.show_cursor(board);
        let Some(from) = self.cursor else { return };
        let step = direction.on_screen();
        let column = from.column().saturating_add_signed(step.x as isize);
        let row = from.row().saturating_add_signed(-step.y as isize);
        self.cursor = board.rules().point(column, row).or(self.cursor);
    }

    fn place_among(&self, stops: &[Target]) -> Option<usize> {
        stops.iter().position(|stop| Some(stop.action) == self.focus)
    }

    fn focus_after(&mut self, stops: &[Target]) {
        let next = self.place_among(stops).map_or(0, |index| (index + 1) % stops.len());
        self.focus_on(stops.get(next));
    }

    fn focus_on(&mut self, target: Option<&Target>) {
        if let Some(target) = target {
            self.set_focus(target.action);
        }
    }
}

/// The controls that take the focus, in the order that Tab visits them.
fn stops(scene: &Scene) -> Vec<Target> {
    scene.targets.iter().copied().filter(|target| target.action.takes_focus()).collect()
}

/// The nearest control in a direction, with those straight ahead preferred.
fn neighbour(stops: &[Target], from: Target, direction: Vec2) -> Option<&Target> {
    let cost = |target: &Target| {
        let offset = target.area.center() - from.area.center();
        let gaps = offset.abs() - (target.area.size() + from.area.size()) / 2.0;
        let ahead = gaps.dot(direction.abs());
        let aside = gaps.dot(direction.perp().abs()).max(0.0);
        let is_that_way = offset.dot(direction) > 0.0 && ahead > -1.0;
        if is_that_way { ahead + 2.0 * aside + 0.05 * offset.length() } else { f32::INFINITY }
    };
    let candidates = stops.iter().filter(|target| cost(target).is_finite());
    candidates.min_by(|one, other| cost(one).total_cmp(&cost(other)))
}
