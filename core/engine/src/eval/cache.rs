use crate::discs::Discs;

const INDEX_BITS: u32 = 14;

/// One thread's recent evaluations. Each entry is a board's hash with the value in its low bits.
pub struct ValueCache(Box<[u64; 1 << INDEX_BITS]>);

impl ValueCache {
    pub fn new() -> Self {
        Self(Box::new([0; _]))
    }

    #[inline(always)]
    pub fn get_or(&mut self, discs: Discs, evaluate: impl FnOnce() -> i32) -> i32 {
        let entry = &mut self.0[(discs.spread() >> (64 - INDEX_BITS)) as usize];
        let check = discs.key() << u16::BITS;
        if (*entry ^ check) >> u16::BITS != 0 {
            *entry = check | u64::from(evaluate() as u16);
        }
        (*entry as i16).into()
    }
}
