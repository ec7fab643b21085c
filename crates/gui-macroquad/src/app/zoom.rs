//! Which part of the board is shown.

use macroquad::math::{Rect, Vec2};

const MOST: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    factor: f32,
    /// How far the board sticks out at the top left, in sizes of its room. So it holds when the phone is turned.
    overhang: Vec2,
}

impl Default for Zoom {
    fn default() -> Zoom {
        Zoom { factor: 1.0, overhang: Vec2::ZERO }
    }
}

impl Zoom {
    pub fn is_in(self) -> bool {
        self.factor > 1.0
    }

    /// Where the whole board goes, if `room` is to show this part.
    pub fn spread(self, room: Rect) -> Rect {
        let corner = room.point() - self.overhang * room.size();
        Rect::new(corner.x, corner.y, self.factor * room.w, self.factor * room.h)
    }

    /// Enlarges by `factor`, and keeps under the fingers what was there before they moved `by` to `at`.
    pub(super) fn change(&mut self, room: Rect, at: Vec2, by: Vec2, factor: f32) {
        let share = |place: Vec2| (place - room.point()) / room.size();
        let held = (share(at - by) + self.overhang) / self.factor;
        self.factor = (self.factor * factor).clamp(1.0, MOST);
        self.overhang =
            (held * self.factor - share(at)).clamp(Vec2::ZERO, Vec2::splat(self.factor - 1.0));
    }
}
