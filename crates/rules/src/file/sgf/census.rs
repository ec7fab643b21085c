//! A quick count of an SGF file, so that one past the limits is refused before it is built.

use crate::file::limits::Amounts;

/// Values that take no memory of their own, or that are counted only once they are understood.
const UNCOUNTED: [&[u8]; 9] = [b"FF", b"GM", b"CA", b"SZ", b"AB", b"AW", b"AE", b"PB", b"PW"];

/// What a file holds at the least. A property with many values counts once.
#[derive(Default)]
pub(super) struct Census {
    pub(super) games: usize,
    pub(super) amounts: Amounts,
}

impl Census {
    pub(super) fn of(text: &str) -> Census {
        let bytes = text.as_bytes();
        let mut census = Census::default();
        let mut depth = 0_usize;
        let mut name_start = 0;
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b'(' => {
                    census.games += usize::from(depth == 0 && bytes.get(at + 1) == Some(&b';'));
                    depth += 1;
                }
                b')' => depth = depth.saturating_sub(1),
                b'[' => {
                    census.add_property(&bytes[name_start..at]);
                    at = closing_bracket(bytes, at);
                }
                _ => {}
            }
            at += 1;
            if !byte.is_ascii_uppercase() {
                name_start = at;
            }
        }
        census
    }

    fn add_property(&mut self, name: &[u8]) {
        if matches!(name, b"B" | b"W") {
            self.amounts.nodes += 1;
        } else if !name.is_empty() && !UNCOUNTED.contains(&name) {
            self.amounts.notes += 1;
        }
    }
}

/// Where the value that opens here ends, or else somewhere past the end of the file.
fn closing_bracket(bytes: &[u8], opening: usize) -> usize {
    let mut at = opening;
    loop {
        match bytes.get(at) {
            Some(b']') | None => return at,
            Some(b'\\') => at += 2,
            Some(_) => at += 1,
        }
    }
}
