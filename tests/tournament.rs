//! Renju's opening rules and Swap1, the files that keep them, and fouls that nobody claimed.

use std::collections::BTreeSet;

use ai::{Grade, Level};
use rules::{
    Action, Board, Collection, Export, Game, MoveError, NodeId, Opening, ReadOptions, Record,
    Rules, Seat, Stone, Variant,
};

use crate::support::{board, engine, inarow, inarow_at, nodes, point};

const WITH_OFFERS: [Opening; 4] =
    [Opening::Rif, Opening::Yamaguchi, Opening::Soosyrv8, Opening::Taraguchi10];
const FOUL: &str = "(;GM[4]SZ[15]RU[Renju];B[hh];W[ao];B[ih];W[am];B[jg];W[ck];B[jf];W[bi];B[jh];W[kh];B[ji];W[jj];B[je])";
const OFFERS: &str = r#"<database><rules><rule id="1" name="Taraguchi-10"/></rules><games>
<game id="1" rule="1" bresult="0.5" alt="j8,j9,h9" swap="+-+-"><move>h8 i9 i7 g9 k10 j8 h10 k7</move></game></games></database>"#;

fn rules(opening: Opening) -> Rules {
    Rules::RENJU.with_opening(opening).unwrap()
}

/// Each step is `A:` or `B:` for the player who has to make it, and then the step. `+` marks an offer.
fn played(opening: Opening, steps: &str) -> Game {
    let mut game = Game::new(rules(opening));
    for step in steps.split_whitespace() {
        let (player, word) = step.split_once(':').unwrap();
        let seat = if player == "A" { Seat::First } else { Seat::Second };
        assert_eq!(game.prompt().unwrap().seat, seat, "{step} in {steps}");
        let action = match word {
            "black" => Action::Take(Stone::Black),
            "white" => Action::Take(Stone::White),
            _ if word.starts_with('+') => Action::Offer(point(&word[1..])),
            _ => word.parse().map(Action::Announce).unwrap_or_else(|_| Action::Place(point(word))),
        };
        game.act(action).unwrap_or_else(|cause| panic!("{step} in {steps}: {cause}"));
    }
    game
}

fn read(text: &str, options: &ReadOptions) -> Record {
    Collection::read(text.as_bytes(), options).unwrap().into_games().remove(0).unwrap()
}

#[test]
fn each_rule_has_the_players_act_as_its_text_says() {
    let ten = "A:+a1 A:+a2 A:+a3 A:+a4 A:+a5 A:+a6 A:+a7 A:+a8 A:+a9 A:+a10";
    for (opening, steps, black) in [
        (Opening::Rif, "A:h8 A:h9 A:i9 B:g7 A:+i8 A:+a1 B:a1 B:b2", Seat::First),
        (Opening::Rif, "A:h8 A:h9 A:i9 B:black A:g7 B:+i8 B:+a1 A:i8 A:b2", Seat::Second),
        (
            Opening::Yamaguchi,
            "A:h8 A:i9 A:j10 A:3 B:black A:a1 B:+a2 B:+a3 B:+a4 A:a3 A:b2",
            Seat::Second,
        ),
        (
            Opening::Soosyrv8,
            "A:h8 A:h9 A:i9 B:white B:g7 B:1 A:white B:+i8 A:i8 A:b2",
            Seat::Second,
        ),
        (Opening::Soosyrv8, "A:h8 A:h9 A:i9 B:black A:g7 A:2 B:+i8 B:+j8 A:j8 A:b2", Seat::Second),
        (
            Opening::Taraguchi10,
            "A:h8 B:black A:h9 B:white A:i9 B:black A:e5 B:white A:l12 B:black A:a1",
            Seat::Second,
        ),
        (Opening::Taraguchi10, &format!("A:h8 B:h9 A:i9 B:k11 A:10 {ten} B:a4 B:b2"), Seat::First),
        (Opening::Swap1, "A:b2 B:black A:h8", Seat::Second),
        (Opening::Swap1, "A:b2 B:h8", Seat::First),
    ] {
        let game = played(opening, steps);
        let prompt = game.prompt().unwrap();
        assert_eq!((prompt.is_opening, prompt.seat), (false, black), "{steps}");
        assert_eq!(game.stone_of(black), Some(Stone::Black), "{steps}");

        let record = Record::from(&game);
        assert!(record.to_json().contains("\"version\": 4"));
        for export in [Export::json([&record]), Export::sgf([&record])] {
            assert_eq!(
                read(export.text(), &ReadOptions::default()).game(),
                game,
                "{}",
                export.text()
            );
        }
    }
}

#[test]
fn stones_keep_to_their_squares() {
    for (opening, steps, outside, side) in [
        (Opening::Rif, "A:h8", "h10", 3),
        (Opening::Soosyrv8, "A:h8 A:h9", "k8", 5),
        (Opening::Taraguchi10, "A:h8 B:h9 A:i9", "l8", 7),
        (Opening::Taraguchi10, "A:h8 B:h9 A:i9 B:k8", "m8", 9),
    ] {
        assert_eq!(played(opening, steps).act(point(outside)), Err(MoveError::NotCentral(side)));
    }
    assert!(Rules::GOMOKU.with_opening(Opening::Rif).is_err());
}

#[test]
fn offers_of_one_shape_count_as_one_even_when_it_is_shifted() {
    let mut game = played(Opening::Rif, "A:h8 A:h9 A:h7 B:h6");
    assert_eq!(game.act(point("g7")), Err(MoveError::ChoiceFirst));
    game.act(Action::Offer(point("g7"))).unwrap();
    for twin in ["g8", "i7", "i8"] {
        assert_eq!(
            game.act(Action::Offer(point(twin))),
            Err(MoveError::SameShape(point(twin), point("g7")))
        );
    }
    assert_eq!(game.act(Action::Offer(point("g7"))), Err(MoveError::OfferedTwice(point("g7"))));
    game.act(Action::Offer(point("g9"))).unwrap();
    assert_eq!(game.act(point("i9")), Err(MoveError::NotOffered(point("i9"))));
}

#[test]
fn every_standard_opening_has_one_of_26_names_however_it_is_turned() {
    let start = board(rules(Opening::Rif), "h8");
    let mut seen = BTreeSet::new();
    for second in start.legal_moves() {
        for third in start.after_moves(&second.to_string()).unwrap().legal_moves() {
            let end = board(Rules::RENJU, &format!("h8{second}{third}"));
            seen.insert((end.canonical_key(), end.named_opening().unwrap().code()));
        }
    }
    assert_eq!(seen.len(), 26);
    assert_eq!(seen.iter().map(|(_, code)| code).collect::<BTreeSet<_>>().len(), 26);
    assert_eq!(board(Rules::RENJU, "h8i9i7a1").named_opening().unwrap().to_string(), "I7 Hogetsu");
    assert_eq!(board(Rules::RENJU, "h8h10h9").named_opening(), None);
}

#[test]
fn a_bare_list_of_moves_is_a_game_under_any_rule() {
    for opening in WITH_OFFERS {
        let end = board(rules(opening), "h8h9i9g7a1b2");
        let record = Record::from(&Game::from(end.clone()));
        assert_eq!(*record.game().board(), end);
        assert_eq!(Record::from_json(record.to_json().as_bytes()).unwrap(), record);
    }
}

#[test]
fn the_engine_plays_every_role_and_varies() {
    for opening in WITH_OFFERS.into_iter().chain([Opening::Swap1]) {
        let mut positions = BTreeSet::new();
        // Only a handful of first stones are even, so a few games may well repeat one.
        let (games, least) = if opening == Opening::Swap1 { (12, 4) } else { (4, 3) };
        for seed in 0..games {
            let mut game = Game::new(rules(opening));
            let level = if seed == 0 { Level::new(1).unwrap() } else { Level::MAX };
            while game.prompt().unwrap().is_opening {
                let action = engine(seed).act(&game, level, &nodes(6000)).unwrap();
                assert_ne!(action, Action::Waive);
                game.act(action).unwrap_or_else(|cause| panic!("{cause}: {action:?} in {game:?}"));
            }
            positions.insert(game.board().canonical_key());
        }
        assert!(positions.len() >= least, "{opening}");
    }
}

#[test]
fn white_does_not_keep_the_offer_that_makes_an_open_three() {
    let game = played(Opening::Rif, "A:h8 A:i9 A:i8 B:a15 A:+j8 A:+o1");
    assert_eq!(engine(0).act(&game, Level::MAX, &nodes(20_000)), Some(Action::Place(point("o1"))));
}

#[test]
fn the_terminal_guides_two_people_through_soosyrv() {
    let typed = "h8\nh11\nh9\nh7\nstay\nh6\n9\n2\nswap\ng7\ni8\nundo\ng7\noffer g9\nj9\ng9\n";
    inarow("play --opening soosyrv8 --two-players --first 1", typed)
        .says("This stone goes inside the central 3x3 square")
        .says(" 9  .  .  .  .  .  .  +  +  +  .")
        .says("The opening is Shogetsu (D8).")
        .says("from 1 to 8")
        .says("Player 2 to choose")
        .says("Player 1 takes White")
        .says("i8 makes the same shape as g7")
        .says("<5>")
        .says("j9 is not one of the offered fifth moves")
        .says("Black plays g9");
}

#[test]
fn the_offers_of_another_programs_file_are_shown_and_never_recommended() {
    let record = read(OFFERS, &ReadOptions::default());
    assert_eq!(record.offers(NodeId::ROOT), ["k10", "j8", "j9", "h9"].map(point));
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("offers.rif");
    std::fs::write(&file, OFFERS).unwrap();
    inarow_at(home.path(), &format!("study {}", file.display()), "first\nnext 4\n")
        .says("Black offered k10, j8, j9, h9")
        .says("swapped colours (+-+-)");

    let fifth = |offers: &[rules::Point]| {
        let mut review = engine(0).review(record.game().board(), &nodes(300_000));
        review.heed_offers(record.game().board(), offers);
        review.of_ply(5).unwrap().clone()
    };
    assert!(fifth(&[]).grade() > Grade::Good);
    assert_eq!(
        (fifth(&record.offers(NodeId::ROOT)).grade(), fifth(&[point("k10"), point("j8")]).best()),
        (Grade::Good, None)
    );
    let json =
        inarow_at(home.path(), &format!("review {} --json --nodes 300000", file.display()), "")
            .json();
    assert_eq!(json["moves"][4]["grade"], "good");
}

#[test]
fn a_foul_that_nobody_claimed_stays_renju_and_the_review_names_it() {
    let told = ReadOptions::default().with_rules(Rules::RENJU);
    for record in [read(FOUL, &ReadOptions::default()), read("h8a1i8a3j9c5j10b7j8k8j7j6j11", &told)]
    {
        assert_eq!(record.rules().variant(), Variant::Renju);
        let end: Board = record.game().board().clone();
        assert_eq!(end.outcome().unwrap().winner(), Some(Stone::Black));
        assert_eq!(end.rewound(9), board(record.rules(), "h8a1i8a3j9c5j10b7j8"));
        assert_eq!(end.rewound(9).outcome().unwrap().winner(), Some(Stone::White));
        for export in [Export::json([&record]), Export::sgf([&record])] {
            assert_eq!(read(export.text(), &ReadOptions::default()), record);
        }
        let review = engine(0).review(&end, &nodes(300_000));
        let reason = review.of_ply(9).unwrap().reason().unwrap().to_string();
        assert!(
            reason.starts_with("j8 is a foul") && reason.contains("could have claimed"),
            "{reason}"
        );
    }
    assert!(Board::from_moves(Rules::RENJU, "h8a1i8a3j9c5j10b7j8k8").is_err());
}
