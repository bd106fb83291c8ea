//! A choice's figures as its button shows them: before any move that may follow it.

use heatkart_rules::Outcome;

use super::Case;

/// The mean of a figure, and whether it is the same in every outcome.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub mean: f32,
    pub is_exact: bool,
}

impl Figure {
    pub fn less(self, other: Self) -> Self {
        Self { mean: self.mean - other.mean, is_exact: self.is_exact && other.is_exact }
    }
}

impl Case<'_> {
    /// Without the memory aid, every outcome counts alike.
    fn mean<'o>(outcomes: impl Iterator<Item = &'o Outcome>, of: impl Fn(&Outcome) -> i32) -> Option<Figure> {
        let values: Vec<_> = outcomes.map(|outcome| (of(outcome), outcome.odds.unwrap_or(1.0))).collect();
        let (first, _) = *values.first()?;
        let total: f32 = values.iter().map(|&(_, odds)| odds).sum();
        let mean = values.iter().map(|&(value, odds)| value as f32 * odds / total).sum();
        Some(Figure { mean, is_exact: values.iter().all(|&(value, _)| value == first) })
    }

    /// Over the outcomes without a spin-out, which are those that a button gives figures for.
    fn unspun(&self, of: impl Fn(&Outcome) -> i32) -> Option<Figure> {
        Self::mean(self.offer.outcomes.iter().filter(|outcome| outcome.spin_out.is_none()), of)
    }

    pub(super) fn stop(&self) -> Option<Figure> {
        self.unspun(|outcome| outcome.at)
    }

    pub(super) fn paid(&self) -> Option<Figure> {
        self.unspun(|outcome| outcome.heat.into())
    }

    /// Where the next turn starts, even after a spin-out.
    pub(super) fn rest(&self) -> i32 {
        let rest = Self::mean(self.offer.outcomes.iter(), |outcome| outcome.spin_out.unwrap_or(outcome.at));
        rest.map_or(self.view.car().at, |rest| rest.mean.round() as i32)
    }

    pub(super) fn chance(&self, happens: impl Fn(&Outcome) -> bool) -> f32 {
        Self::mean(self.offer.outcomes.iter(), |outcome| happens(outcome).into()).map_or(0.0, |it| it.mean)
    }

    pub(super) fn always(&self, happens: impl Fn(&Outcome) -> bool) -> bool {
        !self.offer.outcomes.is_empty() && self.offer.outcomes.iter().all(happens)
    }

    pub(super) fn has_odds(&self) -> bool {
        self.offer.outcomes.iter().all(|outcome| outcome.odds.is_some())
    }
}
