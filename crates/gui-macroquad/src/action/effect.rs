//! What the app asks of the operating system.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Sound),
    Copy(String),
    Paste,
    /// Show the system's dialog for opening a file.
    Browse,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Place,
    Refuse,
    Finish,
}
