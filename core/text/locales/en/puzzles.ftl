## Puzzles and lessons

puzzles-solved = { $done } of { $total } solved
puzzles-graded = By difficulty
puzzles-own-heading = From your games
puzzles-own = Your mistakes
puzzles-own-none = Review one of your games, and the moves you missed come back here as puzzles.
puzzle-number = Puzzle { $number }
puzzle-status = Your move as { $side }
puzzle-place = { $set } · { $number } of { $total }
solved = Solved
you-played = You played { $square }
answer-is = The best move is { $square }. Play it to see why.
answer-marked = Answer: { $squares }
answer-right = That’s it
answer-shown = That’s it, with help
answer-wrong = Not quite
lessons-finished = { $done } of { $total } finished
finished = Done
look-at-board = Look at the board
step-of = Step { $number } of { $total }

## Coach: puzzles. $fault is a whole sentence.

coach-grade-beginner = Beginner
coach-grade-intermediate = Intermediate
coach-grade-advanced = Advanced

theme-corner = { coach-Mover } to move. Look at the corners before you choose.
theme-win-corner = { coach-Mover } to move. Make sure of a corner on your next turn.
theme-guard-corner = { coach-Mover } to move. { coach-opponent } is about to take a corner: find the best defence.
theme-x-square = { coach-Mover } to move. An X-square is on offer: is it a trap or the best move?
theme-mobility = { coach-Mover } to move. Leave { coach-opponent } as few moves as you can.
theme-endgame-win = { coach-Mover } to move. Only one move wins.
theme-endgame-tie = { coach-Mover } to move. Only one move saves a tie.
theme-best-move = { coach-Mover } to move. One move is far better than the rest.

coach-puzzle-reply-corner = { coach-opponent } answers { $worse } by taking the corner { $reply }.
coach-puzzle-reply-no-corner = { coach-opponent } answers { $worse } with { $reply }, and no corner is open to you.
coach-puzzle-reply-moves = { $worse } leaves { coach-opponent } { $count ->
    [one] the move { $reply }
   *[other] { $count } moves, of which { $reply } is the strongest
}.
coach-puzzle-reply = { coach-opponent } answers { $worse } with { $reply }.
coach-puzzle-no-reply = { $worse } allows no reply, but there is a stronger move.
coach-puzzle-wrong = { $fault } { $discs ->
    [0] Another move is stronger.
   *[other] That is about { coach-discs } worse than the best move.
}
coach-puzzle-wrong-far = { $fault } That is far worse than the best move.
coach-puzzle-wrong-exact = { $fault } { $outcome ->
    [win] You still win by { coach-discs }, but another move wins by more.
    [tie] With best play the game is then only a tie.
   *[loss] { $discs ->
        [64] With best play you then lose every disc.
       *[other] With best play you then lose by { coach-discs }.
    }
}
