//! The coach's messages. Those that tell how a win goes are `explain::Deed`.

use rules::Point;

use crate::text::Text;

crate::messages! { "coach";
    passing();
    column(number: String);
    cell(number: String);
    columns(others: Text, last: Text);
    cells(others: Text, last: Text);
    points(others: Text, last: Text);
    some_line();
    stack(column: usize);
    row(left: usize, right: usize);
    diagonal(left: usize, right: usize);

    slower_win(played: Text);
    win_turned_into_loss(played: Text);
    only_draws(played: Text);
    misses_forced_win(played: Text);
    passes_up_quick_win(played: Text);
    wins_instead(best: Text, moves: usize);
    plays_below_threat(played: Text, winner: Text, line: Text);
    leaves_column_threat(played: Text, winner: Text, reply: Text, line: Text);
    leaves_four(played: Text, winner: Text, four: usize, stones: Text);
    leaves_open_three(played: Text, winner: Text, three: usize, stones: Text);
    plays_foul(point: Point, foul: String);
    prefers(side: Text, best: Text, best_chances: u8, played: Text, chances: u8);

    better_to_pass();
    better_to_take_first(best: Text);
    better(best: Text);
    only_defences(defences: Text, count: usize);

    can_win(moves: usize);
    find_the_defence(opponent: Text);
    most_moves_lose();
    all_other_moves_lose(defences: Text);
    resists_longest(winner: Text, moves: usize);
    keeps_the_draw(best: Text);
    nothing_is_forced();
    stones_lose_but_not_the_game();
    pass_draws_and_stones_lose(opponent: Text);
    stones_lose_and_pass_does_not();
    pass_draws_and_seems_best(opponent: Text);


    numbered_move(number: usize, side: Text, played: Text);
    proved_grade(grade: Text);
    estimated_grade(grade: Text);
    grade_and_reason(grade: Text, reason: Text);
    proved_line(moves: String);
    likely_line(moves: String);
    decided_at(played: Text);
    biggest_slip(played: Text);
    no_decisive_move();

    grade_best();
    grade_good();
    grade_inaccuracy();
    grade_mistake();
    grade_missed_win();
    grade_blunder();

    theme_line();
    theme_open_four();
    theme_double_four();
    theme_four_three();
    theme_double_three();
    theme_continuous_fours();
    theme_continuous_threats();
    theme_forbidden_defence();
    theme_foul();
    theme_fork();
    theme_below_threat();
    theme_stacked_threats();
    theme_zugzwang();
    theme_forced_win();
    theme_draw();
    theme_preference();
}
