//! Builds a scene. It takes units and stores pixels, with edges on whole pixels.

use ai::text::Catalogue;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Scene, Shape, Target, Theme, Typeface, Viewport};
use crate::action::Action;

pub struct Ui<'a> {
    pub scene: Scene,
    pub theme: Theme,
    pub scale: f32,
    /// In pixels; `None` where nothing should answer it.
    pub pointer: Option<Vec2>,
    pub focus: Option<Action>,
    pub(super) typeface: &'a Typeface,
    pub(super) catalogue: &'a Catalogue,
}

impl<'a> Ui<'a> {
    pub fn new(
        viewport: Viewport,
        theme: Theme,
        typeface: &'a Typeface,
        catalogue: &'a Catalogue,
    ) -> Ui<'a> {
        let scene =
            Scene { size: viewport.pixels, background: theme.background, ..Scene::default() };
        Ui { scene, theme, scale: viewport.scale, pointer: None, focus: None, typeface, catalogue }
    }

    /// Runs `draw` with a unit of one pixel, for drawings that place their own lines.
    pub fn in_pixels<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let scale = std::mem::replace(&mut self.scale, 1.0);
        let result = draw(self);
        self.scale = scale;
        result
    }

    pub fn pixels(&self, area: Rect) -> Rect {
        let start = (area.point() * self.scale).round();
        let size = ((area.point() + area.size()) * self.scale).round() - start;
        Rect::new(start.x, start.y, size.x, size.y)
    }

    /// Makes an area clickable, and says whether the pointer is on it.
    pub fn target(&mut self, area: Rect, action: Action) -> bool {
        let area = self.pixels(area);
        self.scene.targets.push(Target { action, area });
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    pub fn fill(&mut self, area: Rect, radius: f32, colour: Color) {
        self.rounded(area, radius, 0.0, 0.0, colour);
    }

    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, colour: Color) {
        self.rounded(area, radius, (width * self.scale).round().max(1.0), 0.0, colour);
    }

    pub fn shadow(&mut self, area: Rect, radius: f32, blur: f32, colour: Color) {
        self.rounded(area.offset(vec2(0.0, blur / 3.0)), radius, 0.0, blur * self.scale, colour);
    }

    /// A disc, or with a `stroke` a ring whose outer edge is at `radius`.
    pub fn circle(&mut self, centre: Vec2, radius: f32, stroke: f32, colour: Color) {
        let radius = radius * self.scale;
        self.scene.shapes.push(Shape::Box {
            centre: centre * self.scale,
            half: Vec2::splat(radius),
            angle: 0.0,
            radius,
            stroke: stroke * self.scale,
            blur: 0.0,
            colour,
        });
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let along = (to - from) * self.scale;
        let radius = width * self.scale / 2.0;
        self.scene.shapes.push(Shape::Box {
            centre: from * self.scale + along / 2.0,
            half: vec2(along.length() / 2.0 + radius, radius),
            angle: along.y.atan2(along.x),
            radius,
            stroke: 0.0,
            blur: 0.0,
            colour,
        });
    }

    fn rounded(&mut self, area: Rect, radius: f32, stroke: f32, blur: f32, colour: Color) {
        let area = self.pixels(area);
        let half = (area.size() / 2.0).max(Vec2::ZERO);
        let radius = (radius * self.scale).min(half.min_element());
        self.scene.shapes.push(Shape::Box {
            centre: area.center(),
            half,
            angle: 0.0,
            radius,
            stroke,
            blur,
            colour,
        });
    }
}
