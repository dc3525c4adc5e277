use reversi_rules::Square;

use crate::discs::Discs;

const INDEX_BITS: u32 = 13;

/// Proven bounds on a board's final lead.
#[derive(Clone, Copy)]
pub struct Proof {
    pub discs: Discs,
    pub lower: i8,
    pub upper: i8,
    pub best: Option<Square>,
}

impl Proof {
    #[inline(always)]
    const fn unknown(discs: Discs) -> Self {
        Self { discs, lower: -64, upper: 64, best: None }
    }
}

/// One thread's recent proofs, few enough to stay in its core's cache. They never go stale.
pub struct ProofCache(Box<[Proof]>);

impl ProofCache {
    pub fn new() -> Self {
        Self(vec![Proof::unknown(Discs::default()); 1 << INDEX_BITS].into())
    }

    #[inline(always)]
    pub fn get(&self, discs: Discs) -> Proof {
        let proof = self.0[index(discs)];
        if proof.discs == discs { proof } else { Proof::unknown(discs) }
    }

    #[inline(always)]
    pub fn store(&mut self, proof: Proof) {
        self.0[index(proof.discs)] = proof;
    }
}

#[inline(always)]
fn index(discs: Discs) -> usize {
    (discs.spread() >> (64 - INDEX_BITS)) as usize
}
