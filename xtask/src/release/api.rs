//! The listings of what programs may rely on: the libraries' public items, the flags and the JSON.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::{json_fields, promises};
use crate::workspace::{
    LIBRARIES, PROGRAMS, cargo_command, debug_programs, output_of, program_in, workspace_root,
};

#[derive(clap::Args, Default)]
pub struct Args {
    /// Rewrite the listings after an addition. Those of the release stay, and are still checked
    #[arg(long)]
    update: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut listings: Vec<(&str, String)> = Vec::new();
    for library in LIBRARIES {
        listings.push((library, public_items(library)?));
    }
    let programs = debug_programs()?;
    for program in PROGRAMS {
        listings.push((program, help(&program_in(&programs, program))?));
    }
    listings.push(("json", json_fields::listing(&program_in(&programs, "inarow"))?));
    for (name, listing) in listings {
        promises::check(name, &listing)?;
        let path = workspace_root().join(format!("tests/api/{name}.txt"));
        if args.update {
            fs::write(&path, &listing)?;
        }
        compare(name, &fs::read_to_string(&path)?, &listing)?;
    }
    Ok(())
}

fn compare(name: &str, promised: &str, found: &str) -> Result<()> {
    let only_in = |one: &str, other: &str, sign: char| -> String {
        let lines = one.lines().filter(|line| !other.lines().any(|same| same == *line));
        lines.map(|line| format!("{sign} {line}\n")).collect()
    };
    ensure!(
        promised.lines().eq(found.lines()),
        "the interface of {name} has changed:\n{}{}If that is meant, run `cargo xtask api --update`.",
        only_in(promised, found, '-'),
        only_in(found, promised, '+'),
    );
    Ok(())
}

/// Rustdoc's JSON is unstable and needs `RUSTC_BOOTSTRAP`. Cargo would rebuild
/// the dependencies whenever that changes, so rustdoc is run directly.
fn public_items(library: &str) -> Result<String> {
    let (folder, mut rustdoc) = (tempfile::tempdir()?, Command::new("rustdoc"));
    rustdoc.args("-Z unstable-options --output-format json --edition 2024".split(' '));
    rustdoc.args(["--crate-type", "lib", "--crate-name", library, "--out-dir"]).arg(folder.path());
    rustdoc.arg(format!("crates/{library}/src/lib.rs")).current_dir(workspace_root());
    for (name, file) in checked_crates()?.into_iter().filter(|(name, _)| name != library) {
        rustdoc.arg("-L").arg(file.parent().unwrap_or(&file));
        rustdoc.arg("--extern").arg(format!("{name}={}", file.display()));
    }
    output_of(rustdoc.env("RUSTC_BOOTSTRAP", library))?;
    let json = folder.path().join(format!("{library}.json"));
    Ok(public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?.to_string())
}

/// The libraries and their dependencies, each with the file of its metadata.
fn checked_crates() -> Result<Vec<(String, PathBuf)>> {
    let check = "check --locked --package rules --package ai --message-format json";
    let named = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
        let file = files.find(|file| file.ends_with(".rmeta"))?;
        Some((message["target"]["name"].as_str()?.to_owned(), PathBuf::from(file)))
    };
    Ok(output_of(&mut cargo_command(check))?.lines().filter_map(named).collect())
}

/// The help of a program and of each of its commands.
fn help(program: &Path) -> Result<String> {
    let page = |command: Option<&str>| {
        output_of(Command::new(program).args(command).arg("--help").env("COLUMNS", "100"))
    };
    let first = page(None)?;
    let rows = first.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands = (rows.take_while(|line| !line.is_empty()))
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|&name| !name.is_empty() && name != "help");
    let others: Vec<String> = commands.map(|name| page(Some(name))).collect::<Result<_>>()?;
    let whole = [first, others.join("\n")].join("\n").replace(".exe", "");
    Ok(whole.trim_end().lines().map(|line| line.trim_end().to_owned() + "\n").collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_line_is_shown_but_line_ends_do_not_count() {
        let error = compare("ai", "one\ntwo\n", "one\nthree\n").unwrap_err().to_string();
        assert!(error.contains("- two\n+ three\n"), "{error}");
        compare("ai", "one\r\n", "one\n").unwrap();
    }
}
