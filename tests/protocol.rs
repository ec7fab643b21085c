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
        ("TURN -1,3", "ERROR \"-1,3\" is not a point"),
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

/// Black would make a double three at 7,7.
const DOUBLE_THREE: &str = "5,7,1\n0,14,2\n6,7,1\n2,14,2\n7,9,1\n4,14,2\n7,8,1\n6,14,2";

#[test]
fn a_turn_that_a_bad_setting_refuses_can_be_sent_again() {
    let mut brain = started(15);
    assert!(brain.ask("INFO timeout_turn soon\nTURN 7,7").starts_with("ERROR INFO timeout_turn"));
    brain.ask_move("INFO timeout_turn 0\nTURN 7,7");
}

#[test]
fn ranked_moves_come_in_rapfis_layout_on_request() {
    let mut brain = started(15);
    let ask = "YXBOARD 3,0,1 0,9,2 4,0,1 2,9,2 5,0,1 4,9,2 6,0,1 2,0,2 DONE\nYXNBEST 1";
    let ours = brain.ask(ask);
    assert!(ours.starts_with("MESSAGE (1) [1-1 ev +M1] Black wins in 1 | depth 1 | 7,0"), "{ours}");
    assert_eq!(brain.read(), "7,0");
    assert_eq!(brain.ask(&format!("INFO show_detail 1\n{ask}")), "MESSAGE (1) +M1 | 1-1 | h1");
}

#[test]
fn a_position_in_the_style_of_gomoku_calculator() {
    let mut brain = started(15);
    let first = brain.ask("INFO RULE 4\nYXBOARD 7,7,1 8,8,2 DONE\nYXNBEST 3");
    let rest = [(); 3].map(|()| brain.read());
    assert!(
        first.starts_with("MESSAGE (1) ") && rest[1].starts_with("MESSAGE (3) "),
        "{first} {rest:?}"
    );
    assert!(first.contains(&format!("| {}", rest[2])), "{first} {rest:?}");
}

#[test]
fn renju_and_caro_in_the_style_of_the_judges() {
    // Gomocup's judge does not wait for OK.
    let mut brain = Brain::new();
    assert_eq!(
        brain.ask(&format!(
            "START 15\r\nINFO rule 4\r\nINFO max_node 5000\r\nBOARD\r\n{DOUBLE_THREE}\r\nDONE\r"
        )),
        "OK"
    );
    assert!(!["", "7,7"].contains(&brain.read().as_str()));
    // c-gomoku-cli starts each game afresh. At 5,0 the five would be shut in, and at 3,5 there would be six.
    let six = "BOARD 0,5,1 1,5,1 2,5,1 4,5,1 5,5,1 0,9,2 1,9,2 2,9,2 3,9,2 9,9,2 DONE";
    let shut_in =
        "BOARD 1,0,1 2,0,1 3,0,1 4,0,1 9,5,1 9,7,1 0,0,2 6,0,2 0,9,2 1,9,2 2,9,2 3,9,2 DONE";
    for (rule, position, wins_at, wins) in [
        (8, six, "3,5", true),
        (9, six, "3,5", false),
        (4, six, "3,5", false),
        (0, shut_in, "5,0", true),
        (8, shut_in, "5,0", false),
    ] {
        assert_eq!(brain.ask(&format!("START 15\nINFO rule {rule}")), "OK");
        assert_eq!(brain.ask(position), if wins { wins_at } else { "4,9" }, "rule {rule}");
    }
}

#[test]
fn swap2_is_offered_and_answered() {
    let mut brain = started(15);
    let offer = brain.ask("INFO max_node 50000\nSWAP2BOARD\nDONE");
    assert_eq!(offer.split(' ').count(), 3, "{offer}");
    assert!(
        !brain.ask(&format!("SWAP2BOARD\n{}\nDONE", offer.replace(' ', "\n"))).starts_with("ERROR")
    );
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,14\n7,6\nDONE"), "SWAP");
    brain.ask_move("TURN 0,0");
    brain.ask_move("SWAP2BOARD\n0,14\n7,7\n14,0\nDONE");
    assert_eq!(brain.ask("SWAP2BOARD 7,7 0,14 7,6 14,14 8,6 DONE"), "SWAP");
    brain.ask_move("SWAP2BOARD 0,14 7,7 14,0 7,6 14,14 DONE");
    assert!(brain.ask("SWAP2BOARD 7,7 DONE").starts_with("ERROR SWAP2BOARD takes"));
}

/// Thinking shows as a running thread, and must give way to every command.
#[cfg(target_os = "linux")]
#[test]
fn pondering_is_off_until_asked_for_and_yields_to_any_line() {
    let mut brain = started(15);
    let stat = format!("/proc/{0}/task/{0}/stat", brain.child.id());
    let ticks = || -> u64 {
        std::fs::read_to_string(&stat).unwrap().split(' ').nth(13).unwrap().parse().unwrap()
    };
    let pause = || std::thread::sleep(std::time::Duration::from_millis(100));
    brain.ask_move("TURN 7,7");
    let idle = ticks();
    pause();
    assert!(ticks() <= idle + 1);

    brain.ask_move("INFO pondering 1\nTURN 0,0");
    let started = ticks();
    assert!((0..300).any(|_| {
        pause();
        ticks() > started + 3
    }));
    brain.ask_move("TURN 0,14");
    assert_eq!(brain.ask("END"), "");
    assert!(brain.child.wait().unwrap().success());
}
