//! The desk's messages.

use rules::Point;

use crate::text::Text;

crate::messages! { "desk";
    you();
    computer();
    numbered_player(number: usize);
    numbered_computer(number: usize);
    at_level(name: Text, level: String);
    score(first: Text, first_wins: u32, second: Text, second_wins: u32, draws: u32);

    game_is(game: Text);
    side_of(side: Text, player: Text);
    no_line_fits(count: usize);
    plays(side: Text, place: Text);
    passes(side: Text);
    takes(name: Text, is_you: bool, side: Text);
    defers(name: Text, is_you: bool);
    took_back(moves: Text);
    played_again(moves: Text);
    both(first: Text, second: Text);
    quoted(choice: Text);
    offer(reason: Text);
    guest_failed(name: Text, cause: Text);

    you_win();
    you_lost();
    both_passed();
    board_full();
    lost_by_foul();
    resigns(side: Text);
    out_of_time(side: Text);
    line_of(count: usize);

    guide_propose(opening: Text, number: usize, last: usize, is_black: bool);
    guide_add(opening: Text, number: usize, last: usize, is_black: bool);
    guide_take_or_defer(opening: Text);
    guide_take(opening: Text);
    guide_area(opening: Text, limit: Text);

    hint_nudge(nudge: Text);
    hint_area(nudge: Text, first: Text, last: Text);
    hint_answer(place: Text);
    hint_take(side: Text);
    hint_defer();

    to_move(side: Text);
    to_move_after_pass(side: Text);
    your_move();
    your_first_move(count: usize);
    your_move_after(place: Text);
    your_move_after_pass();
    your_move_after_choice(name: Text, side: Text);
    your_move_after_choice_and(name: Text, side: Text, point: Point);
    side_is_thinking(side: Text);
    thinking();
    play_again(result: Text);
    game_over();
    viewing(shown: usize, played: usize);
    stalled();
    paused();
    blank_study();
    reviewing(graded: usize);
    lesson_number(number: usize, count: usize);
    nothing_to_learn();
    step_or_try(side: Text);
    you_try(place: Text);

    unnamed_profile();
    seated(name: Text);
    highest_level_beaten(level: String);
    no_level_beaten();
    rating(rating: i32);
    rating_since(rating: i32, first: i32, date: String);
    commonest_slips();
    no_slips_yet();
    slip_count(kind: Text, count: usize);

    branch_deleted();
    move_undone();
    comment_undone();
    deletion_undone();
    promotion_undone();
    set_up_undone();
    move_redone();
    comment_redone();
    deletion_redone();
    promotion_redone();
    set_up_redone();

    lesson_title(number: usize, count: usize);
    puzzle_title(rating: u32, own: i32);
    mistake_title();
    retry_title();
    drill_title();
    finish_title();
    win_task(side: Text, moves: usize);
    defend_task(side: Text);
    mistake_task(side: Text);
    retry_task(side: Text, played: Text);
    block_drill(side: Text);
    open_three_drill(side: Text);
    column_drill(side: Text, count: usize);
    course_finished(game: Text, solved: usize, count: usize);
    after_course();

    go_on(is_slow: bool, side: Text, reply: Text);
    solved(theme: Text);
    solved_defence();
    that_wins();
    right(place: Text);
    not_there();
    not_that(reason: Text);
    quicker_way();
    not_that_in_course(reason: Text);
    only_a_draw();
    no_win_in_sight();
    stronger_move();

    loaded(path: Text);
    pasted();
    saved(path: Text);
    saved_but(path: Text, dropped: Text);
    play_goes_on(fault: Text);

    title_against_level(game: Text, level: String);
    title_for_two(game: Text);
    title_between_computers(game: Text);
    title_of_study(game: Text);
    state_over(moves: usize, result: Text);
    state_to_move(moves: usize, side: Text);
    state_unreadable();

    not_a_file();
    larger_than(megabytes: usize);
    damaged(cause: Text);
    newer_version(version: String);
    other_format(format: &str);
    tree_is_missing(path: Text);
    tree_lacks_game();
    bad_edit(number: usize, cause: Text);

    not_here();
    forbidden(point: Point, foul: Text, lines: Text);
    computers_turn();
    earlier_position();
    only_watching();
    answer_the_offer();
    only_fouls();
    nothing_to_undo();
    nothing_to_redo();
    cannot_pause();
    not_stalled();
    first_among_people(who: &str);
    no_game_for_guest(game: Text);
    no_guests_here();
    not_a_clock();
    at_start();
    at_end();
    no_alternative();
    no_move();
    main_line_already();
    no_such_game(count: usize);
    nothing_to_review();
    no_mistake_known();
    no_mistake_here();
    needs_name();
    done_already();
    not_a_move();
    no_wrong_move();
    no_line();
    on_the_line();
    no_lesson();
    no_such_profile(name: &str, names: Text);
    profile_is_gone();
    too_many_profiles(most: usize);
    only_profile();
    not_a_name(most: usize);
    name_is_taken(name: &str);
    nothing_to_copy();
    clipboard_too_full();
    clipboard_has_no_moves();
    pasted_no_game(cause: Text);
    pasted_bad_move(cause: Text);
}
