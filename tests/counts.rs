//! The published numbers of positions and games, by enumeration.

use std::collections::{BTreeSet, HashMap};

use rules::{Board, Rules};

use crate::support::sized;

/// Each distinct position after some number of moves, and the number of ways to reach it.
type Layer = HashMap<u128, (Board, u64)>;

fn code(board: &Board, place: impl Fn(usize, usize) -> usize) -> u128 {
    board
        .stones()
        .map(|(at, stone)| (1 + stone.index() as u128) << (2 * place(at.column(), at.row())))
        .sum()
}

fn layers(rules: Rules) -> impl Iterator<Item = Layer> {
    std::iter::successors(Some(Layer::from([(0, (Board::new(rules), 1))])), move |layer| {
        let mut next = Layer::new();
        for (board, ways) in layer.values() {
            for point in board.legal_moves() {
                let mut child = board.clone();
                child.play(point).unwrap();
                let key = code(&child, |column, row| row * rules.width() + column);
                next.entry(key).or_insert((child, 0)).1 += ways;
            }
        }
        (!next.is_empty()).then_some(next)
    })
}

/// 0 for a first-player win, 1 for a second-player win and 2 for a draw.
fn result(board: &Board) -> Option<usize> {
    Some(board.outcome()?.winner().map_or(2, |winner| winner.index()))
}

#[test]
fn whole_games() {
    for (rules, expected) in [
        (Rules::TICTACTOE, (5_478, 958, [131_184, 77_904, 46_080])),
        (sized(Rules::TICTACTOE, 4, 3, 3), (111_973, 32_410, [79_797_600, 56_875_968, 14_515_200])),
        (sized(Rules::CONNECT4, 4, 3, 4), (12_031, 996, [6_912, 7_296, 342_024])),
        (sized(Rules::CONNECT4, 4, 4, 4), (161_029, 26_740, [8_768_620, 8_543_744, 30_670_176])),
    ] {
        let (mut positions, mut finished, mut games) = (0, 0, [0; 3]);
        for (board, ways) in layers(rules).flat_map(Layer::into_values) {
            positions += 1;
            if let Some(result) = result(&board) {
                finished += 1;
                games[result] += ways;
            }
        }
        assert_eq!((positions, finished, games), expected, "{rules}");
    }
}

#[test]
fn ply_by_ply() {
    let check = |rules, sequences: &[u64], positions: &[usize]| {
        let counted: (Vec<u64>, Vec<usize>) = layers(rules)
            .skip(1)
            .take(positions.len())
            .map(|layer| (layer.values().map(|(_, ways)| ways).sum::<u64>(), layer.len()))
            .unzip();
        assert_eq!(counted, (sequences.to_vec(), positions.to_vec()));
    };
    check(
        Rules::TICTACTOE,
        &[9, 72, 504, 3024, 15120, 54720, 148_176, 200_448, 127_872],
        &[9, 72, 252, 756, 1260, 1520, 1140, 390, 78],
    );
    check(
        Rules::CONNECT4,
        &[7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234],
        &[7, 49, 238, 1120, 4263, 16422, 54859, 184_275],
    );
}

#[test]
fn tic_tac_toe_up_to_symmetry() {
    let mut classes = BTreeSet::new();
    for (board, _) in layers(Rules::TICTACTOE).flat_map(Layer::into_values) {
        let images = (0..8).map(|symmetry| {
            code(&board, |column, row| {
                let x = if symmetry & 1 == 0 { column } else { 2 - column };
                let y = if symmetry & 2 == 0 { row } else { 2 - row };
                if symmetry & 4 == 0 { 3 * x + y } else { 3 * y + x }
            })
        });
        classes.insert((images.min(), result(&board)));
    }
    let finished =
        [0, 1, 2].map(|wanted| classes.iter().filter(|class| class.1 == Some(wanted)).count());
    assert_eq!((classes.len(), finished), (765, [91, 44, 3]));
}
