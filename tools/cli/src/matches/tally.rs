use std::{cmp::Ordering, fmt};

use reversi_rules::DiscMargin;

/// The normal quantile for 95% confidence.
const Z: f64 = 1.96;

/// One engine's results.
#[derive(Default)]
pub struct Tally {
    wins: u32,
    losses: u32,
    ties: u32,
    discs: i32,
}

impl Tally {
    pub fn add(&mut self, margin: DiscMargin) {
        self.discs += margin.discs();
        match margin.discs().cmp(&0) {
            Ordering::Greater => self.wins += 1,
            Ordering::Less => self.losses += 1,
            Ordering::Equal => self.ties += 1,
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.ties
    }
}

/// A tie counts half. The interval is Wilson's, which stays honest near 0% and 100%.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, losses, ties, discs } = *self;
        let games = f64::from(self.games());
        let share = (f64::from(wins) + f64::from(ties) / 2.0) / games;
        let pull = Z * Z / games;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let [share, low, high] =
            [share, (centre - reach).abs(), centre + reach].map(|share| 100.0 * share);
        writeln!(
            f,
            "won {wins}, lost {losses}, tied {ties}, mean margin {:+.1}",
            f64::from(discs) / games
        )?;
        write!(f, "score {share:.1}%, 95% interval {low:.1}% to {high:.1}%")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let mut tally = Tally::default();
        [4; 80]
            .into_iter()
            .chain([-2; 18])
            .chain([0; 2])
            .for_each(|discs| tally.add(DiscMargin::new(discs)));
        let expected =
            "won 80, lost 18, tied 2, mean margin +2.8\nscore 81.0%, 95% interval 72.2% to 87.5%";
        assert_eq!(tally.to_string(), expected);

        let all_lost = Tally { losses: 10, ..Tally::default() };
        assert!(all_lost.to_string().ends_with("score 0.0%, 95% interval 0.0% to 27.8%"));
    }
}
