//! Controls. Each shows hover and keyboard focus alike.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use super::{Align, Area, Font, Icon, Ui, faded};
use crate::app::Action;

const RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The one thing to do next.
    Primary,
    /// No fill until the pointer comes.
    Quiet,
    Chosen,
    Disabled,
}

impl Look {
    pub fn chosen_if(is_chosen: bool) -> Look {
        if is_chosen { Look::Chosen } else { Look::Plain }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Look {
        if is_enabled { self } else { Look::Disabled }
    }
}

impl Ui<'_> {
    /// The body of a control. Returns the colour for what is drawn on it.
    pub fn surface(&mut self, area: Rect, action: Action, look: Look) -> Color {
        let theme = self.theme;
        // A disabled control still takes a click, and the status line says why it does nothing.
        let is_hovered = self.target(area, action);
        let (fill, ink) = match (look, is_hovered) {
            (Look::Disabled, _) => (faded(theme.raised, 0.5), faded(theme.dim, 0.55)),
            (Look::Primary, false) => (theme.accent, WHITE),
            (Look::Primary, true) => (theme.accent_hover, WHITE),
            (Look::Chosen, _) => (theme.accent_tint, theme.text),
            (Look::Plain | Look::Quiet, true) => (theme.hover, theme.text),
            (Look::Plain, false) => (theme.raised, theme.text),
            (Look::Quiet, false) => (faded(theme.raised, 0.0), theme.dim),
        };
        if fill.a > 0.0 {
            self.fill(area, RADIUS, fill);
        }
        if look == Look::Chosen {
            self.outline(area, RADIUS, if is_hovered { 2.0 } else { 1.4 }, theme.accent_ink);
        }
        if self.focus == Some(action) {
            self.outline(area.inset(-3.0, -3.0), RADIUS + 3.0, 2.0, theme.focus);
        }
        ink
    }

    pub fn button(&mut self, area: Rect, label: &str, action: Action, look: Look) {
        let ink = self.surface(area, action, look);
        let size = if area.h >= 38.0 { 15.0 } else { 13.0 };
        let font = if matches!(look, Look::Primary | Look::Chosen) {
            Font::bold(size)
        } else {
            Font::regular(size)
        };
        self.text(area.inset(4.0, 0.0), label, font, ink, Align::Centre);
    }

    pub fn icon_button(&mut self, area: Rect, icon: Icon, action: Action, look: Look) {
        let ink = self.surface(area, action, look);
        self.icon(area.center(), 16.0, icon, ink);
    }

    /// Names a control that has only an icon, while it is pointed at or has the focus.
    pub fn tooltip(&mut self, area: Rect, action: Action, text: &str) {
        let is_hovered = self.pointer.is_some_and(|pointer| self.pixels(area).contains(pointer));
        if is_hovered || self.focus == Some(action) {
            let font = Font::regular(12.0);
            let width = self.width(text, font) + 16.0;
            let tip = Rect::new(area.right() - width, area.bottom() + 4.0, width, 24.0);
            self.fill(tip, 6.0, self.theme.text);
            self.text(tip, text, font, self.theme.panel, Align::Centre);
        }
    }

    /// Buttons side by side, of which at most one is chosen.
    pub fn choices(&mut self, area: Rect, choices: &[(&str, Action, bool)]) {
        for (area, &(label, action, is_chosen)) in area.columns(choices.len(), 6.0).zip(choices) {
            self.button(area, label, action, Look::chosen_if(is_chosen));
        }
    }

    /// A row with a name, a word of explanation and a switch.
    pub fn switch(&mut self, area: Rect, [name, detail]: [&str; 2], action: Action, is_on: bool) {
        self.surface(area, action, Look::Quiet);
        let (theme, mut inside) = (self.theme, area.inset(10.0, 6.0));
        let track = inside.cut_right(40.0, 8.0).centred(40.0, 22.0);
        self.fill(track, 11.0, if is_on { theme.accent } else { theme.line });
        let knob = track.center() + vec2(if is_on { 9.0 } else { -9.0 }, 0.0);
        self.circle(knob, 8.5, 0.0, WHITE);
        if is_on {
            self.icon(knob, 12.0, Icon::Tick, theme.accent);
        }
        self.two_lines(inside, [name, detail], theme.text);
    }

    /// A name with a smaller line under it.
    pub fn two_lines(&mut self, area: Rect, [name, detail]: [&str; 2], ink: Color) {
        let mut rows = area.centred(area.w, 35.0);
        self.text(rows.cut_top(19.0, 0.0), name, Font::bold(14.0), ink, Align::Left);
        self.text(rows, detail, Font::regular(12.0), self.theme.dim, Align::Left);
    }

    pub fn heading(&mut self, area: Rect, text: &str) {
        self.text(area, text, Font::bold(13.0), self.theme.dim, Align::Left);
    }

    /// A bar at the right of a list that shows `shown` of `total` rows from `first`.
    pub fn scrolled(&mut self, area: Rect, first: usize, shown: usize, total: usize) {
        self.scene.scroll = (first, total.saturating_sub(shown));
        if total > shown {
            let row = area.h / total as f32;
            let thumb = Rect::new(
                area.right() + 3.0,
                area.y + row * first as f32,
                3.0,
                (row * shown as f32).max(3.0),
            );
            self.fill(thumb, 1.5, self.theme.line);
        }
    }
}
