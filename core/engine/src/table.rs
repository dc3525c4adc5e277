//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use reversi_rules::Square;
use zerocopy::FromBytes;

use crate::{discs::Discs, pages::Pages};

/// Four entries in one cache line. Each is `[key ^ data, data]`, so a torn one matches no key.
type Bucket = [[AtomicU64; 2]; 4];

/// How much a bound can be trusted: by its depth, and then by how little was pruned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft(u8);

impl Draft {
    /// A board with a move has at most 62 empty squares. Only a solve has a `rigour`, of up to 5, so
    /// the highest ones may pass for one ply more: no search of the same board goes that deep.
    #[inline(always)]
    pub fn new(depth: u32, rigour: u8) -> Self {
        Self(depth as u8 * 4 + rigour)
    }

    #[inline(always)]
    fn depth(self) -> u8 {
        self.0 / 4
    }
}

/// One side of the range that holds a board's value. The default says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bound {
    pub value: i16,
    pub draft: Draft,
}

/// What earlier searches found for one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub lower: Bound,
    pub upper: Bound,
    /// The move that reached the lower bound.
    pub best: Option<Square>,
}

impl Entry {
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let ([a, b], [c, d]) = (self.lower.value.to_le_bytes(), self.upper.value.to_le_bytes());
        let best = self.best.map_or(u8::MAX, |square| square.index() as u8);
        u64::from_le_bytes([a, b, c, d, self.lower.draft.0, self.upper.draft.0, best, age])
    }

    #[inline(always)]
    fn unpack(data: u64) -> (Self, u8) {
        let [a, b, c, d, lower, upper, best, age] = data.to_le_bytes();
        let lower = Bound { value: i16::from_le_bytes([a, b]), draft: Draft(lower) };
        let upper = Bound { value: i16::from_le_bytes([c, d]), draft: Draft(upper) };
        (Self { lower, upper, best: Square::from_index(best.into()) }, age)
    }

    /// Each bound gives way to a new one of at least its depth that replaces or contradicts it.
    #[inline(always)]
    fn updated(mut self, new: Self) -> Self {
        let depth = new.lower.draft.max(new.upper.draft).depth();
        let (has_lower, has_upper) = (new.lower.draft.0 != 0, new.upper.draft.0 != 0);
        if self.lower.draft.depth() <= depth && (has_lower || self.lower.value > new.upper.value) {
            self.lower = new.lower;
            self.best = new.best.or(self.best);
        }
        if self.upper.draft.depth() <= depth && (has_upper || self.upper.value < new.lower.value) {
            self.upper = new.upper;
        }
        self
    }
}

#[derive(Debug)]
pub struct TableMemory {
    pages: Pages,
    age: u8,
}

impl TableMemory {
    pub fn new(bytes: usize) -> Self {
        let bytes = bytes.max(1).next_multiple_of(size_of::<Bucket>());
        Self { pages: Pages::new(bytes), age: 0 }
    }

    /// The table for one search. Entries of earlier searches stay, but are replaced first.
    pub fn begin_search(&mut self) -> Table<'_> {
        self.age = self.age.wrapping_add(1);
        let buckets =
            <[Bucket]>::mut_from_bytes(&mut self.pages).expect("pages hold whole buckets");
        Table { buckets, age: self.age }
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    buckets: &'a [Bucket],
    age: u8,
}

impl Table<'_> {
    #[inline(always)]
    pub fn bucket(&self, discs: Discs) -> &Bucket {
        &self.buckets[(((discs.spread() >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    /// What is known of `discs`; the default entry if nothing is.
    #[inline(always)]
    pub fn get(&self, discs: Discs) -> Entry {
        let key = discs.key();
        for [check, data] in self.bucket(discs) {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key {
                return Entry::unpack(data).0;
            }
        }
        Entry::default()
    }

    #[inline(always)]
    pub fn store(&self, discs: Discs, mut entry: Entry) {
        let (key, bucket) = (discs.key(), self.bucket(discs));
        let (mut target, mut least_worth) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let data = slot[1].load(Relaxed);
            let (old, age) = Entry::unpack(data);
            if slot[0].load(Relaxed) ^ data == key {
                (target, entry) = (slot, old.updated(entry));
                break;
            }
            let depth = old.lower.draft.max(old.upper.draft).depth();
            let worth = i32::from(depth) - 8 * i32::from(self.age.wrapping_sub(age));
            let worth = if data == 0 { i32::MIN } else { worth };
            if worth < least_worth {
                (target, least_worth) = (slot, worth);
            }
        }
        let data = entry.pack(self.age);
        target[0].store(key ^ data, Relaxed);
        target[1].store(data, Relaxed);
    }
}
