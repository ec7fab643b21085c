//! Changes to the shape of the tree that can be taken back.

use super::{EditError, Node, NodeId, Notes, Record};
use crate::game::{Action, Game};

/// A node and all that followed it, which [`Record::cut`] took out of a tree.
#[derive(Clone, Debug)]
pub struct Branch {
    parent: NodeId,
    /// The game at the parent, after which the branch is known to be legal.
    before: Game,
    /// How many elder siblings it had.
    rank: usize,
    /// The first is the one that was cut.
    nodes: Vec<(NodeId, Node)>,
    notes: Vec<(NodeId, Notes)>,
}

impl Record {
    /// Like [`remove`](Record::remove), and returns what [`restore`](Record::restore) can put back.
    ///
    /// # Errors
    ///
    /// If the node is unknown or the root.
    pub fn cut(&mut self, node: NodeId) -> Result<Branch, EditError> {
        let parent = self.parent(node).ok_or(EditError::UnknownNode)?;
        let before = self.game_at(parent).ok_or(EditError::UnknownNode)?;
        let rank = self.children(parent).take_while(|&other| other != node).count();
        let others: Vec<NodeId> = self.children(parent).filter(|&other| other != node).collect();
        self.relink(parent, &others);

        let mut branch = Branch { parent, before, rank, nodes: Vec::new(), notes: Vec::new() };
        let mut doomed = vec![node];
        while let Some(node) = doomed.pop() {
            doomed.extend(self.children(node));
            let removed = Node::new(node, Action::Pass);
            branch.nodes.push((node, std::mem::replace(&mut self.nodes[node.index()], removed)));
            branch.notes.extend(self.notes.remove_entry(&node));
        }
        self.current = self.known(self.current).unwrap_or(parent);
        Ok(branch)
    }

    /// Puts a branch back in its place among its siblings, and returns its first node.
    /// Its nodes have the ids that they had.
    ///
    /// # Errors
    ///
    /// If the branch was not cut from this record, or the node before it is gone.
    pub fn restore(&mut self, branch: Branch) -> Result<NodeId, EditError> {
        let game = self.game_at(branch.parent).ok_or(EditError::UnknownNode)?;
        let is_same_place =
            game.board() == branch.before.board() && game.played() == branch.before.played();
        let is_vacant = |&(id, _): &(NodeId, Node)| {
            self.nodes.get(id.index()).is_some_and(|node| node.parent == id)
        };
        if !is_same_place || !branch.nodes.iter().all(is_vacant) {
            return Err(EditError::OtherGame);
        }
        let first = branch.nodes[0].0;
        for (id, node) in branch.nodes {
            self.nodes[id.index()] = node;
        }
        self.notes.extend(branch.notes);
        self.link(branch.parent, first);
        self.reorder(first, branch.rank)?;
        Ok(first)
    }

    /// Moves a node to this place among its siblings, from 0, or to the last if there are fewer.
    ///
    /// # Errors
    ///
    /// If the node is unknown or the root.
    pub fn reorder(&mut self, node: NodeId, rank: usize) -> Result<(), EditError> {
        let parent = self.parent(node).ok_or(EditError::UnknownNode)?;
        let mut children: Vec<NodeId> =
            self.children(parent).filter(|&other| other != node).collect();
        children.insert(rank.min(children.len()), node);
        self.relink(parent, &children);
        Ok(())
    }
}
