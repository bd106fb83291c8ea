//! Rules of thumb for the cards that a deck should have.

use heatkart_rules::{Card, Face};

use super::MEAN_SPEED;
use crate::search::{OwnCar, PLAIN};

/// The most that a card drives, with its flips at their mean.
pub(crate) fn top_speed(face: &Face) -> f32 {
    f32::from(face.speed.last().copied().unwrap_or(0)) + MEAN_SPEED * f32::from(face.flip)
}

/// A nudge towards a deck of fast cards and upgrades, for the choice of what to salvage.
pub(super) fn salvaged(car: &OwnCar) -> f32 {
    let speed = |card: Card| f32::from(car.deck.count(card)) * (f32::from(card.speed()) - MEAN_SPEED);
    0.02 * (PLAIN.into_iter().map(speed).sum::<f32>() + car.deck.upgrades().len() as f32)
}

/// A rule of thumb for the draft: speed, cooling and choice are good, and costs are bad.
pub(super) fn drafted(car: &OwnCar) -> f32 {
    let worth = |&card: &Card| {
        let face = card.face();
        let cooling =
            0.9 * f32::from(face.cooldown) + 1.8 * f32::from(face.supercool) - 1.8 * f32::from(face.heat);
        let handling =
            1.2 * f32::from(face.limit) + 0.5 * f32::from(face.slipstream + face.draft + face.reduce);
        let extras =
            [face.speed.len() > 1, face.direct, face.refresh, face.accelerate, face.slipstream_again];
        2.0 + 0.6 * top_speed(face) + cooling + handling + extras.iter().filter(|&&has| has).count() as f32
    };
    car.deck.upgrades().iter().map(worth).sum()
}
