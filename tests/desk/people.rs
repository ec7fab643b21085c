//! The first question, profiles and the progress page.

use ai::desk::{Command, Document, Event, ProfileCommand, Profiles, Progress, Scorecard};
use ai::{Level, Reader};
use rules::Preset;

use super::Rig;
use crate::stored::PROGRESS;

fn ask(rig: &mut Rig, command: ProfileCommand) -> Vec<Event> {
    rig.run(Command::Profile(command))
}

fn rating(rig: &Rig) -> i32 {
    Progress::load(rig.store()).unwrap().rating(Preset::Connect4)
}

fn names(rig: &Rig) -> Vec<String> {
    let profiles = Profiles::load(rig.store()).unwrap();
    profiles.all().iter().map(|profile| profile.name().to_string()).collect()
}

#[test]
fn the_first_answer_sets_the_level_the_coach_and_the_horizon_and_is_asked_once() {
    for (reader, level, coach) in [(Reader::Beginner, 1, true), (Reader::Expert, 7, false)] {
        let mut rig = Rig::new();
        rig.run(Command::Welcome);
        assert!(rig.is_newcomer());
        ask(&mut rig, ProfileCommand::Introduce(reader));
        assert_eq!((rig.aids().reader, rig.aids().coach), (reader, coach));
        assert_eq!(Some(rig.planned().level), Level::new(level));
        let mut later = rig.beside();
        later.run(Command::Welcome);
        assert!(!later.is_newcomer());
    }
}

#[test]
fn the_progress_of_version_1_is_the_first_profile_and_others_have_their_own() {
    let mut rig = Rig::new();
    rig.write("/inarow/progress.json", PROGRESS);
    ask(&mut rig, ProfileCommand::Rename("  Mum ".into()));
    let mut other_program = rig.beside();
    assert_eq!(rating(&other_program), 830);

    let events = ask(&mut rig, ProfileCommand::Add("../白".into()));
    assert_eq!((rig.tells(&events), rating(&rig)), (vec!["Hello, ../白.".to_owned()], 500));
    ask(&mut rig, ProfileCommand::Introduce(Reader::Club));
    assert_eq!((rating(&other_program), rating(&rig.beside())), (830, 500));
    assert_eq!(rig.read("/inarow/progress.json"), PROGRESS);

    ask(&mut other_program, ProfileCommand::Choose(2));
    assert_eq!(other_program.aids().reader, Reader::Club);
    ask(&mut rig, ProfileCommand::Remove);
    assert_eq!((names(&rig), rating(&rig)), (vec!["Mum".to_owned()], 830));
    assert!(!rig.store().exists("/inarow/profiles/2.json".as_ref()));
}

#[test]
fn a_bad_name_is_refused_and_changes_nothing() {
    let mut rig = Rig::new();
    for (command, cause) in [
        (ProfileCommand::Add(" ".into()), "1 to 20 letters"),
        (ProfileCommand::Add("x".repeat(21)), "1 to 20 letters"),
        (ProfileCommand::Rename("a\u{1b}[2J".into()), "1 to 20 letters"),
        (ProfileCommand::Add("PLAYER 1".into()), "already"),
        (ProfileCommand::Choose(7), "has been removed"),
        (ProfileCommand::Remove, "the only profile"),
    ] {
        let refusal = rig.refuses(Command::Profile(command)).to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(names(&rig), ["Player 1"]);
    }
}

#[test]
fn a_list_of_profiles_that_cannot_be_read_is_left_alone() {
    let mut rig = Rig::new();
    rig.write("/inarow/profiles.json", "{");
    assert!(matches!(rig.run(Command::Welcome)[..], [Event::FileFault(_)]));
    assert!(
        rig.refuses(Command::Profile(ProfileCommand::Add("Bo".into())))
            .to_string()
            .contains("damaged")
    );
    assert_eq!(rig.read("/inarow/profiles.json"), "{");
}

#[test]
fn the_page_has_the_levels_beaten_and_the_rating_over_time() {
    let mut rig = Rig::new();
    rig.write("/inarow/progress.json", PROGRESS);
    rig.run(Command::Puzzle(Some(Preset::Connect4)));
    rig.run(Command::Hint);
    let card = Scorecard::load(rig.store(), Preset::Connect4).unwrap();
    assert_eq!(card.levels_text().to_string(), "The highest level that you have beaten is 8.");
    assert!(matches!(card.ratings[..], [830, now] if now == rating(&rig) && now < 830), "{card:?}");
}
