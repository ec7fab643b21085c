//! Small files of each kind that players have, and what must come of them.

use std::path::{Path, PathBuf};

use rules::{
    Action, Collection, Export, Format, NodeId, Outcome, ReadError, ReadOptions, Record, Rules,
    Stone, Victory,
};

use crate::support::{Run, inarow, point};

pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data/cases").join(name)
}

fn convert(name: &str, flags: &str) -> Run {
    inarow(&format!("convert {} {flags}", case(name).display()), "")
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Collection, ReadError> {
    Collection::read(bytes.as_ref(), &ReadOptions::default())
}

fn only(bytes: impl AsRef<[u8]>) -> Record {
    let [game] = read(bytes).unwrap().into_games().try_into().unwrap();
    game.unwrap()
}

fn first_game(name: &str) -> Record {
    read(std::fs::read(case(name)).unwrap()).unwrap().into_games().remove(0).unwrap()
}

fn stones(record: &Record, node: NodeId) -> String {
    let name = |(at, stone): (rules::Point, Stone)| format!("{}{at}", ["X", "O"][stone.index()]);
    record.game_at(node).unwrap().board().stones().map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_file_gives_its_moves() {
    for (name, expected) in [
        ("tabs.txt", "h8i9j10k11g7f6"),
        ("tabs2.txt", "h8i9j10"),
        ("first-line.txt", "h8i9j10"),
        ("first-game.txt", "h8i9j10k11 h8h9"),
        ("first-game-becomes-title.txt", "h8h9j10 h8i9j10"),
        ("excel.csv", "h8i9j10k11"),
        ("c4.csv", "4453 44536"),
        ("full-width.txt", "h8i9j10"),
        ("signs.txt", "h8i9j10k11"),
        ("numbered-without-dots.txt", "h8h9j10i9"),
        ("wrapped-after-number.txt", "h8h9j10i9g9i7i10h10"),
        ("wrapped-inside-pair.txt", "h8h9j10i9g9i7i10h10"),
        ("ends-with-resign.txt", "h8h9j10i9g9"),
        ("playok-no-swap.txt", "h8h9j10i9"),
        ("playok-swap-one-line.txt", "h8h9j10i9g9"),
        ("playok-swap-two-lines.txt", "h8h9j10i9g9i7i10h10"),
        ("playok-renju-offers.txt", "h8i9j10g9i10h10g10i8"),
        ("link-playok.txt", "h8h9j10"),
        ("link-renju-note.txt", "h8h9j10"),
        ("yixin-three-moves.sav", "h8g9h10"),
        ("yixin-four-moves.sav", "h8h9j10i9"),
        ("three-moves.pos", "h8h9j10"),
        ("one-game.bdt", "h8h7h6"),
        ("ccgc.txt", "h8h9j10"),
        ("connectx.json", "43"),
        ("quoted.psq", "j11k10"),
        ("tabs.psq", "j11k10"),
        ("stray-paren.sgf", "h8i7"),
        ("bad-pl.sgf", "i9"),
    ] {
        let run = convert(name, "--to pos");
        assert_eq!(
            (run.status, run.out.trim().replace('\n', " ")),
            (0, expected.to_owned()),
            "{name}: {}",
            run.err
        );
    }
}

#[test]
fn each_doubt_and_fault_is_named() {
    for (name, flags, status, message) in [
        ("gap.txt", "", 2, "line 3: move 3 is missing"),
        (
            "row-column.txt",
            "--game gomoku",
            0,
            "read as a row and a column, from 1 at the bottom left (--pairs offsets",
        ),
        ("uci-row.data", "", 2, "its format is unknown"),
        ("puzzles.json", "", 2, "inarow reads inarow's own JSON, SGF, psq"),
        ("stray-paren.sgf", "", 0, "moves outside a game's brackets were left out"),
        ("bad-pl.sgf", "", 0, "PL[X] is not understood"),
    ] {
        let run = convert(name, &format!("--to sgf {flags}"));
        assert!(run.status == status && run.err.contains(message), "{name}: {}", run.err);
    }
    for (bytes, fault) in [
        (&b"15\n15\n3\n7 7\n6 6\n"[..], "line 3: the file says that it has 3 moves, and has 2"),
        (
            b"{[C5][a][b][][][];B(H,8);B(H,9)}",
            "line 1: move 2 (\"B(H,9)\"): the same side has just moved",
        ),
        (b"x=[,,,88899,,,]", "line 1: move 3: \"9\" is no point of the board"),
        (b"X . .\n. O\n. . .\n. . X\n. . .", "line 2:"),
        (b"Piskvorky 15x15, 0:0, 0\n8 8 0\n", "line 2: \"8 8 0\" is not a move"),
        (b"{\"version\": \"1.0\"}", "the file holds no game in a known format"),
        (b"{\"a\": 1}\n{\"a\": 2}", "the file holds no game in a known format"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR44", "the file holds no game in a known format"),
    ] {
        let found = read(bytes).map(|file| file.games().len()).unwrap_err().to_string();
        assert!(found.starts_with(fault), "{found}");
    }
}

#[test]
fn comments_names_and_results_are_kept() {
    let resigned = |winner: Stone| Some(Outcome::Win(winner, Victory::Resignation));
    assert_eq!(first_game("first-game.txt").result(), resigned(Stone::White));
    assert_eq!(first_game("signs.txt").result(), resigned(Stone::Black));
    assert_eq!(first_game("ends-with-resign.txt").result(), resigned(Stone::Black));
    assert_eq!(first_game("ccgc.txt").result().unwrap().winner(), Some(Stone::Black));
    let remarked = first_game("first-line.txt");
    assert_eq!(remarked.comment(remarked.line_through(NodeId::ROOT)[0]), "center");

    // In the second, the second player took black and won.
    for (name, black, winner) in [
        ("playok-no-swap.txt", "first", Stone::White),
        ("playok-swap-one-line.txt", "second", Stone::Black),
        ("playok-swap-two-lines.txt", "first", Stone::White),
    ] {
        let game = first_game(name);
        assert_eq!(
            (game.player(Stone::Black), game.result().unwrap().winner()),
            (black, Some(winner))
        );
        assert_eq!(game.property(NodeId::ROOT, "DT"), Some("2020.01.01"));
    }
    let renju = first_game("playok-renju-offers.txt");
    assert_eq!((renju.rules(), renju.property(NodeId::ROOT, "XF")), (Rules::RENJU, Some("h10")));
}

#[test]
fn a_diagram_is_a_position() {
    let drawn = first_game("diagram.txt");
    assert_eq!(
        (stones(&drawn, NodeId::ROOT).as_str(), drawn.setup().turn()),
        ("Xh8 Oh9 Xj10", Stone::White)
    );
    for (rules, moves) in
        [(Rules::CONNECT4, "44532"), (Rules::TICTACTOE, "519"), (Rules::GOMOKU, "a1o15h8")]
    {
        let board = crate::support::board(rules, moves);
        let file = read(board.to_string()).unwrap();
        let game = file.games()[0].as_ref().unwrap().game();
        assert_eq!(
            (file.format(), game.board().rules(), file.remarks()),
            (Format::Diagram, rules, &[][..])
        );
        assert!(game.board().stones().eq(board.stones()));
    }
    let even = "x . .\n. o .\n. . .\n";
    assert!(inarow("convert - --to sgf", even).says("AB[aa]").err.contains("--black-mark"));
    assert_eq!(inarow("convert - --to sgf --black-mark o", even).says("AB[bb]").err, "");
}

#[test]
fn stones_may_be_set_up_anywhere_in_a_tree() {
    let forked = first_game("setup-in-variations.sgf");
    let ends: Vec<String> = forked
        .walk()
        .filter(|&(_, depth)| depth == 2)
        .map(|(node, _)| stones(&forked, node))
        .collect();
    assert_eq!(ends, ["Ob14 Xa15", "Od12 Xc13"]);
    assert_eq!(stones(&forked, NodeId::ROOT), "");

    let mut erased = first_game("erased-stone.sgf");
    let line: Vec<String> =
        erased.line_through(NodeId::ROOT).iter().map(|&node| stones(&erased, node)).collect();
    assert_eq!(line, ["Xh8", "Oi7 Xh8", "Oi7", "Oi7 Xh8"]);
    for record in [&forked, &erased] {
        assert_eq!(&only(Export::sgf([record]).text()), record);
        assert_eq!(&only(record.to_json()), record);
    }
    let mut game = erased.game();
    game.act(point("a1")).unwrap();
    erased.follow(&game).unwrap();
    assert_eq!(erased.line_through(NodeId::ROOT).len(), 5);
    assert!(game.act(Action::SetUp).is_err());

    let script = "first\nnext\nnext\nnext\nnext\na1\nreview\nplay\n";
    inarow(&format!("study {}", case("erased-stone.sgf").display()), script)
        .says("(set-up)")
        .says("(a1)");
}

#[test]
fn what_is_written_is_valid_ff4() {
    let written = Export::sgf([&first_game("merged-nodes.sgf")]);
    assert_eq!(
        written.text().replace('\n', ""),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]AP[My\\:App:1.0];B[hh]N[a; b]TR[hh];W[ii];AB[aa])"
    );
    // A saved game of version 1 has such stones on the move before.
    let old = only("h8i9").to_json().replace("\"i9\"", "\"i9\", \"sgf\": {\"AB\": [\"aa\"]}");
    assert!(Export::sgf([&only(old)]).text().contains(";W[ig];AB[aa])"));

    let two_games = "(;B[hh](;W[ii]PB[a]PW[b])(;W[jj]PB[c]PW[d]RE[W+R]))";
    let tree = only(two_games);
    assert_eq!((tree.result(), tree.player(Stone::Black)), (None, ""));
    assert!(Export::sgf([&tree]).text().replace('\n', "").ends_with(&two_games[1..]));
    assert_eq!(only("(;B[hh](;W[ii]PB[a])(;W[jj]))").player(Stone::Black), "a");
}

#[test]
fn rules_have_the_names_that_other_programs_use() {
    for name in ["Classic", "Swap-5 free", "Soosyrv-8"] {
        let game = only(format!("(;RU[{name}];B[hh])"));
        let written = Export::sgf([&game]);
        assert!(game.rules() == Rules::RENJU && written.text().contains("RU[Renju]"), "{name}");
        assert_eq!(only(written.text()).property(NodeId::ROOT, "RU"), Some(name));
        let rif =
            format!("<database><rule id='1' name='{name}'/><game rule='1'><move>h8</move></game>");
        assert_eq!(only(rif).rules(), Rules::RENJU, "{name}");
    }
    assert!(Export::psq(&only("h8")).text().starts_with("Piskvorky 15x15, 0:0, 0\r\n"));
}

#[test]
fn too_much_of_anything_is_refused() {
    let set_ups = ";AE[aa]".repeat(Collection::MAX_SET_UPS + 1);
    assert_eq!(read(format!("(;B[hh]{set_ups})")).unwrap_err(), ReadError::TooManySetUps);
    let values = |count: usize| format!(";TR{}", "[]".repeat(count));
    let crowded = values(Collection::MAX_NODE_VALUES + 1);
    assert_eq!(read(format!("({crowded})")).unwrap_err(), ReadError::TooManyNodeValues);
    let many = format!("({})", values(1000)).repeat(Collection::MAX_NOTES / 1000 + 1);
    assert_eq!(read(many).unwrap_err(), ReadError::TooManyNotes);
}
