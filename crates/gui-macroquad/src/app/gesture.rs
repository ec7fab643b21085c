//! Tells taps, drags and pinches apart.

use macroquad::math::Vec2;

use crate::action::{Phase, Touch};

/// Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    Drag {
        from: Vec2,
        at: Vec2,
        by: Vec2,
    },
    /// The fingers' distance has grown by `factor`, and the place between them has moved `by` to `at`.
    Pinch {
        at: Vec2,
        by: Vec2,
        factor: f32,
    },
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    /// Whether they have done more than rest, since the first came down.
    have_moved: bool,
}

struct Finger {
    id: i32,
    from: Vec2,
    at: Vec2,
}

impl Fingers {
    /// A finger that strays less than `slop` still taps.
    pub fn follow(&mut self, Touch { finger: id, phase, at }: Touch, slop: f32) -> Option<Gesture> {
        match phase {
            Phase::Down => {
                self.down.retain(|finger| finger.id != id);
                self.have_moved = !self.down.is_empty();
                self.down.push(Finger { id, from: at, at });
                None
            }
            Phase::Move => self.move_finger(id, at, slop),
            Phase::Up | Phase::Cancel => {
                let index = self.down.iter().position(|finger| finger.id == id)?;
                let finger = self.down.remove(index);
                (phase == Phase::Up && !self.have_moved).then_some(Gesture::Tap(finger.from))
            }
        }
    }

    fn move_finger(&mut self, id: i32, at: Vec2, slop: f32) -> Option<Gesture> {
        let other = self.down.iter().find(|finger| finger.id != id).map(|finger| finger.at);
        let finger = self.down.iter_mut().find(|finger| finger.id == id)?;
        self.have_moved |= finger.from.distance(at) > slop;
        if !self.have_moved {
            return None;
        }
        let before = std::mem::replace(&mut finger.at, at);
        Some(match other {
            None => Gesture::Drag { from: finger.from, at, by: at - before },
            Some(other) => Gesture::Pinch {
                at: at.midpoint(other),
                by: (at - before) / 2.0,
                factor: at.distance(other).max(1.0) / before.distance(other).max(1.0),
            },
        })
    }
}
