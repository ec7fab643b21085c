//! Size, line length, rule, opening, clock and the classic opponents.

use ai::Level;
use ai::desk::{Options, TimeControl};
use ai::text::{Text, words};
use macroquad::math::Rect;
use rules::{Opening, Preset, Rules, Variant};

use crate::action::Choice;
use crate::app::App;
use crate::say;
use crate::scene::{Align, Area, Button, Font, Icon, Look, Ui};
use crate::view::{header, start};

pub const PHONE_HEIGHT: f32 = 630.0;
const CONTROL: f32 = 34.0;
const HEADING: f32 = 22.0;
const CLOCKS: [TimeControl; 5] = [
    TimeControl::new(1, 1),
    TimeControl::new(3, 2),
    TimeControl::new(5, 3),
    TimeControl::new(10, 5),
    TimeControl::new(15, 10),
];

/// A number between a minus and a plus.
struct Stepper {
    name: Text,
    value: usize,
    /// The choice that changes it by so much.
    step: fn(isize) -> Choice,
}

pub fn draw(ui: &mut Ui<'_>, app: &App, mut page: Rect) {
    let draft = app.desk().planned();
    let rules = draft.rules;
    let mut footer = page.cut_bottom(ui.touchable(38.0), 0.0);
    let gap = if ui.is_phone { 10.0 } else { page.h / 5.0 - HEADING - 2.0 - CONTROL };
    let steppers = [
        Stepper { name: say::width(), value: rules.width(), step: Choice::Width },
        Stepper { name: say::height(), value: rules.height(), step: Choice::Height },
        Stepper { name: say::in_a_row(), value: rules.connect(), step: Choice::Connect },
    ];
    for row in steppers.chunks(if ui.is_phone { 2 } else { 3 }) {
        let areas = page
            .cut_top(HEADING + 2.0 + ui.touchable(CONTROL), gap)
            .columns(row.len().max(2), 16.0);
        for (area, stepper) in areas.zip(row) {
            draw_stepper(ui, area, stepper);
        }
    }

    let mut section = |name: Text, buttons: Vec<Button>| {
        ui.heading(page.cut_top(HEADING, 2.0), &name);
        let columns = if ui.is_phone && buttons.len() > 4 { 3 } else { buttons.len() };
        ui.button_rows(&mut page, CONTROL, columns, &buttons);
        page.cut_top(0.0, gap - 6.0);
    };
    section(say::what_wins(), variants(rules));
    section(say::opening(), openings(rules));
    section(say::clock(), clocks(draft));
    section(say::classic_opponents(), classic_opponents(draft));

    ui.button(footer.cut_right(130.0, 10.0), &start::start_button(app));
    if app.has_notice() {
        header::draw_status(ui, footer, &app.status());
    } else if rules.connect() > rules.width().max(rules.height()) {
        ui.paragraphs(footer, &[say::line_too_long()], Font::regular(13.0), ui.theme.warning);
    }
}

fn variants(rules: Rules) -> Vec<Button> {
    let button = |label: Text, variant: Variant| {
        Button::choice(label, Choice::Variant(variant), rules.variant() == variant)
    };
    vec![
        button(say::or_more(rules.connect()), Variant::Freestyle),
        button(say::exactly(rules.connect()), Variant::Exact),
        button(words::preset(Preset::Renju), Variant::Renju),
        button(words::preset(Preset::Caro), Variant::Caro),
        button(words::preset(Preset::CaroExact), Variant::CaroExact),
    ]
}

fn openings(rules: Rules) -> Vec<Button> {
    let button = |&opening: &Opening| {
        Button::choice(
            words::opening(opening),
            Choice::Opening(opening),
            rules.opening() == opening,
        )
    };
    Opening::ALL.iter().map(button).collect()
}

fn clocks(draft: Options) -> Vec<Button> {
    let button = |clock: Option<TimeControl>| {
        let label = clock.map_or_else(say::no_clock, Text::verbatim);
        Button::choice(label, Choice::Clock(clock), draft.clock == clock)
    };
    std::iter::once(None).chain(CLOCKS.map(Some)).map(button).collect()
}

fn classic_opponents(draft: Options) -> Vec<Button> {
    let button = |level: Level| {
        let is_chosen = draft.level == level && draft.mode.has_computer();
        Button::choice(words::level(level), Choice::Level(level), is_chosen)
    };
    vec![button(Level::RANDOM), button(Level::GREEDY)]
}

fn draw_stepper(ui: &mut Ui<'_>, mut area: Rect, stepper: &Stepper) {
    let Stepper { ref name, value, step } = *stepper;
    ui.heading(area.cut_top(HEADING, 2.0), name);
    let less = area.cut_left(ui.touchable(CONTROL), 0.0);
    let more = area.cut_right(ui.touchable(CONTROL), 0.0);
    ui.icon_button(less, Icon::Minus, step(-1), Look::Plain.enabled_if(value > 1));
    ui.icon_button(more, Icon::Plus, step(1), Look::Plain.enabled_if(value < Rules::MAX_SIDE));
    ui.text(area, &Text::verbatim(value), Font::bold(17.0), ui.theme.text, Align::Centre);
}
