//! The study board.

use ai::desk::{
    Activity, Command, FileRequest, Options, Refusal, SetUpCommand, Status, Step, Study,
    StudyCommand,
};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rules::{Export, NodeId, Rules, Stone};

use super::Rig;
use crate::support::{point, random};

fn studying(rules: Rules) -> Rig {
    let mut rig = Rig::new();
    rig.run(Command::Plan(Options { rules, ..Options::default() }));
    rig.run(Command::StudyGame);
    rig
}

fn contents(study: &Study) -> String {
    let games = (0..study.game_count()).map(|index| study.game_of_file(index).unwrap().unwrap());
    Export::sgf(games).text().to_owned()
}

#[test]
fn any_edits_can_all_be_undone_and_redone() {
    for seed in 0..20 {
        let mut rig = studying(Rules::GOMOKU.with_size(4, 3).unwrap());
        let mut random = random(seed);
        let mut states = vec![contents(rig.study())];
        for step in 0..60 {
            let nodes = rig.study().record().walk().map(|(node, _)| node).chain([NodeId::ROOT]);
            let node = *nodes.collect::<Vec<_>>().choose(&mut random).unwrap();
            rig.run(Command::Study(StudyCommand::GoTo(node)));
            let free = rig.board().legal_moves().choose(&mut random).copied().unwrap();
            match random.random_range(0..12) {
                0 => drop(rig.obey(Command::Study(StudyCommand::Delete))),
                1 | 2 => drop(rig.obey(Command::Study(StudyCommand::Promote))),
                3 => drop(rig.run(Command::Study(StudyCommand::Comment(format!("step {step}"))))),
                4 if step % 4 == 0 => {
                    rig.run(Command::SetUp(SetUpCommand::Begin));
                    rig.run(Command::Place(free));
                    rig.run(Command::SetUp(SetUpCommand::Finish));
                }
                5 => {
                    let index = random.random_range(0..rig.study().game_count());
                    rig.run(Command::Study(StudyCommand::Select(index)));
                }
                _ => drop(rig.run(Command::Place(free))),
            }
            states.extend(Some(contents(rig.study())).filter(|now| Some(now) != states.last()));
        }
        for _ in 0..2 {
            for earlier in states.iter().rev().skip(1) {
                rig.run(Command::Undo);
                assert_eq!(&contents(rig.study()), earlier, "seed {seed}");
            }
            assert!(!rig.study().can_undo());
            for later in &states[1..] {
                rig.run(Command::Redo);
                assert_eq!(&contents(rig.study()), later, "seed {seed}");
            }
        }
    }
}

#[test]
fn without_edits_undo_and_redo_step_along_the_line() {
    let mut rig = Rig::new();
    rig.write("game.sgf", "(;B[hh]C[one\ntwo];W[ii])");
    rig.run(Command::StudyFile(FileRequest::of("game.sgf")));
    rig.run(Command::Step(Step::Last));
    assert_eq!(rig.refuses(Command::Redo), Refusal::AtEnd);
    rig.run(Command::Undo);
    assert_eq!(rig.says(), "one\ntwo");
    rig.run(Command::Step(Step::Back(usize::MAX)));
    assert_eq!(rig.refuses(Command::Undo), Refusal::AtStart);
    assert!(rig.saved().is_empty());
}

#[test]
fn each_edit_is_kept_and_a_kept_study_opens_as_one() {
    let mut rig = studying(Rules::GOMOKU);
    assert_eq!(rig.status(), Status::Blank);
    rig.moves("h8");
    assert_eq!(rig.saved_moves(), ["h8"]);
    rig.run(Command::Close);

    let path = rig.store().games().next().unwrap().path;
    rig.run(Command::OpenSaved(path));
    assert_eq!(rig.activity(), Activity::Studying);
    rig.moves("i9");
    assert_eq!(rig.saved_moves(), ["h8i9"]);
}

#[test]
fn in_a_set_up_the_tool_puts_a_stone_down_and_lifts_it_again() {
    let mut rig = studying(Rules::CONNECT4);
    rig.run(Command::SetUp(SetUpCommand::Begin));
    rig.run(Command::SetUp(SetUpCommand::Tool(Some(Stone::White))));
    for place in ["d6", "e6", "e1"] {
        rig.run(Command::Place(point(place)));
    }
    assert_eq!(rig.board().stones().collect::<Vec<_>>(), [(point("d1"), Stone::White)]);
    rig.run(Command::Undo);
    assert_eq!((rig.status(), rig.board().stones().count()), (Status::SettingUp, 2));
    rig.run(Command::SetUp(SetUpCommand::Cancel));
    assert_eq!(rig.status(), Status::Blank);
}
