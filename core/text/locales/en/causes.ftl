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
