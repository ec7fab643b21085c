//! A frame as plain data: shapes to draw and places to click, in pixels.

mod area;
mod geometry;
mod icons;
mod lettering;
mod theme;
mod typeface;
mod ui;
mod widgets;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

pub use self::area::{Area, square};
pub use self::geometry::{Geometry, Style};
pub use self::icons::Icon;
pub use self::lettering::Align;
pub use self::theme::{Theme, faded, rgb};
pub use self::typeface::{Font, Spacing, Typeface};
pub use self::ui::Ui;
pub use self::widgets::{Button, Caption, Look};
use crate::action::Action;

/// The least room, in units, that the layouts need.
const LEAST_LANDSCAPE: Vec2 = vec2(640.0, 480.0);
const LEAST_PORTRAIT: Vec2 = vec2(480.0, 680.0);
/// In a larger window than this, everything grows.
const ROOMY: Vec2 = vec2(1280.0, 860.0);

#[derive(Default)]
pub struct Scene {
    pub size: Vec2,
    pub background: Color,
    pub shapes: Vec<Shape>,
    /// In the order that Tab visits them. Where two overlap, the later is on top.
    pub targets: Vec<Target>,
    /// The board, if it can be clicked.
    pub board: Option<Geometry>,
    pub plot: Option<Plot>,
    pub scroll: Scroll,
}

/// Where a review's graph is plotted.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub area: Rect,
    pub moves: usize,
}

impl Plot {
    /// The number of the move that is plotted nearest to a pixel.
    pub fn move_at(self, at: Vec2) -> usize {
        let share = (at.x - self.area.x) / self.area.w;
        ((share * self.moves as f32).round() as usize).min(self.moves).max(1)
    }
}

/// How far the list that the wheel moves is scrolled, in rows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    pub top: usize,
    pub greatest_top: usize,
}

impl Scroll {
    pub fn top_after(self, rows: isize) -> usize {
        self.top.saturating_add_signed(rows).min(self.greatest_top)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub action: Action,
    pub area: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rounded box, turned by `angle`. With a `stroke` it is only an outline.
    Box {
        centre: Vec2,
        half: Vec2,
        angle: f32,
        radius: f32,
        stroke: f32,
        blur: f32,
        colour: Color,
    },
    /// `origin` is the left end of the baseline.
    Text {
        text: String,
        origin: Vec2,
        font: Font,
        colour: Color,
    },
    Wood {
        area: Rect,
        radius: f32,
    },
    Stone {
        centre: Vec2,
        radius: f32,
        colour: Color,
    },
    Disc {
        centre: Vec2,
        radius: f32,
        colour: Color,
    },
    /// A plate with a hole in each cell, and a rim of `margin` round them.
    Frame {
        area: Rect,
        cell: f32,
        margin: f32,
        colour: Color,
    },
}

impl Scene {
    pub fn has_control(&self, action: Action) -> bool {
        self.targets.iter().any(|target| target.action == action)
    }

    /// Leaves the picture, but nothing to click or scroll, as behind a dialog.
    pub fn disable(&mut self) {
        self.targets.clear();
        self.board = None;
        self.scroll = Scroll::default();
    }

    pub fn action_at(&self, at: Vec2) -> Option<Action> {
        self.targets
            .iter()
            .rev()
            .find(|target| target.area.contains(at))
            .map(|target| target.action)
    }
}

/// The window, and how many of its pixels make a unit of layout.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub pixels: Vec2,
    pub scale: f32,
}

impl Viewport {
    /// Follows the display's scale as far as the layout still fits.
    pub fn new(pixels: Vec2, display_scale: f32) -> Viewport {
        let pixels = pixels.max(Vec2::ONE);
        let fits =
            (pixels / LEAST_LANDSCAPE).min_element().max((pixels / LEAST_PORTRAIT).min_element());
        let grown = (pixels.max_element() / ROOMY.x).min(pixels.min_element() / ROOMY.y);
        Viewport { pixels, scale: display_scale.max(grown).min(fits) }
    }

    /// The whole window, in units.
    pub fn area(self) -> Rect {
        Rect::new(0.0, 0.0, self.pixels.x / self.scale, self.pixels.y / self.scale)
    }
}
