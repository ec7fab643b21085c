//! Says why: reviews, hints and puzzles. What it calls proved comes from the exact
//! solver, or from a search that tried every defence.

mod explain;
mod grade;
mod hint;
pub(crate) mod puzzle;
mod reason;
mod review;

pub use self::grade::{Grade, MoveReview};
pub use self::hint::Hint;
pub use self::puzzle::{Goal, Puzzle};
pub use self::reason::{Motif, Reason};
pub use self::review::Review;
