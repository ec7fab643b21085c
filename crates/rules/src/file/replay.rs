//! Checks a tree that came from a file, by playing every line of it.

use super::error::Cause;
use crate::{Action, Board, Game, MoveError, NodeId, Record, SetupError};

/// An illegal node.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) node: NodeId,
    /// The number of actions up to it.
    pub(super) depth: usize,
    reason: Reason,
}

#[derive(Clone, Debug)]
enum Reason {
    Move(MoveError),
    Setup(SetupError),
}

/// The illegal nodes of a tree. What follows one is not looked at.
#[derive(Default)]
pub(super) struct Faults {
    pub(super) first: Option<Fault>,
    pub(super) nodes: Vec<NodeId>,
    /// Whether any is a move after the end of the game.
    pub(super) go_past_the_end: bool,
}

impl Fault {
    pub(super) fn is_past_the_end(&self) -> bool {
        matches!(self.reason, Reason::Move(MoveError::GameOver))
    }

    /// What is wrong, where the file calls the node by this number.
    pub(super) fn cause(&self, number: usize) -> Cause {
        match self.reason.clone() {
            Reason::Move(reason) => Cause::IllegalMove { number, reason },
            Reason::Setup(reason) => Cause::IllegalSetUp { number, reason },
        }
    }
}

/// A game on the way to the node that is being checked, and the depth at which it starts.
struct Stretch {
    game: Game,
    depth: usize,
}

pub(super) fn faults(record: &Record, start: Board) -> Faults {
    let mut stretches = vec![Stretch { game: Game::from(start), depth: 0 }];
    let mut faults = Faults::default();
    let mut next = record.walk().next();
    while let Some((node, depth)) = next {
        let played = play(record, node, depth, &mut stretches);
        let child = record.children(node).next().filter(|_| played.is_ok());
        if let Err(reason) = played {
            let fault = Fault { node, depth, reason };
            faults.go_past_the_end |= fault.is_past_the_end();
            faults.nodes.push(node);
            faults.first.get_or_insert(fault);
        }
        next = child.map(|child| (child, depth + 1)).or_else(|| record.after_branch(node, depth));
    }
    faults
}

fn play(
    record: &Record,
    node: NodeId,
    depth: usize,
    stretches: &mut Vec<Stretch>,
) -> Result<(), Reason> {
    while stretches.pop_if(|stretch| stretch.depth >= depth).is_some() {}
    let stretch = stretches.last_mut().expect("the root's stretch is above every node");
    stretch.game.seek(depth - 1 - stretch.depth);
    let action = record.nodes[node.index()].action;
    if action != Action::SetUp {
        return stretch.game.act(action).map_err(Reason::Move);
    }
    let game = record.set_up(node, stretch.game.board()).map_err(Reason::Setup)?;
    stretches.push(Stretch { game, depth });
    Ok(())
}
