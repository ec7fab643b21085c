//! All that touches the operating system: the window and its events, sound, the clipboard,
//! folders and the system's file dialog.

mod effects;
mod events;
mod folders;
mod sound;
mod trace;
#[cfg(target_os = "linux")]
mod waker;
mod window;

pub use self::folders::SystemFolders;
pub use self::window::run;
