//! Controls. Each shows hover and keyboard focus alike.

use ai::text::Text;
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use super::{Align, Area, Font, Icon, Look, Scroll, Ui, faded};
use crate::action::Action;

const RADIUS: f32 = 7.0;
const GAP: f32 = 6.0;
const GRID_COLUMNS: usize = 3;

#[derive(Clone, Debug)]
pub struct Button {
    label: Text,
    action: Action,
    look: Look,
}

impl Button {
    pub fn plain(label: Text, action: impl Into<Action>) -> Button {
        Button { label, action: action.into(), look: Look::Plain }
    }

    pub fn primary(label: Text, action: impl Into<Action>) -> Button {
        Button { look: Look::Primary, ..Button::plain(label, action) }
    }

    pub fn quiet(label: Text, action: impl Into<Action>) -> Button {
        Button { look: Look::Quiet, ..Button::plain(label, action) }
    }

    /// A button that shows whether it is the one that is chosen, or switched on.
    pub fn choice(label: Text, action: impl Into<Action>, is_chosen: bool) -> Button {
        Button { look: Look::chosen_if(is_chosen), ..Button::plain(label, action) }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Button {
        Button { look: self.look.enabled_if(is_enabled), ..self }
    }
}

/// A name with a smaller line under it.
pub struct Caption {
    pub name: Text,
    pub detail: Text,
}

impl Ui<'_> {
    /// The body of a control. Returns the colour for what is drawn on it.
    pub fn surface(&mut self, area: Rect, action: impl Into<Action>, look: Look) -> Color {
        let action = action.into();
        let theme = self.theme;
        // A disabled control still takes a click, and the status line says why it does nothing.
        let is_hovered = self.target_with_look(area, action, look);
        let fill = match look {
            Look::Disabled => Some(faded(theme.raised, 0.5)),
            Look::Primary if is_hovered => Some(theme.accent_hover),
            Look::Primary => Some(theme.accent),
            Look::Chosen => Some(theme.accent_tint),
            Look::Plain | Look::Quiet if is_hovered => Some(theme.hover),
            Look::Plain => Some(theme.raised),
            Look::Quiet => None,
        };
        if let Some(fill) = fill {
            self.fill(area, RADIUS, fill);
        }
        if look == Look::Chosen {
            self.outline(area, RADIUS, if is_hovered { 2.0 } else { 1.4 }, theme.accent_ink);
        }
        if self.focus == Some(action) {
            self.outline(area.inset(-3.0, -3.0), RADIUS + 3.0, 2.0, theme.focus);
        }
        match look {
            Look::Disabled => faded(theme.dim, 0.55),
            Look::Primary => WHITE,
            Look::Quiet if !is_hovered => theme.dim,
            Look::Plain | Look::Quiet | Look::Chosen => theme.text,
        }
    }

    pub fn button(&mut self, area: Rect, button: &Button) {
        let ink = self.surface(area, button.action, button.look);
        let size = if self.is_phone {
            14.0
        } else if area.h >= 38.0 {
            15.0
        } else {
            13.0
        };
        let is_bold = matches!(button.look, Look::Primary | Look::Chosen);
        let font = if is_bold { Font::bold(size) } else { Font::regular(size) };
        self.text(area.inset(4.0, 0.0), &button.label, font, ink, Align::Centre);
    }

    /// Buttons side by side.
    pub fn button_row(&mut self, area: Rect, buttons: &[Button]) {
        for (area, button) in area.columns(buttons.len(), GAP).zip(buttons) {
            self.button(area, button);
        }
    }

    /// Buttons in rows of at most `columns`, cut from the top of the area.
    pub fn button_rows(
        &mut self,
        area: &mut Rect,
        height: f32,
        columns: usize,
        buttons: &[Button],
    ) {
        for row in buttons.chunks(columns) {
            self.button_row(area.cut_top(self.touchable(height), GAP), row);
        }
    }

    /// Buttons three to a row.
    pub fn button_grid(&mut self, mut area: Rect, buttons: &[Button]) {
        let height = (area.h + GAP) / buttons.len().div_ceil(GRID_COLUMNS) as f32 - GAP;
        for row in buttons.chunks(GRID_COLUMNS) {
            self.button_row(area.cut_top(height, GAP), row);
        }
    }

    pub fn icon_button(&mut self, area: Rect, icon: Icon, action: impl Into<Action>, look: Look) {
        let ink = self.surface(area, action, look);
        self.icon(area.center(), 16.0, icon, ink);
    }

    /// Names a control that has only an icon, while it is pointed at or has the focus.
    pub fn tooltip(&mut self, area: Rect, action: Action, text: &Text) {
        let is_hovered = self.pointer.is_some_and(|pointer| self.pixels(area).contains(pointer));
        if (is_hovered || self.focus == Some(action)) && !self.is_phone {
            let font = Font::regular(12.0);
            let width = self.width(text, font) + 16.0;
            let tip = Rect::new(area.right() - width, area.bottom() + 4.0, width, 24.0);
            self.fill(tip, 6.0, self.theme.text);
            self.text(tip, text, font, self.theme.panel, Align::Centre);
        }
    }

    /// A row with a name, a word of explanation and a switch.
    pub fn switch(&mut self, area: Rect, caption: &Caption, action: Action, is_on: bool) {
        self.surface(area, action, Look::Quiet);
        if let Some(target) = self.scene.targets.last_mut() {
            target.look = Look::chosen_if(is_on);
        }
        let theme = self.theme;
        let mut inside = area.inset(10.0, 6.0);
        let track = inside.cut_right(40.0, 8.0).centred(40.0, 22.0);
        self.fill(track, 11.0, if is_on { theme.accent } else { theme.line });
        let knob = track.center() + vec2(if is_on { 9.0 } else { -9.0 }, 0.0);
        self.circle(knob, 8.5, 0.0, WHITE);
        if is_on {
            self.icon(knob, 12.0, Icon::Tick, theme.accent);
        }
        self.caption(inside, caption, theme.text);
    }

    pub fn caption(&mut self, area: Rect, caption: &Caption, ink: Color) {
        let mut rows = area.centred(area.w, 35.0);
        self.text(rows.cut_top(19.0, 0.0), &caption.name, Font::bold(14.0), ink, Align::Left);
        self.text(rows, &caption.detail, Font::regular(12.0), self.theme.dim, Align::Left);
    }

    pub fn heading(&mut self, area: Rect, text: &Text) {
        self.text(area, text, Font::bold(13.0), self.theme.dim, Align::Left);
    }

    /// A bar at the right of a list that shows `shown` of `total` rows from `top`.
    pub fn scroll_bar(&mut self, area: Rect, top: usize, shown: usize, total: usize) {
        let row_height = self.scale * area.h / shown as f32;
        self.scene.scroll = Scroll { top, greatest_top: total.saturating_sub(shown), row_height };
        if total > shown {
            let row = area.h / total as f32;
            let height = (row * shown as f32).max(3.0);
            let thumb = Rect::new(area.right() + 3.0, area.y + row * top as f32, 3.0, height);
            self.fill(thumb, 1.5, self.theme.line);
        }
    }
}
