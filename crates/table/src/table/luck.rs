//! A table's luck: a seeded stream, after whatever a lesson has arranged.

use std::collections::VecDeque;

use heatkart_rules::{Card, Chance, Draw, Item, Pile, Seat};
use rand::{CryptoRng, SeedableRng};
use rand_chacha::ChaCha12Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Luck {
    stream: ChaCha12Rng,
    /// By seat. One that is not there to be drawn gives way to the stream, so no card is ever made up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cards: Vec<VecDeque<Card>>,
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    items: VecDeque<Item>,
}

impl Luck {
    pub fn fresh(dice: &mut impl CryptoRng) -> Self {
        Self::arranged(Vec::new(), VecDeque::new(), dice)
    }

    pub fn arranged(cards: Vec<VecDeque<Card>>, items: VecDeque<Item>, dice: &mut impl CryptoRng) -> Self {
        Self { stream: ChaCha12Rng::from_rng(dice), cards, items }
    }

    /// Changes whenever luck is used.
    pub fn mark(&self) -> (u128, usize) {
        (self.stream.get_word_pos(), self.cards.iter().map(VecDeque::len).sum::<usize>() + self.items.len())
    }
}

impl Chance for Luck {
    fn below(&mut self, count: u32) -> u32 {
        self.stream.below(count)
    }

    fn card(&mut self, seat: Seat, why: Draw, from: &Pile) -> Card {
        let arranged = self.cards.get_mut(seat.index()).and_then(VecDeque::pop_front);
        arranged.filter(|&card| from.count(card) > 0).unwrap_or_else(|| self.stream.card(seat, why, from))
    }

    fn item(&mut self, seat: Seat, from: &[(Item, u8)]) -> Item {
        let is_there = |wanted: &Item| from.iter().any(|(item, count)| item == wanted && *count > 0);
        self.items.pop_front().filter(is_there).unwrap_or_else(|| self.stream.item(seat, from))
    }
}
