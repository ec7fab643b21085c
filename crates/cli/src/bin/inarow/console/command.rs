//! What can be typed during a game.

use ai::session::sentence;
use rules::{Action, Game, Opening, ParseMoveError, Rules, Stage, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Undo,
    Redo,
    Hint,
    Resign,
    New,
    Rematch,
    Menu,
    Pause,
    /// Asks a guest engine again after a fault.
    Retry,
    /// Gives its seat to our own.
    TakeOver,
    Study(&'a str),
    Review,
    Coach,
    Puzzle(&'a str),
    Lesson(&'a str),
    Save {
        name: &'a str,
        may_replace: bool,
    },
    Load(&'a str),
    Board,
    Help,
    Quit,
    /// Anything else, which should be a move.
    Move(&'a str),
}

impl Command<'_> {
    pub fn parse(line: &str) -> Command<'_> {
        let (line, (word, rest)) = (line.trim(), split_word(line));
        match (word.as_str(), rest) {
            ("undo" | "u", "") => Command::Undo,
            ("redo", "") => Command::Redo,
            ("hint", "") => Command::Hint,
            ("resign", "") => Command::Resign,
            ("new", "") => Command::New,
            ("rematch", "") => Command::Rematch,
            ("menu", "") => Command::Menu,
            ("pause", "") => Command::Pause,
            ("retry", "") => Command::Retry,
            ("takeover", "") => Command::TakeOver,
            ("study", name) => Command::Study(name),
            ("review", "") => Command::Review,
            ("coach", "") => Command::Coach,
            ("puzzle" | "puzzles", game) => Command::Puzzle(game),
            ("lesson", game) => Command::Lesson(game),
            ("save", name) => Command::Save { name, may_replace: false },
            ("save!", name) => Command::Save { name, may_replace: true },
            ("load", name) => Command::Load(name),
            ("board", "") => Command::Board,
            ("help" | "?", "") => Command::Help,
            ("quit" | "exit" | "q", "") => Command::Quit,
            _ => Command::Move(line),
        }
    }
}

/// The first word in lower case, and the rest.
pub fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

/// A move, or a choice of Swap2. The error is a sentence.
pub fn read_action(game: &Game, text: &str) -> Result<Action, String> {
    let word = text.trim().to_lowercase();
    match word.strip_prefix("take ").unwrap_or(&word) {
        _ if game.stage().choices().is_empty() => {}
        "black" => return Ok(Action::Take(Stone::Black)),
        "white" => return Ok(Action::Take(Stone::White)),
        "swap" => return Ok(Action::Take(game.actor().opponent())),
        "two" | "add" | "add two" | "defer" => return Ok(Action::Defer),
        _ => {}
    }
    game.board().parse_move(text).map(Action::from).map_err(|error| match error {
        ParseMoveError::Unreadable { .. } => {
            format!("{error}. {}", choice_tip(game).unwrap_or("Type help for the commands."))
        }
        _ => sentence(&error.to_string()),
    })
}

pub fn choice_tip(game: &Game) -> Option<&'static str> {
    match game.stage() {
        Stage::FirstChoice => Some("Type black, white or two."),
        Stage::LastChoice => Some("Type black or white."),
        _ => None,
    }
}

pub fn help(rules: Rules) -> Vec<String> {
    let commands = [
        "undo, redo   take a move back, or play it again",
        "hint         help with a move; ask again for more",
        "coach        turn on or off the offer to take a blunder back",
        "review       grade each move of this game, and say why",
        "puzzle, lesson [GAME]   practise, or learn the rules",
        "resign       give up this game",
        "new          start again; rematch also changes sides",
        "menu         choose another game or opponent",
        "save [NAME]  keep a copy, also as .sgf or .png (every move is saved anyway)",
        "load [NAME]  list the saved games, or play on from any game file",
        "study [NAME] step through this game, or a file",
        "pause        stop or restart a game between computers",
        "board        show the board again",
        "help, quit",
    ];
    let moves = format!("A move is {}.", rules.move_form());
    let special = [
        rules.has_passes().then_some("pass         give up your turn; two in a row draw"),
        (rules.opening() == Opening::Swap2).then_some("black, white, two   the choices of Swap2"),
    ];
    std::iter::once(moves)
        .chain(special.into_iter().flatten().chain(commands).map(str::to_owned))
        .collect()
}
