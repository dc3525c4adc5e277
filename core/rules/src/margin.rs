use std::{fmt, ops::Neg};

/// How many discs one side is ahead by, from -64 to 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DiscMargin(i8);

impl DiscMargin {
    /// The margin nearest to `discs`.
    pub fn new(discs: i32) -> Self {
        Self(discs.clamp(-64, 64) as i8)
    }

    /// The lead in discs; negative when behind.
    pub const fn discs(self) -> i32 {
        self.0 as i32
    }
}

impl Neg for DiscMargin {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Always signed, as in `+4`.
impl fmt::Display for DiscMargin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+}", self.0)
    }
}
