//! Tasks that print figures.

pub mod bench;
pub mod files;
pub mod matches;
pub mod solvers;
pub mod wins;
