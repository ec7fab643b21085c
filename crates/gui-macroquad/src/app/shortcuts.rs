//! Which key stands for which action. The help dialog and `docs/playing.md` list them.

use crate::action::{Action, DialogKind, Key, Screen, Setting, Step, StudyAction, TrainAction};

type Table = &'static [(Key, Action)];

/// Even in a dialog, unless it is typed into.
const ALWAYS: Table = &[
    (Key::Control('q'), Action::Quit),
    (Key::Letter('?'), Action::Show(DialogKind::Help)),
    (Key::Letter('m'), Action::Toggle(Setting::Sound)),
    (Key::Letter('t'), Action::Toggle(Setting::LightTheme)),
];

const DIALOG: Table = &[(Key::Escape, Action::Close), (Key::Enter, Action::Close)];

const HELP: Table = &[(Key::Letter('?'), Action::Close)];

const EVERY_SCREEN: Table = &[
    (Key::Control('1'), Action::Tab(Screen::Play)),
    (Key::Control('2'), Action::Tab(Screen::Study)),
    (Key::Control('3'), Action::Tab(Screen::Puzzles)),
    (Key::Control('o'), Action::Show(DialogKind::Files)),
    (Key::Control('v'), Action::Paste),
    (Key::Letter('o'), Action::Show(DialogKind::Games)),
    (Key::Letter('s'), Action::Show(DialogKind::Settings)),
];

const START: Table = &[(Key::Enter, Action::Start), (Key::Escape, Action::Tab(Screen::Play))];

/// What a game and a study share.
const MOVE_LIST: Table = &[
    (Key::Letter('a'), Action::Toggle(Setting::Analysis)),
    (Key::Letter('l'), Action::Toggle(Setting::MoveNumbers)),
    (Key::Letter('-'), Action::Act(rules::Action::Pass)),
    (Key::Letter(','), Action::Step(Step::Previous)),
    (Key::Letter('.'), Action::Step(Step::Next)),
    (Key::PageUp, Action::Step(Step::Previous)),
    (Key::PageDown, Action::Step(Step::Next)),
    (Key::Home, Action::Step(Step::First)),
    (Key::End, Action::Step(Step::Last)),
    (Key::Control('c'), Action::Copy),
];

const GAME: Table = &[
    (Key::Letter('u'), Action::Undo),
    (Key::Control('z'), Action::Undo),
    (Key::Letter('r'), Action::Redo),
    (Key::Control('y'), Action::Redo),
    (Key::Letter('h'), Action::Hint),
    (Key::Letter('e'), Action::Review),
    (Key::Letter('n'), Action::NewGame),
    (Key::Letter('g'), Action::Resign),
    (Key::Escape, Action::Step(Step::Last)),
];

/// These press a button of the game's panel, and only while it is there.
const GAME_BUTTONS: Table = &[
    (Key::Letter('p'), Action::PlayOn),
    (Key::Letter('p'), Action::Pause),
    (Key::Enter, Action::Rematch),
];

const STUDY: Table = &[
    (Key::Letter('u'), Action::Study(StudyAction::Undo)),
    (Key::Control('z'), Action::Study(StudyAction::Undo)),
    (Key::Letter('r'), Action::Study(StudyAction::Redo)),
    (Key::Control('y'), Action::Study(StudyAction::Redo)),
    (Key::Letter('e'), Action::Study(StudyAction::Review)),
    (Key::Letter('n'), Action::Study(StudyAction::NextMistake)),
    (Key::Letter('v'), Action::Study(StudyAction::Variation)),
    (Key::Letter('p'), Action::Study(StudyAction::PlayOn)),
    (Key::Letter('c'), Action::Show(DialogKind::Comment)),
    (Key::Control('s'), Action::Show(DialogKind::Save)),
    (Key::Delete, Action::Study(StudyAction::Delete)),
    (Key::Escape, Action::Study(StudyAction::Cancel)),
];

const PUZZLES: Table = &[
    (Key::Letter('h'), Action::Hint),
    (Key::Letter('u'), Action::Train(TrainAction::TakeBack)),
    (Key::Control('z'), Action::Train(TrainAction::TakeBack)),
    (Key::Letter('-'), Action::Act(rules::Action::Pass)),
    (Key::Letter('n'), Action::Train(TrainAction::Next)),
    (Key::Enter, Action::Train(TrainAction::Next)),
];

pub fn in_dialog(key: Key, dialog: DialogKind) -> Option<Action> {
    let tables: &[Table] =
        if dialog == DialogKind::Help { &[HELP, DIALOG, ALWAYS] } else { &[DIALOG, ALWAYS] };
    actions_of(key, tables).next()
}

/// `is_shown` says whether the screen has a control for an action.
pub fn on_screen(key: Key, screen: Screen, is_shown: impl Fn(Action) -> bool) -> Option<Action> {
    let tables: &[Table] = match screen {
        Screen::Start => &[ALWAYS, EVERY_SCREEN, START],
        Screen::Play => &[ALWAYS, EVERY_SCREEN, MOVE_LIST, GAME],
        Screen::Study => &[ALWAYS, EVERY_SCREEN, MOVE_LIST, STUDY],
        Screen::Puzzles => &[ALWAYS, EVERY_SCREEN, PUZZLES],
    };
    let button = || actions_of(key, &[GAME_BUTTONS]).find(|&action| is_shown(action));
    actions_of(key, tables).next().or_else(button)
}

fn actions_of(key: Key, tables: &[Table]) -> impl Iterator<Item = Action> {
    let entries = tables.iter().copied().flatten();
    entries.filter(move |(own, _)| *own == key).map(|&(_, action)| action)
}
