use ab_glyph::{Font, FontRef, OutlinedGlyph};
use tiny_skia::{Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Rect, Transform};

use super::fonts::{fallback_font, inter};
use super::shape::{BASELINE_DROP, Colour, Drawing, Label, Shape, Stroke};

/// Pixels to a unit of the drawing.
const SCALE: f32 = 2.0;
const FONT_WEIGHT: f32 = 520.0;

pub(super) fn write(drawing: &Drawing) -> Vec<u8> {
    let pixels = |length: f32| (SCALE * length) as u32;
    let pixmap = Pixmap::new(pixels(drawing.size.width), pixels(drawing.size.height));
    let mut canvas = Canvas { pixmap: pixmap.expect("a board has a size") };
    let font = inter(FONT_WEIGHT);
    for shape in &drawing.shapes {
        match *shape {
            Shape::Box { corner, size, fill } => {
                let rect = Rect::from_xywh(corner.x, corner.y, size.width, size.height);
                canvas.fill(rect.map(PathBuilder::from_rect), fill);
            }
            Shape::Line { from, to, stroke } => {
                let mut path = PathBuilder::new();
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
                canvas.stroke(path.finish(), stroke);
            }
            Shape::Circle { centre, radius, fill, rim } => {
                let circle = PathBuilder::from_circle(centre.x, centre.y, radius);
                if let Some(fill) = fill {
                    canvas.fill(circle.clone(), fill);
                }
                canvas.stroke(circle, rim);
            }
            Shape::Label(ref label) => canvas.label(&font, label),
        }
    }
    canvas.pixmap.encode_png().expect("pixels always encode")
}

/// A shape without an area has no path, and is not drawn.
struct Canvas {
    pixmap: Pixmap,
}

impl Canvas {
    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        let Some(path) = path else { return };
        let scale = Transform::from_scale(SCALE, SCALE);
        self.pixmap.fill_path(&path, &paint(colour, 1.0), FillRule::Winding, scale, None);
    }

    fn stroke(&mut self, path: Option<Path>, Stroke { width, colour }: Stroke) {
        let Some(path) = path else { return };
        let stroke = tiny_skia::Stroke { width, line_cap: LineCap::Round, ..Default::default() };
        let scale = Transform::from_scale(SCALE, SCALE);
        self.pixmap.stroke_path(&path, &paint(colour, 1.0), &stroke, scale, None);
    }

    fn label(&mut self, font: &FontRef<'static>, label: &Label) {
        let face_for = |letter: char| fallback_font(font, letter).unwrap_or(font);
        let advance = |letter: char| {
            let face = face_for(letter);
            in_ems(face, face.h_advance_unscaled(face.glyph_id(letter)))
        };
        let ems: f32 = label.text.chars().map(advance).sum();
        let size = SCALE * label.size.min(label.room / ems);
        let baseline = (SCALE * label.centre.y + BASELINE_DROP * size).round();
        let mut x = SCALE * label.centre.x - size * ems / 2.0;
        for letter in label.text.chars() {
            let face = face_for(letter);
            let height = size * in_ems(face, face.height_unscaled());
            let glyph = face.glyph_id(letter).with_scale_and_position(height, (x, baseline));
            if let Some(outline) = face.outline_glyph(glyph) {
                self.glyph(&outline, label.colour);
            }
            x += size * advance(letter);
        }
    }

    fn glyph(&mut self, outline: &OutlinedGlyph, colour: Colour) {
        let corner = outline.px_bounds().min;
        outline.draw(|right, down, covered| {
            let pixel = Rect::from_xywh(corner.x + right as f32, corner.y + down as f32, 1.0, 1.0);
            if let Some(pixel) = pixel {
                self.pixmap.fill_rect(pixel, &paint(colour, covered), Transform::identity(), None);
            }
        });
    }
}

fn in_ems(face: &FontRef<'_>, units: f32) -> f32 {
    units / face.units_per_em().unwrap_or(1.0)
}

fn paint(colour: Colour, opacity: f32) -> Paint<'static> {
    let [_, red, green, blue] = colour.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, (255.0 * opacity) as u8));
    paint
}
