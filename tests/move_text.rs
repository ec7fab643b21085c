//! Moves as people type and export them: nothing that looks like one is dropped or invented in silence.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rules::{
    Board, Collection, Export, Lines, Pairs, Point, ReadError, ReadOptions, Remedy, Rules,
};

use crate::support::{inarow, random};

fn read_with(text: &str, options: &ReadOptions) -> Result<Collection, ReadError> {
    Collection::read(text.as_bytes(), options)
}

fn read(text: &str) -> Result<Collection, ReadError> {
    read_with(text, &ReadOptions::default())
}

/// The games, with a space between them.
fn games(file: &Collection) -> String {
    let game = |game: &Result<_, _>| {
        game.as_ref()
            .map_or("fault".to_owned(), |game| Export::pos([game]).text().trim().to_owned())
    };
    file.games().iter().map(game).collect::<Vec<_>>().join(" ")
}

/// The notes, but for the one that nearly every list of columns has.
fn notes(file: &Collection) -> Vec<String> {
    let notes = file.remarks().iter().filter(|note| note.remedy() != Some(Remedy::ColumnsFromZero));
    notes.map(ToString::to_string).collect()
}

#[test]
fn clear_texts_are_read_without_a_word() {
    for (text, expected) in [
        ("1) h8 2) i9 3) j10", "h8i9j10"),
        ("1.h8 1...i9 2.j10", "h8i9j10"),
        ("1. h8 i9 3. j10 k11", "h8i9j10k11"),
        ("0: h8\n1: i9\n2: j10", "h8i9j10"),
        ("h8 - i9 - j10", "h8i9j10"),
        ("h8-i9-j10", "h8i9j10"),
        ("h8 -> i9 → j10", "h8i9j10"),
        ("h8/i9/j10.", "h8i9j10"),
        ("(h8, i9, j10)", "h8i9j10"),
        ("[\n  \"h8\",\n  \"i9\"\n]", "h8i9"),
        ("H 8\nI 9\nJ,10", "h8i9j10"),
        ("Black: h8\nWhite: i9\nBlack: j10", "h8i9j10"),
        ("B h8, W i9, B j10", "h8i9j10"),
        ("1. Black plays h8\n2. White plays i9", "h8i9"),
        ("Move 1: h8\nMove 2: i9", "h8i9"),
        ("黑h8 白i9 黑j10 黑胜", "h8i9j10"),
        ("1、Ｈ８　2、Ｉ９", "h8i9"),
        ("1. h8 {strong} i9 2. j10 a good move 3... ", "h8i9j10"),
        ("1. h8 0:05 i9 1.5s 2. j10 12%", "h8i9j10"),
        ("Game 1: h8 i9\nGame 2: h8 h9", "h8i9 h8h9"),
        ("1. h8i9j10\n2. h8h9j9", "h8i9j10 h8h9j9"),
        ("1. h8 i9 2. j10 1-0 1. h8 h9 0-1", "h8i9j10 h8h9"),
        ("First\n1. h8 i9\n\nSecond\n1. h8 h9\n", "h8i9 h8h9"),
        ("h8\ni9\n\nh8\nh9\n", "h8i9 h8h9"),
        ("Ann,Bo,h8i9j10,1-0\nBo,Ann,\"h8, h9\",0-1", "h8i9j10 h8h9"),
        ("No;Black;White\n1;h8;i9\n2;j10;\n3;;\n", "h8i9j10"),
        ("Move,Player,Point,Seconds\n1,Black,h8,3\n2,White,i9,12", "h8i9"),
        ("id,black,white,moves,result\n7,Ann,Bo,h8 i9,1-0\n9,Bo,Ann,h8 h9,0-1", "h8i9 h8h9"),
        ("| # | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | j10 | |", "h8i9j10"),
        ("Date: 2026-01-05\nSize: 15x15\nBlack: Ann\nh8i9", "h8i9"),
        ("See https://example.org/game/123456\nh8i9", "h8i9"),
        ("https://www.playok.com/p/?g=gm%2Bh8h9#2", "h8h9"),
        ("1. 4 4 2. 5 3", "4453"),
        ("1.4 2.4 3.5", "445"),
        ("4-4-5-3", "4453"),
        ("44 53 62 7", "4453627"),
        ("4453;-2\n44536;1", "4453 44536"),
        ("4453 -2 1234 56", "4453"),
        ("4,4,5,3 -2", "4453"),
        ("id,moves,score\n1,4453,2\n2,44,1", "4453 44"),
        ("White,Black,Move\ni9,h8,1\nk11,j10,2", "h8i9j10k11"),
        ("Move,Red,Yellow\n1,4,4\n2,5,3", "4453"),
    ] {
        let file = read(text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
        assert_eq!((games(&file).as_str(), notes(&file)), (expected, vec![]), "{text}");
    }
}

#[test]
fn what_is_unclear_gets_a_note_with_its_place() {
    for (text, expected, note) in [
        ("1. h8 i9 (better h9) 2. j10", "h8i9j10", "line 1: \"h9\" stands in a remark"),
        ("h8 i9 and then j10", "h8i9", "line 1: \"j10\" stands in a remark"),
        ("1. h8 i9\nj10 would have won", "h8i9", "line 2: \"j10\" does not stand among moves"),
        ("U12 final\nh8 i9 j10", "h8i9j10", "line 1: \"U12\" does not stand among moves"),
        ("h8 centre\ni9\nj10", "h8i9j10", "line 1: \"h8\" was taken for a move"),
        ("h8\noops\nj10", "h8j10", "line 2: \"oops\" is no move"),
        ("h8\n9\nj10", "h8j10", "line 2: \"9\" does not stand among moves"),
        ("h8 i9 10", "h8i9", "line 1: \"10\" is neither a point nor a move's number"),
        ("h8 i9\nj10 k11\ng7", "h8i9j10k11g7", "line 2: the lines were read as the rounds"),
        ("h8 i9 j10\nk11 g7 f6", "h8i9j10 k11g7f6", "line 2: each line was read as a game"),
        ("1. h8 2. i9\nj10 k11 g7", "h8i9 j10k11g7", "line 2: this line has no move numbers"),
        ("4453,2", "4453", "line 1: \"2\" was taken for a score"),
        ("7,4453,2\n8,445,1", "4453 445", "line 1: of the numbers in this row, only \"4453\""),
        ("1 4\n2 4\n3 5", "445", "the first number of each line"),
    ] {
        let file = read(text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
        assert_eq!(games(&file), expected, "{text}");
        assert!(
            notes(&file).iter().any(|found| found.starts_with(note)),
            "{text}: {:?}",
            notes(&file)
        );
    }
}

#[test]
fn what_cannot_be_right_is_an_error() {
    for (text, fault) in [
        ("1. h8 i9 3. j10 k11 4. g7", "line 1: the number 4 does not fit after 4 moves"),
        ("1. h8 i9\n2. j10\n3. g7", "line 3: move 4 is missing before the number 3"),
        ("5. h8 6. i9", "line 1: move 1 is missing"),
        ("1. h8 i9 2... j10", "line 1: move 3 is missing"),
        ("i9\t1. h8\nk11\t2. j10", "line 1: the number 1 does not fit after 1 moves"),
        ("moves;score\n4.453;2\n44.536;1", "game 1, line 2: a spreadsheet has made a decimal"),
        ("moves,score\n4453.0,2.0", "line 2: a spreadsheet has made a decimal"),
        ("h8 9 j10", "line 1: move 2 is missing before the number 9"),
        ("1. h8 ? 2. j10", "line 1: move 2 (\"?\")"),
        ("h8 ii9 j10", "line 1: move 2 (\"ii9\")"),
        ("h8 9i j10", "line 1: move 2 (\"9i\")"),
        ("h8 с7 j10", "line 1: move 2 (\"с7\")"),
        ("Black,White\nh8,i9\n,k11", "line 3: White is named where Black is to move"),
        ("Black: h8 j10 k11\nWhite: h9 i9", "line 2: some moves have their colour named"),
        (
            "5.1,3.5,1.4,0.2,setosa\n4.9,3.0,1.4,0.2,setosa",
            "the file holds no game in a known format",
        ),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", "the file holds no game in a known format"),
        ("18,29,90\n19,88,90", "the file holds no game in a known format"),
    ] {
        let found = read(text).map(|file| games(&file)).unwrap_err().to_string();
        assert!(found.starts_with(fault), "{text}: {found}");
    }
    assert_eq!(Board::from_moves(Rules::GOMOKU, "1. h8 3. i9").unwrap_err().number, 2);
}

#[test]
fn an_option_settles_each_doubt() {
    let plain = ReadOptions::default;
    for (text, options, expected) in [
        ("h8 i9 j10\nk11 g7", plain().with_lines(Lines::OneGame), "h8i9j10k11g7"),
        ("h8 i9\nj10 k11", plain().with_lines(Lines::GameEach), "h8i9 j10k11"),
        ("6 6\n7 7\n5 6", plain().with_pairs(Pairs::RowAndColumn), "f6g7f5"),
        ("7,7 8,6", plain().with_pairs(Pairs::Protocol).with_size(15, 15), "h8i9"),
        ("(0, 0) (1, 1)", plain().with_pairs(Pairs::Offsets).with_size(15, 15), "h8i7"),
    ] {
        let file = read_with(text, &options).unwrap();
        assert_eq!((games(&file).as_str(), notes(&file)), (expected, vec![]), "{text}");
    }
}

#[test]
fn solve_reads_a_whole_line_or_says_what_it_leaves() {
    let run = inarow("solve --weak", "1. 4 2. 4\n4 4 5 5\n4455,2\n4455 1 12 30\n445 532\n2. 4\n");
    assert_eq!(run.out, "44 1\n4455 1\n4455 1\n4455 1\n445 1\n");
    assert!(run.err.contains("line 5: \"532\" was ignored"), "{}", run.err);
    assert!(run.status == 2 && run.err.contains("line 6: move 1 is missing"), "{}", run.err);
}

/// A game that starts in the centre, as nearly all do, and does not end.
fn random_game(rules: Rules, random: &mut Random) -> Vec<String> {
    let mut board = Board::new(rules);
    let first = if rules.has_gravity() { board.landing(6).unwrap() } else { rules.centre() };
    board.play(first).unwrap();
    for _ in 0..random.random_range(3..30) {
        let mut points: Vec<Point> = board.legal_moves();
        points.retain(|&point| !board.completes_line(point, board.turn()));
        points.choose(random).into_iter().for_each(|&point| board.play(point).unwrap());
    }
    board.moves().iter().map(|&played| rules.format_move(played)).collect()
}

/// One person's habits.
struct Style {
    separator: &'static str,
    /// How many moves a number counts, and what follows it.
    numbering: Option<(usize, &'static str)>,
    /// The chance of a line break between two words, in percent.
    wrapping: u32,
    has_signs: bool,
    has_remarks: bool,
    result: &'static str,
    is_upper_case: bool,
    is_full_width: bool,
}

impl Style {
    fn random(has_points: bool, random: &mut Random) -> Style {
        let number_ends: &[&str] =
            if has_points { &[". ", ".", ") ", ": ", ".\t", " "] } else { &[". ", ") ", ".\t"] };
        let numbering = random
            .random_bool(0.6)
            .then(|| (random.random_range(1..=2), *number_ends.choose(random).unwrap()));
        let separators: &[&str] = if numbering.is_some() {
            &[" ", "  ", "\t", ", ", "; "]
        } else {
            &["", " ", "\t", ",", ", ", ";", "_", " - ", "|"]
        };
        Style {
            separator: separators.choose(random).unwrap(),
            numbering,
            wrapping: if numbering.is_some() { *[0, 10, 50].choose(random).unwrap() } else { 0 },
            has_signs: has_points && random.random(),
            has_remarks: has_points && random.random(),
            result: [
                "",
                "",
                " 1-0",
                " 0-1",
                " 1/2-1/2",
                " B+R",
                "\nW+T",
                " *",
                " White resigns",
                " resign",
                " 和棋",
            ]
            .choose(random)
            .unwrap(),
            is_upper_case: random.random(),
            is_full_width: random.random_bool(0.2),
        }
    }

    fn write(&self, moves: &[String], random: &mut Random) -> String {
        let mut text = String::new();
        for (index, played) in moves.iter().enumerate() {
            if index > 0 {
                text += if random.random_ratio(self.wrapping, 100) { "\n" } else { self.separator };
            }
            if let Some((per_number, end)) =
                self.numbering.filter(|&(per_number, _)| index % per_number == 0)
            {
                text += &format!("{}{end}", index / per_number + 1);
                if end.starts_with('.') && random.random_ratio(self.wrapping, 300) {
                    text.push('\n');
                }
            }
            text += played;
            if self.has_signs {
                text += ["", "", "!", "?", "!?", "??"].choose(random).unwrap();
            }
            if self.has_remarks && random.random_bool(0.2) {
                text += [" (centre)", " {a good move}", " (0:12)", "(好)"].choose(random).unwrap();
            }
        }
        text += self.result;
        let text = if self.is_upper_case { text.to_uppercase() } else { text };
        let widen = |letter: char| match letter {
            '!'..='~' if self.is_full_width => char::from_u32(letter as u32 + 0xfee0).unwrap(),
            _ => letter,
        };
        text.chars().map(widen).collect()
    }
}

/// A spreadsheet with a game, a round or a move in each row, and columns in any order.
fn table(games: &[Vec<String>], random: &mut Random) -> String {
    let mut columns: Vec<(&str, Vec<String>)> = Vec::new();
    let rows = match (games, random.random()) {
        ([game], true) => {
            let side = |first: usize| game.iter().skip(first).step_by(2).cloned().collect();
            columns.extend([("Black", side(0)), ("White", side(1))]);
            game.len().div_ceil(2)
        }
        ([game], false) => {
            columns.push(("Move", game.clone()));
            game.len()
        }
        _ => {
            columns.push(("Moves", games.iter().map(|game| game.concat()).collect()));
            games.len()
        }
    };
    for name in ["Score", "Seconds"].sample(random, 1) {
        let values = (0..rows).map(|_| random.random_range(-9..10).to_string()).collect();
        columns.insert(random.random_range(0..=columns.len()), (name, values));
    }
    if random.random() {
        columns.insert(0, ("No", (1..=rows).map(|row| row.to_string()).collect()));
    }
    let (delimiter, quote) =
        (*[",", ";", "\t"].choose(random).unwrap(), *["", "\""].choose(random).unwrap());
    type Column<'a> = (&'a str, Vec<String>);
    let row = |cell: &dyn Fn(&Column) -> String| {
        columns
            .iter()
            .map(|column| format!("{quote}{}{quote}", cell(column)))
            .collect::<Vec<_>>()
            .join(delimiter)
            + "\r\n"
    };
    let header = row(&|column| column.0.to_owned());
    header
        + &(0..rows)
            .map(|index| row(&|column| column.1.get(index).cloned().unwrap_or_default()))
            .collect::<String>()
}

/// Some games, and a text of them.
fn random_text(seed: u64) -> (Vec<Vec<String>>, String) {
    let random = &mut random(seed);
    let rules = *[Rules::GOMOKU, Rules::GOMOKU, Rules::CONNECT4].choose(random).unwrap();
    let games: Vec<Vec<String>> =
        (0..random.random_range(1..4)).map(|_| random_game(rules, random)).collect();
    if random.random_bool(0.25) {
        let text = table(&games, random);
        return (games, text);
    }
    let style = Style::random(!rules.has_gravity(), random);
    let title = *["", "", "Club night\n", "# exported\n\n", "Ann v Bo, 2026-01-05\n"]
        .choose(random)
        .unwrap();
    let gap = *["\n", "\n\n", "\r\n"].choose(random).unwrap();
    let text =
        games.iter().map(|game| format!("{title}{}{gap}", style.write(game, random))).collect();
    (games, text)
}

fn joined(games: &[Vec<String>]) -> String {
    games.iter().map(|game| game.concat()).collect::<Vec<_>>().join(" ")
}

#[test]
fn random_games_in_random_layouts_are_read_whole() {
    for seed in 0..6000 {
        let (expected, text) = random_text(seed);
        let file = read(&text).unwrap_or_else(|cause| panic!("seed {seed}: {cause}\n{text}"));
        assert_eq!(games(&file), joined(&expected), "seed {seed}:\n{text}");
    }
}

/// The points in a text, found without the reader.
fn points_in(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let point_at = |start: usize| {
        let digits: String =
            letters[start + 1..].iter().take_while(|letter| letter.is_ascii_digit()).collect();
        let is_word_start = start == 0 || !letters[start - 1].is_alphabetic();
        Some(
            format!("{}{digits}", letters[start])
                .parse::<Point>()
                .ok()
                .filter(|_| is_word_start)?
                .to_string(),
        )
    };
    (0..letters.len()).filter_map(point_at).collect()
}

#[test]
fn however_a_text_is_mangled_its_points_are_played_or_there_is_a_message() {
    const PIECES: [&str; 30] = [
        " ", "\n", "\n\n", "\t", ",", ";", ".", "(", ")", "{", "#", "\"", ":", "=", "1", "0",
        "12.", "--", "?", " word ", "Black", " white ", " 1-0 ", " resign ", " k3 ", "[", "]",
        "//", "é", "Moves: ",
    ];
    let mut silent = 0;
    for seed in 0..20_000 {
        let (text, random) = (random_text(seed / 8).1, &mut random(seed));
        let mut letters: Vec<String> = text.chars().map(String::from).collect();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..letters.len());
            match random.random_range(0..8) {
                0 => letters[at..].shuffle(random),
                1 | 2 => letters[at].clear(),
                _ => letters[at] += PIECES.choose(random).unwrap(),
            }
        }
        let text = letters.concat();
        let Ok(file) = read(&text) else { continue };
        let is_silent = file.remarks().is_empty() && file.games().iter().all(Result::is_ok);
        // The reader also takes `h-8` and `h 8` for points.
        let is_lone_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        let is_plain = text.is_ascii() && !words.any(is_lone_letter);
        if is_silent && is_plain && !file.games()[0].as_ref().unwrap().rules().has_gravity() {
            assert_eq!(points_in(&games(&file)), points_in(&text), "seed {seed}:\n{text}");
            silent += 1;
        }
    }
    assert!(silent > 500, "{silent}");
}
