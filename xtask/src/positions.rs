//! Reads files that hold one position a line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rules::{Board, Rules};

/// A position, and the tab-separated fields after its moves.
pub struct Entry {
    pub board: Board,
    pub fields: Vec<String>,
    /// The latest `#` line above it.
    pub heading: String,
}

pub fn read(path: &Path, rules: Rules) -> Result<Vec<Entry>> {
    let name = path.display();
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    let (mut entries, mut heading) = (Vec::new(), "");
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').split(['\n', '\r'])) {
        let line = line.trim();
        if let Some(comment) = line.strip_prefix('#') {
            heading = comment.trim();
        } else if !line.is_empty() {
            let mut fields = line.split('\t').map(str::trim);
            let board = Board::from_moves(rules, fields.next().unwrap_or_default())
                .with_context(|| format!("{name}, line {number}"))?;
            ensure!(board.outcome().is_none(), "{name}, line {number}: the game is over");
            let fields = fields.map(str::to_owned).collect();
            entries.push(Entry { board, fields, heading: heading.to_owned() });
        }
    }
    ensure!(!entries.is_empty(), "{name} holds no position");
    Ok(entries)
}
