//! The shared decks of upgrades and sponsor cards.

use serde::{Deserialize, Serialize};

use crate::{Card, CardDeck, Chance, Draw, GarageDecks, Options, Pile, Seat};

/// With more drivers than this, the decks are doubled.
const ONE_BOX: usize = 6;
const UPGRADE_COPIES: u16 = 2;
const SPONSOR_COPIES: u16 = 7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Supply {
    pub deck: Pile,
    /// Unpicked and used cards, which refill an empty deck.
    pub used: Pile,
}

impl Supply {
    pub fn of_upgrades(options: &Options, decks: GarageDecks, drivers: usize) -> Self {
        let decks: &[CardDeck] = match decks {
            GarageDecks::Basic => &[CardDeck::Basic],
            GarageDecks::Advanced => &[CardDeck::Advanced],
            GarageDecks::Both => &[CardDeck::Basic, CardDeck::Advanced],
        };
        let copies = UPGRADE_COPIES * boxes(drivers);
        let mut supply = Self::of(options, decks, copies);
        supply.deck.add(Card::HEAT, copies * decks.len() as u16);
        supply
    }

    pub fn of_sponsors(options: &Options, drivers: usize) -> Self {
        Self::of(options, &[CardDeck::Sponsor], SPONSOR_COPIES * boxes(drivers))
    }

    fn of(options: &Options, decks: &[CardDeck], copies: u16) -> Self {
        let mut supply = Self::default();
        for card in Card::all() {
            let face = card.face();
            if face.deck.is_some_and(|deck| decks.contains(&deck)) && options.includes(face.expansion) {
                supply.deck.add(card, copies);
            }
        }
        supply
    }

    pub fn draw(&mut self, chance: &mut dyn Chance, seat: Seat, why: Draw) -> Option<Card> {
        if self.deck.is_empty() {
            self.deck.absorb(&mut self.used);
        }
        let card = (!self.deck.is_empty()).then(|| chance.card(seat, why, &self.deck))?;
        self.deck.remove(card, 1);
        Some(card)
    }

    pub fn put_back(&mut self, card: Card) {
        self.used.add(card, 1);
    }
}

fn boxes(drivers: usize) -> u16 {
    if drivers > ONE_BOX { 2 } else { 1 }
}
