### The coach: reasons, hints, grades and themes

## Names of moves and lines

coach-passing = passing
coach-column = column { $number }
coach-cell = cell { $number }
coach-columns = columns { $others } and { $last }
coach-cells = cells { $others } and { $last }
coach-points = { $others } and { $last }
coach-some-line = a line
coach-stack = the stack in column { $column }
coach-row = the row from column { $left } to column { $right }
coach-diagonal = the diagonal from column { $left } to column { $right }

## Wording that several messages share. The program asks for none of it by name,
## so another language may share something else, or nothing.

# $five stones win, a four has $four and a three has $three. In Gomoku they are 5, 4 and 3.
length-five = { $five ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $five }
}
length-four = { $four ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $four }
}
length-three = { $three ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $three }
}
shared-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
shared-foul = { $foul ->
    [overline] an overline
    [double-four] a double four
   *[double-three] a double three
}
shared-subject = { $occasion ->
    [allowed-by] { CAPITALISED($played) } lets { $winner } play { $move }, which
    [sequel] { $winner } plays { $move } and
    [threat] { $winner } threatens { $move }, which
   *[chance] { CAPITALISED($move) }
}
shared-finish = { $blow ->
    [forbidden-block] , ending with a { length-four } at { $last } whose block would be a foul
    [open-four] , ending with an open { length-four } at { $last }
    [double-four] , ending with two { length-four }s at { $last }
    [four-three] , ending with a { length-four } and an open { length-three } at { $last }
    [double-three] , ending with two open { length-three }s at { $last }
    [fork] { " " }and prepares a fork, two threats at once, on { $last }
   *[none] { "" }
}
shared-gets = { $moves ->
    [2] makes
   *[other] wins in { shared-moves }. Against the best defence { $winner } ends with
}

## What the first move of a win does. Each is given the $move, the $winner, the $defender,
## the winner's number of $moves, the lengths $five, $four and $three, and the $occasion:
##   chance      the side to move can play it
##   allowed-by  the move $played has just made it possible
##   sequel      it carries out the threat that the sentence before has named
##   threat      the opponent will play it, unless that is stopped
## A longer win also has the $blow that decides it, and the point of that in $last.

deed-completes-row = { shared-subject } completes { length-five } in a row, { $stones }.
deed-forbidden-block = { shared-subject } makes the { length-four } { $stones }. Black may not block at { $block }, because that would be { shared-foul }.
deed-fork = { shared-subject } makes a fork: it threatens to win on { $threats }, and { $defender } can block only one.
deed-open-four = { shared-subject } makes an open { length-four }, { $stones }, which cannot be blocked at both ends.
deed-double-four = { shared-subject } makes two { length-four }s at once, { $stones } and { $other-stones }, and { $defender } can block only one.
deed-four-three = { shared-subject } makes the { length-four } { $stones } and the open { length-three } { $other-stones } at once. { $defender } must block the { length-four }, and then the { length-three } wins.
deed-double-three = { shared-subject } makes two open { length-three }s at once, { $stones } and { $other-stones }, and { $defender } can stop only one.
deed-forces-block = { shared-subject } forces a block{ shared-finish }.
deed-chain-of-fours = { shared-subject } makes the { length-four } { $stones } and starts a chain of { length-four }s that { $defender } must keep blocking{ shared-finish }. It wins in { shared-moves }.
deed-chain-from-four = { shared-subject } makes the { length-four } { $stones } and starts a chain of { length-three }s and { length-four }s that { $defender } must keep answering{ shared-finish }. It wins in { shared-moves }.
deed-chain-from-three = { shared-subject } makes the open { length-three } { $stones } and starts a chain of { length-three }s and { length-four }s that { $defender } must keep answering{ shared-finish }. It wins in { shared-moves }.
deed-quiet = { shared-subject } looks quiet but prepares more threats than { $defender } can meet{ shared-finish }. It wins in { shared-moves } against any defence.
deed-completes-line = { shared-subject } completes { $line }.
deed-two-threats = { shared-subject } { shared-gets } two threats at once, in { $threats }, and { $defender } can block only one.
deed-stacked-threats = { shared-subject } { shared-gets } two threats in column { $column }, one on top of the other: blocking the lower opens the upper.
deed-zugzwang = { shared-subject } wins in { shared-moves } by zugzwang. With best play { $winner } gets a threat in column { $column } on row { $row }, an { $is-odd ->
    [true] odd
   *[false] even
} row, and waits: when the other moves run out, { $defender } must play just below it.
deed-wins = { shared-subject } wins in { shared-moves } against any defence.

## What is wrong with the move that was $played

coach-slower-win = { CAPITALISED($played) } still wins, but there was a quicker way.
coach-win-turned-into-loss = { CAPITALISED($played) } turns a win into a loss.
coach-only-draws = { CAPITALISED($played) } only draws, where there was a win.
coach-misses-forced-win = { CAPITALISED($played) } misses a forced win.
coach-passes-up-quick-win = { CAPITALISED($played) } passes up a quick win.
coach-wins-instead = Instead, { $best } wins in { shared-moves }.
coach-plays-below-threat = { CAPITALISED($played) } lets { $winner } play on top of it and complete { $line }.
coach-leaves-column-threat = { CAPITALISED($played) } does not block { $winner }'s threat in { $reply }. { $winner } plays there and completes { $line }.
coach-leaves-four = { $four ->
    [1] { CAPITALISED($played) } does not block { $winner }'s one in a row, { $stones }.
    [2] { CAPITALISED($played) } does not block { $winner }'s two in a row, { $stones }.
   *[other] { CAPITALISED($played) } does not block { $winner }'s { length-four } { $stones }.
}
coach-leaves-open-three = { CAPITALISED($played) } leaves { $winner }'s open { length-three } { $stones }.
coach-plays-foul = { $point } is { shared-foul }, which Black may not play. It loses at once.
coach-prefers = Nothing is proved here. The engine prefers { $best }, and puts { $side }'s chances at { $best_chances }% with it and { $chances }% after { $played }.

## The way out

coach-better-to-pass = Better is to pass.
coach-better-to-take-first = Better is to take { $best } first.
coach-better = Better is { $best }.
coach-only-defences = { $count ->
    [one] Only { $defences } defends.
   *[other] Only { $defences } defend.
}

## Hints

coach-can-win = You can win in { shared-moves }.
coach-find-the-defence = { $opponent } has a threat. Find the defence.
coach-most-moves-lose = Take care: most moves lose here.
coach-all-other-moves-lose = Every move but { $defences } loses.
coach-resists-longest = { $winner } wins in { $moves } whatever you play, and this resists longest.
coach-keeps-the-draw = With best play it is a draw, and { $best } keeps that.
coach-nothing-is-forced = Nothing is forced yet.
coach-stones-lose-but-not-the-game = Every stone loses here, but the game need not be lost.
coach-pass-draws-and-stones-lose = { $opponent } has passed, so a pass draws. Every stone loses.
coach-stones-lose-and-pass-does-not = Every stone loses here, and a pass does not.
coach-pass-draws-and-seems-best = { $opponent } has passed, so a pass draws. No stone seems to do as well.

## A review

coach-numbered-move = { $number }. { $side } { $played }
coach-proved-grade = { $grade } (proved)
coach-estimated-grade = { $grade } (estimate)
coach-grade-and-reason = { $grade }. { $reason }
coach-proved-line = The line: { $moves }
coach-likely-line = A likely line: { $moves }
coach-decided-at = The game was decided at { $played }.
coach-biggest-slip = The biggest slip was { $played }.
coach-no-decisive-move = No single move decided the game.

## Grades

coach-grade-best = Best
coach-grade-good = Good
coach-grade-inaccuracy = Inaccuracy
coach-grade-mistake = Mistake
coach-grade-missed-win = Missed win
coach-grade-blunder = Blunder

## Themes, as they stand within a sentence

coach-theme-line = complete a line
coach-theme-open-four = open four
coach-theme-double-four = double four
coach-theme-four-three = four-three
coach-theme-double-three = double three
coach-theme-continuous-fours = continuous fours
coach-theme-continuous-threats = continuous threats
coach-theme-forbidden-defence = forbidden defence
coach-theme-foul = foul
coach-theme-fork = fork
coach-theme-below-threat = below a threat
coach-theme-stacked-threats = stacked threats
coach-theme-zugzwang = zugzwang
coach-theme-forced-win = forced win
coach-theme-draw = draw
coach-theme-preference = preference
