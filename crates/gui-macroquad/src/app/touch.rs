//! What fingers do: press, aim, scroll and zoom.

use macroquad::math::Vec2;

use super::App;
use super::gesture::Gesture;
use crate::action::{Action, Touch};
use crate::scene::{Geometry, Scene, TOUCHABLE};

/// How far a finger may stray in a tap, in units.
const SLOP: f32 = 10.0;

impl App {
    pub(super) fn touch(&mut self, touch: Touch, scene: &Scene) {
        match self.fingers.follow(touch, SLOP * scene.scale) {
            Some(Gesture::Tap(at)) => self.tap(at, scene),
            Some(Gesture::Drag { from, at, by }) => self.drag(from, at, by, scene),
            Some(Gesture::Pinch { at, by, factor }) => {
                if let Some(room) = scene.board_room().filter(|room| room.contains(at)) {
                    self.zoom.change(room, at, by, factor);
                }
            }
            None => {}
        }
    }

    /// On a dense board the first tap only aims, and a second on the same point plays.
    fn tap(&mut self, at: Vec2, scene: &Scene) {
        let is_on_board = scene.action_at(at) == Some(Action::Board);
        let point = dense_board(scene).filter(|_| is_on_board).and_then(|board| board.point_at(at));
        match point.map(|point| self.desk.landing(point)) {
            Some(point) if self.aim.fingered() != Some(point) => self.aim.aim_finger(point),
            Some(_) | None => self.click(at, scene),
        }
        self.aim.lift_pointer();
    }

    fn drag(&mut self, from: Vec2, at: Vec2, by: Vec2, scene: &Scene) {
        let Some(room) = scene.board_room().filter(|room| room.contains(from)) else {
            return self.scroll_by(-by.y, scene);
        };
        if self.zoom.is_in() {
            self.zoom.change(room, at, by, 1.0);
        } else if let Some(point) = dense_board(scene).and_then(|board| board.point_at(at)) {
            self.aim.aim_finger(self.desk.landing(point));
        }
    }

    /// A page follows the finger. A list of rows goes on by one each time that the finger has passed one.
    fn scroll_by(&mut self, pixels: f32, scene: &Scene) {
        if scene.scroll.greatest_top == 0 {
            self.page_top += pixels / scene.scale;
            return;
        }
        self.dragged_rows += pixels / scene.scroll.row_height;
        let rows = self.dragged_rows.trunc();
        self.dragged_rows -= rows;
        self.scroll(rows as isize, scene);
    }
}

/// The board, if its points are too small for a finger to be sure of one.
fn dense_board(scene: &Scene) -> Option<&Geometry> {
    scene.board.as_ref().filter(|board| board.cell < TOUCHABLE * scene.scale)
}
