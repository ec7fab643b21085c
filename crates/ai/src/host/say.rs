//! The messages about guest engines and flags.

use crate::text::Text;

crate::messages! { "host";
    guest_unstartable(cause: Text);
    guest_other_game();
    guest_exited();
    guest_silent();
    guest_refused(line: &str);
    guest_illegal(cause: Text);
    guest_stopped();
    off_the_board(x: i64, y: i64);

    no_program(path: Text);
    not_threads(most: usize);
    not_a_size();
    not_a_line_length();
}
