//! All that a driver has: gear, Heat, cards and kart equipment.

use arrayvec::ArrayVec;
use heatkart_rules::{Card, Game, Piles, View};
use rand::Rng;

use super::Cards;

/// What is in the item slot. Coins count once they fill it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Empty,
    /// By its index among the ruleset's items.
    Held(u8),
    /// An item that is yet to be drawn or stolen.
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OwnCar {
    pub gear: u8,
    pub engine: u8,
    pub hand: Cards,
    pub played: Cards,
    pub deck: Cards,
    pub discard: Cards,
    /// The chance of each card in the deck that is no Speed card, that flips have not discarded it.
    pub unflipped: f32,
    pub slot: Slot,
    pub coins: u8,
    pub shortcuts: u8,
    /// A card that the next plan must hold.
    pub ink: Option<Card>,
}

/// How many of each Speed card some flips turn up.
pub(super) type Flipped = [u8; 4];
/// Four cards with three flips each can make 37 sums.
const SUMS: usize = 37;

impl OwnCar {
    pub fn seen(game: &Game, view: &View) -> Self {
        let (car, mine) = (view.car(), &view.mine);
        let (mut deck, discard) = match &mine.piles {
            Piles::Counted { deck, discard } => (deck.into(), discard.into()),
            Piles::Together { cards } => (Cards::from(cards), Cards::EMPTY),
        };
        let is_held =
            |rule: &heatkart_rules::ItemRule| mine.item == Some(rule.id) || rule.collect == Some(car.coins);
        car.top.iter().for_each(|&card| deck.add(card, 1));
        Self {
            gear: car.gear,
            engine: car.engine.try_into().unwrap_or(u8::MAX),
            hand: (&mine.hand).into(),
            played: car.played.iter().copied().collect(),
            deck,
            discard,
            unflipped: 1.0,
            slot: game
                .ruleset()
                .items()
                .iter()
                .position(is_held)
                .map_or(Slot::Empty, |index| Slot::Held(index as u8)),
            coins: car.coins,
            shortcuts: car.shortcuts,
            ink: car.ink,
        }
    }

    /// What a driver who is still drafting would start with.
    pub fn drafted(game: &Game, view: &View) -> Self {
        let mut deck: Cards = view.car().upgrades.iter().copied().collect();
        Card::SPEEDS.into_iter().for_each(|card| deck.add(card, 3));
        deck.add(Card::STRESS, game.facts().stress as u8);
        Self { deck, engine: game.facts().heat as u8, ..Self::seen(game, view) }
    }

    /// After one draw that fills the hand.
    pub fn refilled(mut self, hand_size: u8, rng: &mut impl Rng) -> Self {
        while self.hand.len() < hand_size.into() {
            if self.deck.len() == 0 {
                self.deck.absorb(&mut self.discard);
            }
            let Some(card) = self.deck.any(rng) else { break };
            self.deck.give(card, &mut self.hand);
        }
        self
    }

    /// Pays up to `cost` Heat, and says whether the engine had it all.
    #[inline]
    pub fn pay(&mut self, cost: u16) -> bool {
        let heat = cost.min(self.engine.into()) as u8;
        self.engine -= heat;
        self.discard.add(Card::HEAT, heat);
        u16::from(heat) == cost
    }

    /// Played cards go to the discard pile, but sponsor cards leave. One that can be refreshed counts as in the hand.
    #[inline]
    pub fn clear_played(&mut self) {
        for &card in { self.played }.upgrades() {
            if card.face().refresh {
                self.played.give(card, &mut self.hand);
            } else if card.is_sponsor() {
                self.played.remove(card);
            }
        }
        self.discard.absorb(&mut self.played);
    }

    /// The chance of each sum that `count` flips can make, with the likeliest cards to make it.
    pub(super) fn flip_odds(&self, count: u8) -> ArrayVec<(f32, Flipped), SUMS> {
        let deck = self.deck.speeds();
        let all: Flipped = std::array::from_fn(|kind| deck[kind] + self.discard.speeds()[kind]);
        let mut odds = ArrayVec::from_iter([(1.0, [0; 4])]);
        for done in 0..count.min(total(all)).min((SUMS / 3) as u8) {
            let pool = if done < total(deck) { deck } else { all };
            let before: ArrayVec<(f32, Flipped), SUMS> = std::mem::take(&mut odds);
            for (chance, flipped) in before {
                for kind in (0..4).filter(|&kind| pool[kind] > flipped[kind]) {
                    let chance =
                        chance * f32::from(pool[kind] - flipped[kind]) / f32::from(total(pool) - done);
                    let mut cards = flipped;
                    cards[kind] += 1;
                    match odds.iter_mut().find(|(_, other)| sum(*other) == sum(cards)) {
                        Some(same) => *same = (same.0 + chance, if chance > same.0 { cards } else { same.1 }),
                        None => odds.push((chance, cards)),
                    }
                }
            }
        }
        odds
    }

    /// Moves flipped cards from the deck into play.
    #[inline]
    pub(super) fn flip(&mut self, flipped: Flipped) {
        let (mut count, mut speeds) = (total(flipped), total(self.deck.speeds()));
        if count > speeds {
            (count, speeds, self.unflipped) = (count - speeds, total(self.discard.speeds()), 1.0);
            self.deck.absorb(&mut self.discard);
        }
        // Any other card is as likely to lie in each of the gaps between Speed cards.
        self.unflipped *= f32::from(speeds + 1 - count) / f32::from(speeds + 1);
        for (card, count) in Card::SPEEDS.into_iter().zip(flipped) {
            self.played.add(card, self.deck.take(card, count));
        }
    }
}

#[inline]
pub(super) fn total(cards: Flipped) -> u8 {
    cards.iter().sum()
}

#[inline]
pub(super) fn sum(cards: Flipped) -> u8 {
    cards[0] + 2 * cards[1] + 3 * cards[2] + 4 * cards[3]
}
