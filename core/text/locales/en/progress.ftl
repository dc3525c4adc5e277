## Records

wins = Wins
losses = Losses
ties = Ties
record-spoken = { level-name }: { tally }
records-rule = A game against the computer counts once, when it first ends, with or without hints and undo.
reset-records = Reset records
