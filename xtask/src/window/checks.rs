//! Plays real games in the real window, and looks at the saved files and the pixels.

use std::path::Path;

use ai::host::store_at;
use anyhow::{Result, ensure};

use super::desktop::{Colour, Desktop, Offset, Window};
use crate::process::wait_until;

const WOOD: Colour =
    Colour { name: "wood", matches: |red, green, blue| red > 190 && green > 140 && blue < 140 };
const BLACK: Colour =
    Colour { name: "black", matches: |red, green, blue| red.max(green).max(blue) < 70 };
const WHITE: Colour =
    Colour { name: "white", matches: |red, green, blue| red.min(green).min(blue) > 185 };
const RED: Colour =
    Colour { name: "red", matches: |red, green, blue| red > 180 && green < 135 && blue < 120 };
const YELLOW: Colour =
    Colour { name: "yellow", matches: |red, green, blue| red > 200 && green > 160 && blue < 90 };
const GREEN: Colour = Colour {
    name: "green",
    matches: |red, green, blue| green > 150 && green > red + 60 && green > blue,
};
const BLUE: Colour = Colour { name: "blue", matches: |red, _, blue| blue > 160 && red < 110 };

const CENTRE: Offset = Offset::NONE;
/// On a piece, clear of its gleam, marks and symbol; on an empty point, clear of the lines.
const SHOULDER: Offset = Offset::new(0.2, 0.16);

type Check = fn(&Desktop, &Path) -> Result<()>;

pub const ALL: [(&str, Check); 8] = [
    ("tic-tac-toe from the first screen", tic_tac_toe),
    ("Connect Four", connect_four),
    ("Gomoku", gomoku),
    ("a Renju foul, a review and a typed comment", study),
    ("undo during a search, kill and resume", interruptions),
    ("redrawing after being hidden", hidden),
    ("copy and paste", clipboard),
    ("a display without OpenGL", no_opengl),
];

fn play(window: &Window<'_>, points: &str) -> Result<()> {
    let before = window.frames().latest["moves"].as_u64().unwrap_or(0) as usize;
    for (count, point) in (before + 1..).zip(points.split(' ')) {
        window.click(point)?;
        window.wait_for_rest(count)?;
    }
    Ok(())
}

fn expect_saved(home: &Path, expected: &[&str]) -> Result<()> {
    let mut saved = Vec::new();
    for game in store_at(home).games() {
        let game = game.record?.game();
        saved.push(game.board().rules().format_moves(game.board().moves()));
    }
    ensure!(saved == expected, "the saved games are {saved:?}, not {expected:?}");
    Ok(())
}

pub fn tic_tac_toe(desktop: &Desktop, home: &Path) -> Result<()> {
    let window = desktop.open(home, "")?;
    for control in
        ["Person(Introduce(Club))", "Choose(Game(TicTacToe))", "Choose(Mode(Friend))", "Start"]
    {
        window.click(control)?;
    }
    play(&window, "a3 b2 b3 a1")?;
    window.expect_pixel("a3", CENTRE, RED)?;
    window.expect_pixel("b2", Offset::new(0.25, 0.0), BLUE)?;
    window.expect_pixel("b2", CENTRE, BLACK)?;
    play(&window, "c3")?;
    window.wait_for_status("X wins")?;
    window.expect_pixel("a3", Offset::new(0.5, 0.0), GREEN)?;
    expect_saved(home, &["15273"])
}

fn connect_four(desktop: &Desktop, home: &Path) -> Result<()> {
    let window = desktop.open(home, "--game connect4 --two-players")?;
    play(&window, "a6 a6 a6 a6 a6 a6")?;
    window.click("a1")?;
    window.wait_for_status("Column 1 is full")?;
    play(&window, "d5 d5 e5 e5 f5 f5 g5")?;
    window.wait_for_status("Red wins")?;
    window.expect_pixel("d1", SHOULDER, RED)?;
    window.expect_pixel("d2", SHOULDER, YELLOW)?;
    window.expect_pixel("d3", CENTRE, BLACK)?;
    window.expect_pixel("d3", Offset::new(0.48, 0.48), BLUE)?;
    window.expect_pixel("d1", Offset::new(0.5, 0.0), WHITE)?;
    expect_saved(home, &["1111114455667"])
}

fn gomoku(desktop: &Desktop, home: &Path) -> Result<()> {
    let window = desktop.open(home, "--game gomoku --two-players")?;
    play(&window, "h8 a1 i9 o15")?;
    window.click("h8")?;
    window.wait_for_status("h8 is occupied")?;
    window.expect_pixel("h8", SHOULDER, BLACK)?;
    window.expect_pixel("a1", SHOULDER, WHITE)?;
    window.expect_pixel("o15", CENTRE, RED)?;
    window.expect_pixel("c5", SHOULDER, WOOD)?;
    play(&window, "j10 a15 k11 o1 l12")?;
    window.wait_for_status("Black wins")?;
    window.expect_pixel("h8", Offset::new(0.5, -0.5), GREEN)?;
    expect_saved(home, &["h8a1i9o15j10a15k11o1l12"])
}

fn study(desktop: &Desktop, home: &Path) -> Result<()> {
    let window = desktop.open(home, "--game renju --two-players")?;
    play(&window, "f8 a1 g8 a2 h6 a3 h7 a4")?;
    window.expect_pixel("h8", CENTRE, RED)?;
    window.click("h8")?;
    window.wait_for_status("h8 is forbidden")?;
    play(&window, "o15 a5")?;
    window.click("Review")?;
    window.wait_for_status("Lesson 1 of")?;
    window.press("Home c")?;
    window.press("H i space n Escape")?;
    window.wait_for_status("Hi n")
}

fn interruptions(desktop: &Desktop, home: &Path) -> Result<()> {
    let window = desktop.open(home, "--game gomoku --level 8 --time 3600000")?;
    window.click("h8")?;
    window.wait_for_status("White is thinking")?;
    window.expect_pixel("h8", SHOULDER, BLACK)?;
    window.click("Undo")?;
    window.wait_for_rest(0)?;
    window.expect_pixel("h8", SHOULDER, WOOD)?;
    window.click("j9")?;
    wait_until("the move to be saved", || Ok(expect_saved(home, &["j9"]).ok()))?;
    drop(window);

    let mut window = desktop.open(home, "")?;
    window.wait_for_status("White is thinking")?;
    window.expect_pixel("j9", SHOULDER, BLACK)?;
    window.press("ctrl+q")?;
    let status = wait_until("the program to end", || Ok(window.process.child.try_wait()?))?;
    ensure!(status.success(), "closing during a search gave {status}");
    expect_saved(home, &["j9"])
}

fn hidden(desktop: &Desktop, home: &Path) -> Result<()> {
    let window = desktop.open(home, "--game gomoku")?;
    window.expect_pixel("h8", SHOULDER, WOOD)?;
    // With the pointer elsewhere and the loop asleep, nothing but the exposure can wake it.
    desktop.tool("xdotool mousemove 1390 990 sleep 1")?;
    desktop.tool("xdotool search --class inarow windowunmap --sync windowmap --sync")?;
    window.expect_pixel("h8", SHOULDER, WOOD)
}

fn clipboard(desktop: &Desktop, home: &Path) -> Result<()> {
    let window = desktop.open(home, "--game gomoku --two-players")?;
    play(&window, "h8 i9")?;
    window.press("ctrl+c")?;
    window.wait_for_status("Copied")?;
    play(&window, "a1")?;
    window.press("ctrl+v")?;
    window.wait_for_rest(2)?;
    expect_saved(home, &["h8i9", "h8i9a1"])
}

fn no_opengl(usual: &Desktop, home: &Path) -> Result<()> {
    let desktop = Desktop::start(&usual.programs, &["-extension", "GLX"])?;
    let mut command = desktop.command(desktop.programs.join("inarow-gui"), home);
    // An empty list of drivers leaves EGL nothing either.
    let output = command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "").output()?;
    let message = String::from_utf8_lossy(&output.stderr);
    let is_one_sentence = message.contains("no display found") && message.lines().count() == 1;
    ensure!(output.status.code() == Some(2) && is_one_sentence, "{}: {message}", output.status);
    Ok(())
}
