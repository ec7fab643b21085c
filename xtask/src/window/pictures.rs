//! The README's pictures, taken of the real programs.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use ai::host::store_at;
use anyhow::{Context, Result};
use rules::{Board, Game, Record, Rules};

use super::desktop::Desktop;
use crate::process::Owned;
use crate::workspace::workspace_root;

const GOMOKU: &str = "g7h8j7i9j10h10j8j9i7h7h9i8k10k9l9i6";
const CONNECT4: &str = "4444355362";

pub fn run(desktop: &Desktop, home: &Path) -> Result<()> {
    let folder = workspace_root().join("docs/pictures");
    std::fs::create_dir_all(&folder)?;

    save(Rules::GOMOKU, GOMOKU, home)?;
    let window = desktop.open(home, "")?;
    window.press("a")?;
    sleep(Duration::from_secs(3));
    std::fs::write(folder.join("window.png"), desktop.photograph("inarow")?)?;
    drop(window);

    save(Rules::CONNECT4, CONNECT4, home)?;
    let mut xterm = desktop.command("xterm", home);
    xterm.args([
        "-fa",
        "DejaVu Sans Mono",
        "-fs",
        "13",
        "-bg",
        "#14171c",
        "-fg",
        "#eceef1",
        "-b",
        "14",
    ]);
    xterm.args(["-geometry", "80x20+0+0", "-e"]).arg(desktop.programs.join("inarow"));
    xterm.env("LC_ALL", "C.UTF-8").env_remove("NO_COLOR");
    let _terminal = Owned { child: xterm.spawn().context("cannot run xterm")? };
    for keys in ["Return", "h i n t Return"] {
        sleep(Duration::from_secs(2));
        desktop.tool(&format!("xdotool key {keys}"))?;
    }
    sleep(Duration::from_secs(2));
    Ok(std::fs::write(folder.join("terminal.png"), desktop.photograph("xterm")?)?)
}

/// Leaves an unfinished game for the program to resume.
fn save(rules: Rules, moves: &str, home: &Path) -> Result<()> {
    let mut record = Record::from(&Game::from(Board::from_moves(rules, moves)?));
    for (key, value) in [("mode", "computer"), ("level", "5"), ("score", "2 1 0")] {
        record.set_tag(key, Some(value));
    }
    Ok(store_at(home).write(&home.join("games/picture.json"), record.to_json(), true)?)
}
