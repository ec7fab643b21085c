use rules::{Action, Board, Foul, MoveError, Point, Stone};

use super::wording::{foul_text, sentence};

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Illegal(#[from] MoveError),
    #[error("{}", foul_text(*.0, .1))]
    Forbidden(Point, Foul),
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("this is an earlier position; play on from here, or go back to the last move")]
    Viewing,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("you are only watching this game")]
    Watching,
    #[error("every empty point is forbidden, so all that is left is to pass or resign")]
    OnlyFouls,
    #[error("this is the start, and no move")]
    NoMove,
    #[error("this is the main line already")]
    MainLine,
    #[error("there are no moves to review")]
    NothingToReview,
    #[error("this one is done; go on to the next")]
    Solved,
    #[error("first take the move back, or keep it")]
    Offered,
}

impl Refusal {
    pub fn sentence(self) -> String {
        sentence(&self.to_string())
    }

    /// The rules let black foul and lose, but a person is stopped.
    pub fn check_foul(board: &Board, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Place(point) if board.turn() == Stone::Black && board.check(point).is_ok() => {
                board.foul_at(point).map_or(Ok(()), |foul| Err(Refusal::Forbidden(point, foul)))
            }
            _ => Ok(()),
        }
    }
}
