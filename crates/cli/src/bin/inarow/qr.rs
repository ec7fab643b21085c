//! A link's QR code, in letters.

use ai::desk::online::Link;

/// Each letter holds two modules, one above the other. Its ink is the light ones, to suit a dark terminal.
pub fn draw(link: &Link) -> Vec<String> {
    let code = link.qr_code();
    let line = |rows: &[Vec<bool>]| {
        let letter = |(column, &is_upper_dark): (usize, &bool)| match (
            is_upper_dark,
            rows.get(1).is_some_and(|lower| lower[column]),
        ) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        rows[0].iter().enumerate().map(letter).collect()
    };
    code.chunks(2).map(line).collect()
}
