//! Finds lines and words in a text, for the readers of several formats.

use super::error::Place;

/// A line that is not blank, without the white space around it.
#[derive(Clone, Copy)]
pub(super) struct FilledLine<'a> {
    pub(super) place: Place,
    pub(super) text: &'a str,
}

/// The lines of a text that starts on `first_line` of its file.
pub(super) fn filled_lines(text: &str, first_line: usize) -> impl Iterator<Item = FilledLine<'_>> {
    let numbered = (first_line..).zip(text.lines());
    let lines =
        numbered.map(|(number, text)| FilledLine { place: Place::line(number), text: text.trim() });
    lines.filter(|line| !line.text.is_empty())
}

/// Where the first line that `is_wanted` starts.
pub(super) fn find_line(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if is_wanted(line) {
            return Some(start);
        }
        start += line.len();
    }
    None
}

/// Where `word`, which is in lower case, first occurs in any case.
pub(super) fn find_ignoring_case(text: &str, word: &str) -> Option<usize> {
    text.as_bytes().windows(word.len()).position(|part| part.eq_ignore_ascii_case(word.as_bytes()))
}

pub(super) fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
