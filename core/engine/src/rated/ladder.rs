//! Which manner of play has which rating.

use super::{Manner, Strength};

/// Manners with their ratings, weakest first, as `reversi-ladder fit` measures them. A rating
/// between two rungs plays a blend of both.
pub const RUNGS: &[(u16, Manner)] = &[
    (400, Manner::new(1.0, 42.0, 13.0, 0.92)),
    (600, Manner::new(1.0, 30.5, 8.7, 0.56)),
    (800, Manner::new(1.0, 17.5, 4.8, 0.235)),
    (1000, Manner::new(1.0, 10.5, 2.65, 0.11)),
    (1200, Manner::new(1.0, 6.6, 1.52, 0.058)),
    (1400, Manner::new(1.0, 4.5, 0.79, 0.03)),
    (1600, Manner::new(1.18, 3.33, 0.35, 0.011)),
    (1800, Manner::new(1.69, 2.73, 0.165, 0.003)),
    (2000, Manner::new(2.35, 2.31, 0.065, 0.0)),
    (2200, Manner::new(3.3, 1.98, 0.0, 0.0)),
    (2400, Manner::new(4.23, 1.63, 0.0, 0.0)),
    (2600, Manner::new(5.35, 1.27, 0.0, 0.0)),
];

impl From<Strength> for Manner {
    fn from(strength: Strength) -> Self {
        let rating = strength.rating();
        let above = RUNGS.partition_point(|rung| rung.0 < rating).max(1);
        let ((low, weaker), (high, stronger)) = (RUNGS[above - 1], RUNGS[above]);
        let share = f32::from(rating - low) / f32::from(high - low);
        let between = |weaker: f32, stronger: f32| weaker + share * (stronger - weaker);
        Self {
            depth: between(weaker.depth, stronger.depth),
            noise: between(weaker.noise, stronger.noise),
            greed: between(weaker.greed, stronger.greed),
            oversight: between(weaker.oversight, stronger.oversight),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_of_rating_lessens_the_noise_and_adds_no_fault() {
        let manners: Vec<Manner> =
            (0..=u16::MAX).filter_map(Strength::new).map(Into::into).collect();
        for (weaker, stronger) in manners.iter().zip(&manners[1..]) {
            assert!(stronger.noise < weaker.noise, "{weaker:?} and {stronger:?}");
            assert!(stronger.depth >= weaker.depth && stronger.greed <= weaker.greed);
            assert!(stronger.oversight <= weaker.oversight && stronger.oversight >= 0.0);
        }
    }

    #[test]
    fn a_rungs_rating_plays_its_manner() {
        for &(rating, manner) in RUNGS {
            let blend = Manner::from(Strength::new(rating).unwrap());
            assert!((blend.noise - manner.noise).abs() < 1e-4, "{rating}: {blend:?}");
        }
    }
}
