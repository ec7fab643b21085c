//! `pbrain-inarow`, driven as managers drive it.

use crate::support::Brain;

fn started(size: usize) -> Brain {
    let mut brain = Brain::new();
    assert_eq!(brain.ask(&format!("INFO max_node 5000\nSTART {size}")), "OK");
    brain
}

#[test]
fn about_comes_first_with_no_banner() {
    assert!(Brain::new().ask("ABOUT").starts_with("name=\"inarow\", version=\""));
}

#[test]
fn a_game_in_piskvorks_style() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("START 20\r"), "OK");
    brain.tell("INFO max_memory 83886080\r\nINFO timeout_match 180000\r\nINFO timeout_turn 20\r");
    brain.tell(
        "INFO game_type 1\r\nINFO rule 0\r\nINFO time_left 180000\r\nINFO folder C:\\a b\r\n\r",
    );
    assert_eq!(brain.ask("BEGIN\r"), "10,9");
    let (x, y) = brain.ask_move("TURN 9,9\r");
    assert_eq!(brain.ask(&format!("TAKEBACK {x},{y}\r")), "OK");
    assert_eq!(brain.ask("TAKEBACK 9,9\r"), "OK");
    brain.ask_move("TURN 9,9\r");
    assert_eq!(brain.ask("RESTART\r"), "OK");
    brain.ask_move("TURN 10,9\r");
    assert_eq!(brain.ask("END\r"), "");
    assert!(brain.child.wait().unwrap().success());
}

#[test]
fn board_takes_stones_in_any_order_and_on_one_line() {
    let stones = "0,1,2\n3,0,1\n1,0,1\n0,2,2\n2,0,1\n0,0,1\n0,3,2\n0,4,2";
    let mut brain = started(15);
    assert_eq!(brain.ask(&format!("BOARD\n{stones}\nDONE")), "4,0");
    assert_eq!(brain.ask(&format!("board {} done", stones.replace('\n', " "))), "4,0");
    assert_eq!(brain.ask("RECTSTART 20,6"), "OK");
    assert_eq!(brain.ask("BOARD\n19,5,2\n18,5,2\n17,5,2\n16,5,2\n0,0,1\nDONE"), "15,5");
}

#[test]
fn the_rule_decides_whether_six_win() {
    let position = "BOARD 0,0,1 1,0,1 2,0,1 4,0,1 5,0,1 0,9,2 1,9,2 2,9,2 3,9,2 9,9,2 DONE";
    let mut brain = started(15);
    assert_eq!(brain.ask(position), "3,0");
    assert_eq!(brain.ask(&format!("INFO rule 1\n{position}")), "4,9");
}

#[test]
fn each_fault_gets_one_line_and_the_engine_carries_on() {
    let mut brain = Brain::new();
    for (command, reply) in [
        ("BEGIN", "ERROR no game has been started"),
        ("START 27", "ERROR a board cannot be 27x27"),
        ("START 4", "ERROR five in a row do not fit"),
        ("START many", "ERROR \"many\" is not a board size"),
        ("DANCE now", "UNKNOWN command DANCE"),
        ("START 15\nINFO timeout_turn 0", "OK"),
        ("TURN 15,0", "ERROR 15,0 is off the board"),
        ("TURN -1,-1", "ERROR \"-1,-1\" is not a point"),
        ("TAKEBACK 1,1", "ERROR 1,1 is empty"),
        ("BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE", "ERROR 1,1 is occupied"),
        ("BOARD\n1,1\nDONE", "ERROR \"1,1\" is not x,y,1 or x,y,2"),
        ("INFO rule 64\nBEGIN", "ERROR rule 64 is not supported"),
        ("INFO rule x\nBEGIN", "ERROR INFO rule needs a whole number"),
        (&"7".repeat(100_000), "ERROR a line is longer"),
        ("INFO rule 0\nBEGIN", "7,7"),
        ("TURN 7,7", "ERROR 7,7 is occupied"),
        ("PLAY 3,3", "3,3"),
    ] {
        let answer = brain.ask(command);
        assert!(answer.starts_with(reply), "{command:.40}: {answer}");
    }
}

#[test]
fn an_empty_clock_or_end_cuts_an_hours_search_short() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("START 15\nINFO timeout_turn 3600000"), "OK");
    brain.ask_move("INFO time_left -5\nTURN 7,7");
    brain.ask_move("INFO time_left 2147483647\nTURN 0,0\nEND");
    assert!(brain.child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn the_process_stays_within_max_memory() {
    let mut brain = Brain::new();
    assert_eq!(brain.ask("START 20\nINFO max_memory 20000000\nINFO timeout_turn 500"), "OK");
    brain.ask_move("TURN 9,9");
    let status = std::fs::read_to_string(format!("/proc/{}/status", brain.child.id())).unwrap();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    assert!(peak.unwrap().parse::<u64>().unwrap() * 1024 < 20_000_000, "{peak:?} kB");
}
