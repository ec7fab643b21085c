use ab_glyph::{Font, FontRef};
use tiny_skia::{
    Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::{Colour, Drawing, Shape, Spot, fallback_font, inter};

/// Pixels to a unit of the drawing.
const SCALE: f32 = 2.0;

pub(super) fn write(drawing: &Drawing) -> Vec<u8> {
    let pixmap = Pixmap::new((SCALE * drawing.size.0) as u32, (SCALE * drawing.size.1) as u32);
    let (mut canvas, font) = (Canvas(pixmap.expect("a board has a size")), inter(520.0));
    for shape in &drawing.shapes {
        match *shape {
            Shape::Box { corner: (x, y), size: (width, height), fill } => {
                canvas.fill(Rect::from_xywh(x, y, width, height).map(PathBuilder::from_rect), fill);
            }
            Shape::Line { from, to, width, colour } => {
                let mut path = PathBuilder::new();
                path.move_to(from.0, from.1);
                path.line_to(to.0, to.1);
                canvas.stroke(path.finish(), (width, colour));
            }
            Shape::Circle { centre: (x, y), radius, fill, rim } => {
                fill.into_iter()
                    .for_each(|fill| canvas.fill(PathBuilder::from_circle(x, y, radius), fill));
                canvas.stroke(PathBuilder::from_circle(x, y, radius), rim);
            }
            Shape::Text { centre, ref text, size, room, colour } => {
                canvas.text(&font, centre, text, (size, room), colour)
            }
        }
    }
    canvas.0.encode_png().expect("pixels always encode")
}

struct Canvas(Pixmap);

impl Canvas {
    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.0.fill_path(
                &path,
                &paint(colour, 1.0),
                FillRule::Winding,
                Transform::from_scale(SCALE, SCALE),
                None,
            );
        }
    }

    fn stroke(&mut self, path: Option<Path>, (width, colour): (f32, Colour)) {
        if let Some(path) = path {
            let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
            self.0.stroke_path(
                &path,
                &paint(colour, 1.0),
                &stroke,
                Transform::from_scale(SCALE, SCALE),
                None,
            );
        }
    }

    fn text(
        &mut self,
        font: &FontRef<'static>,
        centre: Spot,
        text: &str,
        (size, room): (f32, f32),
        colour: Colour,
    ) {
        let face_for = |letter: char| fallback_font(font, letter).unwrap_or(font);
        let ems = |face: &FontRef<'_>, units: f32| units / face.units_per_em().unwrap_or(1.0);
        let advance = |letter: char| {
            ems(
                face_for(letter),
                face_for(letter).h_advance_unscaled(face_for(letter).glyph_id(letter)),
            )
        };
        let width: f32 = text.chars().map(advance).sum();
        let size = SCALE * size.min(room / width);
        let (mut x, baseline) =
            (SCALE * centre.0 - size * width / 2.0, (SCALE * centre.1 + 0.36 * size).round());
        for letter in text.chars() {
            let face = face_for(letter);
            let glyph = face
                .glyph_id(letter)
                .with_scale_and_position(size * ems(face, face.height_unscaled()), (x, baseline));
            if let Some(outline) = face.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|right, down, covered| {
                    if let Some(pixel) =
                        Rect::from_xywh(corner.x + right as f32, corner.y + down as f32, 1.0, 1.0)
                    {
                        self.0.fill_rect(
                            pixel,
                            &paint(colour, covered),
                            Transform::identity(),
                            None,
                        );
                    }
                });
            }
            x += size * advance(letter);
        }
    }
}

fn paint(colour: Colour, opacity: f32) -> Paint<'static> {
    let ([_, red, green, blue], mut paint) = (colour.to_be_bytes(), Paint::default());
    paint.set_color(Color::from_rgba8(red, green, blue, (255.0 * opacity) as u8));
    paint
}
