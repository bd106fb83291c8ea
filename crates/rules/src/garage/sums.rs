//! The totals that a few choices can add up to.

use crate::Card;

/// A set of totals below 64: four cards make 32 at most, and their slipstream bonuses less.
#[derive(Clone, Copy, Debug)]
pub struct Sums(u64);

impl Sums {
    /// One value from each card.
    #[inline]
    pub fn of_speeds(cards: &[Card]) -> Self {
        let with = |sums: u64, card: &Card| match card.has_symbols() {
            true => card.face().speed.iter().fold(0, |all, speed| all | sums << speed),
            false => sums << card.speed(),
        };
        Self(cards.iter().fold(1, with))
    }

    /// `base` and any of the extras.
    #[inline]
    pub(crate) fn with_optional(base: u8, extras: impl Iterator<Item = u8>) -> Self {
        Self(extras.fold(1 << base, |sums, extra| sums | sums << extra))
    }

    #[inline]
    pub(crate) fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    #[inline]
    pub(crate) fn has_choice(self) -> bool {
        !self.0.is_power_of_two()
    }

    #[inline]
    pub(crate) fn contains(self, total: u8) -> bool {
        self.0.checked_shr(total.into()).is_some_and(|sums| sums & 1 == 1)
    }

    /// Lowest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (self.lowest()..(u64::BITS - self.0.leading_zeros()) as u8).filter(move |&total| self.contains(total))
    }
}
