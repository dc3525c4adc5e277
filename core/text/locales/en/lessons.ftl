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

lesson-beat-casual-title = How to beat Casual
lesson-beat-casual-summary = It minds the corners, but never weighs your reply.
lesson-beat-casual-plan = Casual takes corners and shuns the marked squares, but looks only one move ahead. Do likewise, and count moves and corners after its best reply too. That wins four games in five.
lesson-beat-casual-squeeze = Casual stays away from empty corners for as long as it can. Find the move that leaves it only squares beside them.
lesson-beat-casual-squeeze-praise = Casual can only choose between b2, a7 and b7, and it will not check which of them gives you a corner.
lesson-beat-casual-squeeze-retry = Casual still has a move away from the corners after that. Try the left edge.
lesson-beat-casual-collect = Casual chose the marked X-square. It counted your replies, but never asked where they lead. Show it.
lesson-beat-casual-collect-praise = Casual gives corners away without noticing, so look for one after each of its moves.
lesson-beat-casual-collect-retry = The marked disc is your path to a corner.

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
