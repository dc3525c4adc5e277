## The game

status-to-move = { $who ->
    [you] Your move
   *[black] Black to move
    [white] White to move
}
status-thinking = { $level ->
   *[easy] Easy is thinking…
    [medium] Medium is thinking…
    [casual] Casual is thinking…
    [hard] Hard is thinking…
    [strong] Strong is thinking…
    [expert] Expert is thinking…
    [master] Master is thinking…
}
status-rated-thinking = Your opponent is thinking…
status-finding-hint = Finding a hint…
status-stalled = The computer is stuck. Undo, or start a new game.
status-over = Game over
first-move-tip = Tap a dot to place a disc. Hold it to see what would flip.
opening = Opening: { $name }
turn-spoken = { $who ->
    [you] You played
   *[black] Black played
    [white] White played
} { $square } and flipped { $flips }.
pass-by-you = { $passer ->
   *[black] You have no move, so White plays again
    [white] You have no move, so Black plays again
}
pass-to-you = { $passer ->
   *[black] Black has no move, so you play again
    [white] White has no move, so you play again
}
pass-between-players = { $passer ->
   *[black] Black has no move, so White plays again
    [white] White has no move, so Black plays again
}
result = { $outcome ->
    [you] You won
    [loss] You lost
    [black] Black won
    [white] White won
   *[tie] A tie,
} { $first }–{ $second }
tally = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}, { $losses ->
    [one] 1 loss
   *[other] { $losses } losses
}, { $ties ->
    [one] 1 tie
   *[other] { $ties } ties
}
result-record = Your record against { $level }: { tally }.
result-record-repeated = { result-record } Only this game’s first ending counts.
result-empty-squares = Empty squares go to the winner: a margin of { $margin }.
two-sentences = { $first } { $second }
result-played-on = This game began from a review, so your record stays as it was.
result-two-players = Review shows where the game was decided.

## Rated games

# Beside the opponent's count of discs, where there is room for one word.
rated-opponent-name = { $rating }
rated-opponent = Opponent { $rating }

## Requests that a script can make but a screen cannot

refused-no-game = There is no game yet.
refused-undo = There is no move to undo.
refused-redo = There is no move to redo.
refused-hint = The game is over, so there is no move to suggest.
refused-move = { $cause ->
    [occupied] { $square } is an occupied square.
   *[flips-nothing] { $square } flips nothing.
    [game-over] The game is over, so { $square } cannot be played.
}

## New game

play-as = Play as
choose-opponent = Choose an opponent to start

## Questions

ask-new-game = Start a new game?
ask-play-on = Play on from here?
ask-abandon-body = The game you are playing will be kept in Past games as unfinished. It will not count in your records.
ask-replace-body = The game you are playing will be replaced. It is already in Past games.
ask-leave-free = Fewer than ten moves have been played, so leaving this rated game is free. Your rating stays as it is.
ask-leave-loss = Leaving this rated game now counts as a loss. Your rating would go from { $before } to { $after }.
ask-unrated = Go on unrated?
ask-unrated-free = A rated game has no hints, undo, scores or analysis. Fewer than ten moves have been played, so going on unrated is free.
ask-unrated-loss = A rated game has no hints, undo, scores or analysis. Going on unrated now counts as a loss. Your rating would go from { $before } to { $after }.
go-unrated = Go on unrated
keep-playing = Keep playing
