//! A piece on its way to its point.

use std::time::Duration;

use rules::{Point, Rules};

/// A disc falls for this long times the root of the rows that it passes, as under gravity.
const FALL_PER_ROOT_ROW: Duration = Duration::from_millis(130);
const LONGEST_FALL: Duration = Duration::from_millis(390);
const SETTLE: Duration = Duration::from_millis(130);

#[derive(Default)]
pub struct Animation {
    arrival: Option<Arrival>,
}

struct Arrival {
    point: Point,
    began: Duration,
    duration: Duration,
    progress: f32,
}

impl Animation {
    pub fn is_running(&self) -> bool {
        self.arrival.is_some()
    }

    /// How far a piece has come, from 0 to 1.
    pub fn progress_of(&self, point: Point) -> f32 {
        match &self.arrival {
            Some(arrival) if arrival.point == point => arrival.progress,
            Some(_) | None => 1.0,
        }
    }

    pub(super) fn begin(&mut self, point: Point, rules: Rules, now: Duration) {
        let rows = (rules.height() - point.row()) as f32;
        let fall = FALL_PER_ROOT_ROW.mul_f32(rows.sqrt()).min(LONGEST_FALL);
        let duration = if rules.has_gravity() { fall } else { SETTLE };
        self.arrival = Some(Arrival { point, began: now, duration, progress: 0.0 });
    }

    /// Returns the piece's point if it has just landed.
    pub(super) fn advance(&mut self, now: Duration) -> Option<Point> {
        let arrival = self.arrival.as_mut()?;
        arrival.progress = (now - arrival.began).div_duration_f32(arrival.duration);
        if arrival.progress >= 1.0 { self.end() } else { None }
    }

    /// Returns the point of the piece that was on its way.
    pub(super) fn end(&mut self) -> Option<Point> {
        self.arrival.take().map(|arrival| arrival.point)
    }
}
