//! The messages about online games.

use crate::text::Text;

crate::messages! { "online";
    invited(is_private: bool);
    you_watch();
    your_turn();
    joined(name: Text);
    left(name: Text);
    returned(name: Text);
    connecting();
    reconnecting();
    regained();
    waiting_for_friend();
    waiting_for(name: Text);
    sending();
    your_move_after(name: Text, place: Text);
    watchers(count: usize);
    ended(cause: Text);

    offers(name: Text, proposal: String);
    you_offer(proposal: String);
    offer_declined(name: Text, is_you: bool);

    not_connected();
    still_sending();
    no_aids();
    not_online();
    open_elsewhere();
    draw_needs_people();

    address_too_long(most: usize);
    not_a_server(typed: &str);
    not_a_link();
    link_is_damaged();
    unreachable(server: Text, has_cause: bool, cause: Text);
    no_answer();
    nonsense();

    other_version(theirs: u64, ours: u64);
    malformed(cause: &str);
    not_text();
    too_large(most: usize);
    too_fast(most: u32, seconds: u64);
    silent(seconds: u64);
    hello_first();
    hello_twice();
    long_name(most: usize);
    short_secret(least: usize);
    no_such_seat();
    no_such_game();
    game_exists();
    too_many_games(most: usize);
    too_many_connections(most: usize);
    too_many_watchers(most: usize);
    too_long(most: usize);
    not_stored(cause: &str);
    unreadable(cause: Text);
    watcher();
    no_opponent();
    stale();
    not_your_turn();
    not_an_action(name: &str);
    game_over();
    not_over();
    nothing_to_take_back();
    answer_first();
    declined_already();
    no_offer();
}
