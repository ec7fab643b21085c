//! Inviting, joining and playing online, by clicks.

use ai::desk::simulated::World;
use ai::desk::{First, Mode, PlayCommand};

use super::driver::Driver;
use super::layout::assert_fits;
use crate::action::{Action, Choice, DialogKind, Effect, Key};

fn link_of(driver: &Driver) -> String {
    driver.app.desk().play().link().unwrap().to_string()
}

/// The host begins a game of Connect Four.
fn pair(world: &World) -> [Driver; 2] {
    let mut host = Driver::new(
        world,
        "--game connect4 --clock 60+0 --first 1 --invite club.local --name Host",
    );
    let guest = Driver::new(&world.elsewhere(), &link_of(host.frame(&[])));
    let mut pair = [host, guest];
    catch_up(&mut pair);
    pair
}

fn catch_up(pair: &mut [Driver; 2]) {
    for seat in [0, 1, 0] {
        pair[seat].frame(&[]);
    }
}

#[test]
fn a_desktop_asks_for_the_server_and_a_friend_pastes_the_link() {
    let world = World::default();
    let mut host = Driver::new(&world, "--for club");
    host.click(Choice::Mode(Mode::Friend)).click(Choice::Place(Mode::Online));
    assert_fits(host.click(Choice::First(First::Two)), "the first screen");
    assert_fits(host.click(Action::Start), "the server");
    assert!(host.letters("5151").keys(&[Key::Enter]).shows("not the address of a server"));
    assert_fits(&mut host, "a wrong server");
    host.keys(&[Key::Control('u')]).letters("club.local").keys(&[Key::Enter]).frame(&[]);
    assert_fits(&mut host, "an invitation");
    let link = link_of(&host);
    assert!(host.click(Action::Share).app.take_effects().contains(&Effect::Share(link.clone())));

    let mut guest = Driver::new(&world.elsewhere(), "--for club");
    guest.click(Choice::Mode(Mode::Friend)).click(Action::Show(DialogKind::Join));
    guest.app.paste(&link);
    assert_fits(&mut guest, "a pasted link");
    guest.keys(&[Key::Enter]).frame(&[]).click_points("h8");
    assert_eq!(host.frame(&[]).moves(), "h8");
    assert!(!host.shows("Copy the link"));
}

#[test]
fn a_page_invites_through_its_own_server_and_leaves_for_anothers_link() {
    let mut page = Driver::visiting(&World::default(), None);
    page.keys(&[Key::Escape]).click(Choice::Mode(Mode::Friend)).click(Choice::Place(Mode::Online));
    assert!(
        link_of(page.click(Action::Start).frame(&[]))
            .starts_with("https://example.org/play/#join=")
    );
    let elsewhere = "https://example.net/#join=abcdefgh2345";
    page.keys(&[Key::Escape]).app.paste(elsewhere);
    assert!(page.app.take_effects().contains(&Effect::Visit(elsewhere.to_owned())));
}

#[test]
fn offers_have_buttons_and_resigning_is_asked_twice() {
    let world = World::default();
    let mut pair = pair(&world);
    pair[0].letters("4").frame(&[]).click(Action::Undo);
    catch_up(&mut pair);
    assert!(pair[1].shows("asks to take a move back"));
    pair.iter_mut().for_each(|driver| assert_fits(driver, "an offer"));
    pair[1].click(PlayCommand::Answer(true));
    catch_up(&mut pair);
    assert_eq!(pair[0].moves(), "");

    let mut watcher = Driver::new(&world.elsewhere(), &link_of(&pair[0]));
    assert_fits(watcher.frame(&[]), "watching");
    assert!(pair[0].click(PlayCommand::Resign).shows("Press Resign again"));
    pair[0].click(PlayCommand::Resign).frame(&[]).click(PlayCommand::Rematch);
    catch_up(&mut pair);
    assert!(pair[1].shows("You win") && pair[1].shows("offers a rematch"));
    pair.iter_mut().for_each(|driver| assert_fits(driver, "a result"));
    pair[1].click(PlayCommand::Answer(true)).frame(&[]).letters("3");
    catch_up(&mut pair);
    assert_eq!(pair[0].moves(), "3");

    world.server.set_down(true);
    assert!(pair[0].frame(&[]).shows("Reconnecting"));
    assert_fits(&mut pair[0], "no connection");
}
