### Games through a server

## How things stand

online-invited = { $is_private ->
    [true] This link works only on this computer. For a friend elsewhere, invite with the server's address in your network.
   *[false] Send this link to your friend. Whoever opens it first plays, and the others watch.
}
online-you-watch = Both seats are taken, so you are watching.
online-your-turn = It is your move in your online game.
online-joined = { $name } has joined.
online-left = { $name } is not connected. The game is kept.
online-returned = { $name } is back.
online-connecting = Connecting…
online-reconnecting = No connection to the server. Reconnecting…
online-regained = Connected again.
online-waiting-for-friend = Waiting for your friend to open the link…
online-waiting-for = { $name } is to move.
online-sending = Sending…
online-your-move-after = { $name } played { $place }. Your move.
online-watchers = { $count ->
    [one] { $count } person is watching.
   *[other] { $count } people are watching.
}
online-ended = The game cannot go on: { $cause }.

## Offers

online-offers = { $proposal ->
    [draw] { $name } offers a draw.
    [take-back] { $name } asks to take a move back.
   *[rematch] { $name } offers a rematch.
}
online-you-offer = { $proposal ->
    [draw] You have offered a draw.
    [take-back] You have asked to take your move back.
   *[rematch] You have offered a rematch.
}
online-offer-declined = { $is_you ->
    [true] You have said no.
   *[false] { $name } has said no.
}

## Clauses on why a command changed nothing

online-not-connected = there is no connection to the server just now
online-still-sending = the server has not answered yet
online-no-aids = hints, the coach and analysis are off until this online game ends
online-not-online = that cannot be done in an online game
online-open-elsewhere = this online game is open in another window or terminal
online-draw-needs-people = only two people can agree to a draw

## Clauses on addresses

online-address-too-long = an address has at most { $most } letters
online-not-a-server = "{ $typed }" is not the address of a server, like 192.168.1.5:5151 or https://play.example.org
online-not-a-link = that is not an invitation; one ends in #join= and a code
online-link-is-damaged = the code at the end of that link is cut short or damaged
online-unreachable = { $has_cause ->
    [true] no inarow server answers at { $server }: { $cause }
   *[false] no inarow server answers at { $server }; online games need "inarow serve" there
}
online-no-answer = it took too long
online-nonsense = the server sent something that this inarow cannot follow

## Clauses on why a server refuses a message

online-other-version = this client speaks version { $theirs } of the protocol and the server version { $ours }; update the older one
online-malformed = the message is not one of the protocol: { $cause }
online-not-text = a message must be text
online-too-large = a message has at most { $most } bytes
online-too-fast = a client may send at most { $most } messages in { $seconds } seconds
online-silent = nothing came from the client for { $seconds } seconds
online-hello-first = the first message must be a hello
online-hello-twice = only the first message may be a hello
online-long-name = a name has at most { $most } letters
online-short-secret = a seat needs a secret of at least { $least } random letters
online-no-such-seat = the seats are 0 and 1
online-no-such-game = the server has no such game; the link may be incomplete, or too old
online-game-exists = another game has this id
online-too-many-games = the server is full, with its limit of { $most } games
online-too-many-connections = the server is full, with its limit of { $most } connections
online-too-many-watchers = this game is full, with its limit of { $most } watchers
online-too-long = one link serves for { $most } moves and offers; go on with a new invitation
online-not-stored = the server could not store that, so nothing has changed: { $cause }
online-unreadable = the server cannot read this game's file: { $cause }
online-watcher = you are only watching this game
online-no-opponent = nobody has taken the other seat yet
online-stale = the game has moved on meanwhile
online-not-your-turn = it is not your turn
online-not-an-action = "{ $name }" is not a point, a pass or a choice of the opening
online-game-over = the game is over
online-not-over = a rematch can be offered once the game is over
online-nothing-to-take-back = you have no move to take back
online-answer-first = answer your opponent's offer first
online-declined-already = your opponent has just said no to that
online-no-offer = no such offer has been made to you
