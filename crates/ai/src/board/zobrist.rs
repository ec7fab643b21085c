//! Zobrist hashing: random numbers whose exclusive or identifies a position.

use rules::{Board, Stone};

use crate::board::position::Cell;

const TURN: u64 = mix(1 << 20);

static STONES: [[u64; Cell::COUNT]; 2] = {
    let mut keys = [[0; Cell::COUNT]; 2];
    let mut index = 0;
    while index < 2 * Cell::COUNT {
        keys[index / Cell::COUNT][index % Cell::COUNT] = mix(index as u64);
        index += 1;
    }
    keys[0][Cell::PASS.index()] = 0;
    keys[1][Cell::PASS.index()] = 0;
    keys
};

/// What a move changes: its stone and the turn.
pub(crate) fn of_move(stone: Stone, cell: Cell) -> u64 {
    STONES[stone.index()][cell.index()] ^ TURN
}

/// What so many passes in a row change, since a second ends the game.
pub(crate) fn of_passes(count: u8) -> u64 {
    u64::from(count).wrapping_mul(const { mix(1 << 21) })
}

/// The rules are part of the key, so one table can serve every game.
pub(crate) fn of_board(board: &Board) -> u64 {
    let rules = board.rules();
    let facts = [
        rules.width(),
        rules.height(),
        rules.connect(),
        usize::from(rules.has_gravity()),
        rules.variant() as usize | usize::from(rules.has_passes()) << 4,
    ];
    let mut code = 1;
    for fact in facts {
        code = code << 8 | fact as u64;
    }
    let mut key = mix(code);
    if board.turn() == Stone::White {
        key ^= TURN;
    }
    for (point, stone) in board.stones() {
        key ^= STONES[stone.index()][Cell::from(point).index()];
    }
    key
}

/// The SplitMix64 finaliser, which unlike a generator from a crate runs at compile time.
const fn mix(number: u64) -> u64 {
    let mut bits = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
