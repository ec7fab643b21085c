//! What the window remembers between runs; see `docs/formats.md`.

use std::io::ErrorKind;
use std::path::PathBuf;

use ai::session::{FileError, First, Mode, Options, Store};
use rules::{Preset, Rules, Variant};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "inarow-settings";
const VERSION: u64 = 1;
const MAX_BYTES: usize = 1 << 20;
const MODES: [(Mode, &str); 3] =
    [(Mode::Computer, "computer"), (Mode::Friend, "two-players"), (Mode::Watch, "watch")];
const FIRSTS: [(First, &str); 3] =
    [(First::One, "1"), (First::Two, "2"), (First::Random, "random")];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub light_theme: bool,
    pub muted: bool,
    pub reduced_motion: bool,
    pub move_numbers: bool,
    pub analysis: bool,
    pub keep_redrawing: bool,
    pub coach: bool,
    pub ponder: bool,
    last_game: Option<LastGame>,
}

/// The answers last given on the first screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LastGame {
    game: String,
    width: usize,
    height: usize,
    connect: usize,
    exact: bool,
    opening: String,
    mode: String,
    level: String,
    first: String,
    clock: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    #[serde(flatten)]
    settings: Settings,
}

impl Settings {
    pub fn remember(&mut self, options: Options) {
        let Options { rules, mode, level, first, clock, .. } = options;
        self.last_game = Some(LastGame {
            game: rules.preset().to_string(),
            width: rules.width(),
            height: rules.height(),
            connect: rules.connect(),
            exact: rules.variant() == Variant::Exact,
            opening: rules.opening().to_string(),
            mode: word_for(&MODES, mode),
            level: level.to_string(),
            first: word_for(&FIRSTS, first),
            clock: clock.map(|clock| clock.to_string()),
        });
    }

    pub fn last_options(&self) -> Option<Options> {
        let last = self.last_game.as_ref()?;
        let preset: Rules = last.game.parse::<Preset>().ok()?.rules();
        let rules =
            preset.with_size(last.width, last.height).ok()?.with_connect(last.connect).ok()?;
        let rules = if last.exact { rules.with_variant(Variant::Exact).ok()? } else { rules };
        Some(Options {
            rules: rules.with_opening(last.opening.parse().ok()?).ok()?,
            mode: MODES.iter().find(|(_, word)| *word == last.mode)?.0,
            level: last.level.parse().ok()?,
            first: FIRSTS.iter().find(|(_, word)| *word == last.first)?.0,
            clock: last.clock.as_ref().and_then(|clock| clock.parse().ok()),
            ..Options::default()
        })
    }
}

fn word_for<T: PartialEq>(words: &[(T, &str)], value: T) -> String {
    words.iter().filter(|(known, _)| *known == value).map(|(_, word)| *word).collect()
}

/// Where settings are kept. After a fault it lets go of the file, so that the
/// fault is reported once and a file that could not be read is not overwritten.
pub struct SettingsFile(Option<PathBuf>);

impl SettingsFile {
    pub fn open(store: &Store) -> (SettingsFile, Result<Settings, FileError>) {
        let path = store.path("settings.json");
        let settings = path.clone().and_then(|path| match Store::read(&path, MAX_BYTES) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Settings::default()),
            Err(cause) => Err(FileError::new("open", &path, cause)),
            Ok(bytes) => parse(&bytes).map_err(|cause| FileError::new("open", &path, cause).kept()),
        });
        (SettingsFile(path.ok().filter(|_| settings.is_ok())), settings)
    }

    pub fn save(&mut self, settings: &Settings) -> Result<(), FileError> {
        let Some(path) = self.0.take() else { return Ok(()) };
        let file = File { format: FORMAT.to_owned(), version: VERSION, settings: settings.clone() };
        let text =
            serde_json::to_string_pretty(&file).expect("strings and numbers always serialise");
        Store::write(&path, &(text + "\n"), true)?;
        self.0 = Some(path);
        Ok(())
    }
}

fn parse(bytes: &[u8]) -> Result<Settings, String> {
    Ok(Store::parse::<File>(bytes, FORMAT, VERSION)?.settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = r#"{"format": "inarow-settings", "version": 1, "light_theme": true,
        "muted": true, "reduced_motion": true, "move_numbers": true, "analysis": true,
        "keep_redrawing": true, "coach": true, "ponder": true,
        "last_game": {"game": "connect4", "width": 9, "height": 7,
        "connect": 5, "exact": true, "opening": "free", "mode": "watch", "level": "greedy", "first": "2", "clock": "5+3"}}"#;

    #[test]
    fn version_1_opens_whole_and_is_written_back_alike() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("settings.json");
        std::fs::write(&path, format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))).unwrap();
        let (mut file, settings) = SettingsFile::open(&Store::at(home.path()));
        let mut settings = settings.unwrap();
        let options = settings.last_options().unwrap();
        assert_eq!(options.rules.to_string(), "Connect Four 9x7, exactly 5 in a row");

        settings.remember(options);
        file.save(&settings).unwrap();
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&std::fs::read_to_string(&path).unwrap()), json(VERSION_1));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_reported_and_never_overwritten() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("settings.json");
        for (text, cause) in
            [(&VERSION_1[..50], "damaged"), (&VERSION_1.replace(": 1,", ": 2,"), "newer")]
        {
            std::fs::write(&path, text).unwrap();
            let (mut file, settings) = SettingsFile::open(&Store::at(home.path()));
            assert!(settings.unwrap_err().to_string().contains(cause));
            file.save(&Settings::default()).unwrap();
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}
