//! The desk on real threads and a real disk.

use std::time::Duration;

use ai::Level;
use ai::desk::{Command, Desk, Event, Options};
use ai::host::Machine;

use crate::support::{point, saved_moves};

#[test]
fn undo_stops_a_search_and_every_move_reaches_the_disk() {
    let home = tempfile::tempdir().unwrap();
    let machine = Machine { home: Some(home.path().to_owned()), threads: 1, guest: None };
    let move_time = Some(Duration::from_secs(3600));
    let options = Options { level: Level::MAX, move_time, ..Options::default() };
    let mut desk = Desk::new(machine.ports(), machine.manners(Duration::ZERO), options);
    desk.obey(Command::Start(options)).unwrap();
    desk.obey(Command::Place(point("h8"))).unwrap();
    desk.wait(Duration::from_millis(100));
    desk.obey(Command::Undo).unwrap();

    // The hint needs the same engine, so it comes only if the hour's search was stopped.
    desk.obey(Command::Hint).unwrap();
    while !desk.poll().contains(&Event::HintReady) {
        desk.wait(Duration::from_millis(50));
    }
    desk.obey(Command::Place(point("a1"))).unwrap();
    drop(desk);
    assert_eq!(saved_moves(home.path()), ["a1"]);
}
