//! A short stand-in for the bytes of a file.

use serde::{Deserialize, Serialize};

/// Tells whether a file still has the bytes that it had. It is stored, so its sum must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::desk) struct Fingerprint {
    bytes: usize,
    crc32: u32,
}

impl Fingerprint {
    pub(in crate::desk) fn of(bytes: &[u8]) -> Fingerprint {
        Fingerprint { bytes: bytes.len(), crc32: crc32fast::hash(bytes) }
    }
}
