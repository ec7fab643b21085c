//! A quick count of an SGF file's values, so that a file past the limits is refused before it is built.

use crate::file::limits::Amounts;

/// Values that take no memory of their own, or that are counted only once they are understood.
const UNCOUNTED: [&[u8]; 9] = [b"FF", b"GM", b"CA", b"SZ", b"AB", b"AW", b"AE", b"PB", b"PW"];

/// The moves, and the comments and other properties. A property with many values counts once.
pub(super) fn count(text: &str) -> Amounts {
    let mut amounts = Amounts::default();
    let mut bytes = text.bytes().enumerate();
    let mut name_start = 0;
    while let Some((at, byte)) = bytes.next() {
        if byte.is_ascii_uppercase() {
            continue;
        }
        let name = &text.as_bytes()[name_start..at];
        name_start = at + 1;
        if byte != b'[' {
            continue;
        }
        match name {
            b"B" | b"W" => amounts.nodes += 1,
            _ if name.is_empty() || UNCOUNTED.contains(&name) => {}
            _ => amounts.notes += 1,
        }
        while let Some((at, byte)) = bytes.next() {
            if byte == b'\\' {
                bytes.next();
            } else if byte == b']' {
                name_start = at + 1;
                break;
            }
        }
    }
    amounts
}
