//! What each kind of reason asserts, on the plain board.

use super::grid::{CORNERS, Cell, Grid, on_edge, other, touches};

/// The position of a claim, and the corner and edge that its sentence names.
pub struct Case {
    pub grid: Grid,
    pub me: u8,
    pub foe: u8,
    pub corner: Option<Cell>,
    pub edge: Option<fn(Cell) -> bool>,
    /// Whether it says that the corner is only kept for a while.
    pub is_for_now: bool,
    /// The side whose moves it says differ, if it singles one out.
    pub moves_of: Option<u8>,
}

/// A line played out.
pub struct Play {
    /// Who moved, where, and the grid after it.
    pub steps: Vec<(u8, Cell, Grid)>,
    pub shown: usize,
}

pub enum Fact {
    /// A count on the last board shown, which the better line has more of or fewer.
    More(Count),
    Fewer(Count),
    /// More moves, after fewer flips of outside discs.
    Quieter,
    /// More moves, after a square that the opponent takes in the other line.
    First,
    /// Something that holds of the better and the worse line.
    Event(fn(&Case, &Play, &Play) -> Option<bool>),
}

/// One number, or the mover's and the opponent's, whose difference is what counts.
type Count = fn(&Case, &Play) -> Option<Vec<usize>>;

const MORE_MOVES: Fact = Fact::More(|c, play| Some([c.me, c.foe].map(|s| play.moves(s)).into()));

pub fn fact(kind: &str) -> Option<Fact> {
    use Fact::{Event, Fewer, First, More, Quieter};
    Some(match kind {
        "takes-corner" => Event(|c, b, w| {
            Some(wins_corner(c, b, w, b.first()) && b.shown == 1 && !CORNERS.contains(&w.first()))
        }),
        "gains-corner" => Event(|c, b, w| Some(wins_corner(c, b, w, c.corner?))),
        "saves-corner" => Event(saves_corner),
        "saves-corner-from-x" => Event(|c, b, w| {
            Some(saves_corner(c, b, w)? && touches(w.first(), c.corner?) && !on_edge(w.first()))
        }),
        "saves-corner-from-c" => Event(|c, b, w| {
            Some(saves_corner(c, b, w)? && touches(w.first(), c.corner?) && on_edge(w.first()))
        }),
        "avoids-x-square" => Event(|c, b, w| Some(exposed_x_square(c, b, w)? == w.first())),
        "keeps-corner-shut" => Event(|c, b, w| {
            let square = exposed_x_square(c, b, w)?;
            Some(w.steps[0].2.play(c.foe, c.corner?)?.at(square) == c.foe)
        }),
        "more-moves" => MORE_MOVES,
        "quieter-move" => Quieter,
        "gets-there-first" => First,
        "more-safe-moves" => More(|c, play| Some([c.me, c.foe].map(|s| play.safe_moves(s)).into())),
        "wipes-out" => Event(|c, b, w| Some(b.has_none(c.foe) && !w.has_none(c.foe))),
        "avoids-wipe-out" => Event(|c, b, w| Some(w.has_none(c.me) && !b.has_none(c.me))),
        "avoids-passing" => Event(|c, b, w| Some(passes_only_in(c.me, w, b))),
        "makes-opponent-pass" => Event(|c, b, w| Some(passes_only_in(c.foe, b, w))),
        "less-frontier" => Fewer(|c, play| Some([c.me, c.foe].map(|s| play.frontier(s)).into())),
        "gains-edge" => More(|c, play| Some(vec![play.locked_in(c, c.me, c.edge?)?])),
        "saves-edge" => Fewer(|c, play| Some(vec![play.locked_in(c, c.foe, c.edge?)?])),
        "more-stable" => More(|c, play| Some(vec![play.locked_in(c, c.me, |_| true)?])),
        "fewer-opposing-stable" => Fewer(|c, p| Some(vec![p.locked_in(c, c.foe, |_| true)?])),
        "gets-last-move" => Event(|c, b, w| {
            let region = c.grid.region(w.last().1);
            let ends = |play: &Play, colour| {
                let (mover, at, grid) = play.last();
                mover == colour && region.contains(&at) && !region.iter().any(|&r| grid.is_empty(r))
            };
            Some(ends(b, c.me) && ends(w, c.foe))
        }),
        _ => return None,
    })
}

impl Fact {
    pub fn tells_apart(&self, case: &Case, better: &Play, worse: &Play) -> bool {
        let has_more_moves = || MORE_MOVES.tells_apart(case, better, worse);
        let is_rightly_blamed = case.moves_of.is_none_or(|side| match side == case.me {
            true => better.moves(side) > worse.moves(side),
            false => better.moves(side) < worse.moves(side),
        });
        match self {
            Self::Event(holds) => holds(case, better, worse) == Some(true),
            Self::Quieter => has_more_moves() && is_quieter(case, better, worse),
            Self::First => {
                let is_lost =
                    |step: &(u8, Cell, Grid)| (step.0, step.1) == (case.foe, better.first());
                has_more_moves() && worse.steps[..worse.shown].iter().any(is_lost)
            }
            Self::More(_) | Self::Fewer(_) => {
                better.shown == worse.shown
                    && is_rightly_blamed
                    && self.favours(case, better, worse)
            }
        }
    }

    /// Whether the first line is better by something that is counted.
    pub fn favours(&self, case: &Case, first: &Play, second: &Play) -> bool {
        let net = |play| self.count(case, play)?.into_iter().map(|n| n as i32).reduce(|a, b| a - b);
        match self {
            Self::More(_) => net(first).zip(net(second)).is_some_and(|(a, b)| a > b),
            Self::Fewer(_) => net(first).zip(net(second)).is_some_and(|(a, b)| a < b),
            Self::Quieter => {
                MORE_MOVES.favours(case, first, second) || is_quieter(case, first, second)
            }
            Self::First => MORE_MOVES.favours(case, first, second),
            Self::Event(_) => false,
        }
    }

    /// The numbers that a sentence gives for a line, in order.
    pub fn count(&self, case: &Case, play: &Play) -> Option<Vec<usize>> {
        match self {
            Self::More(count) | Self::Fewer(count) => count(case, play),
            Self::Quieter => {
                Some([vec![play.outside_flips(case)], MORE_MOVES.count(case, play)?].concat())
            }
            Self::First => MORE_MOVES.count(case, play),
            Self::Event(_) => None,
        }
    }
}

impl Play {
    pub fn first(&self) -> Cell {
        self.steps[0].1
    }

    /// The last step shown.
    pub fn last(&self) -> (u8, Cell, Grid) {
        self.steps[self.shown - 1]
    }

    fn has_none(&self, colour: u8) -> bool {
        self.last().2.discs(colour).is_empty()
    }

    fn moves(&self, colour: u8) -> usize {
        self.last().2.moves(colour).len()
    }

    fn safe_moves(&self, colour: u8) -> usize {
        let grid = self.last().2;
        grid.moves(colour).into_iter().filter(|&at| grid.empty_corner_beside(at).is_none()).count()
    }

    fn frontier(&self, colour: u8) -> usize {
        let grid = self.last().2;
        grid.discs(colour).into_iter().filter(|&at| grid.touches_empty(at)).count()
    }

    fn outside_flips(&self, case: &Case) -> usize {
        let grid = self.steps[0].2;
        let flipped = case.grid.discs(case.foe).into_iter().filter(|&at| grid.at(at) == case.me);
        flipped.filter(|&at| grid.touches_empty(at)).count()
    }

    /// None past halfway to the end, where the count would only restate the result.
    fn locked_in(&self, case: &Case, colour: u8, within: fn(Cell) -> bool) -> Option<usize> {
        let locked = self.last().2.safe_discs(colour).into_iter().filter(|&at| within(at));
        (2 * self.shown <= case.grid.empties()).then(|| locked.count())
    }

    fn ever_opens(&self, colour: u8, corner: Cell) -> bool {
        self.steps
            .iter()
            .any(|&step| is_next(colour, step) && step.2.play(colour, corner).is_some())
    }
}

fn is_next(colour: u8, (mover, _, grid): (u8, Cell, Grid)) -> bool {
    mover != colour || grid.moves(other(colour)).is_empty()
}

fn is_quieter(case: &Case, first: &Play, second: &Play) -> bool {
    first.outside_flips(case) < second.outside_flips(case)
}

fn wins_corner(case: &Case, better: &Play, worse: &Play, corner: Cell) -> bool {
    let (mover, at, _) = better.last();
    let is_lost = worse.steps.iter().any(|step| (step.0, step.1) == (case.foe, corner));
    (mover, at) == (case.me, corner)
        && CORNERS.contains(&corner)
        && !worse.steps.iter().any(|step| (step.0, step.1) == (case.me, corner))
        && (is_lost || !worse.ever_opens(case.me, corner))
}

fn saves_corner(case: &Case, better: &Play, worse: &Play) -> Option<bool> {
    let (corner, (mover, at, _)) = (case.corner.filter(|at| CORNERS.contains(at))?, worse.last());
    let is_kept = !better.steps.iter().any(|step| (step.0, step.1) == (case.foe, corner));
    let early = Play { steps: better.steps.iter().take(worse.shown).copied().collect(), shown: 1 };
    Some(
        (mover, at) == (case.foe, corner)
            && (is_kept || case.is_for_now)
            && !early.ever_opens(case.foe, corner),
    )
}

/// The X-square of the named corner, if only the worse move takes it and best play leaves it there.
fn exposed_x_square(case: &Case, better: &Play, worse: &Play) -> Option<Cell> {
    let corner = case.corner.filter(|at| CORNERS.contains(at))?;
    let square = (corner.0.clamp(1, 6), corner.1.clamp(1, 6));
    let holds = |step: &(u8, Cell, Grid)| step.2.at(square) == case.me;
    let is_exposed = worse.steps[0].2.is_empty(corner) && worse.steps.iter().take(12).all(holds);
    (is_exposed && !holds(&better.steps[0]) && !better.ever_opens(case.foe, corner))
        .then_some(square)
}

fn passes_only_in(colour: u8, play: &Play, other_play: &Play) -> bool {
    let passes = |&(mover, _, grid): &(u8, Cell, Grid)| {
        mover != colour && grid.moves(colour).is_empty() && !grid.moves(mover).is_empty()
    };
    passes(&play.last()) && !other_play.steps.iter().any(passes)
}
