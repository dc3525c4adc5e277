//! A fact that holds for the better of two moves and not for the other, and its words.

mod comparison;
mod corners;
mod endgame;
mod mobility;

pub use comparison::Comparison;
use reversi_rules::{Side, Square, SquareSet};
use reversi_text::{Catalogue, say};

/// The sorts of fact that the coach knows. `docs/coach.md` defines each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    WinsAtOnce,
    TakesCorner,
    ForcesPass,
    GuardsCorner,
    WinsCorner,
    ThreatensCorner,
    HoldsDiagonal,
    AvoidsCornerTrap,
    AvoidsXSquare,
    AvoidsXFlip,
    AvoidsCSquare,
    AvoidsPass,
    SecureEdge,
    SecuresDiscs,
    DeniesDiscs,
    Wedge,
    AvoidsWedge,
    LastInRegion,
    DeniesLastInRegion,
    OddRegion,
    SavesSpareMove,
    NoSafeReply,
    LimitsMoves,
    LimitsSafeMoves,
    KeepsMoves,
    InteriorFlips,
    SmallFrontier,
    OpensFewerMoves,
    FlipsFewer,
    StaysCentral,
    DeniesQuietReply,
    SpoilsReply,
    TakesKeySquare,
    DeniesReply,
}

impl Kind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::WinsAtOnce => "wins-at-once",
            Self::TakesCorner => "takes-corner",
            Self::ForcesPass => "forces-pass",
            Self::GuardsCorner => "guards-corner",
            Self::WinsCorner => "wins-corner",
            Self::ThreatensCorner => "threatens-corner",
            Self::HoldsDiagonal => "holds-diagonal",
            Self::AvoidsCornerTrap => "avoids-corner-trap",
            Self::AvoidsXSquare => "avoids-x-square",
            Self::AvoidsXFlip => "avoids-x-flip",
            Self::AvoidsCSquare => "avoids-c-square",
            Self::AvoidsPass => "avoids-pass",
            Self::SecureEdge => "secure-edge",
            Self::SecuresDiscs => "secures-discs",
            Self::DeniesDiscs => "denies-discs",
            Self::Wedge => "wedge",
            Self::AvoidsWedge => "avoids-wedge",
            Self::LastInRegion => "last-in-region",
            Self::DeniesLastInRegion => "denies-last-in-region",
            Self::OddRegion => "odd-region",
            Self::SavesSpareMove => "saves-spare-move",
            Self::NoSafeReply => "no-safe-reply",
            Self::LimitsMoves => "limits-moves",
            Self::LimitsSafeMoves => "limits-safe-moves",
            Self::KeepsMoves => "keeps-moves",
            Self::InteriorFlips => "interior-flips",
            Self::SmallFrontier => "small-frontier",
            Self::OpensFewerMoves => "opens-fewer-moves",
            Self::FlipsFewer => "flips-fewer",
            Self::StaysCentral => "stays-central",
            Self::DeniesQuietReply => "denies-quiet-reply",
            Self::SpoilsReply => "spoils-reply",
            Self::TakesKeySquare => "takes-key-square",
            Self::DeniesReply => "denies-reply",
        }
    }

    pub const fn habit(self) -> crate::Habit {
        match self {
            Self::TakesCorner | Self::GuardsCorner | Self::WinsCorner => crate::Habit::Corners,
            Self::AvoidsXSquare | Self::AvoidsXFlip | Self::AvoidsCSquare => crate::Habit::XSquares,
            _ => crate::Habit::Mobility,
        }
    }

    /// Whether the fact can be told of the worse move without giving the better one away.
    pub const fn blames_worse_move(self) -> bool {
        matches!(
            self,
            Self::GuardsCorner
                | Self::AvoidsCornerTrap
                | Self::AvoidsXSquare
                | Self::AvoidsXFlip
                | Self::AvoidsCSquare
                | Self::AvoidsPass
                | Self::DeniesDiscs
                | Self::AvoidsWedge
                | Self::DeniesLastInRegion
        )
    }
}

/// Where a reason is told. Each has its own message, `reason-KIND-TELLING`.
#[derive(Clone, Copy)]
pub enum Telling {
    /// Why the better move is good.
    Why,
    /// The worse move was played, and the better one is shown.
    Review,
    /// The worse move was tried in a puzzle, and the better one stays hidden.
    Wrong,
}

/// Who made the move, and whether that is the reader.
#[derive(Clone, Copy)]
pub struct Voice {
    pub mover: Side,
    pub is_reader: bool,
}

impl Voice {
    pub fn reader(mover: Side) -> Self {
        Self { mover, is_reader: true }
    }

    pub fn who(self) -> String {
        if self.is_reader { "you".to_owned() } else { self.mover.to_string() }
    }

    pub fn opponent(self) -> String {
        (!self.mover).to_string()
    }
}

/// One fact, with all that its sentences name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub kind: Kind,
    pub better: Square,
    pub worse: Square,
    /// The opponent's answer to the worse move, if the sentences name it.
    pub reply: Option<Square>,
    /// The corner at stake.
    pub corner: Option<Square>,
    /// What was counted for the better and the worse move.
    counts: [usize; 2],
    /// The discs or squares to look at with the better and the worse move.
    shown: [SquareSet; 2],
}

impl Reason {
    fn reply(self, reply: Square) -> Self {
        Self { reply: Some(reply), ..self }
    }

    fn corner(self, corner: Square) -> Self {
        Self { corner: Some(corner), ..self }
    }

    fn counts(self, better: usize, worse: usize) -> Self {
        Self { counts: [better, worse], ..self }
    }

    fn showing(self, better: SquareSet, worse: SquareSet) -> Self {
        Self { shown: [better, worse], ..self }
    }

    /// The squares that a telling talks about, apart from the move that it is about.
    pub fn marks(&self, telling: Telling) -> SquareSet {
        let named: SquareSet = self.corner.into_iter().chain(self.reply).collect();
        let [with_better, with_worse] = self.shown;
        match telling {
            Telling::Why => (named | with_better) & !SquareSet::from(self.better),
            Telling::Review | Telling::Wrong => {
                (named | with_worse) & !SquareSet::from_iter([self.better, self.worse])
            }
        }
    }

    pub fn sentence(&self, text: Catalogue, telling: Telling, voice: Voice) -> String {
        let telling = match telling {
            Telling::Why => "why",
            Telling::Review => "review",
            Telling::Wrong => "wrong",
        };
        let name = |square: Option<Square>| square.map(String::from).unwrap_or_default();
        say!(
            text,
            &format!("reason-{}-{telling}", self.kind.name()),
            who = voice.who(),
            opponent = voice.opponent(),
            better = self.better.to_string(),
            worse = self.worse.to_string(),
            reply = name(self.reply),
            corner = name(self.corner),
            count = self.counts[0],
            worse_count = self.counts[1],
        )
    }
}
