//! The progress page: who is playing, the levels beaten, the puzzle rating and the commonest errors.

use ai::desk::{LevelResults, Profile, Scorecard};
use ai::text::Text;
use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};
use rules::Preset;

use crate::action::{Action, DialogKind, PersonAction};
use crate::app::App;
use crate::say;
use crate::scene::{Align, Area, Button, Font, TOUCHABLE, Ui};
use crate::view::header;

const ROW: f32 = 26.0;
const LINE: f32 = 18.0;
const FONT: Font = Font::regular(13.0);
const PROFILES_IN_A_ROW: usize = 6;
/// With less height than this, the graph is left out.
const LEAST_GRAPH: f32 = 24.0;

pub fn phone_height(card: &Scorecard) -> f32 {
    let profile_rows = card.profiles.all().len().div_ceil(PROFILES_IN_A_ROW / 2);
    590.0 + profile_rows as f32 * (TOUCHABLE + 4.0)
}

pub fn draw(ui: &mut Ui<'_>, app: &App, card: &Scorecard, mut page: Rect) {
    let gap = if page.h > 480.0 { 14.0 } else { 5.0 };
    draw_profiles(ui, app, card, &mut page);
    page.cut_top(0.0, gap);
    let game = |&game: &Preset| {
        Button::choice(header::short_name(game), PersonAction::Game(game), game == card.game)
    };
    let games: Vec<Button> = Preset::ALL.iter().map(game).collect();
    let columns = if page.w < 540.0 { games.len().div_ceil(2) } else { games.len() };
    for row in games.chunks(columns) {
        ui.button_row(page.cut_top(ui.touchable(ROW), 4.0), row);
    }
    page.cut_top(0.0, gap);

    draw_line(ui, &mut page, &card.levels_text());
    for (area, results) in page.cut_top(38.0, gap).columns(card.levels.len(), 5.0).zip(&card.levels)
    {
        draw_level(ui, area, results);
    }
    let slips = page.cut_bottom(LINE + 2.0 + 3.0 * (ui.touchable(ROW) + 4.0), gap);
    draw_line(ui, &mut page, &card.rating_text);
    if page.h >= LEAST_GRAPH {
        draw_ratings(ui, card, page);
    }
    draw_slips(ui, card, slips);
}

fn draw_line(ui: &mut Ui<'_>, page: &mut Rect, text: &Text) {
    ui.text(page.cut_top(LINE, 2.0), text, FONT, ui.theme.text, Align::Left);
}

fn draw_profiles(ui: &mut Ui<'_>, app: &App, card: &Scorecard, page: &mut Rect) {
    let button = |profile: &Profile| {
        Button::choice(
            profile.name(),
            PersonAction::Profile(profile.number),
            profile.number == card.profile,
        )
    };
    let profiles: Vec<Button> = card.profiles.all().iter().map(button).collect();
    for row in profiles.chunks(PROFILES_IN_A_ROW / if ui.is_phone { 2 } else { 1 }) {
        for (area, button) in
            page.cut_top(ui.touchable(ROW), 4.0).columns(row.len().max(3), 6.0).zip(row)
        {
            ui.button(area, button);
        }
    }
    let remove =
        if app.is_asking(PersonAction::Remove.into()) { say::sure() } else { say::remove() };
    let changes = [
        Button::quiet(say::new_profile(), Action::Show(DialogKind::NewProfile)),
        Button::quiet(say::rename(), Action::Show(DialogKind::RenameProfile)),
        Button::quiet(remove, PersonAction::Remove).enabled_if(profiles.len() > 1),
    ];
    ui.button_row(page.cut_top(ui.touchable(ROW - 2.0), 0.0), &changes);
}

/// One that has been beaten is filled.
fn draw_level(ui: &mut Ui<'_>, area: Rect, results: &LevelResults) {
    let LevelResults { level, wins, draws, losses } = *results;
    let ink = if wins > 0 { WHITE } else { ui.theme.dim };
    ui.fill(area, 7.0, if wins > 0 { ui.theme.accent } else { ui.theme.background });
    let mut rows = area.inset(2.0, 3.0);
    ui.text(rows.cut_top(18.0, 0.0), &Text::verbatim(level), Font::bold(15.0), ink, Align::Centre);
    let games = wins.saturating_add(draws).saturating_add(losses);
    if games > 0 {
        ui.text(rows, &say::wins_of(wins, games), Font::regular(11.0), ink, Align::Centre);
    }
}

fn draw_ratings(ui: &mut Ui<'_>, card: &Scorecard, area: Rect) {
    ui.fill(area, 7.0, ui.theme.background);
    let Some((lowest, highest)) = card.ratings.iter().min().zip(card.ratings.iter().max()) else {
        return ui.text(area, &say::no_puzzles_yet(), FONT, ui.theme.dim, Align::Centre);
    };
    let mut plot = area.inset(8.0, 6.0);
    let mut scale = plot.cut_left(32.0, 6.0);
    if scale.h >= 30.0 {
        for (row, rating) in
            [(scale.cut_top(12.0, 0.0), highest), (scale.cut_bottom(12.0, 0.0), lowest)]
        {
            ui.text(row, &Text::verbatim(rating), Font::regular(11.0), ui.theme.dim, Align::Right);
        }
    }
    let heights = card.rating_heights();
    let step = plot.w / (heights.len() - 1).max(1) as f32;
    let spot = |(index, height): (usize, &f32)| {
        vec2(plot.x + step * index as f32, plot.bottom() - plot.h * height)
    };
    let spots: Vec<Vec2> = heights.iter().enumerate().map(spot).collect();
    for pair in spots.windows(2) {
        ui.line(pair[0], pair[1], 2.0, ui.theme.accent_ink);
    }
}

fn draw_slips(ui: &mut Ui<'_>, card: &Scorecard, mut area: Rect) {
    if card.slips.is_empty() {
        let label =
            if card.has_finished_course { say::course_again() } else { say::take_the_course() };
        let course = area.cut_bottom(ui.touchable(ROW + 6.0), 4.0).cut_left(190.0, 0.0);
        ui.paragraphs(area, &[card.slips_text()], FONT, ui.theme.text);
        return ui.button(course, &Button::plain(label, PersonAction::Course(card.game)));
    }
    draw_line(ui, &mut area, &card.slips_text());
    for slip in &card.slips {
        let mut row = area.cut_top(ui.touchable(ROW), 4.0);
        let practise = Button::primary(say::practise(), PersonAction::Practise(card.game, slip.0));
        ui.button(row.cut_right(96.0, 8.0), &practise);
        ui.paragraphs(row, &[Scorecard::slip_text(slip)], Font::bold(13.0), ui.theme.text);
    }
}
