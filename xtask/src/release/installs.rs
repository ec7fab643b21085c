//! Gets inarow in each way that the README offers, and uses it outside the checkout.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use super::dist;
use crate::online::Server;
use crate::workspace::{
    FRONT_ENDS, cargo_command, output_of, program_in, target_folder, workspace_root,
};

/// What is checked is that everything is there, so nothing is optimised, and dependencies are built once.
const QUICK_PROFILE: &str = "profile.dev.debug=false \
    profile.dev.package.rules.opt-level=0 profile.dev.package.ai.opt-level=0 \
    profile.dev.package.gui-macroquad.opt-level=0 profile.dev.package.macroquad.opt-level=0 \
    profile.dev.package.miniquad.opt-level=0 profile.dev.package.ab_glyph.opt-level=0 \
    profile.dev.package.ab_glyph_rasterizer.opt-level=0 profile.dev.package.ttf-parser.opt-level=0 \
    profile.dev.incremental=false";
const URL_IN_README: &str = "<this repository's URL>";

/// Each example, and a part of what it prints.
const EXAMPLES: [(&str, &str, &str); 5] = [
    ("rules", "game", "X wins"),
    ("ai", "bot", "won"),
    ("ai", "monte_carlo", "of 10 against level 3"),
    ("ai", "solve", "Red wins in 9"),
    ("ai", "review", "fork"),
];

const IN_ARCHIVE: [&str; 9] = [
    "man/man1/inarow-review.1",
    "man/man1/inarow-gui.1",
    "man/man1/pbrain-inarow.1",
    "bash-completion/completions/inarow.bash",
    "fish/vendor_completions.d/inarow.fish",
    "zsh/site-functions/_inarow",
    "applications/inarow.desktop",
    "icons/hicolor/scalable/apps/inarow.svg",
    "doc/inarow/LICENSE-MIT",
];

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (url, installed) =
        (publish(&scratch.path().join("inarow"))?, scratch.path().join("installed"));

    let mut install = quick_cargo("install --debug --locked --git")?;
    output_of(install.arg(&url).args(FRONT_ENDS).arg("--root").arg(&installed))?;
    play(&installed.join("bin")).context("cargo install")?;
    println!("ok: cargo install --git");

    // The site's sources stand in for it, so that this needs no Rust for WebAssembly.
    let site = workspace_root().join("crates/gui-macroquad/web/site");
    let archive = dist::pack(&installed.join("bin"), &site, scratch.path())?;
    tar::Archive::new(GzDecoder::new(File::open(archive)?)).unpack(scratch.path())?;
    check_archive(&scratch.path().join(dist::name())).context("the archive")?;
    println!("ok: the archive");

    use_libraries(&scratch.path().join("project"), &url)
        .context("a project that uses the libraries")?;
    println!("ok: the libraries and their examples");

    package()?;
    println!("ok: cargo package");
    Ok(())
}

/// Cargo keeps the unpacked libraries under their version and the path of the target folder, and
/// would check a later run against those of an earlier one. So the folder moves for each run.
fn package() -> Result<()> {
    let target = target_folder()?;
    let usual = target.join("installs");
    let fresh = tempfile::tempdir_in(&target)?;
    let moved = fresh.path().join("installs");
    fs::rename(&usual, &moved)?;
    let mut cargo = quick_cargo("package --locked --allow-dirty --workspace --exclude xtask")?;
    let packaged = output_of(cargo.env("CARGO_TARGET_DIR", &moved));
    fs::rename(&moved, &usual)?;
    packaged.map(drop)
}

fn quick_cargo(arguments: &str) -> Result<Command> {
    let (verb, rest) = arguments.split_once(' ').context("no arguments")?;
    let mut command = cargo_command(verb);
    command.args(QUICK_PROFILE.split(' ').flat_map(|setting| ["--config", setting]));
    command.args(rest.split(' ')).env("CARGO_TARGET_DIR", target_folder()?.join("installs"));
    Ok(command)
}

/// Makes a repository of the working tree as it is now, and returns its URL.
fn publish(folder: &Path) -> Result<String> {
    output_of(Command::new("git").args(["init", "--bare"]).arg(folder))?;
    for step in
        ["add --all", "-c user.name=xtask -c user.email= commit --no-gpg-sign --message=all"]
    {
        let mut git = Command::new("git");
        git.env("GIT_DIR", folder).env("GIT_WORK_TREE", workspace_root());
        output_of(git.current_dir(workspace_root()).args(step.split(' ')))?;
    }
    let path = folder.to_string_lossy().replace('\\', "/");
    Ok(format!("file:///{}", path.trim_start_matches('/')))
}

fn play(programs: &Path) -> Result<()> {
    let program = |name: &str| Command::new(program_in(programs, name));
    let game = "play --game tictactoe --watch --level 8".split(' ');
    expect(program("inarow").args(game), "", "Draw")?;
    expect(&mut program("pbrain-inarow"), "INFO max_node 50\nSTART 15\nTURN 7,7\n", ",")?;
    if cfg!(target_os = "linux") { crate::window::play_installed(programs) } else { Ok(()) }
}

fn check_archive(root: &Path) -> Result<()> {
    for file in IN_ARCHIVE {
        ensure!(root.join("share").join(file).is_file(), "{file} is missing");
    }
    let notices = fs::read_to_string(root.join("share/doc/inarow/THIRD-PARTY-LICENSES.txt"))?;
    ensure!(notices.contains("SIL OPEN FONT LICENSE"), "the typeface's licence is missing");
    check_site_is_found(&program_in(&root.join("bin"), "inarow"))?;
    play(&root.join("bin"))
}

fn check_site_is_found(inarow: &Path) -> Result<()> {
    let data = tempfile::tempdir()?;
    let server = Server::start(inarow, data.path())?;
    let mut stream = TcpStream::connect(server.address)?;
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n")?;
    let response = std::io::read_to_string(stream)?;
    ensure!(response.contains("<canvas"), "the server has no site:\n{response}");
    Ok(())
}

/// The project's manifest is the README's, and its programs are the examples.
fn use_libraries(project: &Path, url: &str) -> Result<()> {
    let root = workspace_root();
    let readme = fs::read_to_string(root.join("README.md"))?;
    let advice = readme.split("```").find_map(|block| block.strip_prefix("toml"));
    let advice = advice.context("the README has no manifest")?.replace(URL_IN_README, url);
    fs::create_dir_all(project.join("src/bin"))?;
    let manifest = format!("[package]\nname = \"project\"\nedition = \"2024\"\n{advice}");
    fs::write(project.join("Cargo.toml"), manifest)?;
    for (library, name, _) in EXAMPLES {
        let example = root.join(format!("crates/{library}/examples/{name}.rs"));
        fs::copy(example, project.join(format!("src/bin/{name}.rs")))?;
    }
    output_of(quick_cargo("build --bins")?.current_dir(project))?;

    let (built, game) = (target_folder()?.join("installs/debug"), project.join("game.sgf"));
    fs::write(&game, include_str!("../../../tests/data/game.sgf"))?;
    EXAMPLES.into_iter().try_for_each(|(_, name, said)| {
        let mut example = Command::new(program_in(&built, name));
        expect(example.args((name == "review").then_some(&game)), "1\n4\n2\n5\n3\n", said)
    })
}

/// Runs a program in an empty folder, which is also its home.
fn expect(command: &mut Command, typed: &str, said: &str) -> Result<()> {
    let (home, mut input) = (tempfile::tempdir()?, tempfile::tempfile()?);
    input.write_all(typed.as_bytes())?;
    input.rewind()?;
    command.current_dir(home.path()).env("INAROW_HOME", home.path()).stdin(input);
    let printed = output_of(command)?;
    ensure!(printed.contains(said), "{command:?} did not say {said:?}:\n{printed}");
    Ok(())
}
