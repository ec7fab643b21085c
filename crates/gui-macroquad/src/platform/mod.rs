//! All that touches the operating system or the browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod sound;

use std::time::Duration;

#[cfg(target_family = "wasm")]
pub use self::browser::main;
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::main;

/// How long a move is shown before the computer's reply.
const PACE: Duration = Duration::from_millis(400);
