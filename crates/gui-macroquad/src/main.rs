//! The `inarow-gui` program.
//!
//! Each layer uses only those before it: `action`, `scene`, `app`, `view`, `render`, `platform`.
//! `app` turns input into commands for the desk, and `view` turns both into a `scene` of shapes
//! and click targets. Only `render` and `platform` need a window. `say` declares all its words.
//! Built for WebAssembly, the same program runs in a browser.

mod action;
mod app;
mod platform;
mod render;
#[allow(dead_code, reason = "a desktop and a browser each leave some words unused")]
mod say;
mod scene;
#[cfg(test)]
mod tests;
mod view;

fn main() -> std::process::ExitCode {
    platform::main()
}
