//! A private X server, and programs driven on it with xdotool.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

/// Only a program that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A process that ends with its owner.
pub struct Owned(pub Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    /// The folder with our programs.
    pub programs: PathBuf,
    display: String,
    _server: Owned,
}

/// A running `inarow-gui`, and the frames that it has reported.
pub struct Window<'a> {
    desktop: &'a Desktop,
    pub process: Owned,
    frames: Arc<Mutex<Frames>>,
}

#[derive(Default)]
pub struct Frames {
    pub latest: Value,
    /// For each frame: when it began after the start, how long our code took, and whether the engine was thinking.
    pub timings: Vec<(Duration, Duration, bool)>,
}

pub fn wait_until<T>(what: &str, mut look: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(found) = look()? {
            return Ok(found);
        }
        thread::sleep(Duration::from_millis(20));
    }
    bail!("gave up waiting for {what}")
}

impl Desktop {
    /// `extra` are more arguments for the server.
    pub fn start(programs: &Path, extra: &[&str]) -> Result<Desktop> {
        let mut server = Command::new("Xvfb");
        server
            .args("-displayfd 1 -noreset -nolisten tcp -screen 0 1400x1000x24".split(' '))
            .args(extra);
        let mut server = Owned(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .context("cannot run Xvfb")?,
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("Xvfb has no output")?)
            .read_line(&mut number)?;
        Ok(Desktop {
            programs: programs.to_owned(),
            display: format!(":{}", number.trim()),
            _server: server,
        })
    }

    pub fn command(&self, program: impl AsRef<Path>, home: &Path) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env("DISPLAY", &self.display).env("INAROW_HOME", home).stdin(Stdio::null());
        command.current_dir(std::env::temp_dir());
        command
    }

    /// Runs a tool and returns what it printed.
    pub fn tool(&self, line: &str) -> Result<Vec<u8>> {
        let mut words = line.split(' ');
        let name = words.next().unwrap_or_default();
        let output = Command::new(name).args(words).env("DISPLAY", &self.display).output();
        let output = output.with_context(|| format!("cannot run {name}"))?;
        ensure!(
            output.status.success(),
            "`{line}` failed: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(output.stdout)
    }

    /// A PNG of the visible window of this class.
    pub fn photograph(&self, class: &str) -> Result<Vec<u8>> {
        let id = String::from_utf8(
            self.tool(&format!("xdotool search --onlyvisible --class {class}"))?,
        )?;
        self.tool(&format!("import -window {} -strip png:-", id.trim()))
    }

    pub fn open(&self, home: &Path, arguments: &str) -> Result<Window<'_>> {
        // Without a window manager, keys go to the window under the pointer, which opens at the origin.
        self.tool("xdotool mousemove 2 2")?;
        let mut command = self.command(self.programs.join("inarow-gui"), home);
        command
            .args(arguments.split_whitespace())
            .env("INAROW_GUI_TRACE", "1")
            .stdout(Stdio::piped());
        let mut process = Owned(command.spawn().context("cannot run inarow-gui")?);
        let (output, frames) = (
            process.0.stdout.take().context("no output")?,
            Arc::new(Mutex::new(Frames::default())),
        );
        let shared = frames.clone();
        thread::spawn(move || {
            for frame in BufReader::new(output)
                .lines()
                .map_while(|line| serde_json::from_str::<Value>(&line.ok()?).ok())
            {
                let number = |key: &str| frame[key].as_u64().unwrap_or(0);
                let timing = (
                    Duration::from_millis(number("age_millis")),
                    Duration::from_micros(number("micros")),
                    frame["thinking"] == true,
                );
                let mut frames = shared.lock().expect("nothing panics with the lock");
                frames.timings.push(timing);
                frames.latest = frame;
            }
        });
        let window = Window { desktop: self, process, frames };
        window.wait_for("a first frame", |frame| frame.is_object())?;
        Ok(window)
    }
}

impl Window<'_> {
    pub fn frames(&self) -> std::sync::MutexGuard<'_, Frames> {
        self.frames.lock().expect("nothing panics with the lock")
    }

    pub fn wait_for(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Result<()> {
        wait_until(what, || Ok(holds(&self.frames().latest).then_some(())))
            .with_context(|| format!("the status is {}", self.frames().latest["status"]))
    }

    pub fn wait_for_status(&self, start: &str) -> Result<()> {
        self.wait_for(start, |frame| {
            frame["status"].as_str().is_some_and(|status| status.starts_with(start))
        })
    }

    /// Waits until so many moves are on the board, and nothing is moving or being saved.
    pub fn wait_for_rest(&self, moves: usize) -> Result<()> {
        self.wait_for(&format!("rest after {moves} moves"), |frame| {
            frame["moves"] == moves && frame["resting"] == true
        })
    }

    /// The pixel of a control or a point, moved by a share of a cell.
    fn locate(&self, name: &str, (right, down): (f64, f64)) -> Result<(i64, i64)> {
        self.wait_for(name, |frame| frame["places"][name].is_array())?;
        let frame = &self.frames().latest;
        let (place, cell) = (&frame["places"][name], frame["cell"].as_f64().unwrap_or(0.0));
        let axis =
            |index: usize, share: f64| (place[index].as_f64().unwrap_or(0.0) + share * cell) as i64;
        Ok((axis(0, right), axis(1, down)))
    }

    /// A point is clicked off its centre, as people do.
    pub fn click(&self, name: &str) -> Result<()> {
        let is_point = name.starts_with(char::is_lowercase);
        let (x, y) = self.locate(name, if is_point { (0.3, -0.3) } else { (0.0, 0.0) })?;
        self.desktop.tool(&format!("xdotool mousemove {x} {y} click 1 mousemove 2 2")).map(drop)
    }

    pub fn press(&self, keys: &str) -> Result<()> {
        self.desktop.tool(&format!("xdotool key {keys}")).map(drop)
    }

    /// Waits until the screen has a certain colour near a point.
    pub fn expect_pixel(
        &self,
        point: &str,
        offset: (f64, f64),
        (name, is_right): Colour,
    ) -> Result<()> {
        let ((x, y), mut seen) = (self.locate(point, offset)?, Vec::new());
        let found = wait_until(&format!("{name} at {point}"), || {
            seen = self
                .desktop
                .tool(&format!("import -silent -window root -crop 1x1+{x}+{y} -depth 8 rgb:-"))?;
            Ok(matches!(seen[..], [red, green, blue] if is_right(red.into(), green.into(), blue.into())).then_some(()))
        });
        found.with_context(|| format!("the pixel is {seen:?}"))
    }
}

/// A colour's name, and a test of red, green and blue.
pub type Colour = (&'static str, fn(i32, i32, i32) -> bool);
