//! What stands in for the cards and events that the networks did not train with.

use std::sync::LazyLock;

use heatkart_rules::{Card, Face, RaceEvent};

use super::inputs::UPGRADE_KINDS;
use crate::club::top_speed;
use crate::search::PLAIN;

/// By card.
static STAND_INS: LazyLock<Vec<Card>> = LazyLock::new(|| {
    let learnt = || Card::all().take(PLAIN.len() + UPGRADE_KINDS as usize);
    let nearest = |card: Card| {
        let alike = learnt().filter(|other| other.has_symbols() && other.is_sponsor() == card.is_sponsor());
        alike.min_by(|a, b| distance(card, *a).total_cmp(&distance(card, *b))).unwrap_or(card)
    };
    learnt().chain(Card::all().skip(learnt().count()).map(nearest)).collect()
});

/// The card itself, or else the learnt one that does most nearly the same.
#[inline]
pub(super) fn learnt_card(card: Card) -> Card {
    STAND_INS[card.index()]
}

/// The search plays an event's rule, so a plain one with sponsors will do for the rest of the race.
pub(super) fn learnt_event(event: RaceEvent) -> RaceEvent {
    if event as u8 <= RaceEvent::PressureCooker as u8 { event } else { RaceEvent::Corruption }
}

fn distance(one: Card, other: Card) -> f32 {
    traits(one.face()).into_iter().zip(traits(other.face())).map(|(a, b)| (a - b).abs()).sum()
}

/// Each roughly in spaces.
fn traits(face: &Face) -> [f32; 9] {
    [
        top_speed(face),
        face.speed[0].into(),
        2.0 * f32::from(face.flip),
        2.0 * (f32::from(face.cooldown + face.supercool) - f32::from(face.heat)),
        2.0 * f32::from(face.limit),
        0.5 * f32::from(face.slipstream + face.draft + u8::from(face.slipstream_again)),
        0.5 * f32::from(face.reduce + face.salvage),
        3.0 * f32::from(face.direct),
        3.0 * f32::from(face.refresh),
    ]
}

#[test]
fn a_new_card_is_taken_for_the_one_that_drives_like_it() {
    let stand_in = |id: &str| learnt_card(id.parse().unwrap()).to_string();
    assert_eq!(
        ["skirts-c", "skirts-d", "sponsor-i", "gas-a"].map(stand_in),
        ["suspension-d", "gas-b", "sponsor-d", "gas-a"]
    );
}
