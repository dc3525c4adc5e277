# Everything the app says, as whole sentences.
# $who is "you", "black" or "white". $side and $passer are "black" or "white".

## Names

app-name = Reversi
you = You
side-name = { $side ->
   *[black] Black
    [white] White
}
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
    [expert] Sees deep and rarely errs.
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
try-again = Try again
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
dot-scores-detail = +3 is an estimated lead in discs. Near the end, W4 and L4 are a proven win and loss by 4.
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
ask-replace-body = The game you are playing will be replaced. Its first ending is already recorded.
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
review-list-move = { $number }. { $who ->
    [you] You
   *[black] Black
    [white] White
}, { $square }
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
standing-estimate = { $who ->
    [you] You are ahead by about { $discs }
    [black] Black is ahead by about { $discs }
    [white] White is ahead by about { $discs }
   *[nobody] The game is about even
}
standing-before-exact = { $who ->
    [you] Before it, you could force a win by { $discs }
    [black] Before it, Black could force a win by { $discs }
    [white] Before it, White could force a win by { $discs }
   *[nobody] Before it, perfect play led to a tie
}
standing-before-estimate = { $who ->
    [you] Before it, you were ahead by about { $discs }
    [black] Before it, Black was ahead by about { $discs }
    [white] Before it, White was ahead by about { $discs }
   *[nobody] Before it, the game was about even
}
review-looking = The coach is looking at this move…
review-working = The coach is going through the game. You can step through it meanwhile.
review-stopped = The review is paused. Continue to see the remaining moves.
review-ready = { $count ->
    [one] One move decided this game. Tap Key move to see it.
   *[other] { $count } moves decided this game. Tap Key move to see each one.
}
review-unfinished = { $count ->
    [0] No move has swung this game so far. Step through it, or tap a dot to try another line.
   *[other] Tap Key move to see what has mattered most so far.
}
coach-stalled = The coach could not finish looking at this.
review-moments-so-far = What has mattered so far
review-no-moments = No one move decided this game. Step through it, or tap a dot to try another line.
review-position = Tap a dot to try a move and hear what the coach thinks of it.
review-progress = Reviewed { $done } of { $total } moves
review-moments = What decided the game
review-moves = All moves
graph-ahead = { $who ->
    [you] You ahead
   *[black] Black ahead
    [white] White ahead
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
about-libraries = Open-source libraries
