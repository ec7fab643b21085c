//! On X11, miniquad's sleeping loop does not notice when its window is uncovered
//! or restored, and leaves it blank. This watches for that on a connection of its
//! own, and wakes the loop with a press of a key that no keyboard has.

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, KEY_PRESS_EVENT, KeyPressEvent,
    Window,
};

/// The lowest key code, which X leaves unassigned.
const UNUSED_KEY: u8 = 8;
/// Window managers put a window inside this many of their own, at most.
const FRAME_DEPTH: usize = 3;

/// Call it once the window of this class exists. If anything fails, the window
/// is still redrawn when the pointer next moves over it.
pub fn watch(class: &'static str) {
    std::thread::spawn(move || {
        if let Ok((connection, screen)) = x11rb::connect(None) {
            let _ = wake_when_exposed(&connection, connection.setup().roots[screen].root, class);
        }
    });
}

fn wake_when_exposed(
    connection: &impl Connection,
    root: Window,
    class: &str,
) -> Result<(), ReplyError> {
    // miniquad does not say which window is its own. Waking another inarow does no harm.
    let mut level = vec![root];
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
                let wanted = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
                connection.change_window_attributes(window, &wanted)?;
            }
        }
    }
    loop {
        connection.flush()?;
        if let Event::Expose(exposed) = connection.wait_for_event()?
            && exposed.count == 0
        {
            let (event, detail) = (exposed.window, UNUSED_KEY);
            let press = KeyPressEvent {
                response_type: KEY_PRESS_EVENT,
                detail,
                root,
                event,
                ..Default::default()
            };
            connection.send_event(false, event, EventMask::KEY_PRESS, press)?;
        }
    }
}
