//! The car's cards, as the network sees them.

use heatkart_rules::Card;

use super::inputs::{self as group, Inputs};
use super::traits;
use crate::search::{Cards, OwnCar, PLAIN};

impl Inputs {
    /// The hand that is kept, and what the deck will add to it now and later.
    pub fn cards(&mut self, car: &OwnCar, hand_size: u8) {
        let OwnCar { hand, deck, discard, unflipped, .. } = car;
        let speeds = f32::from(deck.speeds().iter().sum::<u8>());
        let in_deck = speeds + (deck.len() as f32 - speeds) * unflipped;
        let in_discard = (deck.len() + discard.len()) as f32 - in_deck;
        let draws = u32::from(hand_size).saturating_sub(hand.len()) as f32;
        self.pick(group::DRAWS, draws as i32);
        self.pick(group::DECK_SIZE, (in_deck + 0.5) as i32);

        // For a card in the deck and one in the discard pile: its chances to be drawn, and to be in the deck then.
        let (of_deck, of_discard) = if draws < in_deck {
            ([draws / in_deck, 1.0 - draws / in_deck], [0.0; 2])
        } else {
            let drawn = ((draws - in_deck) / in_discard.max(1.0)).min(1.0);
            ([1.0, 0.0], [drawn, 1.0 - drawn])
        };
        let of_unflipped =
            [0, 1].map(|fate| unflipped * of_deck[fate] + (1.0 - unflipped) * of_discard[fate]);
        for (kind, card) in (0..).zip(PLAIN) {
            let (held, decked, discarded) =
                (hand.count(card), f32::from(deck.count(card)), f32::from(discard.count(card)));
            let fates = if card.is_speed() { of_deck } else { of_unflipped };
            let [drawn, next] = [0, 1].map(|fate| decked * fates[fate] + discarded * of_discard[fate]);
            if held > 0 {
                self.put(group::HAND, kind, i32::from(held) - 1, 1.0);
            }
            let later = if card >= Card::STRESS { (decked + discarded - drawn - next).max(0.0) } else { 0.0 };
            for (row, count) in (0..).zip([held.into(), drawn, 0.5 * next, 0.5 * later]) {
                self.put(group::EXPECTED, row, kind, 0.6 * count.min(8.0));
            }
        }
        self.upgrades([(hand, 1.0), (deck, of_unflipped[0]), (discard, of_discard[0])]);
    }

    /// Each pile comes with its cards' chance to be in the next hand. The first pile is the hand.
    fn upgrades(&mut self, piles: [(&Cards, f32); 3]) {
        if piles.iter().all(|(cards, _)| cards.upgrades().is_empty()) {
            return;
        }
        let (mut sums, mut rows) = ([[0.0; 5]; 2], [[0.0; traits::OF_CARD]; 3]);
        for (pile, (cards, chance)) in piles.into_iter().enumerate() {
            for card in cards.upgrades() {
                let face = card.face();
                for (index, amount) in traits::of_card(*card).into_iter().enumerate() {
                    rows[usize::from(pile > 0)][index] += chance * amount;
                    rows[2][index] += (1.0 - chance) * amount;
                }
                if pile == 0 {
                    self.pick(group::UPGRADE_SPEED, card.speed() + 2 * face.flip);
                }
                let speed = f32::from(card.speed()) + 2.5 * f32::from(face.flip);
                let cooling = f32::from(face.cooldown + face.supercool);
                for (index, amount) in
                    [0.5, 0.2 * speed, 0.4 * cooling, 0.5 * f32::from(face.heat), 0.5 * f32::from(face.limit)]
                        .into_iter()
                        .enumerate()
                {
                    sums[0][index] += chance * amount;
                    sums[1][index] += (1.0 - chance) * amount;
                }
            }
        }
        (0..).zip(sums).for_each(|(row, sums)| self.row(group::UPGRADE_SUMS, row, sums));
        (0..).zip(rows).for_each(|(row, sums)| self.row(group::UPGRADES, row, sums));
    }
}
