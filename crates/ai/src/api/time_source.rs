use std::fmt::Debug;
use std::time::Duration;

/// Where an [`Engine`](crate::Engine) reads the time. Replace it in tests, or
/// where the standard library has no clock.
pub trait TimeSource: Debug + Send + Sync {
    /// The time since any fixed moment. It never goes back.
    fn now(&self) -> Duration;
}
