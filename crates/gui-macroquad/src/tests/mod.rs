//! Drives the whole program but its window: real clicks and keys on real layouts.

mod coach;
mod driver;
mod layout;
mod parity;
mod play;
mod tabs;
