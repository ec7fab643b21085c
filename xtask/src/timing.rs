//! What the tasks that measure time share. CPU times need Linux.

use std::time::Duration;

use anyhow::{Context, Result};

/// Linux counts a process's time in these.
const TICK: Duration = Duration::from_millis(10);
/// Where `utime` and `cutime` lie among the fields after a program's name.
const OWN_TIME_FIELD: usize = 11;
const CHILDREN_TIME_FIELD: usize = 13;

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The CPU time of a running process so far.
pub fn cpu_time_of(process: u32) -> Result<Duration> {
    user_and_system_time(process, OWN_TIME_FIELD)
}

/// The CPU time of the programs that have been waited for, with all that they started.
pub fn cpu_time_of_children() -> Result<Duration> {
    user_and_system_time(std::process::id(), CHILDREN_TIME_FIELD)
}

fn user_and_system_time(process: u32, first_field: usize) -> Result<Duration> {
    let path = format!("/proc/{process}/stat");
    let stat = std::fs::read_to_string(&path).context("this task needs Linux")?;
    let (_, fields) = stat.rsplit_once(')').with_context(|| format!("{path} has no name"))?;
    let mut ticks = 0;
    for field in fields.split_whitespace().skip(first_field).take(2) {
        ticks += field.parse::<u32>()?;
    }
    Ok(TICK * ticks)
}
