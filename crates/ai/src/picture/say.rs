//! The words on diagrams and web pages.

use crate::text::Text;

crate::messages! { "picture";
    pass(number: usize);
    facts(first: Text, second: Text);
    game(game: Text, summary: Text);
    show_it();
    graph_key(side: Text);
    whole_game();
    graded_move(played: Text, grade: Text);
    numbers_after_move();
    numbers_in_place_of_move();
}
