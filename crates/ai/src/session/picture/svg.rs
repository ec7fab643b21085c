use super::{Drawing, Shape};

/// Text that stays text in SVG and HTML.
pub fn escaped(text: &str) -> String {
    // XML has no way to write these at all.
    let is_banned = |letter: char| {
        (letter.is_control() && letter != '\n') || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    quick_xml::escape::escape(text).replace(is_banned, "\u{fffd}")
}

pub(super) fn write(drawing: &Drawing) -> String {
    let (width, height) = drawing.size;
    let shapes: String = drawing.shapes.iter().map(|shape| element(shape) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"Inter, sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\">\n{shapes}</svg>\n"
    )
}

fn element(shape: &Shape) -> String {
    match *shape {
        Shape::Box { corner: (x, y), size: (width, height), fill } => {
            format!(
                r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#{fill:06x}"/>"##
            )
        }
        Shape::Line { from: (x1, y1), to: (x2, y2), width, colour } => {
            format!(
                r##"<path d="M{x1} {y1}L{x2} {y2}" stroke="#{colour:06x}" stroke-width="{width}"/>"##
            )
        }
        Shape::Circle { centre: (x, y), radius, fill, rim: (width, rim) } => {
            let fill = fill.map_or("none".to_owned(), |fill| format!("#{fill:06x}"));
            format!(
                r##"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="{fill}" stroke="#{rim:06x}" stroke-width="{width}"/>"##
            )
        }
        Shape::Text { centre: (x, y), ref text, size, room, colour } => {
            // The reader's font is unknown, so the width is estimated.
            let ems: f32 =
                text.chars().map(|letter| if letter < '\u{2e80}' { 0.58 } else { 1.0 }).sum();
            let size = size.min(room / ems);
            let (baseline, text) = (y + 0.36 * size, escaped(text));
            format!(
                r##"<text x="{x}" y="{baseline:.1}" font-size="{size:.1}" fill="#{colour:06x}">{text}</text>"##
            )
        }
    }
}
