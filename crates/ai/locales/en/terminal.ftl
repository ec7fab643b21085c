### The terminal program. Flags and typed commands are the same in every language.

terminal-error = error: { $cause }
terminal-note = note: { $remark }
# A game's players or name, and how it went.
terminal-titled = { $title }: { $facts }
terminal-forbidden-points = Forbidden for Black (!): { $points }

## Clauses on what convert and review write

terminal-output-exists = { $path } exists; --force replaces it
terminal-output-is-source = writing over { $path } would drop { $losses }; name another file
terminal-output-names-no-format = the ending of --output names no format; say which with --to
terminal-output-holds-no-review = --output takes a name that ends in .sgf, .json or .html
terminal-picture-needs-file = a picture cannot be shown here; name a file with -o
terminal-format-belies-name = --to chose another format than the ending of the name says
terminal-unread-games = { $count } of the { $total } games could not be read

## Analysis

terminal-no-such-ply = --ply { $ply }: the game has { $moves } moves
terminal-analysed-ending = The game is over. { $result }.
terminal-analysed-turn = { $side } to move. { $standing }.
terminal-estimated = { $score } (estimate { $estimate })
terminal-proved = { $score } (proved)
terminal-best-move = Best move: { $best }
terminal-scored-moves = { $standing }: { $moves }
terminal-search-effort = Depth { $depth }, { $nodes } nodes, { $millis } ms

## Review

terminal-reviewing = Reviewing, { $done } of { $total } moves
terminal-graph = { $steps } (^ is good for { $side })

## The Connect Four solver, and clauses on the lines that it reads

terminal-solving = Solving, { $seconds } s
terminal-at-line = line { $line }: { $cause }
terminal-line-is-too-long = it is longer than { $most } bytes
terminal-line-has-no-moves = it has no moves; a move is { $form }
terminal-line-has-several-games = it has more than one game
terminal-line-is-of-another-board = it is no list of this board's columns
terminal-word-ignored = "{ $word }" was ignored; write a position without spaces
terminal-already-won = move { $number } has already won the game
terminal-unsolved-lines = { $count } of the lines could not be solved
