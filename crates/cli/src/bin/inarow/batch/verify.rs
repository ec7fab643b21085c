//! `inarow verify`. The check itself is `Proof::verify` in `rules`.

use std::io::{self, Write};
use std::path::PathBuf;

use ai::desk::{Marks, Opened};
use ai::host::{self, FileArgs, GameArgs};
use ai::text::{Text, words};
use rules::{Flaw, Move, NodeId, Proof, ProofError, Record, Rules};

use super::output::print_notes;
use crate::failure::Failure;
use crate::language::render;
use crate::{diagram, say};

#[derive(clap::Args)]
pub struct Args {
    /// A proof from inarow prove; - is standard input
    file: PathBuf,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    reading: FileArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let options = args.reading.read_options(&args.game)?;
    let (record, remarks) =
        Opened::file(&host::store(), &args.file, &options)?.take(args.reading.number)?;
    // A reader falls back on other rules if the moves do not fit the file's own.
    let is_guessed = !remarks.is_empty() && args.game.game.is_none();
    print_notes(remarks);
    if is_guessed {
        return Err(say::proof_is_guessed().into());
    }
    let proof = Proof::from_record(&record).map_err(|error| unreadable(&record, &error))?;
    let rules = proof.board.rules();
    let plies = proof.verify().map_err(|flaw| Failure::Disproved(flaw_text(rules, &flaw)))?;

    let winner = words::side(rules, proof.board.turn());
    let mut lines = diagram::draw(&proof.board, &Marks::default());
    lines.push(render(&words::game(rules)));
    lines.push(render(&say::proof_holds(winner, plies.div_ceil(2))));
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

fn unreadable(record: &Record, error: &ProofError) -> Text {
    let depth = |node: NodeId| {
        std::iter::successors(record.parent(node), |&node| record.parent(node)).count()
    };
    match *error {
        ProofError::Version => say::proof_is_newer(),
        ProofError::NotAMove(node) => say::proof_step_is_no_move(depth(node)),
        ProofError::BadThreat(node) => say::proof_threat_is_bad(depth(node)),
        _ => say::no_proof_in_file(),
    }
}

fn flaw_text(rules: Rules, flaw: &Flaw) -> Text {
    let names: Vec<String> = flaw.line().iter().map(|&played| rules.format_move(played)).collect();
    let line = names.join(" ");
    let last = words::place(rules, flaw.line().last().copied().unwrap_or(Move::Pass));
    match flaw {
        Flaw::Illegal(_) => say::flaw_illegal(last, &line),
        Flaw::NoWin(_) => say::flaw_no_win(last, &line),
        Flaw::SlowThreat(_) => say::flaw_slow_threat(last, &line),
        _ => say::flaw_unrefuted(last, &line),
    }
}
