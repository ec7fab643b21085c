### Diagrams, and a review as a web page

## Under a diagram

# The move with this number was a pass, so it is not on the board.
picture-pass = { $number }: pass
picture-facts = { $first } · { $second }

## The web page

picture-game = { $game }, { $summary }.
picture-show-it = Show it
picture-graph-key = Up is good for { $side }. Filled dots are proved, and hollow ones estimated.
picture-whole-game = The whole game
picture-graded-move = { $played }: { $grade }
picture-numbers-after-move = The numbers start after this move.
picture-numbers-in-place-of-move = The numbers start in place of this move.
