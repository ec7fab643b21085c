//! What a release consists of, and the checks that it keeps its promises.

pub mod api;
pub mod dist;
pub mod installs;
pub mod licences;
