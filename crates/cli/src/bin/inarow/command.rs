//! What can be typed during a game.

use rules::Rules;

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
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("undo" | "u", "") => Command::Undo,
            ("redo", "") => Command::Redo,
            ("hint", "") => Command::Hint,
            ("resign", "") => Command::Resign,
            ("new", "") => Command::New,
            ("rematch", "") => Command::Rematch,
            ("menu", "") => Command::Menu,
            ("pause", "") => Command::Pause,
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

pub fn help(rules: Rules) -> Vec<String> {
    let commands = [
        "undo, redo   take a move back, or play it again",
        "hint         suggest a move",
        "resign       give up this game",
        "new          start again; rematch also changes sides",
        "menu         choose another game or opponent",
        "save [NAME]  keep a copy (every move is saved anyway)",
        "load [NAME]  list the saved games, or open one",
        "pause        stop or restart a game between computers",
        "board        show the board again",
        "help, quit",
    ];
    let moves = format!("A move is {}.", rules.move_form());
    std::iter::once(moves).chain(commands.map(str::to_owned)).collect()
}
