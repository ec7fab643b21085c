//! The study board in the terminal: stepping through a file, and changing it.

use std::time::{Duration, Instant};

use ai::session::{
    Refusal, Store, Study, action_name, heading, printable, remark_text, sentence, summary,
};
use rules::{NodeId, Rules};

use super::command::split_word;
use super::{Caption, Output};

const LISTED_GAMES: usize = 20;
const ANALYSIS_TIME: Duration = Duration::from_secs(1);
const COMMENT_LINES: usize = 30;

pub fn help() -> Vec<String> {
    let lines = [
        "A move follows the tree, or adds a variation.",
        "next [N], back [N]   step on (Enter too) or back",
        "first, last          the start, or the end of this line",
        "var                  change to the next variation",
        "games [WORDS]        list the file's games, or those with these words",
        "game N               change to one of them",
        "analyze              the best moves here",
        "review, mistake      grade this line; go to its next weak move",
        "try                  find a better move in place of a weak one",
        "comment TEXT         replace the comment on this move",
        "delete, promote      remove this branch, or make it the main line",
        "undo, redo           take an edit back, or make it again; with none, step",
        "play                 play on from here",
        "save FILE            .sgf, .json, .psq, .txt, .svg, .png, or .html for a review",
        "load FILE            study another file",
        "close, board, help, quit",
    ];
    lines.map(str::to_owned).into()
}

/// Carries out a line that changes nothing but the study. The error is a sentence.
pub fn obey(study: &mut Study, line: &str, store: &Store) -> Result<Vec<Output>, String> {
    let (word, rest) = split_word(line);
    let count = || {
        if rest.is_empty() {
            Ok(1)
        } else {
            rest.parse::<u16>().map_err(|_| format!("After {word} comes a number."))
        }
    };
    let check =
        |is_done: bool, otherwise: &str| if is_done { Ok(()) } else { Err(otherwise.to_owned()) };
    let changed = |text: &str| vec![Output::Note(text.to_owned()), Output::Changed];
    match (word.as_str(), rest) {
        ("undo" | "u", "") if study.can_undo() => {
            return Ok(changed(study.undo().map_err(Refusal::sentence)?.undone_text()));
        }
        ("redo", "") if study.can_redo() => {
            return Ok(changed(study.redo().map_err(Refusal::sentence)?.redone_text()));
        }
        ("" | "next" | "n" | "redo", _) if word != "n" || rest.is_empty() => {
            check(study.step(count()? as isize), "This line ends here.")?
        }
        ("back" | "undo", _) | ("b" | "u", "") => {
            check(study.step(-(count()? as isize)), "This is the start.")?
        }
        ("first", "") => study.go_to(NodeId::ROOT),
        ("last", "") => drop(study.step(isize::MAX)),
        ("var" | "v", "") => check(study.next_variation(), "No move so far has an alternative.")?,
        ("games", _) => return Ok(vec![Output::Page(list_games(study, rest))]),
        ("game", _) => {
            let number: usize =
                rest.parse().map_err(|_| "After game comes its number; games lists them.")?;
            study.select(number.wrapping_sub(1)).map_err(|cause| sentence(&cause))?;
        }
        ("analyze" | "analyse" | "hint", "") => return Ok(vec![Output::Page(analyse(study))]),
        ("mistake" | "m", "") => {
            check(study.next_mistake(), "No weak move is known; review looks for them.")?
        }
        ("stop", "") => study.stop_review(),
        ("comment", _) => study.set_comment(rest),
        ("delete", "") => study.delete().map_err(Refusal::sentence)?,
        ("promote", "") => study.promote().map_err(Refusal::sentence)?,
        ("save" | "save!", _) => {
            check(!rest.is_empty(), "After save comes a file name, like study.sgf.")?;
            let path = store.locate(rest).map_err(|fault| fault.to_string())?;
            let dropped =
                study.save_as(&path, word == "save!").map_err(|fault| fault.to_string())?;
            return Ok(vec![Output::Note(super::saved_text(&path, dropped))]);
        }
        ("board", "") => {}
        ("help" | "?", "") => return Ok(vec![Output::Page(help())]),
        _ => {
            let action = super::command::read_action(study.game(), line)?;
            study.play(action).map_err(Refusal::sentence)?;
        }
    }
    Ok(vec![Output::Changed])
}

fn list_games(study: &Study, query: &str) -> Vec<String> {
    let found = study.find(query);
    let row = |&index: &usize| match study.game_of_file(index)? {
        Ok(record) => Some(format!("{:>3}  {}: {}", index + 1, heading(record), summary(record))),
        Err(fault) => Some(format!("{:>3}  {}", index + 1, remark_text(fault))),
    };
    let more = found.len().checked_sub(LISTED_GAMES).filter(|&more| more > 0);
    let title = format!("{} of {} games. Type game and a number:", found.len(), study.game_count());
    let rows = found.iter().take(LISTED_GAMES).filter_map(row);
    std::iter::once(title)
        .chain(rows)
        .chain(more.map(|more| format!("and {more} more; games WORDS narrows the list")))
        .collect()
}

fn analyse(study: &mut Study) -> Vec<String> {
    let started = Instant::now();
    study.set_analysis(true);
    while study.is_analysing() && (started.elapsed() < ANALYSIS_TIME || study.analysis().is_none())
    {
        study.wait(ANALYSIS_TIME / 50);
        study.poll_engine();
    }
    let lines =
        study.analysis().map(|analysis| crate::ranking::ranked_lines(study.board(), analysis));
    study.set_analysis(false);
    lines.unwrap_or_else(|| vec!["The game is over.".to_owned()])
}

pub fn caption(study: &Study) -> Caption {
    let (record, board, line) = (study.record(), study.board(), study.line());
    let rules: Rules = record.rules();
    let mut details = vec![heading(record), summary(record)];
    if study.game_count() > 1 {
        details.push(format!("Game {} of {}", study.index() + 1, study.game_count()));
    }
    let next: Vec<String> =
        study.continuations().take(26).map(|(_, action)| action_name(rules, action)).collect();
    details.extend((!next.is_empty()).then(|| format!("Next: {}", next.join(" or "))));
    if let Some((review, _)) = study.review() {
        details.extend(
            [
                crate::graph::draw(rules, review).to_string(),
                review.decisive_text(rules).to_string(),
            ]
            .into_iter()
            .filter(|_| review.is_complete()),
        );
    }
    if let Some(graded) = study.graded(study.node()) {
        details.push(graded.comment_text().to_string());
        details.extend(graded.line_text().map(|line| line.to_string()));
    }
    details.extend(study.comment().lines().take(COMMENT_LINES).map(printable));
    let last =
        record.action(study.node()).map(|action| format!(" ({})", action_name(rules, action)));
    let standing = match board.outcome() {
        _ if study.is_reviewing() => format!(
            "Reviewing, {} done; stop ends that",
            study.review().map_or(0, |(review, _)| review.moves().len())
        ),
        Some(_) => "The game is over".to_owned(),
        None => format!("{} to move", rules.name_of(board.turn())),
    };
    let total = line.last().map_or(0, |entry| entry.ply);
    Caption {
        status: format!(
            "Move {} of {total}{}. {standing}",
            board.moves().len(),
            last.unwrap_or_default()
        ),
        details,
        tip: if study.review().is_some() {
            "Step with next and back. Or: mistake, try, save, help, close"
        } else {
            "Step with next and back, or type a move. Or: review, games, play, help, close"
        },
    }
}
