### Play, study and training

## Players

desk-you = You
desk-computer = Computer
desk-numbered-player = Player { $number }
desk-numbered-computer = Computer { $number }
desk-at-level = { $level ->
    [random] { $name } (random)
    [greedy] { $name } (greedy)
   *[number] { $name } (level { $level })
}
desk-score = { $first }: { $first_wins }, { $second }: { $second_wins }, draws: { $draws }

## What happens in a game

desk-game-is = { $game }.
desk-side-of = { $side }: { $player }.
desk-no-line-fits = No line of { $count } fits this board; --connect sets a shorter one.
desk-plays = { $side } plays { $place }
desk-passes = { $side } passes
desk-takes = { $is_you ->
    [true] You take { $side }
   *[false] { $name } takes { $side }
}
desk-defers = { $is_you ->
    [true] You add two stones
   *[false] { $name } adds two stones
}
desk-took-back = Took back { $moves }.
desk-played-again = Played again { $moves }.
desk-both = { $first } and { $second }
desk-quoted = "{ $choice }"
desk-offer = Careful! { $reason } Take it back?
desk-guest-failed = The engine { $name } failed: { $cause }. The game is kept.

## How a game ended

desk-both-passed = Both sides passed
desk-board-full = The board is full
desk-lost-by-foul = Black played a forbidden point
desk-resigns = { $side } resigns
desk-out-of-time = { $side } ran out of time
desk-line-of = { $count } in a row

## What an opening rule asks for

desk-guide-propose = { $is_black ->
    [true] { $opening }: place stone { $number } of { $last }, a black one. Keep it even: your opponent picks a colour.
   *[false] { $opening }: place stone { $number } of { $last }, a white one. Keep it even: your opponent picks a colour.
}
desk-guide-add = { $is_black ->
    [true] { $opening }: place stone { $number } of { $last }, a black one. Then your opponent picks a colour.
   *[false] { $opening }: place stone { $number } of { $last }, a white one. Then your opponent picks a colour.
}
desk-guide-take-or-defer = { $opening }: take Black, take White and move, or add two stones and let your opponent pick.
desk-guide-take = { $opening }: take Black, or take White and move.
desk-guide-area = { $opening }: { $limit }.

## Hints

desk-hint-nudge = Hint: { $nudge } Ask again for more.
desk-hint-area = Hint: { $nudge } Look from { $first } to { $last }. Ask again for the move.
desk-hint-answer = Hint: try { $place }.

## The status

desk-to-move = { $side } to move.
desk-to-move-after-pass = { $side } to move, after a pass.
desk-your-move = Your move.
desk-your-first-move = Your move. Get { $count } in a row to win.
desk-your-move-after = The computer played { $place }. Your move.
desk-your-move-after-pass = The computer passed. Your move.
desk-your-move-after-choice = { $name } takes { $side }. Your move.
desk-your-move-after-choice-and = { $name } takes { $side }. It played { $point }. Your move.
desk-side-is-thinking = { $side } is thinking…
desk-thinking = Thinking…
desk-play-again = { $result }. Play again, or review the game.
desk-game-over = The game is over.
desk-viewing = Looking at move { $shown } of { $played }.
desk-stalled = The engine has failed, and the game is kept.
desk-paused = Paused.
desk-blank-study = Open a file with the folder button, paste a game, or play moves for both sides.
desk-reviewing = { $graded ->
    [one] Reviewing… { $graded } move done.
   *[other] Reviewing… { $graded } moves done.
}
desk-key-move = The key move. { $reason }

## Edits of a study

desk-branch-deleted = Deleted. Undo brings it back.
desk-move-undone = The move is taken back.
desk-comment-undone = The comment is as it was.
desk-deletion-undone = The deleted moves are back.
desk-promotion-undone = The main line is as it was.
desk-set-up-undone = The set-up is taken back.
desk-move-redone = The move is played again.
desk-comment-redone = The comment is changed again.
desk-deletion-redone = The moves are deleted again.
desk-promotion-redone = This is the main line again.
desk-set-up-redone = The position is set up again.

## The titles and tasks of exercises

desk-lesson-title = Lesson, { $number } of { $count }
desk-puzzle-title = Rated { $rating }, you { $own }
desk-mistake-title = Your own slip
desk-retry-title = Try again
desk-win-task = { $side } to play and win in { $moves }.
desk-defend-task = { $side } to play. Most moves lose: find one that holds.
desk-mistake-task = You once went wrong here. { $side } to play: find a good move.
desk-retry-task = { $side } to play. Find a better move than { $played }.

## What is said of an answer

desk-go-on = { $is_slow ->
    [true] That wins too, but more slowly. { $side } answers { $reply }; go on.
   *[false] Good. { $side } answers { $reply }; go on.
}
desk-solved = Solved. The theme was: { $theme }.
desk-solved-defence = Solved: that holds.
desk-that-wins = That wins.
desk-right = Right: { $place } is good. { $score }.
desk-not-there = Not there. Try another move, or ask for a hint.
desk-not-that = Not that. { $reason }
desk-quicker-way = It wins, but there is a quicker way.
desk-only-a-draw = { $sequel }, and it is only a draw.
desk-no-win-in-sight = { $sequel }, and no forced win is in sight.
desk-chances-then = { $sequel }. Your chances are then about { $after }%, and could be { $before }%.
# These two are the $sequel of the three above.
desk-answers = { $side } answers { $reply }
desk-game-ends = The game ends

## Opening and saving

desk-loaded = Loaded { $path }
desk-pasted = Pasted the moves as a new game.
desk-saved = Saved to { $path }
desk-saved-but = Saved to { $path } ({ $dropped })
desk-play-goes-on = { $fault } Play goes on.

## The list of saved games

desk-title-against-level = { $game } against level { $level }
desk-title-for-two = { $game } for two players
desk-title-between-computers = { $game } between computers
desk-title-of-study = A study of { $game }
desk-state-over = { $moves ->
    [one] { $moves } move, { $result }
   *[other] { $moves } moves, { $result }
}
desk-state-to-move = { $moves ->
    [one] { $moves } move, { $side } to move
   *[other] { $moves } moves, { $side } to move
}
desk-state-unreadable = cannot be opened

## Why a file cannot be read, each a clause

desk-not-a-file = it is not a file
desk-larger-than = it is larger than { $megabytes } MB
desk-damaged = the file is damaged: { $cause }
desk-newer-version = it has format version { $version } and needs a newer inarow
desk-other-format = it is not of the format { $format }
desk-tree-is-missing = it has only the edits to a large tree, and that tree is not at { $path }
desk-tree-lacks-game = its tree has no such game
desk-bad-edit = edit { $number }: { $cause }

## Why a command changed nothing, each a clause

desk-not-here = that cannot be done here
desk-forbidden = { $point } is forbidden for Black: { $foul } ({ $lines })
desk-computers-turn = it is the computer's turn
desk-earlier-position = this is an earlier position; play on from here, or go back to the last move
desk-only-watching = you are only watching this game
desk-answer-the-offer = first take the move back, or keep it
desk-only-fouls = every empty point is forbidden, so all that is left is to pass or resign
desk-nothing-to-undo = there is nothing to undo
desk-nothing-to-redo = there is nothing to redo
desk-cannot-pause = only a game between computers can be paused
desk-not-stalled = no engine has failed
desk-first-among-people = --first { $who } does not suit two players; use 1, 2 or random
desk-no-game-for-guest = a Gomocup engine plays five in a row, and not { $game }
desk-no-guests-here = no other engine can be run here
desk-not-a-clock = a clock is 0.01 to 600 minutes plus up to 600 seconds a move, like 5+3
desk-at-start = this is the start
desk-at-end = this line ends here
desk-no-alternative = no move so far has an alternative
desk-no-move = this is the start, and no move
desk-main-line-already = this is the main line already
desk-no-such-game = the games are numbered from 1 to { $count }
desk-nothing-to-review = there are no moves to review
desk-no-mistake-known = no weak move is known; review looks for them
desk-no-mistake-here = this is no weak move; mistake goes to one
desk-needs-name = after save comes a file name, like study.sgf
desk-done-already = this one is done; go on to the next
desk-not-a-move = that is no move
desk-no-wrong-move = there is no wrong move to take back
desk-nothing-to-copy = there are no moves to copy
desk-clipboard-too-full = the clipboard holds too much; open it as a file
desk-clipboard-has-no-moves = the clipboard holds no moves
desk-pasted-no-game = cannot paste that: { $cause }
desk-pasted-bad-move = cannot paste { $cause }

## Lessons. Each task is followed by what is said when it is done.

lesson-tictactoe-first = Players take turns to mark a cell. Three of your marks in a row, a column or a diagonal win. You are X: take any cell.
lesson-tictactoe-first-done = The centre lies on four lines, a corner on three and a side on only two.
lesson-tictactoe-win = You have two in a row. Make it three.
lesson-tictactoe-win-done = That wins. Always look for this first.
lesson-tictactoe-block = O has two in a row. Block it.
lesson-tictactoe-block-done = Good. If you cannot win at once, see whether your opponent can.
lesson-tictactoe-fork = A fork makes two threats with one mark, and only one can be blocked. Find a fork.
lesson-tictactoe-fork-done = O cannot stop both lines, so you win next move.
lesson-connect4-first = Players take turns to drop a disc into a column. Four of yours in a line, in any direction, win. You are Red: choose a column.
lesson-connect4-first-done = The middle column lies on the most lines, so it is the best start.
lesson-connect4-win = You have three in a row. Make it four.
lesson-connect4-win-done = That wins. Always look for this first.
lesson-connect4-block = Yellow has three in a line. Block it.
lesson-connect4-block-done = Good. If you cannot win at once, see whether your opponent can.
lesson-connect4-open-three = Three in a row with both ends free cannot be stopped. Make them.
lesson-connect4-open-three-done = Yellow can block only one end.
lesson-connect4-wait = Each disc opens the hole above it. One column would let Yellow win on top of you. Play any other.
lesson-connect4-wait-done = Right: column 4 must wait. Whoever runs out of other moves has to play there.
lesson-first-stone = Players take turns to put a stone on a crossing. Five of yours in a line, in any direction, win. You are Black: play anywhere.
lesson-first-stone-done = Near the centre, lines have room to grow in every direction.
lesson-five = Four in a line is called a four. Make yours five.
lesson-five-done = That wins. Always look for this first.
lesson-block-four = White has a four. Block it.
lesson-block-four-done = Good. A four must be answered at once.
lesson-open-four = A four with both ends free is open, and cannot be stopped. Make one.
lesson-open-four-done = White can block only one end, so you win next move.
lesson-block-three = White's three is open: one more stone makes an open four. Stop that.
lesson-block-three-done = Good. An open three must be answered too, unless you have fours to play.
lesson-no-six = Here six in a row do not win for you. Find exactly five.
lesson-no-six-done = Right: h8 would have made six.
lesson-shut-in = In Caro, five do not win if enemy stones touch both ends. Stop White's four: there are two ways.
lesson-shut-in-done = Good. At g11 you block the four, and at g12 you would shut the five in.
lesson-forbidden = Black starts, and pays for it: it may not make two open threes, two fours or six in a row. Such points are marked. Try the marked point.
lesson-forbidden-done = It is refused, because it would make two open threes. White has no such limits.
lesson-forbidden-block = Now you are White. Make a four that Black may not block.
lesson-forbidden-block-done = Black's only block, g7, is forbidden, so you win.
lesson-stacked-threats = Two threats, one on top of the other, always win: blocking the lower opens the upper.
lesson-four-three = One stone can make a four and an open three. The four must be blocked, and then the three wins.
lesson-double-three = One stone can make two open threes, and only one can be stopped.

## What a guest engine did wrong, each a clause

host-guest-unstartable = it cannot be run: { $cause }
host-guest-other-game = it plays five in a row only
host-guest-exited = it has exited
host-guest-silent = it did not answer in time
host-guest-refused = it said "{ $line }"
host-guest-illegal = it played an illegal move: { $cause }
host-guest-stopped = it was stopped
host-off-the-board = { $x },{ $y } is off the board

## What is wrong with a flag, each a clause

host-no-program = --engine: there is no program { $path }
host-not-threads = threads are a number from 1 to { $most }
host-not-a-size = a size is a number like 19, or a width and height like 9x7
host-not-a-line-length = a line length is a number like 4
