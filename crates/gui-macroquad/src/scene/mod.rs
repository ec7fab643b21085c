//! A frame as plain data: shapes to draw and places to click, in pixels.

mod area;
mod icons;
mod theme;
mod typeface;
mod ui;
mod widgets;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

pub use self::area::{Area, square};
pub use self::icons::Icon;
pub use self::theme::{Theme, faded, rgb};
pub use self::typeface::{Font, Typeface};
pub use self::ui::{Align, Ui};
pub use self::widgets::Look;
use crate::app::Action;
use crate::view::Geometry;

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
    /// Where a review's graph is plotted, and over how many moves.
    pub graph: Option<(Rect, usize)>,
    /// The rows of the list that the wheel scrolls: the first shown, and the greatest first.
    pub scroll: (usize, usize),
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
