//! Layout by cutting pieces off a rectangle.

use macroquad::math::{Rect, Vec2};

pub fn square(centre: Vec2, side: f32) -> Rect {
    Rect::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side)
}

/// Each cut returns a strip, and removes it and a gap from the area.
pub trait Area: Sized {
    fn cut_top(&mut self, height: f32, gap: f32) -> Self;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Self;
    fn cut_left(&mut self, width: f32, gap: f32) -> Self;
    fn cut_right(&mut self, width: f32, gap: f32) -> Self;
    fn inset(self, across: f32, down: f32) -> Self;
    /// A part in the middle, no larger than the area.
    fn centred(self, width: f32, height: f32) -> Self;
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self>;
}

impl Area for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        self.y += height + gap;
        self.h -= height + gap;
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect { y: self.bottom() - height, h: height, ..*self };
        self.h -= height + gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        self.x += width + gap;
        self.w -= width + gap;
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect { x: self.right() - width, w: width, ..*self };
        self.w -= width + gap;
        strip
    }

    fn inset(self, across: f32, down: f32) -> Rect {
        Rect::new(self.x + across, self.y + down, self.w - 2.0 * across, self.h - 2.0 * down)
    }

    fn centred(self, width: f32, height: f32) -> Rect {
        self.inset((self.w - width).max(0.0) / 2.0, (self.h - height).max(0.0) / 2.0)
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let width = (self.w + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_left(width, gap))
    }
}
