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
coach-discs = { $discs ->
    [one] 1 disc
   *[other] { $discs } discs
}

## Coach: reasons. Each compares the moves $better and $worse, and $reply answers $worse.
## "why" recommends $better, "review" looks back on $worse, and "wrong" must not name $better.

reason-wins-at-once-why = { $better } ends the game at once, with a win for { coach-mover }.
reason-wins-at-once-review = { coach-Mover } played { $worse }, which missed an instant win. { $better } was better, because it ends the game with { coach-mover } ahead.

reason-takes-corner-why = { $better } takes a corner, and a disc in a corner can never be flipped.
reason-takes-corner-review = { coach-Mover } played { $worse }, which passed up a corner. { $better } was better, because a disc in a corner can never be flipped.

reason-forces-pass-why = { $better } leaves { coach-opponent } with no move, so it is { coach-movers } turn again.
reason-forces-pass-review = { coach-Mover } played { $worse }, which missed a chance to move twice. { $better } was better, because it forces { coach-opponent } to pass.

reason-guards-corner-why = { $better } keeps { coach-opponent } out of the corner { $reply }, which { $worse } would give away.
reason-guards-corner-review = { coach-Mover } played { $worse }, which let { coach-opponent } take the corner { $reply }. { $better } was better, because it keeps that corner out of reach.
reason-guards-corner-wrong = { $worse } lets { coach-opponent } take the corner { $reply }.

reason-wins-corner-why = { $better } wins a corner: whatever { coach-opponent } replies, { coach-mover } can take one next.
reason-wins-corner-review = { coach-Mover } played { $worse }, which missed a sure corner. { $better } was better, because whatever { coach-opponent } replies, { coach-mover } can take one next.

reason-avoids-corner-trap-why = { $better } avoids a trap: after { $worse }, { coach-opponent } plays { $reply } and cannot be kept from the corner { $corner }.
reason-avoids-corner-trap-review = { coach-Mover } played { $worse }, which let { coach-opponent } play { $reply } and make sure of the corner { $corner }. { $better } was better, because it avoids that trap.
reason-avoids-corner-trap-wrong = After { $worse }, { coach-opponent } plays { $reply } and cannot be kept from the corner { $corner }.

reason-avoids-x-square-why = { $better } stays off the X-square { $worse }, where a disc can become { coach-opponent }’s path to the empty corner { $corner }.
reason-avoids-x-square-review = { coach-Mover } played { $worse }, an X-square, which can become { coach-opponent }’s path to the empty corner { $corner }. { $better } was better, because it keeps clear of that corner.
reason-avoids-x-square-wrong = { $worse } is an X-square, which can become { coach-opponent }’s path to the empty corner { $corner }.

reason-avoids-x-flip-why = { $better } leaves the X-square beside { $corner } alone, while { $worse } would flip it and put that corner at risk.
reason-avoids-x-flip-review = { coach-Mover } played { $worse }, which flipped the X-square beside { $corner } and put that corner at risk. { $better } was better, because it leaves that disc to { coach-opponent }.
reason-avoids-x-flip-wrong = { $worse } flips the X-square beside { $corner }, which puts that corner at risk.

reason-avoids-c-square-why = { $better } stays off the C-square { $worse }, where a disc can be attacked to win the empty corner { $corner }.
reason-avoids-c-square-review = { coach-Mover } played { $worse }, a C-square, which { coach-opponent } can attack to win the empty corner { $corner }. { $better } was better, because it keeps clear of the empty corners.
reason-avoids-c-square-wrong = { $worse } is a C-square, which { coach-opponent } can attack to win the empty corner { $corner }.

reason-avoids-pass-why = { $better } keeps a move in hand: after { $worse }, { coach-opponent } plays { $reply } and { coach-mover } must pass.
reason-avoids-pass-review = { coach-Mover } played { $worse }, which let { coach-opponent } play { $reply } and force a pass. { $better } was better, because it keeps a move in hand.
reason-avoids-pass-wrong = After { $worse }, { coach-opponent } plays { $reply } and you must pass.

reason-secure-edge-why = { $better } builds along the edge from { coach-movers } corner { $corner }, so it can never be flipped.
reason-secure-edge-review = { coach-Mover } played { $worse }, which passed up a safe edge move. { $better } was better, because it builds on the corner { $corner } and can never be flipped.

reason-secures-discs-why = { $better } makes { $count } more of { coach-movers } discs safe: they can never be flipped again.
reason-secures-discs-review = { coach-Mover } played { $worse }, which missed a chance to lock in more discs. { $better } was better, because it makes { $count } of them safe for good.

reason-denies-discs-why = { $better } gives less away than { $worse }, which lets { coach-opponent } play { $reply } and make { $worse_count } discs safe for good.
reason-denies-discs-review = { coach-Mover } played { $worse }, which let { coach-opponent } play { $reply } and make { $worse_count } discs safe for good. { $better } was better, because no reply to it locks in as many.
reason-denies-discs-wrong = { $worse } lets { coach-opponent } play { $reply } and make { $worse_count } discs safe for good.

reason-wedge-why = { $better } wedges in between two of { coach-opponent }’s edge discs, a foothold that is safe as long as those two stand.
reason-wedge-review = { coach-Mover } played { $worse }, which missed a gap on the edge. { $better } was better, because a disc wedged between two of { coach-opponent }’s is safe as long as they stand.

reason-avoids-wedge-why = { $better } allows no wedge, while { $worse } lets { coach-opponent } slip in between { coach-movers } edge discs at { $reply }.
reason-avoids-wedge-review = { coach-Mover } played { $worse }, which let { coach-opponent } wedge in between { coach-movers } edge discs at { $reply }. { $better } was better, because it allows no wedge.
reason-avoids-wedge-wrong = { $worse } lets { coach-opponent } wedge in between your edge discs at { $reply }.

reason-last-in-region-why = { $better } gets the last move in its region, so { coach-opponent } has no square there to answer on.
reason-last-in-region-review = { coach-Mover } played { $worse }, which left an empty square beside it. { $better } was better, because it gets the last move in its region.

reason-denies-last-in-region-why = { $better } leaves the pair { $worse } and { $reply } alone: going in first would give { coach-opponent } the last move there.
reason-denies-last-in-region-review = { coach-Mover } played { $worse }, which gave { coach-opponent } the last move in that region, at { $reply }. { $better } was better, because it leaves that pair of squares for later.
reason-denies-last-in-region-wrong = { $worse } gives { coach-opponent } the last move in that region, at { $reply }.

reason-odd-region-why = { $better } starts on a region of { $count } empty squares, and whoever starts an odd region usually gets its last move.
reason-odd-region-review = { coach-Mover } played { $worse }, in a region of { $worse_count } empty squares. { $better } was better, because its region has { $count }, and whoever starts an odd region usually gets its last move.

reason-saves-spare-move-why = { $better } is the urgent move: { coach-opponent } cannot play { $worse }, so that square can wait.
reason-saves-spare-move-review = { coach-Mover } played { $worse }, which could have waited, since { coach-opponent } had no way in there. { $better } was better, because { coach-opponent } could take that square.

reason-no-safe-reply-why = { $better } leaves { coach-opponent } only risky moves, right next to an empty corner.
reason-no-safe-reply-review = { coach-Mover } played { $worse }, which let { coach-opponent } off the hook. { $better } was better, because every reply to it is right next to an empty corner.

reason-limits-moves-why = { $better } cuts down { coach-opponent }’s choice: { $count ->
    [one] 1 move
   *[other] { $count } moves
}, against { $worse_count } after { $worse }.
reason-limits-moves-review = { coach-Mover } played { $worse }, which gave { coach-opponent } { $worse_count } moves to choose from. { $better } was better, because it leaves only { $count }.

reason-limits-safe-moves-why = { $better } leaves { coach-opponent } { $count ->
    [one] just 1 move that does
   *[other] { $count } moves that do
} not touch an empty corner, against { $worse_count } after { $worse }.
reason-limits-safe-moves-review = { coach-Mover } played { $worse }, which gave { coach-opponent } { $worse_count } moves that do not touch an empty corner. { $better } was better, because it leaves only { $count }.

reason-keeps-moves-why = { $better } keeps { coach-movers } options open: at least { $count } moves next turn, against { $worse_count } if { coach-opponent } answers { $worse } with { $reply }.
reason-keeps-moves-review = { coach-Mover } played { $worse }, which let { coach-opponent } play { $reply } and cut { coach-movers } moves to { $worse_count }. { $better } was better, because it keeps at least { $count }.

reason-interior-flips-why = { $better } is a quiet move: it flips only { $count ->
    [one] an inside disc
   *[other] inside discs
}, with no empty square alongside for { coach-opponent } to use.
reason-interior-flips-review = { coach-Mover } played { $worse }, which flipped { $worse_count ->
    [one] an outside disc
   *[other] { $worse_count } outside discs
} that { coach-opponent } can play against. { $better } was better, because it flips only inside discs.

reason-small-frontier-why = { $better } gives { coach-opponent } less to play against: { $count } of { coach-movers } discs next to empty squares, instead of { $worse_count } after { $worse }.
reason-small-frontier-review = { coach-Mover } played { $worse }, which left { $worse_count } of { coach-movers } discs next to empty squares for { coach-opponent } to play against. { $better } was better, because it leaves only { $count }.

reason-takes-key-square-why = { $better } is the square that { coach-opponent } wants too, and would take after { $worse }.
reason-takes-key-square-review = { coach-Mover } played { $worse }, which left { $reply } to { coach-opponent }. { $better } was better, because both sides want that square.

reason-denies-reply-why = { $better } keeps { coach-opponent } out of { $reply }, which would be the strongest reply to { $worse }.
reason-denies-reply-review = { coach-Mover } played { $worse }, which allowed the strong reply { $reply }. { $better } was better, because { coach-opponent } cannot play there after it.

## Coach: a good move with no reason to show.

coach-why-forced = { $better } is the only legal move.
coach-why-equal = { $better } is as good as any other move here.
coach-why-unclear = { $better } comes out best when looking ahead, but no simple rule explains why.
coach-why-exact = { $outcome ->
    [win] { $better } wins by { coach-discs } with best play.
    [tie] { $better } ties the game with best play.
   *[loss] { $better } loses by { coach-discs } with best play, and no move does better.
}

## Coach: review. $why and $comment are whole sentences from above.

coach-review-forced = { coach-Mover } played { $worse }, the only legal move.
coach-review-best = { coach-Mover } found the best move. { $why }
coach-review-good = { coach-Mover } played { $worse }, a good move, though { $better } was a little better. { $why }
coach-review-reply = { coach-Mover } played { $worse }, which { coach-opponent } can answer with { $reply }. { coach-review-gap }
coach-review-score = { coach-Mover } played { $worse }. { coach-review-gap }
coach-review-gap = { $certainty ->
    [exact] { $better } ends { coach-discs } better with best play, though no simple rule explains why.
   *[estimate] { $better } looks about { coach-discs } better, though no simple rule explains why.
}
coach-win-to-loss = { $comment } This turned a win into a loss.
coach-win-to-tie = { $comment } This turned a win into a tie.
coach-tie-to-loss = { $comment } This turned a tie into a loss.

verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-forced = Forced

## Coach: puzzles. $why and $fault are whole sentences.

coach-grade-beginner = Beginner
coach-grade-intermediate = Intermediate
coach-grade-advanced = Advanced

theme-corner = { coach-Mover } to move. Find the move with lasting value.
theme-win-corner = { coach-Mover } to move. Make sure of a corner on your next turn.
theme-guard-corner = { coach-Mover } to move. { coach-opponent } is about to take a corner: find the best defence.
theme-x-square = { coach-Mover } to move. An X-square is on offer: is it a trap or the best move?
theme-mobility = { coach-Mover } to move. Leave { coach-opponent } as few moves as you can.
theme-endgame-win = { coach-Mover } to move. Only one move wins.
theme-endgame-tie = { coach-Mover } to move. Only one move saves a tie.
theme-best-move = { coach-Mover } to move. One move is far better than the rest.

coach-puzzle-right = Right! { $why }
coach-puzzle-reply = { coach-opponent } answers { $worse } with { $reply }.
coach-puzzle-no-reply = { $worse } allows no reply, but there is a stronger move.
coach-puzzle-wrong = { $fault } { $discs ->
    [0] Another move is stronger.
   *[other] That is about { coach-discs } worse than the best move.
}
coach-puzzle-wrong-exact = { $fault } { $outcome ->
    [win] You still win by { coach-discs }, but another move wins by more.
    [tie] With best play the game is then only a tie.
   *[loss] With best play you then lose by { coach-discs }.
}

## Coach: lessons.

lesson-rules-title = The rules
lesson-rules-summary = Place a disc, trap a line and flip it.
lesson-rules-goal = Black and White take turns to place a disc. Whoever has more discs at the end wins.
lesson-rules-first = You are Black. Trap the marked white disc between a new disc and one that you already have.
lesson-rules-first-praise = The trapped disc flips to black, and you lead 4–1. Every move must flip at least one disc.
lesson-rules-first-retry = That flips the other white disc. Play next to the marked one.
