//! How the levels below full strength choose their moves.

pub(crate) mod glance;
pub(crate) mod greedy;
mod skill;

pub(crate) use self::skill::Skill;
