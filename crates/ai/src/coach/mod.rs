//! Says why: reviews, hints and puzzles. What it calls proved comes from the exact
//! solver, or from a search that tried every defence.

mod annotate;
mod defences;
mod explain;
mod finding;
mod grade;
mod hint;
mod move_review;
mod purse;
pub(crate) mod puzzle;
mod reason;
mod review;
mod say;
mod theme;
mod wording;

pub use self::hint::Hint;
pub use self::move_review::{Grade, MoveReview};
pub use self::puzzle::{Goal, Puzzle};
pub use self::reason::Reason;
pub use self::review::Review;
pub use self::theme::Theme;
