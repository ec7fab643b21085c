//! All that a click or a key can ask for. An action also identifies its control, for the focus.

use ai::Level;
use ai::session::{First, Mode, TimeControl};
use rules::{Rules, Variant};

/// The games on the first screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCard {
    TicTacToe,
    Connect4,
    Gomoku15,
    Gomoku19,
}

impl GameCard {
    pub const ALL: [GameCard; 4] =
        [GameCard::TicTacToe, GameCard::Connect4, GameCard::Gomoku15, GameCard::Gomoku19];

    pub fn rules(self) -> Rules {
        match self {
            GameCard::TicTacToe => Rules::TICTACTOE,
            GameCard::Connect4 => Rules::CONNECT4,
            GameCard::Gomoku15 => Rules::GOMOKU,
            GameCard::Gomoku19 => Rules::GOMOKU.with_size(19, 19).expect("19 is a side"),
        }
    }

    /// The card that these rules are, or are a change of.
    pub fn of(rules: Rules) -> GameCard {
        let is_like = |card: &GameCard| card.rules().pieces() == rules.pieces();
        match GameCard::ALL.into_iter().find(is_like).unwrap_or(GameCard::Gomoku15) {
            GameCard::Gomoku15 if (rules.width(), rules.height()) == (19, 19) => GameCard::Gomoku19,
            card => card,
        }
    }
}

/// An answer on the first screen or under its further options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Game(GameCard),
    Mode(Mode),
    Level(Level),
    First(First),
    Width(isize),
    Height(isize),
    Connect(isize),
    Variant(Variant),
    Clock(Option<TimeControl>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    LightTheme,
    Sound,
    ReducedMotion,
    MoveNumbers,
    Analysis,
    KeepRedrawing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    Options,
    Games,
    Settings,
    Help,
}

impl DialogKind {
    pub fn title(self) -> &'static str {
        match self {
            DialogKind::Options => "More options",
            DialogKind::Games => "Saved games",
            DialogKind::Settings => "Settings",
            DialogKind::Help => "Keys",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Choose(Choice),
    Start,
    Resume,

    Board,
    Undo,
    Redo,
    Hint,
    Resign,
    Pause,
    NewGame,
    Rematch,
    Step(Step),
    /// Show the position after so many moves.
    View(usize),
    PlayOn,
    /// Play the first move of this line of the analysis.
    Line(usize),
    Copy,
    Paste,

    Toggle(Setting),
    Show(DialogKind),
    Close,
    /// The backdrop and the body of a dialog, which take clicks but not the focus.
    Backdrop,
    Sheet,
    /// By place in the list of saved games.
    Open(usize),
    Delete(usize),
    Page(isize),
    Quit,
}

impl Action {
    /// The move list has keys of its own, and would make Tab's round too long.
    pub fn takes_focus(self) -> bool {
        !matches!(self, Action::Backdrop | Action::Sheet | Action::View(_))
    }
}
