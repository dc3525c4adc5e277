## Settings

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

## Questions

ask-reset = Reset all records?
ask-reset-body = Wins, losses and ties go back to zero at every level. Past games are kept.
