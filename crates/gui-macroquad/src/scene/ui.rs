//! Builds a scene. It takes units and stores pixels, with edges on whole pixels.

use ai::text::Catalogue;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Area, Look, Page, Scene, Shape, TOUCHABLE, Target, Theme, Typeface, Viewport};
use crate::action::Action;

/// At each side of a page.
pub const PAGE_MARGIN: f32 = 12.0;
const ENDLESS: f32 = 100_000.0;

pub struct Ui<'a> {
    pub scene: Scene,
    pub theme: Theme,
    pub scale: f32,
    pub is_phone: bool,
    /// In pixels; `None` where nothing should answer it.
    pub pointer: Option<Vec2>,
    pub focus: Option<Action>,
    /// In pixels.
    clip: Option<Rect>,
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
        let scene = Scene {
            size: viewport.pixels,
            scale: viewport.scale,
            background: theme.background,
            ..Scene::default()
        };
        Ui {
            scene,
            theme,
            scale: viewport.scale,
            is_phone: viewport.is_phone,
            clip: None,
            pointer: None,
            focus: None,
            typeface,
            catalogue,
        }
    }

    /// Runs `draw` with a unit of one pixel, for drawings that place their own lines.
    pub fn in_pixels<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let scale = std::mem::replace(&mut self.scale, 1.0);
        let result = draw(self);
        self.scale = scale;
        result
    }

    /// The height or width for a control that is `usual` under a mouse.
    pub fn touchable(&self, usual: f32) -> f32 {
        if self.is_phone { usual.max(TOUCHABLE) } else { usual }
    }

    /// What `draw` adds shows, and can be clicked, only within `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip.replace(self.pixels(area));
        self.scene.shapes.push(Shape::Clip(self.clip));
        draw(self);
        self.clip = outer;
        self.scene.shapes.push(Shape::Clip(outer));
    }

    /// A page that is scrolled by `top`. `draw` cuts all that it needs from the top of an endless column.
    pub fn scrolling(&mut self, area: Rect, top: f32, draw: impl FnOnce(&mut Self, &mut Rect)) {
        let mut column = Rect { y: area.y - top, h: ENDLESS, ..area.inset(PAGE_MARGIN, 0.0) };
        self.clipped(area, |ui| draw(ui, &mut column));
        let height = column.y - (area.y - top);
        let greatest_top = (height - area.h).max(0.0).round();
        self.scene.page = Some(Page { area: self.pixels(area), greatest_top });
        if greatest_top > 0.0 {
            let share = area.h / height;
            let thumb = Rect::new(area.right() - 5.0, area.y + share * top, 3.0, share * area.h);
            self.fill(thumb, 1.5, self.theme.line);
        }
    }

    pub fn pixels(&self, area: Rect) -> Rect {
        let start = (area.point() * self.scale).round();
        let size = ((area.point() + area.size()) * self.scale).round() - start;
        Rect::new(start.x, start.y, size.x, size.y)
    }

    /// Makes an area clickable, and says whether the pointer is on it.
    pub fn target(&mut self, area: Rect, action: Action) -> bool {
        self.target_with_look(area, action, Look::Plain)
    }

    pub(super) fn target_with_look(&mut self, area: Rect, action: Action, look: Look) -> bool {
        let target = Target { action, area: self.pixels(area), clip: self.clip, look };
        self.scene.targets.push(target);
        self.pointer.is_some_and(|pointer| target.contains(pointer))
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
        // Only a box that is not turned can be clipped, and the lines of a board must be.
        let (half, angle) = if along.x == 0.0 || along.y == 0.0 {
            (along.abs() / 2.0 + radius, 0.0)
        } else {
            (vec2(along.length() / 2.0 + radius, radius), along.y.atan2(along.x))
        };
        self.scene.shapes.push(Shape::Box {
            centre: from * self.scale + along / 2.0,
            half,
            angle,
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
