## Puzzles: the lists

puzzles-solved = { $done } of { $total } solved
puzzles-graded = By difficulty
puzzles-own-heading = From your games
puzzles-own = Your mistakes
puzzles-own-none = Finish a game, and the moves you missed come back here as puzzles.
puzzles-at-your-level = Matched to your level
puzzles-due = Another go
puzzles-due-count = { $count ->
    [one] { $count } position to retry
   *[other] { $count } positions to retry
}
puzzles-due-detail = Each comes back until you solve it unaided.
puzzles-range = { $first }–{ $last }
puzzles-range-spoken = Puzzles { $first } to { $last }: { $done } solved
puzzle-daily = Today’s puzzle
puzzle-daily-done = Done for today
puzzle-days = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
puzzle-days-none = A new one every day
puzzle-number = Puzzle { $number }
puzzle-to-move = { $side ->
   *[black] Black to move
    [white] White to move
}
solved = Solved
puzzle-missed = Missed

## Puzzles: solving one

puzzle-own = Your mistake
puzzle-status = Your move
puzzle-defending = { $side ->
   *[black] White is replying…
    [white] Black is replying…
}
puzzle-place = { $grade ->
   *[beginner] Beginner · { $number } of { $total }
    [intermediate] Intermediate · { $number } of { $total }
    [advanced] Advanced · { $number } of { $total }
}
puzzle-is-back = You missed this one before
puzzle-own-place = In your game you played { $square }
puzzle-play-out = Play it to the end.
puzzle-on-course = So far, so good.
puzzle-on-course-by = { $discs ->
    [0] So far, so good. With best play you hold the tie.
    [64] So far, so good. With best play you win every disc.
    [one] So far, so good. With best play you win by { $discs } disc.
   *[other] So far, so good. With best play you win by { $discs } discs.
}
puzzle-won = You won { $own }–{ $other } against best defence.
puzzle-tied = You held the tie, { $own }–{ $other }, against best defence.
puzzle-over = Game over
puzzle-see-why = See why
puzzle-finish = Finish
puzzle-returns = { $count ->
    [one] It comes back in { $count } day
   *[other] It comes back in { $count } days
}
you-played = You played { $square }
answer-is = The best move is { $square }. Play it to see why.
answer-is-next = The best move is { $square }. Play it to go on.
answer-marked = Answer: { $squares }
answer-right = That’s it
answer-shown = That’s it, with help
answer-wrong = Not quite

## Lessons

lessons-finished = { $done } of { $total } finished
finished = Done
look-at-board = Look at the board
step-of = Step { $number } of { $total }

## Coach: what a puzzle asks. $side is the side to move.

coach-grade-beginner = Beginner
coach-grade-intermediate = Intermediate
coach-grade-advanced = Advanced

theme-corner = { $side ->
   *[black] Black to move. Look at the corners before you choose.
    [white] White to move. Look at the corners before you choose.
}
theme-win-corner = { $side ->
   *[black] Black to move. Make sure of a corner on your next turn.
    [white] White to move. Make sure of a corner on your next turn.
}
theme-guard-corner = { $side ->
   *[black] Black to move. White is about to take a corner: find the best defence.
    [white] White to move. Black is about to take a corner: find the best defence.
}
theme-x-square = { $side ->
   *[black] Black to move. An X-square is on offer: is it a trap or the best move?
    [white] White to move. An X-square is on offer: is it a trap or the best move?
}
theme-mobility = { $side ->
   *[black] Black to move. Leave White as few moves as you can.
    [white] White to move. Leave Black as few moves as you can.
}
theme-endgame-win = { $side ->
   *[black] Black to move. Only one move wins.
    [white] White to move. Only one move wins.
}
theme-endgame-wins = { $side ->
   *[black] Black to move. Find a move that wins.
    [white] White to move. Find a move that wins.
}
theme-endgame-tie = { $side ->
   *[black] Black to move. Only one move saves a tie.
    [white] White to move. Only one move saves a tie.
}
theme-endgame-ties = { $side ->
   *[black] Black to move. Find a move that saves a tie.
    [white] White to move. Find a move that saves a tie.
}
theme-best-move = { $side ->
   *[black] Black to move. One move is better than all the rest.
    [white] White to move. One move is better than all the rest.
}
theme-good-moves = { $side ->
   *[black] Black to move. Find one of the best moves.
    [white] White to move. Find one of the best moves.
}

## Coach: why a puzzle's move is right or wrong.

coach-puzzle-right = { $better } holds up well when looking ahead, though no simple cause stands out.
coach-puzzle-proven = { $outcome ->
    [win] { $discs ->
        [64] { $better } wins every disc with best play.
        [one] { $better } wins by { $discs } disc with best play.
       *[other] { $better } wins by { $discs } discs with best play.
    }
    [tie] { $better } ties the game with best play.
   *[loss] { $discs ->
        [64] { $better } loses every disc with best play.
        [one] { $better } holds the loss to { $discs } disc with best play.
       *[other] { $better } holds the loss to { $discs } discs with best play.
    }
}
coach-puzzle-reply-corner = { $opponent ->
   *[black] Black answers { $worse } by taking the corner { $reply }.
    [white] White answers { $worse } by taking the corner { $reply }.
}
coach-puzzle-reply-no-corner = { $opponent ->
   *[black] Black answers { $worse } with { $reply }, and no corner is open to you.
    [white] White answers { $worse } with { $reply }, and no corner is open to you.
}
coach-puzzle-reply-moves = { $opponent ->
   *[black] { $count ->
        [one] { $worse } leaves Black { $count } move, { $reply }.
       *[other] { $worse } leaves Black { $count } moves, of which { $reply } is the strongest.
    }
    [white] { $count ->
        [one] { $worse } leaves White { $count } move, { $reply }.
       *[other] { $worse } leaves White { $count } moves, of which { $reply } is the strongest.
    }
}
coach-puzzle-reply = { $opponent ->
   *[black] Black answers { $worse } with { $reply }.
    [white] White answers { $worse } with { $reply }.
}
coach-puzzle-no-reply = { $worse } allows no reply, but there is a stronger move.

## Coach: the result of that move. Each is shown after one of the sentences above, or after a cause.

coach-puzzle-right-exact = { $outcome ->
    [win] { $discs ->
        [64] With best play you win every disc.
        [one] With best play you win by { $discs } disc.
       *[other] With best play you win by { $discs } discs.
    }
    [tie] With best play the game is a tie.
   *[loss] { $discs ->
        [64] With best play you still lose every disc.
        [one] With best play you hold the loss to { $discs } disc.
       *[other] With best play you hold the loss to { $discs } discs.
    }
}
coach-puzzle-wrong = { $discs ->
    [0] Another move is stronger.
    [one] That is about { $discs } disc worse than the best move.
   *[other] That is about { $discs } discs worse than the best move.
}
coach-puzzle-wrong-far = That is far worse than the best move.
coach-puzzle-wrong-exact = { $outcome ->
    [win] { $discs ->
        [one] You still win by { $discs } disc, but another move wins by more.
       *[other] You still win by { $discs } discs, but another move wins by more.
    }
    [tie] With best play the game is then only a tie.
   *[loss] { $discs ->
        [64] With best play you then lose every disc.
        [one] With best play you then lose by { $discs } disc.
       *[other] With best play you then lose by { $discs } discs.
    }
}
