# Everything the app says, as whole sentences.
# $who is "you", "black" or "white". $side and $passer are "black" or "white".

## Names

app-name = Reversi
you = You
side-name = { $side ->
   *[black] Black
    [white] White
}
percent = { $percent }%
level-name = { $level ->
   *[easy] Easy
    [medium] Medium
    [casual] Casual
    [hard] Hard
    [strong] Strong
    [expert] Expert
    [master] Master
}
level-description = { $level ->
   *[easy] Plays at random. Good for a first game.
    [medium] Grabs as many discs as it can.
    [casual] Likes corners and looks one move ahead.
    [hard] Values edges and looks three moves ahead.
    [strong] Plays well, but misjudges now and then.
    [expert] Judges positions well and errs only slightly.
    [master] The engine at full strength.
}
two-players = Two players
two-players-description = Take turns on this device.
date = { $day } { $month ->
   *[1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
} { $year }

## Buttons and titles

about = About
back = Back
back-to-game = Back to game
cancel = Cancel
continue = Continue
copy = Copy moves
delete = Delete
dismiss = Dismiss
finish = Finish
first-move = First move
hint = Hint
how-to-play = How to play
import = Import a game
key-move = Key move
lessons = Lessons
level = Level
menu = Menu
new-game = New game
next = Next
next-puzzle = Next puzzle
not-now = Not now
ok = OK
open-file = Open a file
open-lesson = Lesson: { $habit }
past-games = Past games
paste = Paste
play-again = Play again
play-on = Play on
previous = Previous
puzzles = Puzzles
records = Records
redo = Redo
reset = Reset
review = Review
settings = Settings
share = Share moves
show-answer = Show answer
show-better = Show better move
step-back = Step back
step-forward = Step forward
summary = Summary
try-again = Try again
try-it = Try it
undo = Undo

## The board

board = Board
diagram-spoken = Diagram. Black has discs on { $black }. White has discs on { $white }.
legal-moves-list = Legal moves
next-legal-move = Next legal move
previous-legal-move = Previous legal move
play-square = Play { $square }
square-empty = { $square }, empty
square-legal = { $square }, empty, legal move, flips { $flips }
square-disc = { $square }, { $side ->
   *[black] black
    [white] white
}
square-last-move = { square-disc }, last move
square-scored = { $square }, { $certainty ->
    [exact] exact score { $score }
   *[estimate] estimated score { $score }
}
square-numbered = { $square }, { $side ->
   *[black] step { $number }, by Black
    [white] step { $number }, by White
}
square-marked = { $square }, { $mark ->
    [best] marked as best
    [mistake] marked as a mistake
    [reply] marked as the reply
   *[focus] marked
}
dot-win = W{ $discs }
dot-loss = L{ $discs }
dot-tie = Tie
chip-spoken = { side-name }, { $count ->
    [one] 1 disc
   *[other] { $count } discs
}{ $turn ->
    [to-move] , to move
   *[waiting] {""}
}
chip-spoken-named = { $name }, { chip-spoken }
legal-moves = { $count ->
    [one] 1 legal move
   *[other] { $count } legal moves
}
last-move = Last move { $square }
legal-moves-and-last = { legal-moves } · { last-move }

## The coach's lines. $turn is "again" when the other side has had to pass.

line-better = What { $square } does
line-worse = What follows { $square }
line-start = The start of the line
line-preview = A preview, which changes nothing
line-step = { $turn ->
    [again] { $who ->
        [you] Step { $number } of { $total }: you play again, on { $square }
       *[black] Step { $number } of { $total }: Black plays again, on { $square }
        [white] Step { $number } of { $total }: White plays again, on { $square }
    }
   *[once] { $who ->
        [you] Step { $number } of { $total }: you play { $square }
       *[black] Step { $number } of { $total }: Black plays { $square }
        [white] Step { $number } of { $total }: White plays { $square }
    }
}
line-step-spoken = { line-step }. { $flips ->
    [one] 1 disc flips.
   *[other] { $flips } discs flip.
}
listed-move = { $number }. { $who ->
    [you] You
   *[black] Black
    [white] White
}, { $square }

## The game

status-to-move = { $who ->
    [you] Your move
   *[black] Black to move
    [white] White to move
}
status-thinking = { $level } is thinking…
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

## Setup, menu, settings and records

play-as = Play as
choose-opponent = Choose an opponent to start
menu-learn = Learn
menu-this-game = This game
menu-games = Your games
menu-app = App
appearance = Theme
appearance-system = System
appearance-light = Light
appearance-dark = Dark
sound = Sound
haptics = Haptics
coordinates = Coordinates
coordinates-detail = Label the board a–h and 1–8.
dot-scores = Scores on dots
dot-scores-detail = +3 is an estimated lead in discs. Near the end, W4 and L4 are a proven win and loss by 4, where squares left empty go to the winner.
wins = Wins
losses = Losses
ties = Ties
record-spoken = { $level }: { tally }
records-rule = A game against the computer counts once, when it first ends, with or without hints and undo.
reset-records = Reset records
page-range = { $first }–{ $last } of { $total }
so-many-of = { $done } of { $total }

## Questions

ask-new-game = Start a new game?
ask-play-on = Play on from here?
ask-abandon-body = The game you are playing will be kept in Past games as unfinished. It will not count in your records.
ask-replace-body = The game you are playing will be replaced. Its ending is already in Past games.
ask-reset = Reset all records?
ask-reset-body = Wins, losses and ties go back to zero at every level. Past games are kept.
ask-delete = Delete this game?
ask-delete-body = It will be removed from Past games for good. Your records stay as they are.
fault = Something went wrong
fault-body = Your game is safe. The cause was: { $detail }

## Notices

notice-disk-full = Storage is full, so your game is not being saved. Saving resumes when there is room.
notice-read-only = Storage is read-only, so your game is not being saved. Saving resumes when it can.
notice-disk-failed = Storage is not working, so your game is not being saved. Saving resumes when it can.
notice-in-use = Another copy of Reversi has used this save, so this game is not being saved.
notice-newer-version = Your save is from a newer version of Reversi and has been left untouched. Update the app to open it. This game is not being saved.
notice-unreadable = Your save could not be read just now and has been left untouched. Reopen the app to try again. This game is not being saved.
notice-save-recovered = A save file was damaged and has been set aside. Your game and records were restored from the second copy.
notice-save-lost = Your save was damaged and could not be read. It has been set aside, and Reversi has started afresh.
notice-not-deleted = The game could not be deleted, because storage cannot be changed just now.
notice-saving-resumed = Your game is being saved again.
notice-lesson-unplayed = Play each of the lesson’s moves to mark it done.
notice-copied = Moves copied.

## Review

review-move = Move { $number }: { $who ->
    [you] you played
   *[black] Black played
    [white] White played
} { $square }
review-tried = { $who ->
    [you] What if you play
   *[black] What if Black plays
    [white] What if White plays
} { $square }?
review-error = { $certainty ->
    [exact] { $discs ->
        [one] { review-move }, a swing of 1 disc
       *[other] { review-move }, a swing of { $discs } discs
    }
   *[estimate] { $discs ->
        [one] { review-move }, a swing of about 1 disc
       *[other] { review-move }, a swing of about { $discs } discs
    }
}
review-seek-title = Find a better move
review-seek = { $who ->
    [you] You had something better than { $square }. Tap the dot that you would play now.
   *[black] Black had something better than { $square }. Tap the dot that you would play.
    [white] White had something better than { $square }. Tap the dot that you would play.
}
strip-move = { $verdict ->
    [best] { $number } { $square } ✓
    [inaccuracy] { $number } { $square } ?!
    [mistake] { $number } { $square } ?
    [blunder] { $number } { $square } ??
   *[other] { $number } { $square }
}
accuracy = Accuracy
accuracy-spoken = { $who ->
    [you] Your accuracy was { $percent }%.
   *[black] Black’s accuracy was { $percent }%.
    [white] White’s accuracy was { $percent }%.
}
review-loss = { $verdict } · { $certainty ->
    [exact] loses exactly
   *[estimate] loses about
} { $discs ->
    [one] 1 disc
   *[other] { $discs } discs
}
standing-exact = { $who ->
    [you] You win by { $discs } with perfect play
    [black] Black wins by { $discs } with perfect play
    [white] White wins by { $discs } with perfect play
   *[nobody] A tie with perfect play
}
standing-wipe-out = { $who ->
    [you] You can win every disc
   *[black] Black can win every disc
    [white] White can win every disc
}
standing-before-wipe-out = { $who ->
    [you] Before it, you could win every disc
   *[black] Before it, Black could win every disc
    [white] Before it, White could win every disc
}
standing-estimate = { $who ->
    [you] Forecast: you win by about { $discs }
    [black] Forecast: Black wins by about { $discs }
    [white] Forecast: White wins by about { $discs }
   *[nobody] Forecast: an even game
}
standing-before-exact = { $who ->
    [you] Before it, you could force a win by { $discs }
    [black] Before it, Black could force a win by { $discs }
    [white] Before it, White could force a win by { $discs }
   *[nobody] Before it, perfect play led to a tie
}
standing-before-estimate = { $who ->
    [you] Forecast before it: you win by about { $discs }
    [black] Forecast before it: Black wins by about { $discs }
    [white] Forecast before it: White wins by about { $discs }
   *[nobody] Forecast before it: an even game
}
review-looking = The coach is looking at this move…
review-working = The coach is going through the game. You can step through it meanwhile.
review-stopped = The review is paused. Continue to see the remaining moves.
review-no-turning-point = { $count ->
    [0] No one move decided this game. Step back through it to try another line.
    [one] No one move decided this game. Tap Key move to see the one that cost most.
   *[other] No one move decided this game. Tap Key move to see those that cost most.
}
review-unfinished = { $count ->
    [0] No move has swung this game so far. Step through it, or tap a dot to try another line.
   *[other] Tap Key move to see what has mattered most so far.
}
coach-stalled = The coach could not finish looking at this.
review-moments-so-far = What has mattered so far
review-position = Tap a dot to try a move and hear what the coach thinks of it.
review-final-position = Neither side can move here, so the game is over.
review-progress = Reviewed { $done } of { $total } moves
review-moments = What decided the game
review-moves = All moves
graph-ahead = { $who ->
    [you] You ahead
   *[black] Black ahead
    [white] White ahead
}
graph-tick = { $who ->
    [you] You +{ $discs }
    [black] Black +{ $discs }
    [white] White +{ $discs }
   *[nobody] Even
}
graph-spoken = Graph of the lead. { $top } after { $above } of the moves, { $bottom } after { $below }.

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

## Past and imported games

unfinished = { $moves ->
    [0] A position
    [one] Unfinished after 1 move
   *[other] Unfinished after { $moves } moves
}
past-game-detail = { $date } · { $opening }
past-games-none = Games that you finish or leave will be kept here, to review and share.
past-games-unreadable = Past games cannot be read from storage just now.
past-games-damaged = { $count ->
    [one] One game’s file was damaged and has been set aside.
   *[other] { $count } games’ files were damaged and have been set aside.
} No other game is affected.
past-games-unavailable = { $count ->
    [one] One game cannot be opened, because storage failed or it needs a newer version of Reversi.
   *[other] { $count } games cannot be opened, because storage failed or they need a newer version of Reversi.
}
import-forms = Reversi reads move lists such as “f5 d6 c3”, even inside a message, as well as PGN, GGF, SGF, JSON and board positions.
import-promise = An imported game opens for review. The game you are playing and your records stay as they are.
imported-games = { $count } games
imported-game = Game { $number }
imported-game-named = { $number }. { $black } against { $white }
import-progress = { $count ->
    [0] Reading games…
   *[other] Reading games: { $count } so far…
}
import-refused = Nothing was imported
import-unreadable = The file could not be read.
import-too-large = The text is larger than { $megabytes } MB.
import-binary = This is binary data, not text.
import-too-deep = The text is nested more than { $levels } levels deep.
import-nothing-found = No game or position was found in the text.
import-in-game = There is a fault in game { $game }. { $fault }
import-illegal = Move { $number }, { $square }, { $cause ->
    [occupied] is on an occupied square.
   *[flips-nothing] flips nothing.
    [game-over] comes after the end of the game.
}
import-not-a-square = Move { $number }, { $token }, is not a square.
import-needless-pass = { side-name } passes at move { $number } but has a legal move.
import-out-of-turn = Move { $number }, { $square }, is played by { side-name } out of turn.
import-bad-board = The board is not 8 rows of 8 cells, each X, O or -.
import-no-side = The board does not say whose turn it is. Add X or O after it.
import-other-game = This is not a game of Reversi on an 8 by 8 board.
import-damaged = The record is cut short or damaged at line { $line }.

## How to play

rules-goal-heading = The goal
rules-goal = Finish the game with more discs of your colour on the board than your opponent has. Black moves first.
rules-start-caption = The start. Dots show where Black may play.
rules-move-heading = Making a move
rules-move = Place a disc so that a straight line of your opponent’s discs is trapped between it and another of yours. The trapped discs flip to your colour. Every move must flip at least one.
rules-first-move-caption = Black plays d3. The disc on d4 is trapped and flips, and the count is 4–1.
rules-lines = Lines run across, down and diagonally, and one move flips every line that it traps.
rules-lines-caption = Black’s move, with the orange mark, has flipped three lines at once.
rules-pass-heading = Passing
rules-pass = If you have no move, you pass and your opponent plays again. The app does this for you and shows a banner. You cannot pass while you have a move.
rules-pass-caption = Black cannot trap any white disc here, so White plays again.
rules-end-heading = The end
rules-end = The game ends when neither side can move, usually on a full board. The side with more discs wins, and equal counts are a tie.
rules-tip-heading = A first tip
rules-tip = Having more discs early means little, because they can be flipped back. Corners are what last.
rules-corners-caption = A disc in a corner can never be flipped.

## About

about-version = Reversi { $version }
about-summary = Seven levels, and a coach that tells you in words why a move was good or bad.
about-privacy = There is no account, no advertising and no network access. Your games stay on this device and in its backups.
about-policy = Privacy policy
about-libraries = Open-source libraries

## Coach: the people in a sentence.
## $who is "you", "black" or "white"; $opponent is "black" or "white".

coach-Mover = { $who ->
    [you] You
    [black] Black
   *[white] White
}
coach-mover = { $who ->
    [you] you
    [black] Black
   *[white] White
}
coach-movers = { $who ->
    [you] your
    [black] Black’s
   *[white] White’s
}
coach-opponent = { $opponent ->
    [black] Black
   *[white] White
}
coach-opponents = { $opponent ->
    [black] Black’s
   *[white] White’s
}
coach-discs = { $discs ->
    [one] 1 disc
   *[other] { $discs } discs
}

## Coach: causes. Each compares the lines of the moves $better and $worse, numbered on the board.
## The cause shows at step $worse_step of one line, where $worse_then is played and $worse_count
## things are counted, to the opponent's $worse_opposing, and likewise in the other.
## "why" recommends $better, "fault" must not name it,
## and "review" is the fault and how $better differs. None has more than two sentences.

reason-takes-corner-why = { $better } takes a corner, where a disc can never be flipped. After { $worse }, that chance slips away.
reason-takes-corner-fault = { $worse } passes up a corner, and the chance slips away.
reason-takes-corner-review = { reason-takes-corner-fault } { $better } takes it at once, and a disc there can never be flipped.

reason-gains-corner-why = { $better } wins the corner { $corner } at step { $better_step }. After { $worse }, that chance slips away.
reason-gains-corner-fault = { $worse } misses a way to win the corner { $corner }.
reason-gains-corner-review = { reason-gains-corner-fault } After { $better }, it falls to { coach-mover } at step { $better_step }.

# The count is 0 where the better line only puts the loss off.
reason-corner-kept = { $better_count ->
    [0] { $better } keeps { coach-opponent } out of the corner { $corner } for now.
   *[other] { $better } keeps { coach-opponent } out of the corner { $corner }.
}
reason-it-is-kept = { $better_count ->
    [0] { $better } keeps { coach-opponent } out of it for now.
   *[other] { $better } keeps { coach-opponent } out of it.
}
reason-saves-corner-why = { reason-corner-kept } After { $worse }, { coach-opponent } would take it at step { $worse_step }.
reason-saves-corner-fault = { $worse } lets { coach-opponent } take the corner { $corner } at step { $worse_step }.
reason-saves-corner-review = { reason-saves-corner-fault } { reason-it-is-kept }

reason-saves-corner-from-x-why = { reason-corner-kept } { $worse } is the X-square beside it, and would let { coach-opponent } take it at step { $worse_step }.
reason-saves-corner-from-x-fault = { $worse } is an X-square, diagonally next to the corner { $corner }, and { coach-opponent } takes that corner at step { $worse_step }.
reason-saves-corner-from-x-review = { reason-saves-corner-from-x-fault } { reason-it-is-kept }

reason-saves-corner-from-c-why = { reason-corner-kept } { $worse } is a C-square beside it, and would let { coach-opponent } take it at step { $worse_step }.
reason-saves-corner-from-c-fault = { $worse } is a C-square, on the edge next to the corner { $corner }, and { coach-opponent } takes that corner at step { $worse_step }.
reason-saves-corner-from-c-review = { reason-saves-corner-from-c-fault } { reason-it-is-kept }

reason-avoids-x-square-why = { $better } keeps { coach-opponent } out of the corner { $corner }. { $worse } is the X-square beside it, where a disc would be a lasting target for { coach-opponent }.
reason-avoids-x-square-fault = { $worse } is an X-square, and the disc stays there as a bridge for { coach-opponent } to the corner { $corner }.
reason-avoids-x-square-review = { reason-avoids-x-square-fault } { $better } keeps { coach-opponent } out of that corner.

reason-keeps-corner-shut-why = { $better } keeps { coach-opponent } out of the corner { $corner }. { $worse } would open it at once, across a disc on the X-square beside it.
reason-keeps-corner-shut-fault = { $worse } opens the corner { $corner }: { coach-opponent } can now take it by jumping over { coach-movers } disc on the X-square beside it.
reason-keeps-corner-shut-review = { reason-keeps-corner-shut-fault } { $better } keeps { coach-opponent } out of it.

reason-more-moves-why = { $better_step ->
    [1] { $better } does more in the fight for moves: it leaves { coach-mover } with { reason-better-moves } and { coach-opponent } with { $better_opposing }.
   *[other] { $better } does more in the fight for moves: by step { $better_step } it leaves { coach-mover } with { reason-better-moves } and { coach-opponent } with { $better_opposing }.
} { $worse } would leave { coach-mover } with { $worse_count } and { coach-opponent } with { $worse_opposing }.
reason-more-moves-fault = { $worse_step ->
    [1] { $worse } loses ground in the fight for moves: it leaves { coach-mover } with { reason-worse-moves } and { coach-opponent } with { $worse_opposing }.
   *[other] { $worse } loses ground in the fight for moves: by step { $worse_step } it leaves { coach-mover } with { reason-worse-moves } and { coach-opponent } with { $worse_opposing }.
}
reason-more-moves-review = { reason-more-moves-fault } { $better } leaves { coach-mover } with { $better_count } and { coach-opponent } with { $better_opposing }, and a side with few moves soon has only bad ones.
reason-better-moves = { $better_count ->
    [one] 1 move
   *[other] { $better_count } moves
}
reason-worse-moves = { $worse_count ->
    [one] 1 move
   *[other] { $worse_count } moves
}

reason-more-safe-moves-why = { $better_step ->
    [1] { $better } leaves { coach-mover } with { reason-better-safe-moves }, away from the empty corners, and { coach-opponent } with { $better_opposing }.
   *[other] { $better } leaves { coach-mover } with { reason-better-safe-moves } by step { $better_step }, away from the empty corners, and { coach-opponent } with { $better_opposing }.
} { $worse } would leave { coach-mover } with { $worse_count } and { coach-opponent } with { $worse_opposing }.
reason-more-safe-moves-fault = { $worse_step ->
    [1] { $worse } leaves { coach-mover } with { reason-worse-safe-moves }, away from the empty corners, and { coach-opponent } with { $worse_opposing }.
   *[other] { $worse } leaves { coach-mover } with { reason-worse-safe-moves } by step { $worse_step }, away from the empty corners, and { coach-opponent } with { $worse_opposing }.
}
reason-more-safe-moves-review = { reason-more-safe-moves-fault } { $better } leaves { coach-mover } with { $better_count } and { coach-opponent } with { $better_opposing }, and whoever runs out has to risk a corner.
reason-worse-safe-moves = { $worse_count ->
    [one] 1 safe move
   *[other] { $worse_count } safe moves
}
reason-better-safe-moves = { $better_count ->
    [one] 1 safe move
   *[other] { $better_count } safe moves
}

reason-wipes-out-why = { $better } wins outright: by step { $better_step }, { coach-opponent } has no disc left. After { $worse }, the game goes on.
reason-wipes-out-fault = { $worse } misses a way to take every opposing disc and win outright.
reason-wipes-out-review = { reason-wipes-out-fault } After { $better }, { coach-opponent } has none left by step { $better_step }.

reason-avoids-wipe-out-why = { $better } keeps { coach-mover } in the game. { $worse } would let { coach-opponent } take every one of { coach-movers } discs at step { $worse_step }.
reason-avoids-wipe-out-fault = { $worse } lets { coach-opponent } take every one of { coach-movers } discs at step { $worse_step }, which ends the game.
reason-avoids-wipe-out-review = { reason-avoids-wipe-out-fault } { $better } keeps { coach-mover } in it.

reason-avoids-passing-why = { $better } avoids a pass. After { $worse }, { coach-mover } would have to pass once { coach-opponent } plays { $worse_then } at step { $worse_step }.
reason-avoids-passing-fault = { $worse } leaves { coach-mover } with no move after step { $worse_step }, so { coach-opponent } plays twice in a row.
reason-avoids-passing-review = { reason-avoids-passing-fault } After { $better }, the line has no such pass.

reason-makes-opponent-pass-why = { $better_step ->
    [1] { $better } leaves { coach-opponent } with no move, so it is { coach-movers } turn again.
   *[other] { $better } leaves { coach-opponent } with no move after { $better_then } at step { $better_step }, so it is { coach-movers } turn again.
} After { $worse }, the line has no such pass.
reason-makes-opponent-pass-fault = { $worse } misses a way to make { coach-opponent } pass.
reason-makes-opponent-pass-review = { reason-makes-opponent-pass-fault } { $better_step ->
    [1] { $better } leaves { coach-opponent } with no move, so it is { coach-movers } turn again.
   *[other] { $better } leaves { coach-opponent } with no move after { $better_then } at step { $better_step }, so it is { coach-movers } turn again.
}

reason-less-frontier-why = { $better_step ->
    [1] { $better } exposes fewer discs: it leaves { $better_count } of { coach-movers } discs beside empty squares, against { coach-opponents } { $better_opposing }.
   *[other] { $better } exposes fewer discs: by step { $better_step } it leaves { $better_count } of { coach-movers } discs beside empty squares, against { coach-opponents } { $better_opposing }.
} { $worse } would leave { $worse_count } against { coach-opponents } { $worse_opposing }, and exposed discs give { coach-opponent } moves.
reason-less-frontier-fault = { $worse_step ->
    [1] { $worse } exposes extra discs: it leaves { $worse_count } of { coach-movers } discs beside empty squares, against { coach-opponents } { $worse_opposing }.
   *[other] { $worse } exposes extra discs: by step { $worse_step } it leaves { $worse_count } of { coach-movers } discs beside empty squares, against { coach-opponents } { $worse_opposing }.
}
reason-less-frontier-review = { reason-less-frontier-fault } { $better } leaves { $better_count } against { coach-opponents } { $better_opposing }, and exposed discs give { coach-opponent } moves.

reason-edge = { $edge ->
    [top] the top edge
    [bottom] the bottom edge
    [left] the left edge
   *[right] the right edge
}
reason-gains-edge-why = After { $better }, { $better_count } of { coach-movers } discs on { reason-edge } are permanent by step { $better_step }: they can never be flipped. { $worse_count ->
    [0] After { $worse }, none there would be.
   *[other] After { $worse }, only { $worse_count } would be.
}
reason-gains-edge-fault = { $worse_count ->
    [0] { $worse } misses { reason-edge }: by step { $worse_step }, none of { coach-movers } discs there is permanent.
    [one] { $worse } misses { reason-edge }: by step { $worse_step }, only 1 of { coach-movers } discs there is permanent.
   *[other] { $worse } misses part of { reason-edge }: by step { $worse_step }, only { $worse_count } of { coach-movers } discs there are permanent.
}
reason-gains-edge-review = { reason-gains-edge-fault } After { $better }, { $better_count } are, and they can never be flipped.

reason-saves-edge-why = { $better_count ->
    [0] { $better } defends { reason-edge }: by step { $better_step }, { coach-opponent } has no permanent disc there.
    [one] { $better } defends { reason-edge }: by step { $better_step }, { coach-opponent } has only 1 permanent disc there.
   *[other] { $better } defends { reason-edge }: by step { $better_step }, { coach-opponent } has only { $better_count } permanent discs there.
} { $worse } would give up { $worse_count } for good.
reason-saves-edge-fault = { $worse } lets { coach-opponent } hold { $worse_count } discs on { reason-edge } by step { $worse_step }, and they can never be flipped.
reason-saves-edge-review = { reason-saves-edge-fault } { $better_count ->
    [0] { $better } allows none there.
   *[other] { $better } allows only { $better_count } there.
}

reason-more-stable-why = After { $better }, { $better_count } of { coach-movers } discs are permanent by step { $better_step }: they can never be flipped. { $worse_count ->
    [0] After { $worse }, none would be.
   *[other] After { $worse }, only { $worse_count } would be.
}
reason-more-stable-fault = { $worse_count ->
    [0] { $worse } secures too few discs: by step { $worse_step }, none of { coach-movers } discs is permanent.
    [one] { $worse } secures too few discs: by step { $worse_step }, only 1 of { coach-movers } discs is permanent.
   *[other] { $worse } secures too few discs: by step { $worse_step }, only { $worse_count } of { coach-movers } discs are permanent.
}
reason-more-stable-review = { reason-more-stable-fault } After { $better }, { $better_count } are, and they can never be flipped.

reason-fewer-opposing-stable-why = { $better_count ->
    [0] { $better } holds { coach-opponent } back: by step { $better_step }, no opposing disc is permanent.
    [one] { $better } holds { coach-opponent } back: by step { $better_step }, only 1 opposing disc is permanent.
   *[other] { $better } holds { coach-opponent } back: by step { $better_step }, only { $better_count } opposing discs are permanent.
} { $worse } would allow { $worse_count }.
reason-fewer-opposing-stable-fault = { $worse } lets { coach-opponent } hold { $worse_count } discs by step { $worse_step } that can never be flipped.
reason-fewer-opposing-stable-review = { reason-fewer-opposing-stable-fault } { $better_count ->
    [0] { $better } allows none.
   *[other] { $better } allows only { $better_count }.
}

reason-gets-last-move-why = { $better_step ->
    [1] { $better } takes the last move in a group of empty squares, so what it flips is likely to stay.
   *[other] { $better } gets { coach-mover } the last move in a group of empty squares, { $better_then } at step { $better_step }, whose flips are likely to stay.
} After { $worse }, that last move goes to { coach-opponent }.
reason-gets-last-move-fault = { $worse } gives { coach-opponent } the last move in a group of empty squares at step { $worse_step }, and its flips are likely to stay.
reason-gets-last-move-review = { reason-gets-last-move-fault } { $better_step ->
    [1] { $better } takes that last move at once.
   *[other] After { $better }, the last move there goes to { coach-mover } at step { $better_step }.
}

coach-no-case = The lines show no simple cause to prefer { $better } to { $worse }.

## Coach: a good move with no reason to show.

coach-why-forced = { $better } is the only legal move.
coach-why-equal = { $better } is as good as any other move here.
coach-why-close = { $better } comes out just ahead of { $worse }.
coach-why-unclear = { $better } comes out best when looking ahead, though no simple cause stands out.
coach-why-exact = { $outcome ->
    [win] { $discs ->
        [64] { $better } wins every disc with best play.
       *[other] { $better } wins by { coach-discs } with best play.
    }
    [tie] { $better } ties the game with best play.
   *[loss] { $discs ->
        [64] { $better } loses every disc with best play, and no move does better.
       *[other] { $better } loses by { coach-discs } with best play, and no move does better.
    }
}

## Coach: review. A "fault" must not name $better.

coach-good-fault = { $worse } is a good move, though another is a little better.
coach-good-review = { $worse } is a good move, though { $better } is a little better.
coach-unclear-fault = { $cost ->
    [win-to-loss] { $worse } turns a win into a loss, though no simple cause stands out.
    [win-to-tie] { $worse } turns a win into a tie, though no simple cause stands out.
    [tie-to-loss] { $worse } turns a tie into a loss, though no simple cause stands out.
    [exact] { $worse } costs { coach-discs } with best play, though no simple cause stands out.
   *[estimate] { $worse } costs about { coach-discs }, though no simple cause stands out.
}
coach-unclear-review = { coach-unclear-fault } Compare its line with that of { $better }, the best move.

coach-headline = { $loss ->
    [missed-corner] { $verdict }: { $worse } misses a corner
    [corner] { $verdict }: { $worse } loses a corner
    [risked-corner] { $verdict }: { $worse } risks a corner
    [moves] { $verdict }: { $worse } costs moves
    [wipe-out] { $verdict }: { $worse } loses every disc
    [missed-wipe-out] { $verdict }: { $worse } misses an outright win
    [missed-pass] { $verdict }: { $worse } misses an extra turn
    [inside] { $verdict }: { $worse } exposes too many discs
    [edge] { $verdict }: { $worse } loses on an edge
    [stable-discs] { $verdict }: { $worse } loses permanent discs
    [last-move] { $verdict }: { $worse } loses a last move
   *[unknown] { $verdict }: { $worse }
}
coach-turning-point = { $loss ->
    [missed-corner] The game turned at move { $number }, when { coach-mover } missed a corner with { $worse }.
    [corner] The game turned at move { $number }, when { coach-mover } gave up a corner with { $worse }.
    [risked-corner] The game turned at move { $number }, when { coach-mover } put a corner at risk with { $worse }.
    [moves] The game turned at move { $number }, when { $worse } set { coach-mover } back in the fight for moves.
    [wipe-out] The game turned at move { $number }, when { $worse } cost { coach-mover } every disc.
    [missed-wipe-out] The game turned at move { $number }, when { coach-mover } missed an outright win with { $worse }.
    [missed-pass] The game turned at move { $number }, when { coach-mover } missed an extra turn with { $worse }.
    [inside] The game turned at move { $number }, when { coach-mover } exposed too many discs with { $worse }.
    [edge] The game turned at move { $number }, when { $worse } cost { coach-mover } discs on an edge.
    [stable-discs] The game turned at move { $number }, when { $worse } set { coach-mover } back in the race for permanent discs.
    [last-move] The game turned at move { $number }, when { $worse } cost { coach-mover } the last move in a region.
   *[unknown] The game turned at move { $number }, when { coach-mover } played { $worse }.
}

habit-corners = Corners
habit-x-squares = X-squares
habit-mobility = Safe moves
habit-frontier = Frontier discs
habit-edges = Edges
habit-parity = Last moves

verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-forced = Forced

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

## Coach: lessons. The reader plays Black. Keep each text within 180 characters.

lesson-rules-title = The rules
lesson-rules-summary = Trap a line, flip it, and pass when you cannot.
lesson-rules-goal = Black and White take turns to place a disc, and Black starts. Whoever has more discs at the end wins. In these lessons you are Black.
lesson-rules-first = A move must trap white discs in a straight line, between your new disc and one that you already have. Trap the marked disc.
lesson-rules-first-praise = The trapped disc flips to black, and you lead 4–1. Every move must flip at least one disc.
lesson-rules-first-retry = That flips the other white disc. Play right next to the marked one.
lesson-rules-lines = One move flips every line that it traps: across, up and down, and diagonally. Flip all three marked discs at once.
lesson-rules-lines-praise = Three lines with one disc. You cannot pick and choose: every trapped line flips.
lesson-rules-lines-retry = Look for the empty square that touches all three marked discs.
lesson-rules-pass = A player with no legal move must pass, and only then. Find the move that leaves White with nothing to flip.
lesson-rules-pass-praise = White cannot trap any of your discs and has to pass, so you move again.
lesson-rules-pass-retry = White can still move after that. Try flipping the white disc on the top edge.
lesson-rules-end = The game ends when neither side can move, even if squares are still empty. End this one by flipping every white disc.
lesson-rules-end-praise = You win 13–0. Most games go on until the board is full or nearly so.
lesson-rules-end-retry = Some white discs are left. Look for a move that flips in three directions.

lesson-corners-title = Corners
lesson-corners-summary = Take them, build on them and keep White out.
lesson-corners-take = A disc in a corner can never be trapped, because no line runs through it. Take a corner.
lesson-corners-take-praise = That disc is yours for the rest of the game, and so are the two beside it on the edge.
lesson-corners-take-retry = That is not a corner. Look along the bottom edge.
lesson-corners-build = Discs joined to your corner along an edge can never be flipped either. Build a row out from the marked corner.
lesson-corners-build-praise = Six discs that are safe for good. Corners matter because safe discs grow from them.
lesson-corners-build-retry = Trap the white discs on the top edge against your corner.
lesson-corners-guard = Before each move, check whether White could take a corner. Here White threatens the marked one. Stop it.
lesson-corners-guard-praise = You flipped f8, the disc that White needed to reach the corner.
lesson-corners-guard-retry = White can still take h8, by trapping g8 against f8. Can you flip f8?

lesson-x-squares-title = X- and C-squares
lesson-x-squares-summary = The squares that give corners away.
lesson-x-squares-names = The marked squares, diagonally next to the corners, are X-squares. While its corner is empty, a disc there is a stepping stone for the other side.
lesson-x-squares-take = White has just played the marked X-square. Show why that was a mistake.
lesson-x-squares-take-praise = The disc on the X-square was your path to the corner.
lesson-x-squares-take-retry = Follow the long diagonal through the marked disc.
lesson-x-squares-diagonal = White is on an X-square, but you have no disc on the marked diagonal to trap it with. Get one there that White cannot flip back.
lesson-x-squares-diagonal-praise = With your disc on c6, the corner a8 is yours next turn, whatever White does.
lesson-x-squares-diagonal-retry = That does not make sure of the corner. Flip c6, and nothing else.
lesson-x-squares-c-attack = The edge squares next to a corner are C-squares, and they are risky too. Attack White’s marked disc to win the corner.
lesson-x-squares-c-attack-praise = You threaten a1. If White flips your new disc from d1, you trap all three against e1 and take a1 anyway.
lesson-x-squares-c-attack-retry = Play right beside the marked disc, on the edge.
lesson-x-squares-avoid = Three of your four moves are X- or C-squares beside an empty corner. Play the one that is not.
lesson-x-squares-avoid-praise = Safe. Once a corner is taken, the squares beside it are no longer a path to it.
lesson-x-squares-avoid-retry = That square touches an empty corner. Choose the move that is not marked.

lesson-mobility-title = Fewer discs, more moves
lesson-mobility-summary = Why the side that looks behind is often ahead.
lesson-mobility-count = White leads 20–4, yet you are well ahead. You have 11 moves to choose from, and White has almost none. Until the end, moves matter more than discs.
lesson-mobility-limit = Every disc that you flip is one more for White to trap. Find the move that leaves White the fewest replies.
lesson-mobility-limit-praise = You flipped a single disc, and White has just two moves.
lesson-mobility-limit-retry = That leaves White at least seven moves. Try flipping less.
lesson-mobility-squeeze = A player who runs out of safe moves must play a bad one. Leave White nothing but squares next to an empty corner.
lesson-mobility-squeeze-praise = White must play a2 or a7, and either one gives you a corner.
lesson-mobility-squeeze-retry = White still has a safe move after that. Keep your discs tucked away on the left.

lesson-frontier-title = Frontier discs
lesson-frontier-summary = Stay on the inside and let White build the walls.
lesson-frontier-see = Discs that touch an empty square are the frontier. Your moves come from White’s frontier, marked here, and White’s come from yours. So keep yours small.
lesson-frontier-quiet = A quiet move flips only inside discs, which then touch no empty square. Find the quiet move.
lesson-frontier-quiet-praise = You flipped only d5, which is now surrounded. Quiet moves give White very little to work with.
lesson-frontier-quiet-retry = That flips a frontier disc. Look for an empty square tucked in among the discs.
lesson-frontier-again = Once more: find the move that flips only inside discs.
lesson-frontier-again-praise = Both flipped discs are in the middle, and the frontier stays mostly white.
lesson-frontier-again-retry = That flips a frontier disc. Try the hole on the left.
lesson-frontier-wall = White’s marked wall shuts White out of the bottom of the board, and you can play there later. Move without breaking it.
lesson-frontier-wall-praise = The wall stands. White still has no move below it, while you have several in reserve.
lesson-frontier-wall-retry = That flips part of the wall, which can open new moves for White. Play above it.

lesson-edges-title = Edges
lesson-edges-summary = Captures along the edge, and the wedge.
lesson-edges-capture = An edge disc can only be flipped along its edge. White has played right beside yours: flip the marked disc.
lesson-edges-capture-praise = White has no disc left on this edge, so cannot flip yours straight back.
lesson-edges-capture-retry = Trap the marked disc against your disc on d8.
lesson-edges-wedge = A gap of one square between two edge discs is a weakness. Wedge a disc in between the marked ones.
lesson-edges-wedge-praise = White cannot flip a disc that sits between two white ones on an edge. You have a foothold there.
lesson-edges-wedge-retry = Play in the gap between the two marked discs.
lesson-edges-trade = White has just taken the corner h8, but left a gap beside it. Use a wedge to win the other marked corner.
lesson-edges-trade-praise = White cannot flip your wedge. Next turn you can take a8, and five more edge discs with it.
lesson-edges-trade-retry = Look for the gap on the bottom edge.

lesson-parity-title = The last move in a region
lesson-parity-summary = Count the empty squares to win the ending.
lesson-parity-lone = Near the end, the empty squares form regions, and the last move in each usually keeps its discs. Here are a single square and a pair. Get the last move in both.
lesson-parity-lone-praise = Now White must go first in the pair, and you get the last move there too. You win.
lesson-parity-lone-retry = White would answer in the same pair and have the last move there. Start with the single square.
lesson-parity-odd = Play where an odd number of squares is empty, and leave the even regions to White. Only one move wins here.
lesson-parity-odd-praise = You first, White second, you last. That wins, although White gets the corner a8.
lesson-parity-odd-retry = That region has two squares, and starting there only ties. Count the other one.

lesson-beat-easy-title = How to beat Easy
lesson-beat-easy-summary = Two habits are enough.
lesson-beat-easy-plan = Easy picks its moves at random. Take every corner that you can, and stay off the squares next to empty corners. That alone wins about nine games in ten.
lesson-beat-easy-wait = There is no need to attack. Make a move that does not touch an empty corner, and wait for Easy to slip.
lesson-beat-easy-wait-praise = Nothing given away. Sooner or later Easy will play next to a corner.
lesson-beat-easy-wait-retry = That square touches an empty corner. Look nearer the middle.
lesson-beat-easy-punish = Easy has slipped. Check all four corners before every move.
lesson-beat-easy-punish-praise = A corner for nothing. Now build along the edges from it.
lesson-beat-easy-punish-retry = You missed a corner. Look at the top right.

lesson-beat-medium-title = How to beat Medium
lesson-beat-medium-summary = Use its greed against it.
lesson-beat-medium-plan = Medium always flips as many discs as it can. Let it. Mind the corners, then leave it as few moves as you can, and you will win more than nine games in ten.
lesson-beat-medium-bait = You can work out Medium’s reply by counting flips. Find the move after which its biggest flip is on the marked X-square.
lesson-beat-medium-bait-praise = Now g2 flips more than any other white move, so Medium will play it and open the corner h1 to you.
lesson-beat-medium-bait-retry = Medium’s biggest flip is somewhere else after that. Try the right edge.
lesson-beat-medium-collect = In another game Medium leads 23–3, and has just played the marked X-square to flip more. Make it pay.
lesson-beat-medium-collect-praise = Medium never looks at your reply, so the same trick works again and again.
lesson-beat-medium-collect-retry = The marked disc is your path to a corner.

lesson-beat-hard-title = How to beat Hard
lesson-beat-hard-summary = It knows the squares, but it does not count moves.
lesson-beat-hard-plan = Hard looks three moves ahead and loves corners and edges, but never counts its moves. Look just as far, count moves as well as corners, and you will win most games.
lesson-beat-hard-squeeze = In this game Hard has taken the edges and leads 33–7, but it is almost out of moves. Leave it just one.
lesson-beat-hard-squeeze-praise = Hard knows that b2 is a bad square, but it has no other move.
lesson-beat-hard-squeeze-retry = Hard still has a choice after that. Try the left edge.
lesson-beat-hard-collect = Hard had to play the marked X-square. Take what you have earned.
lesson-beat-hard-collect-praise = Hard rarely offers a corner by choice. Take its other moves away first.
lesson-beat-hard-collect-retry = The marked disc is your path to a corner.

lesson-mistakes-title = Common mistakes
lesson-mistakes-summary = Three habits that lose games.
lesson-mistakes-greed = Grabbing discs early. The marked move flips five and gives White a corner. Find the move that flips only one.
lesson-mistakes-greed-praise = One disc, and the fewest replies for White. Big flips can wait for the last few moves.
lesson-mistakes-greed-retry = That flips more than one disc. Look at the top edge.
lesson-mistakes-x-flip = Forgetting what else flips. Turning over the marked X-square would give White the corner h8. Find the move that leaves it white.
lesson-mistakes-x-flip-praise = The X-square stays White’s problem. Check every direction before you play.
lesson-mistakes-x-flip-retry = That flips g7, and White takes h8. Play on the other side of the board.
lesson-mistakes-rush = Taking a corner without thinking. White cannot take the marked corner, so it can wait. Find the only winning move.
lesson-mistakes-rush-praise = You took the square that White wanted, and a8 will still be there next turn.
lesson-mistakes-rush-retry = White answers at b1 and wins. Get there first.
