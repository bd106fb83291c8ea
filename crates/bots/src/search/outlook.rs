//! What a choice leads to, on average.

/// What to expect if the rest of the turn is played as well as the driver knows how.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// What choices are ranked by, in rounds; lower is better. It is `finish`, less allowances for the
    /// chance of winning, for harm done to rivals and for sponsor cards.
    pub cost: f32,
    /// The round in which the car finishes.
    pub finish: f32,
    /// The chance of winning the race.
    pub win: f32,
    /// The spaces that this turn gains in all.
    pub distance: f32,
    /// The Heat in the engine after this turn.
    pub engine: f32,
    /// The chances that the rest of this turn has a spin-out, and a slipstream or Spin Boost.
    pub spin: f32,
    pub tow: f32,
}

impl Outlook {
    #[inline]
    pub(crate) fn add(&mut self, chance: f32, other: &Self) {
        self.cost += chance * other.cost;
        self.finish += chance * other.finish;
        self.win += chance * other.win;
        self.distance += chance * other.distance;
        self.engine += chance * other.engine;
        self.spin += chance * other.spin;
        self.tow += chance * other.tow;
    }

    /// The mean of the two.
    pub(super) fn blend(&self, other: &Self) -> Self {
        let mut mean = Self::default();
        mean.add(0.5, self);
        mean.add(0.5, other);
        mean
    }

    #[inline]
    pub(super) fn improve(&mut self, other: &Self) {
        if other.cost < self.cost {
            *self = *other;
        }
    }
}

/// An outlook for each of `N` equally likely scenarios of traffic. The driver learns which one is
/// real before the turn begins, so each has its own best choices.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spread<const N: usize>(pub [Outlook; N]);

impl<const N: usize> Spread<N> {
    #[inline]
    pub fn zero() -> Self {
        Self([Outlook::default(); N])
    }

    /// Worse than anything.
    #[inline]
    pub fn barred() -> Self {
        Self([Outlook { cost: f32::MAX, ..Outlook::default() }; N])
    }

    #[inline]
    pub fn add(&mut self, chance: f32, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| own.add(chance, other));
    }

    /// Takes `other` in each scenario where it is better.
    #[inline]
    pub fn improve(&mut self, other: &Self) {
        self.improve_where(other, |_| true);
    }

    #[inline]
    pub fn improve_where(&mut self, other: &Self, is_allowed: impl Fn(usize) -> bool) {
        (0..N).filter(|&index| is_allowed(index)).for_each(|index| self.0[index].improve(&other.0[index]));
    }

    #[inline]
    pub fn mean(&self) -> Outlook {
        let mut mean = Outlook::default();
        self.0.iter().for_each(|outlook| mean.add(1.0 / N as f32, outlook));
        mean
    }
}
