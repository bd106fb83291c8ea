//! How two choices in the draft differ.

use heatkart_messages::message;
use heatkart_rules::{Action, Face};

use super::{Case, Point, point};

impl Case<'_> {
    /// How much of something a choice in the draft adds to the deck.
    fn adds(&self, measure: fn(&Face) -> f32) -> f32 {
        match self.offer.action {
            Action::Pick { card } => measure(card.face()),
            Action::GiveUp { card } => -measure(card.face()),
            Action::Swap { give, take } => measure(take.face()) - measure(give.face()),
            _ => 0.0,
        }
    }

    pub(super) fn upgrades(&self, other: &Self) -> Vec<Point> {
        if let Action::Consult { more } = self.offer.action {
            return vec![point(
                1.0,
                message!("coach-tuning-gain", more),
                message!("coach-tuning-loss", more),
            )];
        }
        type Virtue = (&'static str, fn(&Face) -> f32);
        let virtues: [Virtue; 8] = [
            ("speed", crate::club::top_speed),
            ("choice", |face| face.speed.len() as f32),
            ("heat", |face| 1.5 * (f32::from(face.cooldown + face.supercool) - f32::from(face.heat))),
            ("limit", |face| face.limit.into()),
            ("slipstream", |face| (face.slipstream + face.draft + u8::from(face.slipstream_again)).into()),
            ("reduce", |face| face.reduce.into()),
            ("refresh", |face| 2.0 * f32::from(face.refresh)),
            ("direct", |face| 2.0 * f32::from(face.direct)),
        ];
        let compare = |(virtue, measure): Virtue| {
            let gain = self.adds(measure) - other.adds(measure);
            (gain > 0.0).then(|| {
                point(gain, message!("coach-draft-more", virtue), message!("coach-draft-less", virtue))
            })
        };
        virtues.into_iter().filter_map(compare).collect()
    }
}
