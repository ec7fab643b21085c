//! Points, boards and records, turned and reflected.

use rules::Symmetry::{
    FlipAntiDiagonal, FlipDiagonal, FlipHorizontal, FlipVertical, Identity, Rotate90, Rotate180,
    Rotate270,
};
use rules::{
    Board, Collection, NodeId, Opening, Point, ReadOptions, Record, Rules, Symmetry, SymmetryError,
};

use crate::rule_book::{crowded, many_rules, wander};
use crate::support::{board, point, sized};

fn sgf(text: &str) -> Record {
    Collection::read(text.as_bytes(), &ReadOptions::default()).unwrap().games()[0].clone().unwrap()
}

#[test]
fn each_symmetry_moves_a_point_as_its_name_says() {
    for (symmetry, image) in [
        (Identity, "b1"),
        (FlipHorizontal, "n1"),
        (FlipVertical, "b15"),
        (FlipDiagonal, "a2"),
        (FlipAntiDiagonal, "o14"),
        (Rotate90, "a14"),
        (Rotate180, "n15"),
        (Rotate270, "o2"),
    ] {
        assert_eq!(point("b1").transformed(symmetry, Rules::GOMOKU), Ok(point(image)));
        assert_eq!(point(image).transformed(symmetry.inverse(), Rules::GOMOKU), Ok(point("b1")));
    }
}

#[test]
fn a_game_has_only_the_symmetries_that_keep_its_rules() {
    let of = |rules: Rules| rules.symmetries().collect::<Vec<Symmetry>>();
    let oblong = sized(Rules::GOMOKU, 15, 9, 5);
    let even = sized(Rules::GOMOKU, 20, 20, 5);
    let even_pro = even.with_opening(Opening::Pro).unwrap();
    assert_eq!(of(even), Symmetry::ALL);
    assert_eq!(of(Rules::RENJU.with_opening(Opening::Pro).unwrap()), Symmetry::ALL);
    assert_eq!(of(oblong), [Identity, FlipHorizontal, FlipVertical, Rotate180]);
    assert_eq!(of(sized(Rules::CONNECT4, 7, 7, 4)), [Identity, FlipHorizontal]);
    assert_eq!(of(even_pro), [Identity, FlipDiagonal]);

    for (rules, symmetry, error) in [
        (oblong, Rotate90, SymmetryError::NotSquare),
        (Rules::CONNECT4, Rotate180, SymmetryError::Gravity),
        (even_pro, FlipVertical, SymmetryError::MovesCentre(point("k11"))),
    ] {
        assert_eq!(point("a1").transformed(symmetry, rules), Err(error.clone()));
        assert_eq!(Board::new(rules).transformed(symmetry), Err(error.clone()));
        assert_eq!(Record::new(rules).transformed(symmetry), Err(error));
    }
    let outside = point("a10");
    assert_eq!(outside.transformed(Identity, oblong), Err(SymmetryError::OffBoard(outside)));
}

#[test]
fn the_image_of_a_board_is_the_same_game() {
    let pro = sized(Rules::RENJU, 10, 9, 5).with_opening(Opening::Pro).unwrap();
    let all_rules = many_rules().into_iter().chain([pro]);
    let played = (0..).zip(all_rules).flat_map(|(seed, rules)| wander(rules, seed));
    let set_up = (0..4).map(|seed| crowded(9, 9, seed));
    for board in played.step_by(5).chain(set_up) {
        let rules = board.rules();
        for symmetry in rules.symmetries() {
            let image = board.transformed(symmetry).unwrap();
            let map = |point: Point| point.transformed(symmetry, rules).unwrap();
            for point in rules.points() {
                assert_eq!(image.stone_at(map(point)), board.stone_at(point), "{board:?}");
                assert_eq!(image.is_legal(map(point)), board.is_legal(point), "{board:?}");
            }
            assert_eq!(image.outcome(), board.outcome(), "{board:?}");
            assert_eq!(image.transformed(symmetry.inverse()).unwrap(), board);
        }
    }
}

const STUDY: &str = "(;GM[4]SZ[9]AB[ab]AW[ba]PB[Ann]XF[a1, b3]
    ;B[cb]C[see cb]TR[ab]SQ[aa:bc]LB[ba:aa:x]AR[aa:cb]CR[zz]VW[]ZZ[aa]
    (;W[db];AE[ab]AW[aa:ba];B[ab])(;W[ee]))";

#[test]
fn a_record_turns_with_its_variations_set_up_stones_and_marks() {
    let turned = "(;GM[4]SZ[9]AB[ha]AW[ib]PB[Ann]XF[a9, c8]
        ;B[hc]C[see cb]TR[ha]SQ[ga:ib]LB[ib:aa:x]AR[ia:hc]CR[zz]VW[]ZZ[aa]
        (;W[hd];AE[ha]AW[ia:ib];B[ha])(;W[ee]))";
    assert_eq!(sgf(STUDY).transformed(Rotate90).unwrap(), sgf(turned));
}

#[test]
fn each_node_of_a_turned_record_has_the_turned_board() {
    let mut with_gap = sgf(STUDY);
    with_gap.remove(with_gap.walk().last().unwrap().0).unwrap();
    let oblong = sgf(&STUDY.replace("SZ[9]", "SZ[11:6]"));
    let falling = Record::from(&board(Rules::CONNECT4, "1123").into());
    for record in [sgf(STUDY), with_gap, oblong, falling] {
        for symmetry in record.rules().symmetries() {
            let image = record.transformed(symmetry).unwrap();
            for node in record.walk().map(|(node, _)| node).chain([NodeId::ROOT]) {
                let expected = record.game_at(node).unwrap().board().transformed(symmetry);
                assert_eq!(image.game_at(node).unwrap().board(), &expected.unwrap());
            }
            assert_eq!(image.transformed(symmetry.inverse()).unwrap(), record);
        }
    }
}
