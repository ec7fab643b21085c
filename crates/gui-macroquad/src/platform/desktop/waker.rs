//! On X11, miniquad's sleeping loop misses two things: that its window was uncovered,
//! and input that came during its last frame, which it holds until the next event.
//! This wakes it from a connection of its own, with a key that no keyboard has.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, KEY_PRESS_EVENT,
    KEY_RELEASE_EVENT, KeyPressEvent, Window,
};

/// The lowest key code, which X leaves unassigned.
const UNUSED_KEY: u8 = 8;
/// Window managers put a window inside this many of their own, at most.
const FRAME_DEPTH: usize = 3;
/// The waits before each nudge. The later ones are for frames that are slow to show.
const NUDGES: [Duration; 3] =
    [Duration::from_millis(40), Duration::from_millis(200), Duration::from_secs(1)];

pub struct Waker {
    sender: Sender<()>,
}

impl Waker {
    /// Call it once the window of this class exists. If anything fails, the window
    /// still catches up when the pointer next moves over it.
    pub fn start(class: &'static str) -> Waker {
        let (sender, sleeps) = mpsc::channel();
        thread::spawn(move || {
            let (connection, screen) = x11rb::connect(None).ok()?;
            let root = connection.setup().roots[screen].root;
            let windows = find(&connection, root, class).ok()?;
            thread::scope(|scope| {
                scope.spawn(|| redraw_when_exposed(&connection, &windows));
                nudge_after_sleeps(&connection, &windows, &sleeps).ok()
            })
        });
        Waker { sender }
    }

    /// Call it in the last frame before the loop sleeps.
    pub fn note_sleep(&self) {
        let _ = self.sender.send(());
    }
}

/// miniquad does not say which window is its own. Waking another inarow does no harm.
fn find(
    connection: &impl Connection,
    root: Window,
    class: &str,
) -> Result<Vec<Window>, ReplyError> {
    let mut level = vec![root];
    let mut found = Vec::new();
    for _ in 0..=FRAME_DEPTH {
        // A window may close at any moment, so one that does not answer is passed over.
        let children =
            |&window: &Window| Some(connection.query_tree(window).ok()?.reply().ok()?.children);
        level = level.iter().filter_map(children).flatten().collect();
        for &window in &level {
            let names = connection
                .get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16)?
                .reply();
            if names.is_ok_and(|names| {
                names.value.split(|&byte| byte == 0).any(|name| name == class.as_bytes())
            }) {
                found.push(window);
            }
        }
    }
    Ok(found)
}

fn redraw_when_exposed(connection: &impl Connection, windows: &[Window]) -> Result<(), ReplyError> {
    for &window in windows {
        let wanted = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        connection.change_window_attributes(window, &wanted)?;
    }
    connection.flush()?;
    loop {
        if let Event::Expose(exposed) = connection.wait_for_event()?
            && exposed.count == 0
        {
            send_key(connection, exposed.window, KEY_PRESS_EVENT)?;
        }
    }
}

/// A release frees held input, but draws no frame of its own.
fn nudge_after_sleeps(
    connection: &impl Connection,
    windows: &[Window],
    sleeps: &Receiver<()>,
) -> Result<(), ReplyError> {
    let mut sent = NUDGES.len();
    loop {
        match sleeps.recv_timeout(NUDGES.get(sent).copied().unwrap_or(Duration::MAX)) {
            Ok(()) => sent = 0,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => {
                sent += 1;
                for &window in windows {
                    send_key(connection, window, KEY_RELEASE_EVENT)?;
                }
            }
        }
    }
}

fn send_key(connection: &impl Connection, window: Window, kind: u8) -> Result<(), ReplyError> {
    let key = KeyPressEvent {
        response_type: kind,
        detail: UNUSED_KEY,
        event: window,
        ..Default::default()
    };
    connection.send_event(false, window, EventMask::KEY_PRESS, key)?;
    Ok(connection.flush()?)
}
