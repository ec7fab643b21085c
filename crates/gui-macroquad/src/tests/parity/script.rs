//! The one script that both front ends are given.

use rules::Stone;

/// What a person does, whichever way a front end has them do it.
#[derive(Clone, Copy, Debug)]
pub enum Deed {
    /// A point, or a column by its number.
    Play(&'static str),
    Take(Stone),
    AddTwo,
    Undo,
    Redo,
    Resign,
    Rematch,
    Study(&'static str),
    Back,
    Comment(&'static str),
    Promote,
    Delete,
    Save(&'static str),
    PlayOn,
    Lesson,
    NextExercise,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub deed: Deed,
    /// What both must then show, so that neither passes by saying nothing.
    pub words: &'static str,
}

/// One run of a program.
pub struct Sitting {
    pub flags: &'static str,
    pub first_words: &'static str,
    pub steps: &'static [Step],
    /// How many files `games/` holds in the end.
    pub games: usize,
}

/// It lies in the working folder, and its reader has two things to say of it.
pub const GIVEN_NAME: &str = "given.sgf";
pub const GIVEN: &str = "(;SZ[15]PB[Ann]PL[X];B[hh];W[ig];B[jf]);W[aa])";

const fn just(deed: Deed) -> Step {
    Step { deed, words: "" }
}

const fn answered(deed: Deed, words: &'static str) -> Step {
    Step { deed, words }
}

pub const SCRIPT: &[Sitting] = &[
    Sitting {
        flags: "--game renju --two-players --first 1",
        first_words: "Black to move",
        steps: &[
            answered(Deed::Undo, "There is nothing to undo."),
            answered(Deed::Play("f8"), "White to move"),
            answered(Deed::Play("f8"), "f8 is occupied"),
            just(Deed::Play("a1")),
            just(Deed::Play("g8")),
            just(Deed::Play("c1")),
            just(Deed::Play("h6")),
            just(Deed::Play("e1")),
            just(Deed::Play("h7")),
            just(Deed::Play("g1")),
            answered(Deed::Play("h8"), "h8 is forbidden for Black: double three"),
            answered(Deed::Undo, "White to move"),
            answered(Deed::Redo, "Black to move"),
            answered(Deed::Redo, "There is nothing to redo."),
            just(Deed::Undo),
            just(Deed::Play("o15")),
            answered(Deed::Resign, "Black resigns"),
            answered(Deed::Play("b2"), "The game is over"),
            just(Deed::Rematch),
            just(Deed::Play("h8")),
        ],
        games: 2,
    },
    Sitting {
        flags: "--game standard --opening swap2 --two-players --first 2",
        first_words: "place stone 1 of 3",
        steps: &[
            just(Deed::Play("h8")),
            just(Deed::Play("h9")),
            answered(Deed::Play("j10"), "or add two stones"),
            answered(Deed::AddTwo, "place stone 4 of 5"),
            just(Deed::Play("c3")),
            answered(Deed::Play("d4"), "take Black, or take White"),
            answered(Deed::Take(Stone::White), "White to move"),
            answered(Deed::Undo, "take Black, or take White"),
            just(Deed::Take(Stone::Black)),
            answered(Deed::Play("e5"), "Black to move"),
        ],
        games: 1,
    },
    Sitting {
        flags: "--game connect4 --level 2 --seed 4 --first computer",
        first_words: "Connect Four",
        steps: &[
            just(Deed::Play("4")),
            just(Deed::Play("3")),
            just(Deed::Undo),
            just(Deed::Redo),
            just(Deed::Play("7")),
            answered(Deed::Resign, "Yellow resigns"),
        ],
        games: 1,
    },
    Sitting {
        flags: "--load given.sgf --two-players",
        first_words: "moves outside a game's brackets were left out",
        steps: &[answered(Deed::Play("k11"), "Black to move")],
        games: 1,
    },
    Sitting {
        flags: "--game gomoku --two-players --first 1",
        first_words: "Black to move",
        steps: &[
            answered(Deed::Study(GIVEN_NAME), "PL[X] is not understood"),
            just(Deed::Back),
            just(Deed::Play("c3")),
            answered(Deed::Comment("Too far"), "Too far"),
            just(Deed::Promote),
            just(Deed::Delete),
            answered(Deed::Undo, "The deleted moves are back."),
            answered(Deed::Undo, "The main line is as it was."),
            answered(Deed::Redo, "This is the main line again."),
            answered(Deed::Save("copy.doc"), "cannot write .doc files"),
            answered(Deed::Save("copy.sgf"), "Saved to copy.sgf"),
            answered(Deed::PlayOn, "White to move"),
            just(Deed::Play("d4")),
        ],
        games: 2,
    },
    Sitting {
        flags: "--game connect4 --two-players --first 1",
        first_words: "Red to move",
        steps: &[
            answered(Deed::Lesson, "Lesson, 1 of"),
            answered(Deed::Play("4"), "The middle column lies on the most lines"),
            answered(Deed::NextExercise, "Make it four."),
            answered(Deed::Play("1"), "Not there."),
            answered(Deed::Play("3"), "That wins."),
        ],
        games: 0,
    },
];
