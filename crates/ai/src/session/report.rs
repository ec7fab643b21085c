//! A review in words, as an annotated game and as a web page.

use rules::{NodeId, Point, Record, Rules, Stone};

use super::{Diagram, escaped, heading, place_name, summary};
use crate::{Grade, MoveReview, Review, Verdict};

const GRAPH: (f32, f32) = (720.0, 140.0);
const STYLE: &str = "body{font:16px/1.5 Inter,system-ui,sans-serif;max-width:760px;margin:2em auto;padding:0 1em;color:#21252b;background:#fcfbf8}\
svg{max-width:100%;height:auto}section{margin:2em 0;padding-left:1em;border-left:4px dashed #b9b4a8}\
section.proved{border-left:4px solid #a8430a}section svg{max-height:440px}h2{font-size:1.1em;margin:0}\
.moves span{white-space:nowrap;margin-right:.7em}a{color:#a8430a;font-weight:600}small{color:#5f6670}";

/// The name of a grade for players, and its usual sign.
pub fn grade_words(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Best => ("Best", ""),
        Grade::Good => ("Good", ""),
        Grade::Inaccuracy => ("Inaccuracy", "?!"),
        Grade::Mistake => ("Mistake", "?"),
        Grade::MissedWin => ("Missed win", "×"),
        Grade::Blunder => ("Blunder", "??"),
    }
}

/// `Blunder (proved)`.
pub fn grade_title(review: &MoveReview) -> String {
    format!(
        "{} ({})",
        grade_words(review.grade()).0,
        if review.is_proved() { "proved" } else { "estimate" }
    )
}

/// `12. White h9`.
pub fn move_title(rules: Rules, review: &MoveReview) -> String {
    format!(
        "{}. {} {}",
        review.ply(),
        rules.name_of(review.mover()),
        place_name(rules, review.played())
    )
}

/// The first player's share of the point after a move, from 0 to 1.
pub fn graph_value(review: &MoveReview) -> f32 {
    let own = review.after().chances() / 100.0;
    if review.mover() == Stone::Black { own } else { 1.0 - own }
}

/// `The line: i9 j10`, if the reason has a line of more than one move.
pub fn line_text(review: &MoveReview) -> Option<String> {
    let reason = review.reason().filter(|reason| reason.line().len() > 1)?;
    let moves: Vec<String> =
        reason.line().iter().map(|&point| reason.board().rules().format_move(point)).collect();
    Some(format!(
        "{} line: {}",
        if reason.is_proved() { "The" } else { "A likely" },
        moves.join(" ")
    ))
}

/// Which move decided the game, as a sentence.
pub fn decisive_text(rules: Rules, review: &Review) -> String {
    match review.decisive() {
        Some(found) if found.after().verdict() == Some(Verdict::Loss) => {
            format!("The game was decided at {}.", move_title(rules, found))
        }
        Some(found) => format!("The biggest slip was {}.", move_title(rules, found)),
        None => "No single move decided the game.".to_owned(),
    }
}

/// The record with a comment and marks on each weak move, and its line as a variation.
/// `nodes` are those of the reviewed moves, from the first.
pub fn annotated(record: &Record, nodes: &[NodeId], review: &Review) -> Record {
    let (mut record, rules) = (record.clone(), record.rules());
    let last = record.line_through(NodeId::ROOT).pop().unwrap_or(NodeId::ROOT);
    let letters = |point: &Point| {
        format!("{}{}", point.letter(), char::from(b'a' + (rules.height() - 1 - point.row()) as u8))
    };
    for (graded, reason) in
        review.moves().iter().filter_map(|graded| Some((graded, graded.reason()?)))
    {
        let node = nodes[graded.ply() - 1];
        let note = format!("{}. {reason}", grade_title(graded));
        let comment =
            [Some(record.comment(node).to_owned()), Some(note.clone()), line_text(graded)];
        let comment: Vec<String> =
            comment.into_iter().flatten().filter(|part| !part.is_empty()).collect();
        let stones: Vec<String> = reason.stones().iter().map(letters).collect();
        let (sign, weight) = match graded.grade() {
            Grade::Inaccuracy => ("DO", ""),
            Grade::Mistake => ("BM", "1"),
            _ => ("BM", "2"),
        };
        let from = if reason.board().moves().len() == graded.ply() {
            node
        } else {
            record.parent(node).unwrap_or(node)
        };
        let mut annotate = || {
            if !record.comment(node).contains(&note) {
                record.set_comment(node, &comment.join("\n"))?;
            }
            record.set_property(node, sign, &[weight])?;
            if record.property(node, "TR").is_none() {
                record.set_property(
                    node,
                    "TR",
                    &stones.iter().map(String::as_str).collect::<Vec<&str>>(),
                )?;
            }
            // A line that ran on from the game's last move would read as part of the game.
            reason.line().iter().try_fold(from, |parent, &point| {
                if parent == last { Ok(parent) } else { record.add(parent, point) }
            })
        };
        annotate().expect("the review is of this record");
    }
    record
}

pub fn is_web_page(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|ending| {
        ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm")
    })
}

/// One page that needs no other file.
pub fn web_page(record: &Record, review: &Review) -> String {
    let (rules, title) = (record.rules(), escaped(&heading(record)));
    let link = |graded: &MoveReview| {
        let name = format!(
            "{}.&nbsp;{}{}",
            graded.ply(),
            rules.format_move(graded.played()),
            grade_words(graded.grade()).1
        );
        match graded.reason() {
            Some(_) => format!("<span><a href=\"#move-{}\">{name}</a></span> ", graded.ply()),
            None => format!("<span>{name}</span> "),
        }
    };
    let (moves, sections): (String, String) = review
        .moves()
        .iter()
        .map(|graded| (link(graded), section(rules, graded).unwrap_or_default()))
        .unzip();
    let decisive = review
        .decisive()
        .map_or(String::new(), |found| format!(" <a href=\"#move-{}\">Show it</a>", found.ply()));
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title><style>{STYLE}</style></head><body>\n<h1>{title}</h1>\n<p>{rules}, {}. {}{decisive}</p>\n{}\n\
         <p><small>Up is good for {}. Filled dots are proved, and hollow ones estimated.</small></p>\n\
         <p class=\"moves\">{moves}</p>\n{sections}<h2>The whole game</h2>\n{}</body></html>\n",
        summary(record),
        decisive_text(rules, review),
        graph(rules, review),
        rules.name_of(Stone::Black),
        Diagram::of_game(record, None).svg(),
    )
}

fn section(rules: Rules, graded: &MoveReview) -> Option<String> {
    let reason = graded.reason()?;
    let mut board = reason.board().clone();
    let numbered_from = board.moves().len();
    reason.line().iter().try_for_each(|&point| board.play(point)).ok()?;
    let diagram =
        Diagram { board, numbered_from, ringed: reason.stones().to_vec(), caption: Vec::new() };
    let start = if numbered_from == graded.ply() { "after" } else { "in place of" };
    Some(format!(
        "<section id=\"move-{}\" class=\"{}\"><h2>{}: {}</h2>\n<p>{}</p>\n{}<br><small>The numbers start {start} this move.</small></section>\n",
        graded.ply(),
        if graded.is_proved() { "proved" } else { "estimate" },
        move_title(rules, graded),
        grade_title(graded),
        escaped(&reason.to_string()),
        diagram.svg(),
    ))
}

fn graph(rules: Rules, review: &Review) -> String {
    let ((width, height), count) = (GRAPH, review.moves().len().max(1) as f32);
    let spot = |graded: &MoveReview| {
        (
            8.0 + (width - 16.0) * graded.ply() as f32 / count,
            8.0 + (height - 16.0) * (1.0 - graph_value(graded)),
        )
    };
    let path: String =
        review.moves().iter().map(spot).map(|(x, y)| format!("L{x:.1} {y:.1}")).collect();
    let dot = |graded: &MoveReview| {
        let ((x, y), is_weak) = (spot(graded), graded.reason().is_some());
        let (ink, radius) = if is_weak { ("#a8430a", 5.5) } else { ("#1a7a5a", 2.5) };
        let fill = if graded.after().verdict().is_some() { ink } else { "#fff" };
        let title = format!("{}: {}", move_title(rules, graded), grade_title(graded));
        let dot = format!(
            "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{ink}\" stroke-width=\"1.5\"><title>{title}</title></circle>"
        );
        if is_weak { format!("<a href=\"#move-{}\">{dot}</a>", graded.ply()) } else { dot }
    };
    format!(
        "<svg viewBox=\"0 0 {width} {height}\" width=\"{width}\" role=\"img\"><rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"#efece5\"/>\
         <path d=\"M0 {0}H{width}\" stroke=\"#b9b4a8\"/><path d=\"M8 {0}{path}\" fill=\"none\" stroke=\"#1a7a5a\" stroke-width=\"2\"/>{1}</svg>",
        height / 2.0,
        review.moves().iter().map(dot).collect::<String>(),
    )
}
