//! The game in progress that both front ends share, on a clock that the test moves.

use std::path::Path;
use std::time::{Duration, Instant};

use ai::Level;
use ai::session::{
    Context, Event, First, Mode, Options, Refusal, Session, Store, Tally, TimeControl,
};
use rules::{Rules, Stone};

use crate::stored::GAME as SAMPLE;
use crate::support::{point, read_record, saved_files, saved_moves};

fn start(home: &Path, options: Options) -> Session {
    let context = Context { store: Store::at(home), threads: 1, pace: Duration::ZERO, guest: None };
    Session::new(context, options, Instant::now())
}

fn friends(rules: Rules) -> Options {
    Options { rules, mode: Mode::Friend, ..Options::default() }
}

fn settle(session: &mut Session) -> Vec<Event> {
    let mut events = session.poll(Instant::now());
    while session.is_active() {
        session.wait(Duration::from_millis(50));
        events.extend(session.poll(Instant::now()));
    }
    events
}

fn play(session: &mut Session, moves: &str) {
    for text in moves.split(' ') {
        session.play(session.game().board().parse_move(text).unwrap()).unwrap();
        settle(session);
    }
}

fn length(session: &Session) -> usize {
    session.game().board().moves().len()
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_restores_both_moves() {
    let home = tempfile::tempdir().unwrap();
    let mut session = start(home.path(), Options { first: First::Two, ..Options::default() });
    settle(&mut session);
    assert_eq!((length(&session), session.undo()), (1, Err(Refusal::NothingToUndo)));
    play(&mut session, "a1");
    let before = session.game().clone();
    session.undo().unwrap();
    assert_eq!(length(&session), 1);
    session.redo().unwrap();
    assert_eq!((session.game(), session.is_thinking()), (&before, false));
    assert_eq!(session.redo(), Err(Refusal::NothingToRedo));
}

#[test]
fn a_move_for_an_earlier_position_never_lands() {
    let home = tempfile::tempdir().unwrap();
    for level in [Level::GREEDY, Level::MAX] {
        let move_time = Some(Duration::from_secs(3600));
        let mut session = start(home.path(), Options { level, move_time, ..Options::default() });
        session.play(point("h8")).unwrap();
        assert_eq!(session.play(point("a1")), Err(Refusal::ComputersTurn));
        session.wait(Duration::from_millis(100));
        session.undo().unwrap();
        // The hint needs the same engine, so it comes only if the hour's search was stopped.
        session.request_hint().unwrap();
        assert!(settle(&mut session).contains(&Event::HintReady));
        assert_eq!(length(&session), 0);
    }
}

#[test]
fn the_score_follows_the_players_through_rematch_and_undo() {
    let home = tempfile::tempdir().unwrap();
    let mut session = start(home.path(), friends(Rules::TICTACTOE));
    play(&mut session, "1 4 2 5 3");
    session.rematch();
    play(&mut session, "1 4 2 5 3");
    assert_eq!(session.tally(), Tally { wins: [1, 1], draws: 0 });
    session.undo().unwrap();
    assert_eq!(session.tally(), Tally { wins: [1, 0], draws: 0 });
}

#[test]
fn a_clock_runs_from_the_first_move_falls_and_is_wound_back() {
    let home = tempfile::tempdir().unwrap();
    let mut session = start(
        home.path(),
        Options { clock: Some(TimeControl::new(1, 2)), ..friends(Rules::GOMOKU) },
    );
    let began = Instant::now();
    let at = |seconds| began + Duration::from_secs(seconds);
    for (seconds, place) in [(500, "h8"), (510, "h9")] {
        session.poll(at(seconds));
        session.play(point(place)).unwrap();
    }
    let left =
        |session: &Session| Stone::BOTH.map(|stone| session.time_left(stone).unwrap().as_secs());
    assert_eq!(left(&session), [62, 52]);
    assert!(session.poll(at(572)).contains(&Event::Finished));
    assert_eq!(session.ending_text().unwrap(), "Black ran out of time");
    session.undo().unwrap();
    session.poll(at(573));
    assert_eq!((left(&session), session.game().outcome()), ([61, 52], None));
}

#[test]
fn playing_on_from_an_earlier_move_keeps_the_later_ones_in_the_file() {
    let home = tempfile::tempdir().unwrap();
    let mut session = start(home.path(), friends(Rules::TICTACTOE));
    play(&mut session, "5 1 9");
    session.view(1);
    assert_eq!(
        (session.shown().moves().len(), session.play(point("c3"))),
        (1, Err(Refusal::Viewing))
    );
    session.play_on();
    play(&mut session, "3");
    let record = read_record(session.file().unwrap());
    assert_eq!(record.children(record.parent(record.current()).unwrap()).count(), 2);
}

#[test]
fn live_analysis_follows_the_position_shown() {
    let home = tempfile::tempdir().unwrap();
    let mut session = start(home.path(), friends(Rules::TICTACTOE));
    session.set_analysis(true);
    play(&mut session, "5 2");
    let verdict = |session: &Session| session.analysis().unwrap().score().describe(session.shown());
    assert_eq!(verdict(&session), "X wins in 3");
    session.view(1);
    assert!(session.analysis().is_none());
    settle(&mut session);
    assert_eq!(verdict(&session), "A draw with best play");
}

#[test]
fn two_programs_never_write_one_file() {
    let home = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| start(home.path(), friends(Rules::GOMOKU)));
    play(&mut one, "h8");
    let path = one.file().unwrap().to_owned();
    assert!(other.store().resumable().0.is_none());
    assert!(other.store().delete(&path).is_err());
    other.open(&path).unwrap();
    assert!(other.save_as(&path, true).is_err());
    play(&mut other, "a1");
    play(&mut one, "b2");
    assert_eq!(saved_moves(home.path()), ["h8a1", "h8b2"]);

    drop(one);
    other.open(&path).unwrap();
    play(&mut other, "c3");
    assert_eq!(saved_moves(home.path()), ["h8a1", "h8b2c3"]);
}

#[test]
fn a_loaded_file_brings_its_players_and_is_left_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("study.json");
    std::fs::write(&path, SAMPLE).unwrap();
    let mut session = start(home.path(), Options::default());
    session.open(&path).unwrap();
    assert_eq!(session.player_name(Stone::Black), "Computer (level 2)");
    assert_eq!(session.tally(), Tally { wins: [3, 1], draws: 2 });
    assert_eq!(session.time_left(Stone::White), Some(Duration::from_secs(280)));
    play(&mut session, "a1");

    assert_eq!(std::fs::read_to_string(&path).unwrap(), SAMPLE);
    let continued = std::fs::read_to_string(&saved_files(home.path())[0]).unwrap();
    assert!(
        ["variation", "main line", "Schwarz", "a1"].iter().all(|part| continued.contains(part))
    );
}

#[test]
fn pondering_holds_nothing_up() {
    let home = tempfile::tempdir().unwrap();
    let move_time = Some(Duration::from_millis(10));
    let mut session =
        start(home.path(), Options { level: Level::MAX, move_time, ..Options::default() });
    session.set_ponder(true);
    play(&mut session, "h8 a1 o15");
    assert_eq!((length(&session), session.is_active(), session.is_thinking()), (6, false, false));
}
