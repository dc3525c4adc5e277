use reversi_rules::{Side, SquareSet};
use reversi_text::{Catalogue, say};

use crate::{
    Habit, Line,
    cause::{Cause, Pair, Telling, Voice},
};

/// The coach's case for one move over a rival. It rests on their two lines, and on no score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    line: Line,
    rival_line: Line,
    cause: Option<Cause>,
}

impl Explanation {
    /// Looks for what `line` wins that `rival_line` does not. Lines from different positions have
    /// no cause between them.
    pub fn new(line: Line, rival_line: Line) -> Self {
        let is_one_position = line.first().before == rival_line.first().before;
        let pair = is_one_position.then_some(Pair { better: &line, worse: &rival_line });
        match pair.and_then(Pair::cause) {
            None => Self::without_cause(line, rival_line),
            cause @ Some(Cause { better, worse, .. }) => {
                // The rival's line may be shown while the better move is still to be found.
                let is_secret = worse.squares == line.first().square.into();
                let marks = if is_secret { SquareSet::EMPTY } else { worse.squares };
                Self {
                    line: line.showing(better.step, better.squares),
                    rival_line: rival_line.showing(worse.step, marks),
                    cause,
                }
            }
        }
    }

    pub(crate) fn without_cause(line: Line, rival_line: Line) -> Self {
        Self { line, rival_line, cause: None }
    }

    /// The move that the case is for, and best play after it.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The same for the rival.
    pub fn rival_line(&self) -> &Line {
        &self.rival_line
    }

    /// A fixed name for the sort of cause; none if the lines show no case.
    pub fn reason_kind(&self) -> Option<&'static str> {
        self.cause.map(|cause| cause.kind.name())
    }

    /// The habit that the cause belongs to.
    pub fn habit(&self) -> Option<Habit> {
        self.cause.map(|cause| cause.kind.habit())
    }

    /// The case as a review puts it, or that there is none. It says "you" if `you` are to move.
    pub fn sentence(&self, text: Catalogue, you: Option<Side>) -> String {
        let voice = Voice::new(self.line.mover(), you);
        self.tell(text, Telling::Review, voice).unwrap_or_else(|| {
            let [better, worse] = [&self.line, &self.rival_line].map(|line| line.first().square);
            say!(text, "coach-no-case", better = better.to_string(), worse = worse.to_string())
        })
    }

    pub(crate) fn tell(&self, text: Catalogue, telling: Telling, voice: Voice) -> Option<String> {
        let pair = Pair { better: &self.line, worse: &self.rival_line };
        Some(self.cause?.sentence(text, pair, telling, voice))
    }

    /// The corner at stake, unless it is one of the two moves.
    pub(crate) fn marks(&self) -> SquareSet {
        let moves = [&self.line, &self.rival_line].map(|line| line.first().square);
        self.cause.iter().filter_map(|cause| cause.corner).filter(|c| !moves.contains(c)).collect()
    }

    /// What the rival loses, as the messages select it.
    pub(crate) fn loss(&self) -> Option<&'static str> {
        self.cause.map(|cause| cause.kind.loss())
    }

    /// How many moves of the rival's line it takes to see the cause.
    pub(crate) fn length(&self) -> Option<usize> {
        self.cause.map(|cause| cause.worse.step)
    }
}
