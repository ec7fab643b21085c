mod json;

use std::collections::BTreeMap;

use crate::{Action, Board, Game, MoveError, Rules, Stone};

pub use self::json::ReadError;

/// A game as it is kept: a tree of actions with comments, the players' names
/// and the place where play stands.
///
/// The first child of each node continues the main line. Every action in the tree is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Board,
    /// A parent comes before its children. Nothing recurses, so any depth is safe.
    nodes: Vec<Node>,
    current: NodeId,
    names: [String; 2],
    tags: BTreeMap<String, String>,
}

/// A position in a [`Record`]'s tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: NodeId = NodeId(0);
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    /// The parent, and the action that leads here from it. The root has none.
    origin: Option<(NodeId, Action)>,
    children: Vec<NodeId>,
    comment: String,
}

/// Why a [`Record`] refused a change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The node is not in this record.
    #[error("the record has no such node")]
    UnknownNode,
    /// The game has other rules or another setup than the record.
    #[error("the game does not start where the record does")]
    OtherGame,
    /// The action is illegal at that node.
    #[error(transparent)]
    Illegal(#[from] MoveError),
}

impl Record {
    /// A record of no moves, on an empty board.
    pub fn new(rules: Rules) -> Record {
        Record::starting_at(Board::new(rules))
    }

    fn starting_at(start: Board) -> Record {
        Record {
            start,
            nodes: vec![Node::default()],
            current: NodeId::ROOT,
            names: Default::default(),
            tags: BTreeMap::new(),
        }
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The node where play stands.
    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The game at the current node. Redo follows the main line from there.
    pub fn game(&self) -> Game {
        self.game_at(self.current).expect("the current node is in the tree")
    }

    /// The game at any node. Redo follows the main line from there.
    pub fn game_at(&self, node: NodeId) -> Option<Game> {
        self.nodes.get(node.0)?;
        let ancestors = std::iter::successors(Some(node), |&node| self.parent(node));
        let mut path: Vec<NodeId> = ancestors.collect();
        path.reverse();
        let played = path.len() - 1;
        while let Some(&next) = self.children(*path.last()?).first() {
            path.push(next);
        }
        let mut game = Game::from(self.start.clone());
        for action in path.into_iter().filter_map(|node| self.action(node)) {
            game.act(action).ok()?;
        }
        game.seek(played);
        Some(game)
    }

    /// Makes the game's line the main line, and its position the current one.
    /// Other lines stay as variations, with their comments.
    ///
    /// # Errors
    ///
    /// If the game starts from another position.
    pub fn follow(&mut self, game: &Game) -> Result<(), EditError> {
        if game.board().setup() != self.start.setup() {
            return Err(EditError::OtherGame);
        }
        self.follow_unchecked(game);
        Ok(())
    }

    fn follow_unchecked(&mut self, game: &Game) {
        self.current = self.make_main_line(NodeId::ROOT, game.played());
        self.make_main_line(self.current, game.undone());
    }

    /// Adds an action after `parent` as its last variation, or finds it if it is there.
    ///
    /// # Errors
    ///
    /// If the node is unknown or the action is illegal there.
    pub fn add(&mut self, parent: NodeId, action: Action) -> Result<NodeId, EditError> {
        self.game_at(parent).ok_or(EditError::UnknownNode)?.act(action)?;
        Ok(self.child_for(parent, action))
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.nodes.get(node.0)?.origin?.0)
    }

    /// The action that leads to this node.
    pub fn action(&self, node: NodeId) -> Option<Action> {
        Some(self.nodes.get(node.0)?.origin?.1)
    }

    /// The nodes after this one, main line first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        self.nodes.get(node.0).map_or(&[], |node| &node.children)
    }

    /// The comment on a node; empty if it has none.
    pub fn comment(&self, node: NodeId) -> &str {
        self.nodes.get(node.0).map_or("", |node| &node.comment)
    }

    /// Replaces the comment on a node.
    ///
    /// # Errors
    ///
    /// If the node is unknown.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) -> Result<(), EditError> {
        self.nodes.get_mut(node.0).ok_or(EditError::UnknownNode)?.comment = comment.to_owned();
        Ok(())
    }

    /// The name of a side's player; empty if unknown.
    pub fn player(&self, stone: Stone) -> &str {
        &self.names[stone.index()]
    }

    /// Names a side's player.
    pub fn set_player(&mut self, stone: Stone, name: &str) {
        self.names[stone.index()] = name.to_owned();
    }

    /// A free-form fact about the game. Tags mean nothing to this crate.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags.get(key).map(String::as_str)
    }

    /// Sets a tag, or removes it when `value` is `None`.
    pub fn set_tag(&mut self, key: &str, value: Option<&str>) {
        match value {
            Some(value) => self.tags.insert(key.to_owned(), value.to_owned()),
            None => self.tags.remove(key),
        };
    }

    /// Returns the last node of the line.
    fn make_main_line(&mut self, from: NodeId, actions: &[Action]) -> NodeId {
        actions.iter().fold(from, |parent, &action| {
            let child = self.child_for(parent, action);
            self.nodes[parent.0].children.sort_by_key(|&sibling| sibling != child);
            child
        })
    }

    fn child_for(&mut self, parent: NodeId, action: Action) -> NodeId {
        let mut children = self.children(parent).iter().copied();
        let known = children.find(|&child| self.action(child) == Some(action));
        known.unwrap_or_else(|| self.push(parent, action))
    }

    fn push(&mut self, parent: NodeId, action: Action) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node { origin: Some((parent, action)), ..Node::default() });
        self.nodes[parent.0].children.push(child);
        child
    }

    /// Every node but the root, depth first and main line first, with its depth.
    fn walk(&self) -> impl Iterator<Item = (NodeId, usize)> {
        let mut pending = vec![(NodeId::ROOT, 0)];
        std::iter::from_fn(move || {
            let (node, depth) = pending.pop()?;
            pending.extend(self.children(node).iter().rev().map(|&child| (child, depth + 1)));
            Some((node, depth))
        })
        .skip(1)
    }
}

/// A record of the game's line, with what can be redone.
impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut start = game.board().clone();
        while start.undo().is_some() {}
        let mut record = Record::starting_at(start);
        record.follow_unchecked(game);
        record
    }
}
