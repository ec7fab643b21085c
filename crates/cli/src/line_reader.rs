//! Reads lines from people and programs, however they end them. Both programs use it.

use std::io::{self, BufRead, Read};

/// No command comes near this, not even a whole position on one line.
pub const MAX_LINE_BYTES: usize = 1 << 16;

/// Input that goes on for this long without a line end counts as ended.
const ENDLESS_BYTES: usize = 16 * MAX_LINE_BYTES;

/// A line of more than [`MAX_LINE_BYTES`].
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

/// Lines ended by LF, CR LF or CR, without a byte order mark or outer spaces.
/// A line that is too long is reported as soon as it passes the limit, and then skipped.
pub struct LineReader<R> {
    bytes: io::Bytes<R>,
    after_carriage_return: bool,
    /// The bytes read since the last line end.
    length: usize,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> LineReader<R> {
        LineReader { bytes: Read::bytes(input), after_carriage_return: false, length: 0 }
    }
}

impl<R: BufRead> Iterator for LineReader<R> {
    type Item = Result<String, TooLong>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line: Vec<u8> = Vec::with_capacity(64);
        while self.length < ENDLESS_BYTES
            && let Some(Ok(byte)) = self.bytes.next()
        {
            if matches!(byte, b'\r' | b'\n') {
                let is_second_half = byte == b'\n' && self.after_carriage_return;
                self.after_carriage_return = byte == b'\r';
                if std::mem::take(&mut self.length) <= MAX_LINE_BYTES && !is_second_half {
                    return Some(Ok(tidy(&line)));
                }
                continue;
            }
            self.length += 1;
            if self.length == MAX_LINE_BYTES + 1 {
                return Some(Err(TooLong));
            }
            // Without its zero bytes and mark, the UTF-16 that PowerShell writes is plain text.
            if !matches!(byte, 0 | 0xfe | 0xff) && self.length <= MAX_LINE_BYTES {
                self.after_carriage_return = false;
                line.push(byte);
            }
        }
        (!line.is_empty()).then(|| Ok(tidy(&line)))
    }
}

fn tidy(line: &[u8]) -> String {
    let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    String::from_utf8_lossy(line).trim_matches(is_padding).to_owned()
}
