use strum::VariantArray;

use super::say;
use crate::text::Text;

/// How a game is won. The names are Gomoku's, where a four lacks one stone and a three two.
///
/// It prints as a name for players: `double three`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
// What it prints is also stored, in the puzzles and in JSON. `text` is the name that is shown.
#[derive(strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "desk", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Theme {
    /// One move completes a line.
    #[strum(to_string = "complete a line")]
    Line,
    /// An open three becomes a four with both ends free.
    #[strum(to_string = "open four")]
    OpenFour,
    /// One move makes fours on two lines.
    #[strum(to_string = "double four")]
    DoubleFour,
    /// One move makes a four and an open three.
    #[strum(to_string = "four-three")]
    FourThree,
    /// One move makes two open threes.
    #[strum(to_string = "double three")]
    DoubleThree,
    /// Four after four, each with a forced answer.
    #[strum(to_string = "continuous fours")]
    ContinuousFours,
    /// Fours and threes, each of which must be answered.
    #[strum(to_string = "continuous threats")]
    ContinuousThreats,
    /// In Renju, black may not play the only block.
    #[strum(to_string = "forbidden defence")]
    ForbiddenDefence,
    /// In Renju, black played a forbidden point.
    Foul,
    /// In tic-tac-toe or under gravity, two places to win at once.
    Fork,
    /// Under gravity, a disc goes just below the place where the opponent wins.
    #[strum(to_string = "below a threat")]
    BelowThreat,
    /// Under gravity, two places to win, one on top of the other.
    #[strum(to_string = "stacked threats")]
    StackedThreats,
    /// Under gravity, the loser runs out of moves and must play below a threat.
    Zugzwang,
    /// A proved win with no simpler name.
    #[strum(to_string = "forced win")]
    ForcedWin,
    /// It is proved that neither side can force a win.
    Draw,
    /// Nothing is proved; the engine only likes another move better.
    Preference,
}

impl Theme {
    /// The theme that is stored as `key`.
    pub(crate) fn of_key(key: &str) -> Option<Theme> {
        Theme::VARIANTS.iter().copied().find(|theme| theme.to_string() == key)
    }

    /// Its name for players.
    #[doc(hidden)]
    pub fn text(self) -> Text {
        match self {
            Theme::Line => say::theme_line(),
            Theme::OpenFour => say::theme_open_four(),
            Theme::DoubleFour => say::theme_double_four(),
            Theme::FourThree => say::theme_four_three(),
            Theme::DoubleThree => say::theme_double_three(),
            Theme::ContinuousFours => say::theme_continuous_fours(),
            Theme::ContinuousThreats => say::theme_continuous_threats(),
            Theme::ForbiddenDefence => say::theme_forbidden_defence(),
            Theme::Foul => say::theme_foul(),
            Theme::Fork => say::theme_fork(),
            Theme::BelowThreat => say::theme_below_threat(),
            Theme::StackedThreats => say::theme_stacked_threats(),
            Theme::Zugzwang => say::theme_zugzwang(),
            Theme::ForcedWin => say::theme_forced_win(),
            Theme::Draw => say::theme_draw(),
            Theme::Preference => say::theme_preference(),
        }
    }
}
