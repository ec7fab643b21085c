//! Builds a scene. It takes units and stores pixels, with edges on whole pixels.

use std::ops::Range;

use ai::session::printable;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Area, Font, Scene, Shape, Target, Theme, Typeface, Viewport};
use crate::app::Action;

const LINE_HEIGHT: f32 = 1.35;
/// No window shows more of a line or a paragraph, and a file's text may be endless.
const LINE_BYTES: usize = 600;
const PARAGRAPH_BYTES: usize = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Ui<'a> {
    pub scene: Scene,
    pub theme: Theme,
    pub scale: f32,
    /// In pixels; `None` where nothing should answer it.
    pub pointer: Option<Vec2>,
    pub focus: Option<Action>,
    typeface: &'a Typeface,
}

impl<'a> Ui<'a> {
    pub fn new(viewport: Viewport, theme: Theme, typeface: &'a Typeface) -> Ui<'a> {
        let scene =
            Scene { size: viewport.pixels, background: theme.background, ..Scene::default() };
        Ui { scene, theme, scale: viewport.scale, pointer: None, focus: None, typeface }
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
        let [radius, stroke] = [radius, stroke].map(|length| length * self.scale);
        let (centre, half) = (centre * self.scale, Vec2::splat(radius));
        self.scene.shapes.push(Shape::Box {
            centre,
            half,
            angle: 0.0,
            radius,
            stroke,
            blur: 0.0,
            colour,
        });
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let (along, radius) = ((to - from) * self.scale, width * self.scale / 2.0);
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

    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.typeface.width(text, self.scaled(font)) / self.scale
    }

    /// One line, centred vertically. If it is too wide it shrinks a little, then loses its end.
    pub fn text(&mut self, area: Rect, text: &str, mut font: Font, colour: Color, align: Align) {
        let (text, least) = (&text[..text.floor_char_boundary(LINE_BYTES)], 0.8 * font.size);
        while self.width(text, font) > area.w && font.size > least {
            font.size *= 0.95;
        }
        let text = self.shortened(text, font, area.w);
        let slack = area.w - self.width(&text, font);
        let left = area.x + slack * f32::from(align as u8) / 2.0;
        let font = self.scaled(font);
        let baseline = (area.center().y * self.scale + font.size * Font::CAP_HEIGHT / 2.0).round();
        self.scene.shapes.push(Shape::Text {
            text,
            origin: vec2(left * self.scale, baseline),
            font,
            colour,
        });
    }

    /// Short text around a point, such as a number on a stone.
    pub fn label(&mut self, centre: Vec2, text: &str, font: Font, colour: Color) {
        self.text(
            super::square(centre, self.width(text, font) + 1.0),
            text,
            font,
            colour,
            Align::Centre,
        );
    }

    /// The height that `paragraph` needs.
    pub fn paragraph_height(&self, width: f32, text: &str, font: Font) -> f32 {
        self.wrap(&text[..text.floor_char_boundary(PARAGRAPH_BYTES)], font, width).len() as f32
            * font.size
            * LINE_HEIGHT
    }

    /// Wrapped text, centred vertically.
    pub fn paragraph(&mut self, area: Rect, text: &str, font: Font, colour: Color) {
        let height = font.size * LINE_HEIGHT;
        let text = &text[..text.floor_char_boundary(PARAGRAPH_BYTES)];
        let mut lines: Vec<String> = self
            .wrap(text, font, area.w)
            .into_iter()
            .map(|line| printable(text[line].trim_end()))
            .collect();
        let room = ((area.h + 0.5) / height).max(1.0) as usize;
        if lines.len() > room {
            let rest = lines.split_off(room - 1).join(" ");
            lines.push(self.shortened(&rest, font, area.w));
        }
        let mut rows = area.centred(area.w, lines.len() as f32 * height);
        for line in lines {
            self.text(rows.cut_top(height, 0.0), &line, font, colour, Align::Left);
        }
    }

    /// A box of text that is being typed. It shows the lines, or on one line the letters, around the caret.
    pub fn field(&mut self, area: Rect, text: &str, caret: usize, prompt: &str) {
        let (font, theme) = (Font::regular(14.0), self.theme);
        self.fill(area, 7.0, theme.background);
        self.outline(area, 7.0, 1.4, theme.focus);
        let (mut rows, height) = (area.inset(9.0, 7.0), font.size * LINE_HEIGHT);
        let room = ((rows.h / height) as usize).max(1);
        let lines = if room > 1 {
            self.wrap(text, font, rows.w)
        } else {
            let before: String = text[..caret].chars().rev().collect();
            let start = caret - self.fitting(&before, font, rows.w - 12.0);
            std::iter::once(start..start + self.fitting(&text[start..], font, rows.w)).collect()
        };
        let current = lines.iter().rposition(|line| line.start <= caret).unwrap_or(0);
        if text.is_empty() {
            self.text(
                Rect { h: height, ..rows.inset(3.0, 0.0) },
                prompt,
                font,
                theme.dim,
                Align::Left,
            );
        }
        for (index, line) in
            lines.into_iter().enumerate().skip((current + 1).saturating_sub(room)).take(room)
        {
            let row = rows.cut_top(height, 0.0);
            if index == current {
                let across = row.x + self.width(&text[line.start..caret.min(line.end)], font);
                self.line(
                    vec2(across, row.y + 2.0),
                    vec2(across, row.bottom() - 1.0),
                    1.4,
                    theme.text,
                );
            }
            self.text(row, &printable(text[line].trim_end()), font, theme.text, Align::Left);
        }
    }

    /// Breaks at line ends and after spaces, and within a word only if it is wider than a line, as a path may be.
    fn wrap(&self, text: &str, font: Font, width: f32) -> Vec<Range<usize>> {
        let (mut lines, mut start) = (Vec::new(), 0);
        loop {
            let rest = &text[start..];
            let fitting = self.fitting(rest, font, width).max(rest.ceil_char_boundary(1));
            let (length, skipped) = match (
                rest[..rest.ceil_char_boundary(fitting + 1)].find('\n'),
                rest[fitting..].chars().next(),
            ) {
                (Some(end), _) => (end, 1),
                (None, None) => {
                    lines.push(start..text.len());
                    return lines;
                }
                (None, Some(' ')) => (fitting, 1),
                (None, Some(_)) => {
                    (rest[..fitting].rfind(' ').map_or(fitting, |space| space + 1), 0)
                }
            };
            lines.push(start..start + length);
            start += length + skipped;
        }
    }

    fn shortened(&self, text: &str, font: Font, width: f32) -> String {
        if self.fitting(text, font, width) == text.len() {
            return text.to_owned();
        }
        format!("{}…", &text[..self.fitting(text, font, width - self.width("…", font))])
    }

    /// How many bytes of `text` fit.
    fn fitting(&self, text: &str, font: Font, width: f32) -> usize {
        let (font, mut room) = (self.scaled(font), width * self.scale + 0.01);
        let too_far = text.char_indices().find(|&(_, letter)| {
            room -= self.typeface.spacing(letter, font).1;
            room < 0.0
        });
        too_far.map_or(text.len(), |(at, _)| at)
    }

    /// Sizes come in half pixels, so that few are ever rasterised.
    fn scaled(&self, font: Font) -> Font {
        Font { size: ((2.0 * font.size * self.scale).round() / 2.0).max(1.0), ..font }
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
