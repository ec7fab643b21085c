//! What any search runs on: the processor, memory, time and its limits.

pub(crate) mod arch;
pub(crate) mod budget;
pub(crate) mod busy;
pub(crate) mod plan;
mod seed;
mod sort;
mod threads;
mod time;

pub(crate) use self::seed::fresh_seed;
pub(crate) use self::sort::sort_by_key;
pub(crate) use self::threads::start_helpers;
pub(crate) use self::time::default_time_source;
