# Everything the app says, as whole sentences.

legal-moves = { $count ->
    [one] 1 legal move
   *[other] { $count } legal moves
}

