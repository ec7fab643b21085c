//! Turns the system's events into the app's inputs.

use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::action::{Direction, Input, Key};

/// The events of one frame, in the order in which they came.
pub struct Inputs {
    pub list: Vec<Input>,
    /// On Windows and macOS a key's code names its place on an American keyboard, so
    /// shortcuts follow the letter that it types instead.
    has_physical_codes: bool,
}

impl Inputs {
    pub fn new() -> Inputs {
        Inputs { list: Vec::new(), has_physical_codes: cfg!(any(windows, target_os = "macos")) }
    }

    fn shortcut(&mut self, letter: char, modifiers: KeyMods) {
        let letter = if letter == 'z' && modifiers.shift { 'y' } else { letter };
        self.list.push(Input::Key(Key::Control(letter)));
    }
}

impl EventHandler for Inputs {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.list.push(Input::Point(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.list.push(Input::Click(vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        if up != 0.0 {
            self.list.push(Input::Scroll(-up.signum() as isize));
        }
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        if self.has_physical_codes
            && is_command(modifiers)
            && let Some(letter) = shortcut_letter(letter)
        {
            return self.shortcut(letter, modifiers);
        }
        // Some systems report other keys as letters of the private use area.
        let is_typed =
            !letter.is_control() && letter != ' ' && !('\u{e000}'..='\u{f8ff}').contains(&letter);
        if is_typed && !is_command(modifiers) {
            self.list.push(Input::Key(Key::Letter(letter)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _: bool) {
        if !self.has_physical_codes
            && is_command(modifiers)
            && let Some(letter) = letter_of(code)
        {
            return self.shortcut(letter, modifiers);
        }
        let key = match code {
            KeyCode::Key1 if is_command(modifiers) => Key::Control('1'),
            KeyCode::Key2 if is_command(modifiers) => Key::Control('2'),
            KeyCode::Key3 if is_command(modifiers) => Key::Control('3'),
            KeyCode::Tab if modifiers.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Left => Key::Arrow(Direction::Left),
            KeyCode::Right => Key::Arrow(Direction::Right),
            KeyCode::Up => Key::Arrow(Direction::Up),
            KeyCode::Down => Key::Arrow(Direction::Down),
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Space => Key::Space,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Escape => Key::Escape,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::F1 => Key::Letter('?'),
            _ => return,
        };
        self.list.push(Input::Key(key));
    }
}

/// Control, or Command on a Mac. With Alt it is AltGr, which types.
fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl || modifiers.logo) && !modifiers.alt
}

/// With Control held, a letter arrives as the control character of its place in the alphabet.
fn shortcut_letter(typed: char) -> Option<char> {
    match typed {
        '\u{1}'..='\u{1a}' => Some(char::from(b'a' + typed as u8 - 1)),
        _ => typed.is_ascii_alphabetic().then(|| typed.to_ascii_lowercase()),
    }
}

/// The letters that have a shortcut.
fn letter_of(code: KeyCode) -> Option<char> {
    Some(match code {
        KeyCode::C => 'c',
        KeyCode::O => 'o',
        KeyCode::Q => 'q',
        KeyCode::S => 's',
        KeyCode::U => 'u',
        KeyCode::V => 'v',
        KeyCode::Y => 'y',
        KeyCode::Z => 'z',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_follows_the_letter_on_any_keyboard() {
        let control = KeyMods { ctrl: true, ..KeyMods::default() };
        let command = KeyMods { logo: true, ..KeyMods::default() };
        for (has_physical_codes, code, typed, modifiers, expected) in [
            // AZERTY and QWERTZ on Windows, then on a Mac, then under X11.
            (true, KeyCode::Q, '\u{1}', control, 'a'),
            (true, KeyCode::Y, '\u{1a}', control, 'z'),
            (true, KeyCode::W, 'z', command, 'z'),
            (true, KeyCode::W, 'Z', KeyMods { shift: true, ..command }, 'y'),
            (false, KeyCode::Z, 'z', control, 'z'),
            (true, KeyCode::Key1, '&', command, '1'),
        ] {
            let mut inputs = Inputs { list: Vec::new(), has_physical_codes };
            inputs.key_down_event(code, modifiers, false);
            inputs.char_event(typed, modifiers, false);
            assert_eq!(inputs.list, [Input::Key(Key::Control(expected))], "{code:?} {typed:?}");
        }
    }
}
