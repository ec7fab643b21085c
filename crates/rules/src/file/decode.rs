//! Turns bytes into text, however they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::Cause;
use super::{Collection, ReadError, Reading, Remark, Remedy, find_ignoring_case};

/// A guess looks at this much, from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text without a byte order mark, and with every line ended by LF.
pub(super) fn text<'a>(
    bytes: &'a [u8],
    reading: &mut Reading<'_>,
) -> Result<Cow<'a, str>, ReadError> {
    let encoding = match Encoding::for_bom(bytes).map(|(marked, _)| marked).or(bare_utf16(bytes)) {
        Some(unicode) => unicode,
        None => code_page(bytes, reading)?,
    };
    let mut text = encoding.decode_with_bom_removal(bytes).0;
    if text.len() > Collection::MAX_BYTES {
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
    Ok(text)
}

/// Valid UTF-8 is taken as such, whatever the file says, since labels are often wrong.
pub(super) fn code_page(
    bytes: &[u8],
    reading: &mut Reading<'_>,
) -> Result<&'static Encoding, ReadError> {
    if let Some(label) = &reading.options.encoding {
        return Encoding::for_label(label.as_bytes()).ok_or(ReadError::UnknownEncoding);
    }
    if is_mostly_utf8(bytes) {
        return Ok(UTF_8);
    }
    Ok(declared(bytes).unwrap_or_else(|| {
        let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[start..bytes.len().min(start + SAMPLE_BYTES)], false);
        let guess = detector.guess(None, Utf8Detection::Deny);
        let cause = Cause::EncodingGuessed { encoding: guess.name().to_owned() };
        reading.note(Remark::new(cause).settled_by(Remedy::Encoding));
        guess
    }))
}

/// These files start with ASCII, of which every other byte is zero in UTF-16.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = &bytes.as_chunks::<2>().0[..(bytes.len() / 2).min(256)];
    let zeros =
        |side: usize| pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    match (2 * zeros(0) > pairs.len(), 2 * zeros(1) > pairs.len()) {
        _ if bytes.starts_with(b"(;") => None,
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// A character that was cut in two does not make a file another code page.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    good >= 4 * bad
}

/// The code page that an SGF or XML file names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    ["ca[", "encoding=\"", "encoding='"].into_iter().find_map(|opening| {
        let rest = &head[find_ignoring_case(&head, opening)? + opening.len()..];
        let label = rest.split([']', '"', '\'']).next()?;
        let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
        (encoding.output_encoding() != UTF_8).then_some(encoding)
    })
}
