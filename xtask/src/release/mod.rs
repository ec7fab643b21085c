//! What a release consists of, and the checks that it keeps its promises.

pub mod api;
pub mod dist;
mod flags;
pub mod installs;
mod json_fields;
mod promises;
