//! Elo, its error and the sequential test. The two games of an opening are not
//! independent, so the unit is the pair.

/// Error rates of 5% each way put the test's bounds at plus and minus ln 19.
pub const SPRT_BOUND: f64 = 2.944_438_979;

/// Results for the first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs by their half points, from 0 to 4.
    pairs: [u32; 5],
}

impl Tally {
    /// Adds a pair of games, each with 0, 1 or 2 half points.
    pub fn add(&mut self, half_points: [usize; 2]) {
        for result in half_points {
            self.games[result] += 1;
        }
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The log-likelihood ratio of being `high` Elo stronger against `low`, by the normal approximation.
    pub fn likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let (low, high) = (expected_score(low), expected_score(high));
        (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance_of_score())
    }

    fn score(&self) -> f64 {
        let points: f64 = self.weighted_pairs(0.0).map(|(score, count)| score * count).sum();
        points / self.pair_count()
    }

    /// Half a pair of each extreme is added, so that a short clean sweep does not look certain.
    fn variance_of_score(&self) -> f64 {
        let mean = self.score();
        let squares = self.weighted_pairs(0.5).map(|(score, count)| count * (score - mean).powi(2));
        squares.sum::<f64>() / (self.pair_count() + 1.0) / self.pair_count()
    }

    fn weighted_pairs(&self, extra: f64) -> impl Iterator<Item = (f64, f64)> {
        (0..5).zip(self.pairs).map(move |(half_points, count)| {
            let extra = if half_points % 4 == 0 { extra } else { 0.0 };
            (f64::from(half_points) / 4.0, f64::from(count) + extra)
        })
    }

    fn pair_count(&self) -> f64 {
        f64::from(self.pairs.iter().sum::<u32>())
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [lost, drawn, won] = self.games;
        let (score, margin) = (self.score(), 1.96 * self.variance_of_score().sqrt());
        write!(
            formatter,
            "{won}-{drawn}-{lost} (won-drawn-lost), {:.1}%, Elo {:+.0} (95%: {:+.0} to {:+.0})",
            100.0 * score,
            elo(score),
            elo(score - margin),
            elo(score + margin),
        )
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        for &(pair, count) in pairs {
            (0..count).for_each(|_| tally.add(pair));
        }
        tally
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let text = tally(&[([2, 2], 50), ([2, 0], 50)]).to_string();
        assert_eq!(text, "150-0-50 (won-drawn-lost), 75.0%, Elo +191 (95%: +147 to +241)");
    }

    #[test]
    fn the_test_decides_only_with_enough_evidence() {
        let ratio = |won, lost| tally(&[([2, 2], won), ([0, 0], lost)]).likelihood_ratio(0.0, 20.0);
        assert!(ratio(3, 0).abs() < SPRT_BOUND);
        assert!(ratio(600, 400) > SPRT_BOUND);
        assert!(ratio(1000, 1000) < -SPRT_BOUND);
    }
}
