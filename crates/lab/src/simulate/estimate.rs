//! Means and shares, with 95% intervals.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// The standard errors on either side of a 95% interval, where the spread is known.
pub(crate) const Z: f64 = 1.96;

/// The same where it is estimated from `count` values, which takes two at least: Student's t.
pub(crate) fn standard_errors(count: u64) -> Option<f64> {
    /// Past this, t is within 0.0003 of `Z`, and the library's search for it is slow.
    const MANY: u64 = 10_000;
    Some(StudentsT::new(0.0, 1.0, count.min(MANY).checked_sub(1)? as f64).ok()?.inverse_cdf(0.975))
}

/// Sums of whole numbers, from which a mean and its interval follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    count: u64,
    sum: u64,
    squares: u128,
}

impl Estimate {
    /// Of `count` values, of which `ones` are 1 and the rest 0.
    pub(crate) fn of_share(ones: u64, count: u64) -> Self {
        Self { count, sum: ones, squares: ones.into() }
    }

    pub fn add(&mut self, value: u32) {
        self.merge(Self { count: 1, sum: value.into(), squares: u128::from(value).pow(2) });
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    /// Student's interval of the mean, which takes two values at least.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let (mean, count) = (self.mean()?, self.count as f64);
        let variance = (self.squares as f64 - count * mean * mean).max(0.0) / (count - 1.0);
        let margin = standard_errors(self.count)? * (variance / count).sqrt();
        Some([mean - margin, mean + margin])
    }

    /// Wilson's interval, for values that are all 0 or 1. It stays honest near either.
    pub fn share_interval(&self) -> Option<[f64; 2]> {
        let (share, count) = (self.mean()?, self.count as f64);
        let widening = 1.0 + Z * Z / count;
        let centre = (share + Z * Z / (2.0 * count)) / widening;
        let margin = Z * (share * (1.0 - share) / count + (Z / (2.0 * count)).powi(2)).sqrt() / widening;
        Some([(centre - margin).clamp(0.0, share), (centre + margin).clamp(share, 1.0)])
    }
}
