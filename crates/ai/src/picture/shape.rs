//! A drawing as plain data, which becomes SVG or PNG.

/// Red, green and blue, as `0xRRGGBB`.
pub(super) type Colour = u32;

/// The baseline of text lies this share of its size below its middle.
pub(super) const BASELINE_DROP: f32 = 0.36;

/// From the top left corner.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Spot {
    pub(super) fn moved(self, right: f32, down: f32) -> Spot {
        Spot { x: self.x + right, y: self.y + down }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) width: f32,
    pub(super) height: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) width: f32,
    pub(super) colour: Colour,
}

/// Text that is centred on its spot, and squeezed to `room` if it is wider.
pub(super) struct Label {
    pub(super) centre: Spot,
    pub(super) text: String,
    pub(super) size: f32,
    pub(super) room: f32,
    pub(super) colour: Colour,
}

pub(super) enum Shape {
    Box { corner: Spot, size: Size, fill: Colour },
    Line { from: Spot, to: Spot, stroke: Stroke },
    Circle { centre: Spot, radius: f32, fill: Option<Colour>, rim: Stroke },
    Label(Label),
}

pub(super) struct Drawing {
    pub(super) size: Size,
    pub(super) shapes: Vec<Shape>,
}
