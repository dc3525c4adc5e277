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
