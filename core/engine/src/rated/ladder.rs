//! Which manner of play has which rating.

use super::{Manner, Strength};

const fn rung(rating: f32, depth: f32, noise: f32, greed: f32, oversight: f32) -> (f32, Manner) {
    (rating, Manner { depth, noise, greed, oversight })
}

const RUNGS: [(f32, Manner); 6] = [
    rung(400.0, 1.0, 20.0, 6.0, 0.6),
    rung(800.0, 1.0, 10.0, 2.5, 0.3),
    rung(1200.0, 1.0, 6.0, 1.2, 0.12),
    rung(1600.0, 1.0, 3.5, 0.5, 0.03),
    rung(2000.0, 2.0, 2.5, 0.1, 0.0),
    rung(2600.0, 5.0, 1.2, 0.0, 0.0),
];

impl From<Strength> for Manner {
    fn from(strength: Strength) -> Self {
        let rating = f32::from(strength.rating());
        let above = RUNGS.partition_point(|rung| rung.0 < rating).clamp(1, RUNGS.len() - 1);
        let ((low, weaker), (high, stronger)) = (RUNGS[above - 1], RUNGS[above]);
        let share = (rating - low) / (high - low);
        let between = |weaker: f32, stronger: f32| weaker + share * (stronger - weaker);
        Self {
            depth: between(weaker.depth, stronger.depth),
            noise: between(weaker.noise, stronger.noise),
            greed: between(weaker.greed, stronger.greed),
            oversight: between(weaker.oversight, stronger.oversight),
        }
    }
}
