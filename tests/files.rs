//! Reading and writing game files, through the library.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rules::{
    Action, Collection, Export, Format, Game, Loss, Move, NodeId, Opening, Outcome, ReadError,
    ReadOptions, Record, Remedy, Rules, Setup, Stone, Victory,
};

use crate::support::{inarow, point, random, sized};

const RIF: &str = r#"<?xml version="1.0"?><database><rules><rule id="7" name="Soosyrv-8"/></rules>
<players><player id="1" name="Black" surname="&amp; Co"/></players><games>
<game id="1" rule="7" black="1" bresult="0.5"><move>h8 i9 j10</move><info>a &lt; b</info></game>
</games></database>"#;
const RENLIB: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\x78\x00\x69\x88Title\x08Body\0\0\x5a\x40\x68\x40";

/// Three moves in each form that is text.
const SAMPLES: [(&str, Format); 11] = [
    ("(;GM[4]SZ[15]\n;B[hh];W[ig]\n;B[jf])\n", Format::Sgf),
    ("(;PW[[club]name]5A[gg]B[hh]W[ig]B[jf];)---", Format::Sgf),
    (
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,6\nOne.zip\nTwo.zip\n-1\n1,Renju\n",
        Format::Psq,
    ),
    (RIF, Format::Rif),
    ("h8i9j10\n", Format::Text),
    ("h8_i9, j10", Format::Text),
    ("1. h8 2. i9 3. j10 1-0\n", Format::Text),
    ("1. h8 i9\n2. j10\n", Format::Text),
    ("h8\ni9\nj10\n", Format::Text),
    ("Moves: h8 i9 j10 # a note\n", Format::Text),
    ("0,0, 1,-1, 2,-2\n", Format::Text),
];

fn read(bytes: impl AsRef<[u8]>) -> Result<Collection, ReadError> {
    Collection::read(bytes.as_ref(), &ReadOptions::default())
}

fn only(bytes: impl AsRef<[u8]>) -> Record {
    let [game] = read(bytes).unwrap().into_games().try_into().unwrap();
    game.unwrap()
}

fn pos(collection: &Collection) -> String {
    Export::pos(collection.games().iter().flatten()).text().to_owned()
}

#[test]
fn every_way_to_save_a_text_gives_the_same_game() {
    for (sample, format) in SAMPLES {
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{sample}").encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            sample.into(),
            sample.replace('\n', "\r\n").into_bytes(),
            sample.replace('\n', "\r").into_bytes(),
            sample.replace('\n', " \n\n").into_bytes(),
            sample.to_uppercase().into_bytes(),
            sample.to_lowercase().into_bytes(),
            format!("\u{feff}\n{sample}").into_bytes(),
            format!("Club night (round 2)\n{sample}").into_bytes(),
            format!("2026 final, table A1\n\n{sample}").into_bytes(),
            [b"\xce\xe5\xd7\xd3\xc6\xe5\n", sample.as_bytes()].concat(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
        ] {
            let shown = String::from_utf8_lossy(&bytes);
            let file = read(&bytes).unwrap_or_else(|cause| panic!("{cause}: {shown}"));
            assert_eq!(
                (pos(&file).as_str(), file.format(), file.games().len()),
                ("h8i9j10\n", format, 1),
                "{shown}"
            );
        }
    }
}

#[test]
fn utf16_without_a_mark_is_refused_until_it_is_named() {
    for (sample, _) in SAMPLES {
        let little: Vec<u8> = sample.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = sample.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (bytes, label) in [(little, "utf-16le"), (big, "utf-16be")] {
            assert_eq!(read(&bytes).unwrap_err(), ReadError::OtherFormat, "{sample}");
            let named = Collection::read(&bytes, &ReadOptions::default().with_encoding(label));
            assert_eq!(pos(&named.unwrap()), "h8i9j10\n", "{sample}");
        }
    }
    let run = inarow("convert - --to pos", b"h\08\0i\09\0");
    assert!(run.status == 2 && run.err.contains("--encoding utf-16le"), "{}", run.err);
}

#[test]
fn text_is_never_garbled_in_silence() {
    let long = format!("(;C[{}]\n;B[hh]C[", "é".repeat(40_000));
    let json = only("h8").to_json().replace("\"moves\"", "\"black\": \"Ren?\", \"moves\"");
    let latin: Vec<u8> = json.bytes().map(|byte| if byte == b'?' { 0xe9 } else { byte }).collect();
    for (bytes, note) in [
        (&[long.as_bytes(), b"\xc3])"].concat()[..], "line 2: bytes that are not UTF-8 were"),
        (b"(;CA[Shift_JIS]C[\x95\x5c\xff];B[hh])", "line 1: bytes that are not Shift_JIS were"),
        (b"(;C[\xe4\xba\x94\xe5\xad\x90\xe6\xa3];B[hh])", "the text is not Unicode"),
        (&latin, "bytes that are not UTF-8 were replaced"),
    ] {
        let file = read(bytes).unwrap();
        let remark = &file.remarks()[0];
        assert!(remark.to_string().contains(note), "{remark}");
        assert_eq!(remark.remedy(), Some(Remedy::Encoding));
        assert_eq!(pos(&file), "h8\n");
    }
    let fault = Record::from_json(&latin).unwrap_err();
    assert_eq!(fault.to_string(), "the file is damaged: it is not UTF-8");
    let named = Collection::read(&latin, &ReadOptions::default().with_encoding("latin1")).unwrap();
    assert_eq!(named.games()[0].as_ref().unwrap().player(Stone::Black), "René");
    // An editor has saved this one as UTF-8, and left its label.
    assert_eq!(only("(;CA[gb2312]C[五子棋];B[hh])").comment(NodeId::ROOT), "五子棋");
}

#[test]
fn connect_four_strings_links_and_scores() {
    for (text, expected, remedy) in [
        ("4453 -2\n71 3\n", "4453\n71\n", None),
        ("https://connect4.gamesolver.org/?pos=4453&x=1", "4453\n", None),
        ("History() = [3, 3, 4, 2]", "4453\n", None),
        ("3, 3, 4, 0", "4451\n", None),
        ("1. 4 2. 4 3. 7", "447\n", None),
        ("3, 3, 4, 2", "3342\n", Some(Remedy::ColumnsFromZero)),
    ] {
        let file = read(text).unwrap();
        assert_eq!(
            (pos(&file).as_str(), file.remarks().iter().find_map(|remark| remark.remedy())),
            (expected, remedy),
            "{text}"
        );
    }
    let with = |options: ReadOptions, text: &str| {
        pos(&Collection::read(text.as_bytes(), &options).unwrap())
    };
    assert_eq!(with(ReadOptions::default().with_columns_from_zero(), "3342"), "4453\n");
    assert_eq!(with(ReadOptions::default().with_rules(Rules::TICTACTOE), "519"), "519\n");
    assert_eq!(with(ReadOptions::default().with_size(12, 6), "12,1"), "12,1\n");
    assert!(
        matches!(read("519"), Err(ReadError::Damaged(fault)) if fault.remedy() == Some(Remedy::Rules))
    );
}

#[test]
fn what_a_file_does_not_record_is_supplied_or_guessed_aloud() {
    let rec = "One\nTwo\n7,7,15\n8,6,31\n";
    assert_eq!(
        (pos(&read(rec).unwrap()).as_str(), read(rec).unwrap().remarks()[0].remedy()),
        ("h13i14\n", Some(Remedy::Size))
    );
    let options = ReadOptions::default().with_rules(Rules::CARO).with_size(15, 15);
    let game = Collection::read(rec.as_bytes(), &options).unwrap().into_games().remove(0).unwrap();
    assert_eq!(
        (game.rules(), game.player(Stone::White), game.game().board().last_move()),
        (Rules::CARO, "Two", Some(point("i9")))
    );
    let recorded = Collection::read(b"(;SZ[19]RU[Standard])", &options).unwrap();
    assert_eq!(recorded.games()[0].as_ref().unwrap().rules().to_string(), "Standard Gomoku 19x19");

    let past_a_five = "b8a8c8g8d8a1e8c1f8o15";
    assert_eq!(
        (only(past_a_five).rules(), read(past_a_five).unwrap().remarks()[0].remedy()),
        (Rules::CARO, Some(Remedy::Rules))
    );
    assert!(
        Collection::read(past_a_five.as_bytes(), &ReadOptions::default().with_rules(Rules::GOMOKU))
            .is_err()
    );
}

#[test]
fn names_comments_setups_and_results_are_understood() {
    let game = only(b"(;CA[UTF-8]PB[\xce\xe5\xd7\xd3\xc6\xe5\xb4\xf3\xca\xa6]PW[[club]name]RE[W+Resign]AB[hh][aa:ab]AW[ii]PL[W];C[a\\]b]W[jj])");
    assert_eq!(
        (game.player(Stone::Black), game.player(Stone::White)),
        ("五子棋大师", "[club]name")
    );
    assert_eq!(
        (game.setup().stones().count(), game.setup().turn(), game.comment(game.current())),
        (4, Stone::White, "a]b")
    );
    assert_eq!(game.result(), Some(Outcome::Win(Stone::White, Victory::Resignation)));
    // Zero bytes in a comment do not make a file UTF-16.
    assert_eq!(only(format!("(;C[{}];B[hh])", "\0\0x\0".repeat(99))).game().played().len(), 1);
    // Shift_JIS has a backslash inside this letter.
    assert_eq!(only(b"(;CA[Shift_JIS]C[\x95\x5c];B[hh])").comment(NodeId::ROOT), "表");

    let game = only(RIF);
    assert_eq!(
        (game.rules(), game.player(Stone::Black), game.comment(NodeId::ROOT)),
        (Rules::RENJU, "Black & Co", "a < b")
    );
    assert_eq!(game.result(), Some(Outcome::Draw));

    let tree = only(RENLIB);
    let nodes: Vec<_> = tree
        .walk()
        .map(|(node, depth)| (tree.action(node).unwrap(), depth, tree.comment(node)))
        .collect();
    let place = |name: &str| Action::Place(point(name));
    assert_eq!(
        nodes,
        [
            (place("h8"), 1, ""),
            (place("i9"), 2, "Title\nBody"),
            (place("j10"), 3, ""),
            (place("h9"), 2, "")
        ]
    );
}

#[test]
fn a_fault_has_its_place_and_costs_only_its_game() {
    for (text, fault) in [
        ("(;B[aa])\n(;B[hh]\n;W[hh])(;B[bb])", "game 2, line 3: move 2: h8 is occupied"),
        ("(;B[aa])\n(;B[h])(;B[bb])", "game 2, line 2: B[h] is not understood"),
        ("(;B[aa])\n(;GM[4];B[hh]\n(;GM[4];B[bb])", "game 2, line 2: the game has no closing )"),
        ("a15\nh8 i9 j1O\nb14", "game 2, line 2: move 4 (\"O\")"),
        (
            "<games><game><move>a15</move></game>\n<game id=\"2><move>h8</move></game>\n<game><move>b14</move></game>",
            "game 2, line 2: broken XML",
        ),
    ] {
        let file = read(text).unwrap();
        assert_eq!(pos(&file), "a15\nb14\n", "{text}");
        let found = file.games()[1].as_ref().unwrap_err().to_string();
        assert!(found.starts_with(fault), "{found}");
    }
    for (bytes, fault) in [
        (&RENLIB[..30], "byte 26: the file ends in the middle of a comment"),
        (
            b"Piskvorky 15x15, 0:0, 0\n8,8,0\n9;x\n9,9,0\n",
            "line 3: \"9;x\" is not a move, yet moves follow",
        ),
        (b"Piskvorky 15x15, 0:0, 0\n8,8,0\n16,1,0\n", "line 3: move 2: p15 is off the board"),
        (b"(;B[hh]\nC[cut", "line 2: a value has no closing ]"),
        (b"dear diary", "the file holds no game in a known format"),
    ] {
        assert_eq!(read(bytes).unwrap_err().to_string(), fault);
    }
    let pruned = read("(;B[hh](;W[ii])(;W[hh];B[aa]))").unwrap();
    assert!(pruned.remarks()[0].to_string().contains("h8 is occupied; that variation is left out"));
}

#[test]
fn depth_needs_no_stack_and_limits_are_refused() {
    let nested = |depth: usize| format!("(;B[hh]{}{})", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(pos(&read(nested(Collection::MAX_NESTING)).unwrap()), "h8\n");
    assert_eq!(read(nested(Collection::MAX_NESTING + 1)).unwrap_err(), ReadError::TooDeep);
    assert_eq!(
        read("h8i9\n".repeat(Collection::MAX_GAMES + 1)).unwrap_err(),
        ReadError::TooManyGames
    );
    assert_eq!(read(vec![0; Collection::MAX_BYTES + 1]).unwrap_err(), ReadError::TooLarge);
}

fn random_record(seed: u64) -> Record {
    const TEXTS: [&str; 7] =
        ["plain", "a]b[c\\", "two\nlines", "(;B[aa])", "五目並べ", "<b>&amp;\"", "[["];
    let mut random = random(seed);
    let swap2 = Rules::STANDARD.with_opening(Opening::Swap2).unwrap();
    let games = [
        Rules::GOMOKU,
        Rules::RENJU,
        Rules::CARO_EXACT,
        swap2,
        Rules::CONNECT4,
        Rules::TICTACTOE,
        sized(Rules::GOMOKU, 26, 21, 6),
    ];
    let rules = games[seed as usize % games.len()];
    let setup = Setup::new(rules)
        .with_stone(point("a1"), Stone::White)
        .with_turn(*Stone::BOTH.choose(&mut random).unwrap());
    let start = if seed.is_multiple_of(3) { setup } else { Setup::new(rules) };
    let mut record = Record::from(&Game::from(rules::Board::from_setup(&start).unwrap()));
    record.set_player(Stone::Black, TEXTS.choose(&mut random).unwrap());
    record.set_tag("level", Some(TEXTS.choose(&mut random).unwrap()));
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..60 {
        let parent = nodes[random.random_range(nodes.len() * 3 / 4..nodes.len())];
        let game = record.game_at(parent).unwrap();
        let mut actions: Vec<Action> =
            game.board().legal_moves().sample(&mut random, 9).map(|&point| point.into()).collect();
        actions.extend(
            [Move::Pass.into(), Action::Resign(Stone::Black)].iter().chain(game.stage().choices()),
        );
        nodes.extend(record.add(parent, *actions.choose(&mut random).unwrap()));
        if random.random_ratio(1, 4) {
            record.set_comment(parent, TEXTS.choose(&mut random).unwrap()).unwrap();
            record.set_property(parent, "ZZ", &TEXTS[random.random_range(0..7)..]).unwrap();
        }
    }
    record
}

#[test]
fn random_trees_survive_sgf_and_json() {
    for seed in 0..200 {
        let games = [random_record(seed), random_record(seed + 1000)];
        for export in [Export::sgf(&games), Export::json(&games)] {
            let mut again: Vec<Record> =
                read(export.text()).unwrap().into_games().into_iter().map(Result::unwrap).collect();
            again.iter_mut().for_each(|game| game.set_current(NodeId::ROOT).unwrap());
            assert!(
                again == games,
                "seed {seed}:\n{}\n{}",
                export.text(),
                Export::sgf(&again).text()
            );
            assert_eq!(export.losses(), []);
        }
    }
}

#[test]
fn main_lines_survive_psq_and_pos_and_the_rest_is_declared_lost() {
    for seed in 0..200 {
        let game = random_record(seed);
        let (line, options) =
            (Export::pos([&game]), ReadOptions::default().with_rules(game.rules()));
        assert_eq!(line.losses().contains(&Loss::Setup), seed.is_multiple_of(3));
        assert!(line.losses().contains(&Loss::Comments) && line.losses().contains(&Loss::Names));
        for export in [line.clone(), Export::psq(&game)] {
            if !export.losses().iter().any(|loss| matches!(loss, Loss::Setup | Loss::Passes))
                && line.text() != "\n"
            {
                assert_eq!(
                    pos(&Collection::read(export.text().as_bytes(), &options).unwrap()),
                    line.text(),
                    "seed {seed}"
                );
            }
        }
    }
    assert_eq!(Export::pos([&only("h8i9")]).losses(), []);
    assert_eq!(
        Export::psq(&only("(;RU[Renju];B[hh](;W[];B[aa])(;W[bb]))")).losses(),
        [Loss::Passes, Loss::Variations, Loss::Rules]
    );
}

#[test]
fn damage_at_random_never_panics_and_what_is_read_can_be_written() {
    let written = [Export::sgf([&random_record(1)]), Export::json([&only(RIF)])];
    let texts = SAMPLES
        .iter()
        .map(|(text, _)| *text)
        .chain(written.iter().map(Export::text))
        .chain(["4453 -2\n71 3"]);
    let (samples, mut random): (Vec<&[u8]>, _) =
        (texts.map(str::as_bytes).chain([RENLIB]).collect(), random(0));
    for _ in 0..20_000 {
        let mut bytes = samples.choose(&mut random).unwrap().to_vec();
        for _ in 0..random.random_range(1..4) {
            let (at, other) =
                (random.random_range(0..=bytes.len()), samples.choose(&mut random).unwrap());
            let piece = &other[random.random_range(0..other.len())..];
            let piece = if random.random() {
                &piece[..random.random_range(0..6).min(piece.len())]
            } else {
                &[random.random()]
            };
            bytes
                .splice(at..bytes.len().min(at + random.random_range(0..4)), piece.iter().copied());
        }
        for game in read(&bytes).iter().flat_map(Collection::games).flatten() {
            assert_eq!(
                pos(&read(Export::sgf([game]).text()).unwrap()),
                Export::pos([game]).text(),
                "{}",
                bytes.escape_ascii()
            );
        }
    }
}
