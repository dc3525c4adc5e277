use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A square from `a1` (top left, index 0) to `h8` (index 63), row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square(u8);

/// The text is not one of `a1` to `h8`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a square from a1 to h8")]
#[non_exhaustive]
pub struct ParseSquareError;

impl Square {
    /// The square with this index, if it is below 64.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// The square at a zero-based column and row, if that is on the board.
    pub const fn at(column: i32, row: i32) -> Option<Self> {
        if 0 <= column && column < 8 && 0 <= row && row < 8 {
            Some(Self((row * 8 + column) as u8))
        } else {
            None
        }
    }

    /// All 64 squares in index order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// From 0 to 63.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks on 64-entry tables.
        (self.0 & 63) as usize
    }

    /// From 0 (a) to 7 (h).
    pub const fn column(self) -> i32 {
        (self.0 % 8) as i32
    }

    /// From 0 (the top row, 1) to 7.
    pub const fn row(self) -> i32 {
        (self.0 / 8) as i32
    }

    /// The square so many columns right and rows down, if that is on the board.
    pub const fn offset(self, columns: i32, rows: i32) -> Option<Self> {
        Self::at(self.column().saturating_add(columns), self.row().saturating_add(rows))
    }

    /// How many steps apart two squares are, a diagonal step counting as one.
    pub fn distance(self, other: Self) -> i32 {
        let columns = (self.column() - other.column()).abs();
        columns.max((self.row() - other.row()).abs())
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[letter, digit] = text.as_bytes() else {
            return Err(ParseSquareError);
        };
        let column = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
        Self::at(column, i32::from(digit) - i32::from(b'1')).ok_or(ParseSquareError)
    }
}

impl TryFrom<String> for Square {
    type Error = ParseSquareError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
