//! Saving over a file. Nothing that it held may go, unless the user was told and has agreed.

use std::path::{Path, PathBuf};

use rules::{Action, Collection, NodeId, ReadError, ReadOptions, Record, Rules, Stone};

use super::fingerprint::Fingerprint;
use super::{FileError, Store};
use crate::text::{Text, files as say};

/// A file that is about to be replaced.
#[derive(Debug)]
pub struct Existing {
    fingerprint: Fingerprint,
    bytes: Vec<u8>,
    options: ReadOptions,
}

/// What replacing a file would drop, each as a phrase like `2 comments`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    parts: Vec<Text>,
    /// Whether it is no more than one bare game, which anyone who replaces a file expects to go.
    is_evident: bool,
}

/// How much of one tree is not in another.
#[derive(Default)]
struct Missing {
    games: usize,
    moves: usize,
    comments: usize,
    facts: usize,
}

impl Existing {
    /// `None` if there is no such file. `options` are those that it was opened with.
    pub fn at(path: &Path, options: &ReadOptions) -> Result<Option<Existing>, FileError> {
        if !path.is_file() {
            return Ok(None);
        }
        let bytes = Store::read(path, Collection::MAX_BYTES)
            .map_err(|cause| FileError::refusing(path, say::exists_unreadable(cause.into())))?;
        let options = super::import::options_for(path, options);
        Ok(Some(Existing { fingerprint: Fingerprint::of(&bytes), bytes, options }))
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    pub(super) fn games(&self) -> Result<Collection, ReadError> {
        Collection::read(&self.bytes, &self.options)
    }

    /// What the file holds and these bytes do not.
    pub fn losses_to(&self, new: &[u8]) -> Losses {
        let old = match self.games() {
            _ if new == self.bytes => return Losses::default(),
            Ok(old) => old,
            // It is a picture or a page, of which there is nothing to tell.
            Err(ReadError::OtherFormat) => return Losses::default(),
            Err(_) => return Losses::of_reading(1, None),
        };
        // What was written is plain, but may not say its rules.
        let rules = old.games().iter().flatten().next().map_or(Rules::GOMOKU, Record::rules);
        let options =
            ReadOptions::default().with_rules(rules).with_size(rules.width(), rules.height());
        let new = Collection::read(new, &options).map(Collection::into_games).unwrap_or_default();
        let mut replacements = new.iter().flatten();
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
}

impl Losses {
    /// What a file holds beyond the games that were read from it.
    pub(super) fn of_reading(unread_games: usize, omission: Option<Text>) -> Losses {
        let unread = (unread_games > 0).then(|| say::unread_games(unread_games));
        let omitted = omission.map(say::omission);
        Losses { parts: unread.into_iter().chain(omitted).collect(), is_evident: false }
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

/// Remembers the last refusal, so that saving again can agree to what it said.
#[derive(Debug, Default)]
pub(super) struct Consent {
    told: Option<Warning>,
}

/// What would go if this file, with these contents, were replaced.
#[derive(Debug, PartialEq, Eq)]
struct Warning {
    path: PathBuf,
    fingerprint: Fingerprint,
    losses: Losses,
}

/// How firmly a save was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leave {
    /// Only a new file may be made.
    None,
    /// The file is the one that is being played, so it may be added to.
    ToUpdate,
    ToReplace,
}

impl Consent {
    pub(super) fn check(
        &mut self,
        path: &Path,
        old: &Existing,
        losses: Losses,
        leave: Leave,
    ) -> Result<(), FileError> {
        let asked = Warning { path: path.to_owned(), fingerprint: old.fingerprint, losses };
        let was_told = self.told.take().as_ref() == Some(&asked);
        let losses = &asked.losses;
        let is_allowed = match leave {
            Leave::None => false,
            Leave::ToUpdate => losses.is_empty(),
            Leave::ToReplace => losses.is_empty() || losses.is_evident || was_told,
        };
        if is_allowed {
            return Ok(());
        }
        let refusal = FileError::replacing(path, (!losses.is_empty()).then(|| losses.text()));
        self.told = Some(asked);
        Err(refusal)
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
