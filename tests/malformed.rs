//! Nonsense at every flag, prompt and protocol command, with little memory and time.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{INAROW, PBRAIN, Run, inarow, limited, random, run};

/// A gigabyte of memory, and 20 seconds of processor time.
const CAPS: &str = "ulimit -d 1000000; ulimit -t 20";

const NONSENSE: [&[u8]; 14] = [
    b"",
    b"0",
    b"-1",
    b"nan",
    b"1e999",
    b"99999999999999999999999",
    b"0x0",
    b"-1,-1",
    b"z99",
    b"%s%n{}",
    b"a\x1b[2Jb",
    b"\xc3\x28\xfd",
    "１\u{202e}é".as_bytes(),
    &[b'9'; 70_000],
];

/// Whatever happens, the program neither dies nor passes a terminal code on.
#[track_caller]
fn capped(program: &str, arguments: &[&[u8]], input: &[u8]) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut command = limited(CAPS, program, home.path());
    command.args(arguments.iter().map(|&bytes| OsStr::from_bytes(bytes)));
    let (asked, run) = (format!("{command:?}"), run(command, input));
    let is_clean = run.status == 0 || (run.status == 2 && run.err.contains("error: "));
    assert!(is_clean && !run.err.contains("panicked"), "{asked:.300}: {}", run.err);
    assert!(!run.out.contains('\x1b') && !run.err.contains('\x1b'), "{asked:.300}");
    run
}

fn words(text: &str) -> Vec<&[u8]> {
    text.split_whitespace().map(str::as_bytes).collect()
}

/// Lines of a known word or of nonsense, each followed by up to two more.
fn babble(vocabulary: &str, lines: usize, seed: u64) -> Vec<u8> {
    let (known, mut random) = (words(vocabulary), random(seed));
    let mut text = Vec::new();
    for _ in 0..lines {
        for place in 0..*[1, 1, 1, 2, 2, 3].choose(&mut random).unwrap() {
            let is_known = random.random_ratio(if place == 0 { 4 } else { 2 }, 5);
            let choices = if is_known { &known[..] } else { &NONSENSE[..] };
            text.extend(*choices.choose(&mut random).unwrap());
            text.push(b' ');
        }
        text.extend(b"\r\n");
    }
    text
}

#[test]
fn every_flag() {
    let mut refusals = 0;
    for (command, needs) in [
        ("play", ""),
        ("analyze", "--nodes=50"),
        ("solve", ""),
        ("study", ""),
        ("review", "--moves=h8 --nodes=50"),
        ("puzzle", ""),
        ("lesson", ""),
        ("convert", "- --to=sgf"),
    ] {
        let help = inarow(&format!("{command} --help"), "").out;
        let listed = words(&help);
        let with_values = listed.windows(2).filter(|pair| pair[1].starts_with(b"<"));
        let flags = with_values.map(|pair| [pair[0], b"="].concat());
        // No flag at all stands for the plain argument.
        for flag in flags.filter(|flag| flag.starts_with(b"--")).chain([Vec::new()]) {
            for value in NONSENSE {
                let (mut arguments, given) = (words(command), [&flag, value].concat());
                let is_other = |need: &&[u8]| flag.is_empty() || !need.starts_with(&flag);
                arguments.extend(words(needs).into_iter().filter(is_other));
                arguments.push(&given);
                refusals += usize::from(capped(INAROW, &arguments, b"44\n").status == 2);
            }
        }
    }
    assert!(refusals > 500, "{refusals}");
}

#[test]
fn a_number_past_its_limit_names_the_limit() {
    for (arguments, limit) in [
        ("play --size 0", "1 to 26"),
        ("analyze --threads 100000", "1 to 256"),
        ("solve --threads 100000", "1 to 256"),
        ("solve --memory 0", "1..=1048576"),
        ("solve --size 26x26", "at most 128"),
    ] {
        let run = capped(INAROW, &words(arguments), b"");
        assert!(run.status == 2 && run.err.contains(limit), "{arguments}: {}", run.err);
    }
}

#[test]
fn less_memory_than_was_asked_for_will_do() {
    capped(INAROW, &words("solve --memory 1048576 226744515337"), b"").says(" 7");
    capped(INAROW, &words("analyze --threads 256 --time 20 --moves h8"), b"").says("Best move");
    let game = b"INFO hash_size 4000000\nINFO thread_num 256\nINFO max_depth 1\nINFO timeout_turn 999999\nSTART 15\nTURN 7,7\n";
    capped(PBRAIN, &[], game).says(",");
}

#[test]
fn every_prompt() {
    let vocabulary = "1 2 3 4 5 6 7 8 9 a1 b2 c3 h8 pass y f undo redo resign new rematch menu pause retry \
        takeover study coach puzzle lesson save save! load board help next back first last var games game \
        mistake try comment delete promote play close stop black white two x.sgf tictactoe";
    let starts = [
        "",
        "play --game tictactoe",
        "play --level 1 --opening swap2",
        "study",
        "puzzle --game tictactoe",
        "lesson --game connect4",
        "solve --size 4x4",
    ];
    for (seed, start) in (0..21).zip(starts.iter().cycle()) {
        let run = capped(INAROW, &words(start), &babble(vocabulary, 120, seed));
        assert!(run.out.lines().chain(run.err.lines()).count() > 50, "seed {seed}");
    }
}

#[test]
fn every_protocol_command() {
    let vocabulary = "START RECTSTART RESTART TAKEBACK BEGIN TURN BOARD DONE DONE DONE PLAY SWAP2BOARD YXBOARD \
        YXSHOWFORBID YXNBEST YXSTOP YXHASHCLEAR YXSHOWINFO ABOUT 15 5 7,7 0,0 8,7,1 6,6,2 9,5";
    let keys = "rule timeout_turn timeout_match time_left time_increment max_memory thread_num pondering hash_size max_depth";
    for seed in 0..30 {
        let (key, value) = (words(keys)[seed as usize % 10], NONSENSE.choose(&mut random(seed)));
        let input = [
            &b"INFO max_node 200\nSTART 15\n"[..],
            &babble(vocabulary, 150, seed),
            b"DONE\nINFO ",
            key,
            b" ",
            value.unwrap(),
            b"\n",
            &babble(vocabulary, 50, seed + 100),
            b"DONE\nABOUT\n",
        ];
        let run = capped(PBRAIN, &[], &input.concat());
        assert!(run.out.lines().last().unwrap().starts_with("name="), "seed {seed}");
    }
}

#[test]
fn an_endless_line() {
    for (program, arguments) in
        [(INAROW, ""), (INAROW, "play"), (INAROW, "solve"), (INAROW, "puzzle"), (PBRAIN, "")]
    {
        let home = tempfile::tempdir().unwrap();
        let mut command = limited(&format!("{CAPS}; exec </dev/zero"), program, home.path());
        command.args(arguments.split_whitespace());
        let run = run(command, "");
        assert!((run.out + &run.err).contains("longer than"), "{arguments}: {}", run.err);
    }
}
