//! Size, line length, rule, opening, clock and the classic opponents.

use ai::Level;
use ai::session::{Mode, TimeControl};
use macroquad::math::Rect;
use rules::{Opening, Rules, Variant};

use crate::app::{Action, App, Choice};
use crate::scene::{Align, Area, Font, Icon, Look, Ui};

const CONTROL: f32 = 34.0;
const CLOCKS: [TimeControl; 5] = [
    TimeControl::new(1, 1),
    TimeControl::new(3, 2),
    TimeControl::new(5, 3),
    TimeControl::new(10, 5),
    TimeControl::new(15, 10),
];

/// The choice that changes a number by so much.
type Stepping = fn(isize) -> Choice;

pub fn draw(ui: &mut Ui<'_>, app: &App, mut page: Rect) {
    let (draft, rules) = (app.draft, app.draft.rules);
    let mut footer = page.cut_bottom(38.0, 0.0);
    let gap = page.h / 5.0 - 24.0 - CONTROL;
    let steppers: [(&str, usize, Stepping); 3] = [
        ("Width", rules.width(), Choice::Width),
        ("Height", rules.height(), Choice::Height),
        ("In a row", rules.connect(), Choice::Connect),
    ];
    for (mut area, (name, value, choice)) in
        page.cut_top(24.0 + CONTROL, gap).columns(3, 16.0).zip(steppers)
    {
        ui.heading(area.cut_top(22.0, 2.0), name);
        draw_stepper(ui, area, value, choice);
    }

    let mut section = |ui: &mut Ui<'_>, name: &str, choices: &[(&str, Action, bool)]| {
        ui.heading(page.cut_top(22.0, 2.0), name);
        ui.choices(page.cut_top(CONTROL, gap), choices);
    };
    let (at_least, exactly) =
        (format!("{} or more", rules.connect()), format!("Exactly {}", rules.connect()));
    let variants = [
        (at_least.as_str(), Variant::Freestyle),
        (&exactly, Variant::Exact),
        ("Renju", Variant::Renju),
        ("Caro", Variant::Caro),
        ("Exact Caro", Variant::CaroExact),
    ];
    section(
        ui,
        "What wins",
        &variants.map(|(name, rule)| {
            (name, Action::Choose(Choice::Variant(rule)), rules.variant() == rule)
        }),
    );

    let opening = |&opening: &Opening| {
        (opening.title(), Action::Choose(Choice::Opening(opening)), rules.opening() == opening)
    };
    section(ui, "Opening", &Opening::ALL.iter().map(opening).collect::<Vec<_>>());

    let clocks: Vec<Option<TimeControl>> = std::iter::once(None).chain(CLOCKS.map(Some)).collect();
    let names: Vec<String> = clocks
        .iter()
        .map(|clock| clock.map_or("None".to_owned(), |clock| clock.to_string()))
        .collect();
    let choices = names.iter().zip(clocks).map(|(name, clock)| {
        (name.as_str(), Action::Choose(Choice::Clock(clock)), draft.clock == clock)
    });
    section(ui, "Clock (minutes + seconds a move)", &choices.collect::<Vec<_>>());

    let classics = [("Random", Level::RANDOM), ("Greedy", Level::GREEDY)];
    let is_chosen = |level: Level| draft.level == level && draft.mode != Mode::Friend;
    section(
        ui,
        "Classic opponents",
        &classics
            .map(|(name, level)| (name, Action::Choose(Choice::Level(level)), is_chosen(level))),
    );

    ui.button(footer.cut_right(130.0, 10.0), "Start", Action::Start, Look::Primary);
    if app.has_notice() {
        crate::view::header::draw_status(ui, footer, &app.status());
    } else if rules.connect() > rules.width().max(rules.height()) {
        ui.paragraph(
            footer,
            "No line that long fits this board.",
            Font::regular(13.0),
            ui.theme.warning,
        );
    }
}

fn draw_stepper(ui: &mut Ui<'_>, mut area: Rect, value: usize, choice: Stepping) {
    let (less, more) = (area.cut_left(CONTROL, 0.0), area.cut_right(CONTROL, 0.0));
    ui.icon_button(
        less,
        Icon::Minus,
        Action::Choose(choice(-1)),
        Look::Plain.enabled_if(value > 1),
    );
    ui.icon_button(
        more,
        Icon::Plus,
        Action::Choose(choice(1)),
        Look::Plain.enabled_if(value < Rules::MAX_SIDE),
    );
    ui.text(area, &value.to_string(), Font::bold(17.0), ui.theme.text, Align::Centre);
}
