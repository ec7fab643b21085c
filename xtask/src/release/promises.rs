//! Checks that all which the release offered is still there. Nothing rewrites its listings.

use std::collections::BTreeSet;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::flags;
use crate::workspace::{LIBRARIES, PROGRAMS, output_of, workspace_root};

const RELEASE: &str = "ce02a63";
/// Git's name for the contents of each listing in `tests/api/release/`.
const BLOBS: [(&str, &str); 6] = [
    ("rules", "5d504f1334d9fbf5e62c2d9f61a06702b3e711b4"),
    ("ai", "1ddb6f055126232bca2155fe884acd5dda7da8bb"),
    ("inarow", "534371b3d54fac6fa753db1d860b7e97bda06d3f"),
    ("pbrain-inarow", "a4dff93caf1cf7ad9e7884dc6b567a4756662d42"),
    ("inarow-gui", "de9d2dd92eef6d22b95a1f8e7d064f8152709a7e"),
    ("json", "49c4eb84a0704bc3274671797e79307246432a98"),
];

/// `found` is today's listing of the library, the program or the JSON with this name.
pub fn check(name: &str, found: &str) -> Result<()> {
    let broken = broken_promises(name, &released(name)?, found);
    ensure!(
        broken.is_empty(),
        "{name} breaks promises of the release ({RELEASE}); no update of the listings mends that:\n{}",
        broken.join("\n")
    );
    Ok(())
}

/// The release's listing, once it is shown to be untouched.
fn released(name: &str) -> Result<String> {
    let git = |arguments: &[&str]| {
        output_of(Command::new("git").args(arguments).current_dir(workspace_root()))
    };
    let path = format!("tests/api/release/{name}.txt");
    let (_, pinned) = BLOBS.iter().find(|(known, _)| *known == name).context("no such listing")?;
    // A shallow clone lacks the commit, and the commit has no listing of the JSON.
    let committed = git(&["rev-parse", "--verify", &format!("{RELEASE}:tests/api/{name}.txt")]);
    let expected = committed.unwrap_or_else(|_| (*pinned).to_owned());
    ensure!(git(&["hash-object", &path])?.trim() == expected.trim(), "{path} has been changed");
    Ok(std::fs::read_to_string(workspace_root().join(path))?)
}

fn broken_promises(name: &str, released: &str, found: &str) -> Vec<String> {
    let facts = |listing: &str| -> BTreeSet<String> {
        if PROGRAMS.contains(&name) {
            flags::facts(listing)
        } else {
            listing.lines().map(without_private_paths).collect()
        }
    };
    let (released, found) = (facts(released), facts(found));
    let gone = released.difference(&found).map(|fact| format!("gone or changed: {fact}"));
    let binding = found.difference(&released).filter(|fact| binds_callers(fact, &released));
    gone.chain(binding.map(|fact| format!("new, and callers must know it: {fact}"))).collect()
}

/// `rules::board::Board` is `rules::Board`, wherever its module moves.
fn without_private_paths(line: &str) -> String {
    let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
    let shorten = |piece: &str| {
        let segments: Vec<&str> = piece.split("::").collect();
        let public = segments.iter().position(|segment| segment.starts_with(char::is_uppercase));
        match public.filter(|_| LIBRARIES.contains(&segments[0])) {
            Some(public) => [&segments[..1], &segments[public..]].concat().join("::"),
            None => piece.to_owned(),
        }
    };
    line.split_inclusive(|letter: char| !is_in_path(letter)).map(shorten).collect()
}

/// Whether an addition breaks old code: a variant of an enum that may be matched in full,
/// a field of a variant that may be built, or a method of a trait.
fn binds_callers(fact: &str, released: &BTreeSet<String>) -> bool {
    let item = fact.trim_start_matches("#[non_exhaustive] ").trim_start_matches("pub ");
    let is_function = item.starts_with("fn ");
    let path = item.trim_start_matches("fn ").split(['(', '<', ' ']).next().unwrap_or_default();
    let Some((owner, _)) = path.trim_end_matches(':').rsplit_once("::") else { return false };
    let is_released = |start: &str| {
        let is_owner = |line: &str| {
            line.strip_prefix(start)?
                .strip_prefix(owner)
                .map(|rest| rest.is_empty() || rest.starts_with(": "))
        };
        released.iter().any(|line| is_owner(line) == Some(true))
    };
    if is_function {
        is_released("pub trait ")
    } else {
        is_released("pub enum ") || is_released("pub ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn broken_by(name: &str, old: &str, new: &str) -> Vec<String> {
        let released = released(name).unwrap();
        assert!(released.contains(old), "{old}");
        broken_promises(name, &released, &released.replace(old, new))
    }

    #[test]
    fn whatever_goes_or_changes_is_a_broken_promise() {
        for (name, old, new) in [
            ("rules", "pub fn rules::Board::undo(&mut self)", "pub fn rules::Board::undo(self)"),
            ("rules", "impl core::marker::Send for rules::Board\n", ""),
            (
                "rules",
                "pub rules::Stone::White\n",
                "pub rules::Stone::White\npub rules::Stone::Red\n",
            ),
            (
                "ai",
                "pub fn ai::TimeSource::now",
                "pub fn ai::TimeSource::new()\npub fn ai::TimeSource::now",
            ),
            ("ai", "pub enum ai::Verdict", "#[non_exhaustive] pub enum ai::Verdict"),
            ("inarow", "--no-book", "--without-book"),
            ("inarow", "-o, --output <OUT>", "    --output <OUT>"),
            ("inarow", "--weak ", "--weak <HOW> "),
            ("inarow", "[default: 7x6]", "[default: 8x7]"),
            (
                "inarow",
                "Usage: inarow solve [OPTIONS]",
                "Usage: inarow solve [OPTIONS] --size <WxH>",
            ),
            ("inarow", "- psq:", "- piskvork:"),
            ("inarow-gui", "--ponder", "--think"),
            ("json", "solve.score: integer", "solve.score: string"),
            ("json", "review.moves[].grade: string\n", ""),
        ] {
            assert!(!broken_by(name, old, new).is_empty(), "{old}");
        }
    }

    #[test]
    fn additions_new_wording_and_moved_modules_break_nothing() {
        for (name, old, new) in [
            ("ai", "rules::board::Board", "rules::board::plain::Board"),
            (
                "rules",
                "pub rules::Action::Pass\n",
                "pub rules::Action::Pass\npub rules::Action::Jump\n",
            ),
            (
                "rules",
                "pub rules::Stone::White\n",
                "pub rules::Stone::White\npub fn rules::Stone::new()\n",
            ),
            ("inarow", "      --weak ", "      --quick  Be quick\n      --weak "),
            ("inarow", "Solve Connect Four positions exactly", "Solve"),
            ("json", "solve.score: integer", "solve.score: integer\nsolve.depth: integer"),
        ] {
            assert_eq!(broken_by(name, old, new), Vec::<String>::new(), "{old}");
        }
    }
}
