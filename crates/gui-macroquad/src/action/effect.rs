//! What the app asks of the operating system.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Sound),
    Copy(String),
    /// Pass a link on, or else copy it.
    Share(String),
    Paste,
    /// Leave the page for the one at this address.
    Visit(String),
    /// Show the system's dialog for opening a file.
    Browse,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Place,
    Refuse,
    /// The end of a game that is nobody's win or loss at this screen, or of an exercise.
    Finish,
    Win,
    Loss,
}

impl Sound {
    #[cfg(any(test, not(any(target_os = "linux", target_family = "wasm"))))]
    pub const ALL: [Sound; 5] =
        [Sound::Place, Sound::Refuse, Sound::Finish, Sound::Win, Sound::Loss];
}
