//! The libraries and programs as their users meet them. A file runs only once it is named here.

mod analyze;
mod board;
mod coach;
mod convert;
mod counts;
mod engine;
mod files;
#[cfg(unix)]
mod guest;
mod known_faults;
mod levels;
mod notation;
mod plain;
mod proofs;
mod protocol;
mod puzzles;
mod records;
#[cfg(unix)]
mod screen;
mod session;
mod solve;
mod support;
mod variants;
