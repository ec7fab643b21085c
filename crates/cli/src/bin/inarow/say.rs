//! The terminal's own messages. Their English is in `ai`'s `locales/en/terminal.ftl`.

use ai::text::Text;

ai::messages! { "terminal";
    error(cause: Text);
    note(remark: Text);
    titled(title: Text, facts: Text);
    forbidden_points(points: String);

    output_exists(path: &str);
    output_is_source(path: &str, losses: Text);
    output_names_no_format();
    output_holds_no_review();
    picture_needs_file();
    format_belies_name();
    unread_games(count: usize, total: usize);

    no_such_ply(ply: String, moves: usize);
    analysed_ending(result: Text);
    analysed_turn(side: Text, standing: Text);
    estimated(score: Text, estimate: String);
    proved(score: Text);
    best_move(best: String);
    scored_moves(standing: Text, moves: Text);
    search_effort(depth: usize, nodes: u64, millis: u64);

    reviewing(done: usize, total: usize);
    graph(steps: String, side: Text);

    solving(seconds: u64);
    at_line(line: usize, cause: Text);
    line_is_too_long(most: usize);
    line_has_no_moves(form: Text);
    line_has_several_games();
    line_is_of_another_board();
    word_ignored(word: &str);
    already_won(number: usize);
    unsolved_lines(count: usize);
}
