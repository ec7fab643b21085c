//! The first question, results, lessons, lines and the progress page, as a user meets them.

use ai::Reader;
use ai::desk::simulated::World;
use ai::desk::{Activity, Step};

use super::driver::{Driver, start};
use crate::action::{
    Action, DialogKind, Effect, Key, PersonAction, Sound, StudyAction, TrainAction,
};

/// Plays the first free cell of `cells` until the game is over, and returns the last sound.
fn play_out(driver: &mut Driver, cells: &str) -> Option<Effect> {
    while driver.app.desk().board().outcome().is_none() {
        let board = driver.app.desk().board();
        let is_free =
            |cell: &char| board.parse_move(&cell.to_string()).is_ok_and(|at| board.is_legal(at));
        let cell = cells.chars().find(is_free).unwrap();
        driver.letters(&cell.to_string()).settle();
    }
    driver.app.take_effects().pop()
}

#[test]
fn the_first_start_asks_once_and_the_answer_holds_in_later_runs() {
    let world = World::default();
    let mut driver = Driver::new(&world, "");
    assert!(driver.shows("How well do you know these games?"));
    assert!(driver.click(PersonAction::Introduce(Reader::Beginner)).shows("First steps"));
    let later = Driver::new(&world, "");
    assert!(
        later.app.dialog().is_none() && later.app.desk().aids().coach && later.shows("First steps")
    );
}

#[test]
fn a_win_looks_and_sounds_unlike_a_loss_and_a_stray_click_leaves_it() {
    let mut loser = start("--game tictactoe --level 8");
    assert_eq!(play_out(&mut loser, "123456789"), Some(Effect::Sound(Sound::Loss)));
    assert!(loser.click_points("a1").shows("You lost") && loser.shows("The game is over"));

    let won = (0..20).find_map(|seed| {
        let mut driver = start(&format!("--game tictactoe --level random --seed {seed}"));
        (play_out(&mut driver, "519372846") == Some(Effect::Sound(Sound::Win))).then_some(driver)
    });
    assert!(won.unwrap().shows("You win!"));
}

#[test]
fn a_stray_click_leaves_the_coachs_warning() {
    let mut driver = start("--game tictactoe --two-players --coach");
    for cell in ["1", "5", "2", "4"] {
        driver.letters(cell).settle();
    }
    assert!(driver.click_points("c1").status().starts_with("Careful! X had two in a row."));
    assert_eq!(driver.moves(), "1524");
}

#[test]
fn a_lesson_shows_one_ghost_and_its_line_can_be_tried() {
    let mut driver = start("--game connect4 --two-players");
    driver.letters("127411742315").settle().letters("e").settle();
    assert!(driver.status().ends_with("You had to block column 5."), "{}", driver.status());
    assert_eq!(driver.pieces().iter().filter(|&&opacity| opacity < 1.0).count(), 1);

    driver.click(Action::WhatIf).click(Action::Step(Step::On(1)));
    assert!(driver.status().ends_with("Yellow wins."), "{}", driver.status());
    driver.click(TrainAction::Back).click(StudyAction::NextLesson);
    assert!(driver.status().starts_with("Lesson 2 of"), "{}", driver.status());
}

#[test]
fn the_progress_page_has_profiles_and_leads_to_practice() {
    let mut driver = start("--game tictactoe --level 8");
    play_out(&mut driver, "124356789");
    driver.letters("e").settle().letters("y");
    let is_practice =
        |action: &Action| matches!(action, Action::Person(PersonAction::Practise(..)));
    let practise =
        driver.scene.targets.iter().map(|target| target.action).find(is_practice).unwrap();

    driver.click(Action::Show(DialogKind::NewProfile)).letters("Bo").keys(&[Key::Enter]);
    driver.click(PersonAction::Introduce(Reader::Club)).letters("y");
    assert!(driver.shows("Bo") && !driver.scene.has_control(practise));
    driver.click(PersonAction::Profile(1)).click(practise);
    assert_eq!(driver.app.desk().activity(), Activity::Training);
    assert!(driver.shows("You once went wrong here"), "{}", driver.words());
}
