//! `inarow review`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use ai::picture;
use ai::session::{
    FileArgs, GameArgs, Opened, Store, Target, heading, keep_mistakes, line_to_review,
    parse_threads, summary,
};
use ai::{MoveReview, Review};
use rules::{Board, Game, NodeId, Point, Record, Rules};
use serde::Serialize;

use crate::effort;
use crate::failure::Failure;
use crate::output::{Output, print_notes};

#[derive(clap::Args)]
pub struct Args {
    /// A game in any format that convert reads; - is standard input
    #[arg(required_unless_present = "moves", conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// The moves, in place of a file
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    reading: FileArgs,
    /// The most milliseconds for the whole game [default: 8000, unless --nodes is given]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// The most positions for the whole game; with one thread, the result then repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<u64>,
    /// Threads to search with [default: 1 with --nodes, else the cores, up to 8]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<usize>,
    /// Also write the game with its annotations (.sgf, .json), or a web page (.html)
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    moves: Vec<ReportMove>,
    decisive: Option<usize>,
}

#[derive(Serialize)]
struct ReportMove {
    ply: usize,
    #[serde(rename = "move")]
    played: String,
    grade: String,
    best: Option<String>,
    proved: bool,
    reason: Option<String>,
    theme: Option<String>,
    line: Vec<String>,
    line_after: Option<usize>,
    only: Vec<String>,
    stones: Vec<String>,
    chances: u8,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let target = args.output.as_deref().map(|path| match Target::of(path) {
        _ if picture::is_web_page(path) => Ok(None),
        Some(target @ (Target::Sgf | Target::Json)) => Ok(Some(target)),
        _ => Err("--output takes a name that ends in .sgf, .json or .html".to_owned()),
    });
    let (target, output) = (target.transpose()?, Output::new(args.output.as_ref(), args.force)?);
    let record = args.record()?;
    let (nodes, end) = line_to_review(&record, NodeId::ROOT);
    let review = args.review(end.board());
    print_notes(
        keep_mistakes(&Store::from_environment(), &record, &end, &review)
            .err()
            .map(|fault| fault.to_string())
            .as_slice(),
    );
    if let Some(target) = target {
        let bytes = match target {
            Some(target) => target.export(&[&review.annotated(&record, &nodes)], 0, None).bytes,
            None => picture::web_page(&record, &review).into_bytes(),
        };
        if let Some(source) = &args.file {
            output.check_source(source, &args.reading.read_options(&args.game)?, &bytes)?;
        }
        output.write(&bytes)?;
    }
    let text =
        if args.json { json(record.rules(), &review) } else { prose(&record, &review).join("\n") };
    Ok(writeln!(io::stdout(), "{text}")?)
}

impl Args {
    fn record(&self) -> Result<Record, Failure> {
        let Some(path) = &self.file else {
            let board =
                Board::from_moves(self.game.rules()?, self.moves.as_deref().unwrap_or_default());
            return Ok(Record::from(&Game::from(board.map_err(|cause| cause.to_string())?)));
        };
        let (record, remarks) = Opened::file(path, &self.reading.read_options(&self.game)?)?
            .take(self.reading.number)?;
        print_notes(&remarks);
        Ok(record)
    }

    /// On a terminal, counts the moves on stderr as they are graded.
    fn review(&self, game: &Board) -> Review {
        let limits = effort::limits(self.time, self.nodes);
        let show = |text: String| {
            if io::stderr().is_terminal() {
                let _ = write!(io::stderr(), "{text:<40}\r");
            }
        };
        let mut engine = effort::engine(self.threads, self.nodes, 0);
        let review = engine.review_with(game, &limits, |so_far| {
            show(format!("Reviewing, {} of {} moves", so_far.moves().len(), game.moves().len()))
        });
        show(String::new());
        review
    }
}

fn json(rules: Rules, review: &Review) -> String {
    let names = |points: Option<&[Point]>| {
        points.unwrap_or_default().iter().map(|&point| rules.format_move(point)).collect()
    };
    let report_move = |graded: &MoveReview| {
        let reason = graded.reason();
        ReportMove {
            ply: graded.ply(),
            played: rules.format_move(graded.played()),
            grade: graded.grade().to_string(),
            best: graded.best_move().map(|best| rules.format_move(best)),
            proved: graded.is_proved(),
            reason: reason.map(ToString::to_string),
            theme: reason.map(|reason| reason.theme().to_string()),
            line: names(reason.map(ai::Reason::line)),
            line_after: reason.map(|reason| reason.board().moves().len()),
            only: names(reason.map(ai::Reason::only)),
            stones: reason
                .map_or(&[][..], ai::Reason::stones)
                .iter()
                .map(Point::to_string)
                .collect(),
            chances: graded.after().chances().round() as u8,
        }
    };
    let report = Report {
        moves: review.moves().iter().map(report_move).collect(),
        decisive: review.decisive().map(MoveReview::ply),
    };
    serde_json::to_string(&report).expect("strings and numbers always serialise")
}

/// The course of the game in one line, from `_` where the first player is lost to `^` where it has won.
pub fn graph(rules: Rules, review: &Review) -> String {
    let steps = review.moves().iter().map(|graded| {
        ['_', '.', '-', '\'', '^'][(graded.first_players_share() * 4.0).round() as usize]
    });
    format!("{} (^ is good for {})", steps.collect::<String>(), rules.name_of(rules::Stone::Black))
}

fn prose(record: &Record, review: &Review) -> Vec<String> {
    let (rules, mut lines) =
        (record.rules(), vec![format!("{}: {}", heading(record), summary(record))]);
    for graded in review.moves() {
        let grade = graded.reason().map_or(graded.grade().text(), |_| graded.grade_text());
        lines.push(format!("{:<22}{grade}", graded.move_text(rules)));
        lines.extend(
            graded
                .reason()
                .map(ToString::to_string)
                .into_iter()
                .chain(graded.line_text().map(|line| line.to_string()))
                .map(|text| format!("    {text}")),
        );
    }
    lines.extend([String::new(), graph(rules, review), review.decisive_text(rules).to_string()]);
    if let Some((graded, reason)) =
        review.decisive().and_then(|graded| Some((graded, graded.reason()?)))
    {
        lines.extend(crate::diagram::draw(
            reason.board(),
            &ai::session::Marks::of_reason(reason, graded.played()),
        ));
        lines.push(reason.to_string());
    }
    lines
}
