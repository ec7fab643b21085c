//! Turns bytes into text: one call of the decoder, with the charset that is named or guessed.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::error::{Cause, Place};
use super::limits::MAX_BYTES;
use super::scan::{count_lines, find_ignoring_case};
use super::{ReadError, Reading, Remark, Remedy, json};

/// A format names its charset within so many bytes.
const HEAD_BYTES: usize = 4096;
/// A guess looks at this much, from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 16;
/// The guess also weighs the letters before that byte.
const CONTEXT_BYTES: usize = 16;

/// The text without a byte order mark, and with every line ended by LF.
pub(super) fn text<'a>(
    bytes: &'a [u8],
    reading: &mut Reading<'_>,
) -> Result<Cow<'a, str>, ReadError> {
    let encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None => charset(bytes, named_charset(bytes), reading)?,
    };
    let (mut text, has_errors) = encoding.decode_with_bom_removal(bytes);
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
    }
    if text.contains('\r') {
        text = text.replace('\r', "\n").into();
    }
    if let Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }
    if has_errors {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        note_replaced(encoding, Place::line(1 + count_lines(before)), reading);
    }
    Ok(text)
}

/// The reader's option counts first. Valid UTF-8 counts before the `named` charset,
/// since editors change a file's bytes and leave its label.
pub(super) fn charset(
    bytes: &[u8],
    named: Option<&'static Encoding>,
    reading: &mut Reading<'_>,
) -> Result<&'static Encoding, ReadError> {
    if let Some(label) = reading.options.encoding() {
        let given = Encoding::for_label_no_replacement(label.as_bytes());
        return given.ok_or(ReadError::UnknownEncoding);
    }
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(CONTEXT_BYTES);
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], false);
    let guess = detector.guess(None, Utf8Detection::Allow);
    if guess == UTF_8 {
        return Ok(UTF_8);
    }
    if let Some(named) = named {
        return Ok(named);
    }
    let cause = Cause::EncodingGuessed { encoding: guess.name().to_owned() };
    reading.note(Remark::new(cause).settled_by(Remedy::Encoding));
    Ok(guess)
}

/// Says that bytes could not be decoded. Saving over the file would lose them.
pub(super) fn note_replaced(encoding: &'static Encoding, place: Place, reading: &mut Reading<'_>) {
    let cause = Cause::BytesReplaced { encoding: encoding.name().to_owned() };
    reading.omit(place.remark(cause).settled_by(Remedy::Encoding));
}

/// JSON is UTF-8, and SGF and XML may have a label. A label that says Unicode is left to the guess,
/// since Chinese programs write it over GB2312.
fn named_charset(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    if json::start(&head) == Some(0) {
        return Some(UTF_8);
    }
    ["ca[", "encoding=\"", "encoding='"].into_iter().find_map(|opening| {
        let rest = &head[find_ignoring_case(&head, opening)? + opening.len()..];
        let label = rest.split([']', '"', '\'']).next()?;
        let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
        (encoding.output_encoding() != UTF_8).then_some(encoding)
    })
}
