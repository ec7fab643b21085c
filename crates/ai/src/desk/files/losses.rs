//! What one file holds and another does not.

use rules::{Action, Collection, NodeId, Record, Stone};

use crate::text::{Text, files as say};

/// What replacing a file would drop, each as a phrase like `2 comments`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    parts: Vec<Text>,
    /// Whether it is no more than one bare game, which anyone who replaces a file expects to go.
    pub(super) is_evident: bool,
}

/// How much of one tree is not in another.
#[derive(Default)]
struct Missing {
    games: usize,
    moves: usize,
    comments: usize,
    facts: usize,
}

impl Losses {
    /// What a file holds beyond the games that were read from it.
    pub(in crate::desk) fn of_reading(unread_games: usize, omission: Option<Text>) -> Losses {
        let unread = (unread_games > 0).then(|| say::unread_games(unread_games));
        let omitted = omission.map(say::omission);
        Losses { parts: unread.into_iter().chain(omitted).collect(), is_evident: false }
    }

    /// What the games of a file lose if these take their places, in order.
    pub(super) fn between<'a>(
        old: &Collection,
        mut replacements: impl Iterator<Item = &'a Record>,
    ) -> Losses {
        let mut missing = Missing::default();
        for game in old.games().iter().flatten() {
            missing.add(game, replacements.next());
        }
        let unread = old.games().iter().filter(|game| game.is_err()).count();
        let mut losses = Losses::of_reading(unread, old.omission().map(Text::from));
        losses.is_evident = losses.is_empty() && matches!(old.games(), [Ok(only)] if is_bare(only));
        losses.parts.splice(0..0, missing.phrases());
        losses
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// `1 game and 2 comments`.
    pub fn text(&self) -> Text {
        match self.parts.split_last() {
            Some((last, [])) => last.clone(),
            Some((last, others)) => say::and_last(Text::List(others.to_vec()), last.clone()),
            None => Text::EMPTY,
        }
    }
}

impl Missing {
    fn add(&mut self, old: &Record, new: Option<&Record>) {
        let is_same_game = |new: &&Record| {
            let first = old.children(NodeId::ROOT).next();
            new.setup().stones().eq(old.setup().stones())
                && first.is_none_or(|first| twin(old, first, new, NodeId::ROOT).is_some())
        };
        let Some(new) = new.filter(is_same_game) else {
            self.games += 1;
            return;
        };
        let has_name = |name: &str| Stone::BOTH.iter().any(|&stone| new.player(stone) == name);
        let names = Stone::BOTH.map(|stone| old.player(stone));
        self.facts += names.iter().filter(|name| !name.is_empty() && !has_name(name)).count();
        self.add_notes(old, NodeId::ROOT, new, Some(NodeId::ROOT));
        // By depth: the node of the new tree that stands for the old one's, if any does.
        let mut twins: Vec<Option<NodeId>> = vec![Some(NodeId::ROOT)];
        for (node, depth) in old.walk() {
            twins.truncate(depth);
            let found = twins[depth - 1].and_then(|parent| twin(old, node, new, parent));
            self.moves += usize::from(found.is_none());
            self.add_notes(old, node, new, found);
            twins.push(found);
        }
    }

    fn add_notes(&mut self, old: &Record, node: NodeId, new: &Record, twin: Option<NodeId>) {
        let comment = twin.map_or("", |twin| new.comment(twin));
        self.comments += usize::from(!comment.contains(old.comment(node)));
        // SGF joins the values of some properties.
        let is_kept = |name: &str, value: &str| {
            let mut kept = twin.into_iter().flat_map(|twin| new.properties(twin));
            kept.any(|(other, kept)| other == name && kept.contains(value))
        };
        self.facts += old.properties(node).filter(|(name, value)| !is_kept(name, value)).count();
    }

    fn phrases(&self) -> Vec<Text> {
        let phrases = [
            (self.games > 0).then(|| say::games(self.games)),
            (self.moves > 0).then(|| say::moves(self.moves)),
            (self.comments > 0).then(|| say::comments(self.comments)),
            (self.facts > 0).then(say::facts),
        ];
        phrases.into_iter().flatten().collect()
    }
}

/// The child of `parent` in the new tree that has the action of `node` in the old.
/// Of several children with one action, the first stands for the first, and so on.
fn twin(old: &Record, node: NodeId, new: &Record, parent: NodeId) -> Option<NodeId> {
    let action: Option<Action> = old.action(node);
    let mut alike = new.children(parent).filter(|&child| new.action(child) == action);
    let elders =
        old.children(old.parent(node)?).take(MOST_SIBLINGS).take_while(|&elder| elder != node);
    let first = alike.next()?;
    let rank = elders.filter(|&elder| old.action(elder) == action).count();
    Some(
        rank.checked_sub(1).and_then(|later| alike.take(MOST_SIBLINGS).nth(later)).unwrap_or(first),
    )
}

/// More than a position has moves, so that only a tree full of repeats is compared roughly.
const MOST_SIBLINGS: usize = 1000;

fn is_bare(game: &Record) -> bool {
    let mut nodes = std::iter::once(NodeId::ROOT).chain(game.walk().map(|(node, _)| node));
    nodes.all(|node| game.comment(node).is_empty() && game.children(node).nth(1).is_none())
}
