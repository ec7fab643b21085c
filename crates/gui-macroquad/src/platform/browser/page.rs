//! The one way to JavaScript. A call has a name, a text and bytes, and may get bytes back.
//! `web/site/bridge.js` is its other end.

#![allow(unsafe_code, reason = "a function of the page is foreign")]

use std::time::Duration;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the reply, or -1 for none.
    fn page_call(
        name: *const u8,
        name_length: usize,
        text: *const u8,
        text_length: usize,
        bytes: *const u8,
        bytes_length: usize,
    ) -> i32;
    /// Copies the last reply here.
    fn page_reply(place: *mut u8);
    /// Milliseconds. A search asks often, so it has a function of its own.
    safe fn page_now() -> f64;
}

pub fn call(name: &str, text: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    // SAFETY: Each pointer comes with its slice's length, and the page only reads them, before it returns.
    let length = unsafe {
        page_call(name.as_ptr(), name.len(), text.as_ptr(), text.len(), bytes.as_ptr(), bytes.len())
    };
    let mut reply = vec![0; usize::try_from(length).ok()?];
    // SAFETY: The page writes as many bytes as it has just announced.
    unsafe { page_reply(reply.as_mut_ptr()) };
    Some(reply)
}

pub fn tell(name: &str, text: &str) {
    call(name, text, &[]);
}

pub fn ask(name: &str, text: &str) -> Option<String> {
    String::from_utf8(call(name, text, &[])?).ok()
}

/// Since the page or the worker started.
pub fn now() -> Duration {
    Duration::from_secs_f64(page_now() / 1000.0)
}

pub fn number(name: &str, text: &str) -> f64 {
    ask(name, text).and_then(|reply| reply.parse().ok()).unwrap_or_default()
}

pub fn random() -> u64 {
    number("random", "").to_bits()
}

pub fn pixel_ratio() -> f32 {
    number("pixel-ratio", "") as f32
}
