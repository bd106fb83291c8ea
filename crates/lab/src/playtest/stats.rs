//! Estimates with 95% intervals. A race is the unit throughout, since what happens within one is not independent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Estimate;
use crate::simulate::{Z, standard_errors};

/// Three standard errors, as a multiple of a 95% interval's margin.
const STRICT: f64 = 3.0 / Z;

/// A value and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Reading {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Reading {
    /// From the variance of an estimate that rests on `count` values.
    pub fn new(value: f64, variance: f64, count: usize) -> Option<Self> {
        let margin = standard_errors(count as u64)? * variance.sqrt();
        Some(Self { value, low: value - margin, high: value + margin })
    }

    /// Whether it lies above or below `other` beyond doubt. A report asks this many times, so 95% would not do.
    pub fn clearly_above(self, other: f64) -> bool {
        self.value - STRICT * (self.value - self.low) > other
    }

    pub fn clearly_below(self, other: f64) -> bool {
        self.value + STRICT * (self.high - self.value) < other
    }

    pub fn clearly_not(self, other: f64) -> bool {
        self.clearly_above(other) || self.clearly_below(other)
    }
}

/// The sum of the first numbers over the sum of the second, from a pair for each race.
pub fn ratio(races: impl IntoIterator<Item = (f64, f64)>) -> Option<Reading> {
    let races: Vec<_> = races.into_iter().collect();
    let (top, bottom) = sums(&races);
    let value = (bottom > 0.0).then_some(top / bottom)?;
    let squares: f64 = races.iter().map(|(x, y)| (x - value * y).powi(2)).sum();
    let count = races.iter().filter(|&&race| race != (0.0, 0.0)).count();
    Reading::new(value, squares / bottom.powi(2) * count as f64 / (count as f64 - 1.0), count)
}

pub fn mean(races: impl IntoIterator<Item = f64>) -> Option<Reading> {
    ratio(races.into_iter().map(|value| (value, 1.0)))
}

/// A ratio of counts. What was never seen may still be rare rather than impossible.
pub fn rate<N: Into<f64>>(races: impl IntoIterator<Item = (N, N)>) -> Option<Reading> {
    /// The Poisson mean at which a count of 0 has a chance of 2.5%.
    const UNSEEN: f64 = 3.69;
    let races: Vec<(f64, f64)> = races.into_iter().map(|(x, y)| (x.into(), y.into())).collect();
    let chances = sums(&races).1;
    let Reading { value, low, high } = ratio(races)?;
    Some(Reading { value, low: low.max(0.0), high: if value > 0.0 { high } else { UNSEEN / chances } })
}

/// Successes among tries. The interval is never narrower than Wilson's, which holds near 0 and 1.
pub fn share(races: impl IntoIterator<Item = (u32, u32)>) -> Option<Reading> {
    let races: Vec<(f64, f64)> = races.into_iter().map(|(x, y)| (x.into(), y.into())).collect();
    let (successes, tries) = sums(&races);
    let [low, high] = Estimate::of_share(successes as u64, tries as u64).share_interval()?;
    let reading = ratio(races)?;
    Some(Reading { low: reading.low.clamp(0.0, low), high: reading.high.clamp(high, 1.0), ..reading })
}

/// The share of races for which something is true.
pub fn share_of(races: impl IntoIterator<Item = bool>) -> Option<Reading> {
    share(races.into_iter().map(|holds| (holds.into(), 1)))
}

/// The mean of `first - second`, over the seeds for which both have a value.
pub fn difference(
    first: impl IntoIterator<Item = Option<f64>>,
    second: impl IntoIterator<Item = Option<f64>>,
) -> Option<Reading> {
    mean(first.into_iter().zip(second).filter_map(|(first, second)| Some(first? - second?)))
}

fn sums(races: &[(f64, f64)]) -> (f64, f64) {
    races.iter().fold((0.0, 0.0), |(top, bottom), (x, y)| (top + x, bottom + y))
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    /// How many of 1,000 intervals hold `truth`.
    fn coverage(truth: f64, read: impl Fn(&mut SmallRng) -> Option<Reading>) -> usize {
        let rng = &mut SmallRng::seed_from_u64(1);
        (0..1000)
            .filter_map(|_| read(rng))
            .filter(|reading| (reading.low..=reading.high).contains(&truth))
            .count()
    }

    #[test]
    fn a_mean_has_students_interval() {
        // The standard error is 0.7071, and t at 4 degrees of freedom is 2.776.
        let reading = mean([1.0, 2.0, 3.0, 4.0, 5.0]).unwrap();
        assert!(reading.value == 3.0 && (reading.high - 4.963).abs() < 0.001, "{reading:?}");
        // With two values it is 12.706.
        assert!((mean([0.0, 2.0]).unwrap().high - 13.706).abs() < 0.001);
        assert_eq!(mean([1.0]), None);
    }

    #[test]
    fn a_share_is_covered_when_the_tries_of_a_race_go_together() {
        let races = |rng: &mut SmallRng| share((0..100).map(|_| (10 * u32::from(rng.random_bool(0.3)), 10)));
        assert!((930..=970).contains(&coverage(0.3, races)));
    }

    #[test]
    fn what_is_rare_is_covered_when_it_is_not_seen() {
        assert!(coverage(0.01, |rng| share_of((0..100).map(|_| rng.random_bool(0.01)))) >= 900);
        assert!(coverage(0.01, |rng| rate((0..100).map(|_| (u32::from(rng.random_bool(0.01)), 1)))) >= 950);
    }

    #[test]
    fn pairing_takes_out_the_luck_that_two_series_share() {
        let gain = difference([Some(11.0), Some(51.0), None, Some(91.0)], [10.0, 50.0, 70.0, 90.0].map(Some));
        assert_eq!(gain, Some(Reading { value: 1.0, low: 1.0, high: 1.0 }));
    }
}
