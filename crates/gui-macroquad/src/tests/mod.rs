//! Drives the whole program but its window: real clicks and keys on real layouts.

mod driver;
mod layout;
mod parity;
mod play;
mod tabs;
