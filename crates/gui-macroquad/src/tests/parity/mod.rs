//! One script through both front ends: they must show and save the same after every step.

mod script;
mod sight;
mod terminal;
mod window;

use self::script::SCRIPT;
use self::sight::Sight;
use super::driver::Driver;

/// How the sentences start that the terminal leaves to its prompt and its list of moves.
const WINDOWS_OWN: [&str; 5] =
    ["Your move", "The computer played", "Play again, or review", "Deleted", "Undo brings it back"];

#[test]
fn both_front_ends_show_and_save_the_same() {
    let program = terminal::program();
    for sitting in SCRIPT {
        let printed = terminal::sights(&program, sitting);
        let mut driver = window::start(sitting.flags);
        compare(&mut driver, &printed[0], sitting.first_words, sitting.flags);
        for (number, step) in (1..).zip(sitting.steps) {
            window::carry_out(&mut driver, step.deed);
            let place = format!("{}, step {number}: {:?}", sitting.flags, step.deed);
            compare(&mut driver, &printed[number], step.words, &place);
        }
        assert_eq!(printed[sitting.steps.len()].games.len(), sitting.games, "{}", sitting.flags);
    }
}

fn compare(driver: &mut Driver, printed: &Sight, words: &str, place: &str) {
    let status = driver.settle().app.status();
    let drawn = window::look(driver);
    assert_eq!(drawn.board, printed.board, "the board at {place}");
    assert_eq!(drawn.games, printed.games, "the saved games at {place}");
    assert_eq!(drawn.named_files, printed.named_files, "the other files at {place}");

    let both_show = |words: &str| {
        assert!(drawn.words.contains(words), "no {words:?} drawn at {place}: {}", drawn.words);
        assert!(
            printed.words.contains(words),
            "no {words:?} printed at {place}: {}",
            printed.words
        );
    };
    both_show(words);
    // The terminal may go on with a sentence, to say what can be typed.
    for paragraph in status.paragraphs.iter().map(ToString::to_string) {
        for sentence in paragraph.trim_end_matches('.').split(". ") {
            if !WINDOWS_OWN.iter().any(|start| sentence.starts_with(start)) {
                both_show(sentence);
            }
        }
    }
}
