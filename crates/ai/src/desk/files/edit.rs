//! One change to a tree, as plain data that can be stored and made again.

use rules::{Action, Branch, EditError, NodeId, Record};
use serde::{Deserialize, Serialize};

use crate::desk::action_names::{action_named, name_of};

/// A node, by the actions that lead to it: `h8 i9`. Where siblings have the same action, the
/// second is `i9#2`. Unlike a node's id, it means the same whenever the file is read again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::desk) struct Route(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
pub(in crate::desk) enum Edit {
    Add {
        at: Route,
        #[serde(rename = "move")]
        action: String,
    },
    Comment {
        at: Route,
        text: String,
    },
    Delete {
        at: Route,
    },
    Promote {
        at: Route,
    },
}

/// What it takes to undo an edit.
#[derive(Debug)]
pub(in crate::desk) enum Undo {
    Remove(NodeId),
    Comment(NodeId, String),
    Restore(Box<Branch>),
    /// The promoted node first, and its ancestors, each with its place among its siblings.
    Reorder(Vec<(NodeId, usize)>),
}

/// The node and its ancestors below the root, each with its parent.
fn ancestry(record: &Record, node: NodeId) -> impl Iterator<Item = (NodeId, NodeId)> {
    let nodes = std::iter::successors(Some(node), |&node| record.parent(node));
    nodes.filter_map(|node| Some((node, record.parent(node)?)))
}

impl Route {
    pub(in crate::desk) fn to(record: &Record, node: NodeId) -> Route {
        let step = |(node, parent): (NodeId, NodeId)| {
            let action = record.action(node)?;
            let elders = record.children(parent).take_while(|&elder| elder != node);
            Some(match elders.filter(|&elder| record.action(elder) == Some(action)).count() {
                0 => name_of(action),
                alike => format!("{}#{}", name_of(action), alike + 1),
            })
        };
        let mut steps: Vec<String> = ancestry(record, node).filter_map(step).collect();
        steps.reverse();
        Route(steps.join(" "))
    }

    pub(in crate::desk) fn find(&self, record: &Record) -> Result<NodeId, EditError> {
        let step = |parent: NodeId, step: &str| {
            let (name, number) = step.split_once('#').unwrap_or((step, "1"));
            let action = action_named(name)?;
            let mut alike =
                record.children(parent).filter(|&child| record.action(child) == Some(action));
            alike.nth(number.parse::<usize>().ok()?.checked_sub(1)?)
        };
        self.0.split_whitespace().try_fold(NodeId::ROOT, step).ok_or(EditError::UnknownNode)
    }
}

impl Edit {
    pub(in crate::desk) fn add(at: Route, action: Action) -> Edit {
        Edit::Add { at, action: name_of(action) }
    }

    /// Makes the change, and leaves the record at its place.
    pub(in crate::desk) fn apply(&self, record: &mut Record) -> Result<Undo, EditError> {
        let (Edit::Add { at, .. }
        | Edit::Comment { at, .. }
        | Edit::Delete { at }
        | Edit::Promote { at }) = self;
        let node = at.find(record)?;
        record.set_current(node)?;
        match self {
            Edit::Add { action, .. } => {
                let added =
                    record.add(node, action_named(action).ok_or(EditError::UnknownNode)?)?;
                record.set_current(added)?;
                Ok(Undo::Remove(added))
            }
            Edit::Comment { text, .. } => {
                let old = record.comment(node).to_owned();
                record.set_comment(node, text)?;
                Ok(Undo::Comment(node, old))
            }
            Edit::Delete { .. } => Ok(Undo::Restore(Box::new(record.cut(node)?))),
            Edit::Promote { .. } => {
                let rank = |(node, parent): (NodeId, NodeId)| {
                    (node, record.children(parent).take_while(|&elder| elder != node).count())
                };
                let ranks = ancestry(record, node).map(rank).collect();
                record.promote(node)?;
                Ok(Undo::Reorder(ranks))
            }
        }
    }
}

impl Undo {
    /// Takes the latest edit of the record back, and leaves the record at its place.
    pub(in crate::desk) fn apply(self, record: &mut Record) -> Result<(), EditError> {
        let place = match self {
            Undo::Remove(node) => {
                let parent = record.parent(node).ok_or(EditError::UnknownNode)?;
                record.remove(node)?;
                parent
            }
            Undo::Comment(node, text) => {
                record.set_comment(node, &text)?;
                node
            }
            Undo::Restore(branch) => record.restore(*branch)?,
            Undo::Reorder(ranks) => {
                ranks.iter().try_for_each(|&(node, rank)| record.reorder(node, rank))?;
                ranks.first().map_or(NodeId::ROOT, |&(node, _)| node)
            }
        };
        record.set_current(place)
    }
}
