use std::time::Duration;

/// What a search is after, and how far it may look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) lines: usize,
    pub(crate) rounds: i32,
    /// The most fours in a row that it tries.
    pub(crate) fours: i32,
    /// Whether it may search to the end of the game.
    pub(crate) may_solve: bool,
    /// Whether it may stop once the move is clear, though its score is not.
    pub(crate) wants_move_only: bool,
    /// Under a game clock: the time that an average move should take.
    pub(crate) usual_time: Option<Duration>,
}

impl Plan {
    pub(crate) const FULL: Plan = Plan {
        lines: 1,
        rounds: 100,
        fours: 40,
        may_solve: true,
        wants_move_only: false,
        usual_time: None,
    };
}
