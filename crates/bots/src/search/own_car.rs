//! All that a driver has: gear, Heat, cards and kart equipment.

use heatkart_rules::{Action, Card, Game, HeatCards, Piles, View};
use rand::Rng;

use super::{Cards, Slot, Taken, Trail};

#[derive(Clone, Copy, Debug)]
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
    /// Sponsor cards that this turn has won, and are yet to be drawn.
    pub sponsors: u8,
    /// Whether a spin-out or a spoiled shortcut has put it before a corner.
    pub sent_back: bool,
    pub trail: Trail,
}

impl OwnCar {
    pub fn seen(game: &Game, view: &View) -> Self {
        let (car, mine) = (view.car(), &view.mine);
        let (mut deck, discard) = match &mine.piles {
            Piles::Counted { deck, discard } => (deck.into(), discard.into()),
            Piles::Together { cards } => (Cards::from(cards), Cards::EMPTY),
        };
        car.top.iter().for_each(|&card| deck.add(card, 1));
        Self {
            gear: car.gear,
            engine: car.engine.try_into().unwrap_or(u8::MAX),
            hand: (&mine.hand).into(),
            played: car.played.iter().copied().collect(),
            deck,
            discard,
            unflipped: 1.0,
            slot: Slot::seen(game, view),
            coins: car.coins,
            shortcuts: car.shortcuts,
            ink: car.ink,
            sponsors: 0,
            sent_back: false,
            trail: Trail::default(),
        }
    }

    /// What a driver who is still drafting would start with, after that `tuning`.
    pub fn drafted(game: &Game, view: &View, tuning: i8) -> Self {
        let [heat, stress] = game.heat_and_stress(tuning, view.car().assist);
        let mut deck = Cards::from(&game.own_cards(&view.car().upgrades));
        deck.add(Card::STRESS, stress as u8);
        Self { deck, engine: heat as u8, ..Self::seen(game, view) }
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

    pub fn heat_cards(&self) -> HeatCards {
        let [hand, discard] = [&self.hand, &self.discard].map(|pile| pile.count(Card::HEAT).into());
        HeatCards { engine: self.engine.into(), hand, discard }
    }

    /// A Heat card leaves the race, from the first place that has one.
    pub fn lose_heat(&mut self) {
        if self.engine > 0 {
            self.engine -= 1;
        } else {
            [&mut self.hand, &mut self.discard, &mut self.deck]
                .into_iter()
                .any(|pile| pile.take(Card::HEAT, 1) > 0);
        }
    }

    /// Spends one use of what is in the slot.
    pub fn spend_slot(&mut self) {
        self.slot = match self.slot {
            Slot::Held { index, uses: uses @ 2.. } => Slot::Held { index, uses: uses - 1 },
            _ => Slot::Empty,
        };
    }

    /// Discards a card, or leaves one unrefreshed.
    #[inline]
    pub fn shed(&mut self, card: Card) {
        self.trail.note(Taken::Action(Action::Discard { card }));
        self.hand.give(card, &mut self.discard);
    }

    /// Played cards go to the discard pile, but sponsor cards leave. One that is refreshed counts as in the hand.
    #[inline(always)]
    pub fn clear_played(&mut self, may_refresh: bool) {
        if !self.played.upgrades().is_empty() {
            self.clear_upgrades(may_refresh);
        }
        self.discard.absorb(&mut self.played);
    }

    #[inline(never)]
    fn clear_upgrades(&mut self, may_refresh: bool) {
        for &card in { self.played }.upgrades() {
            if may_refresh && card.face().refresh {
                self.played.give(card, &mut self.hand);
            } else if card.is_sponsor() {
                self.played.remove(card);
            }
        }
    }
}
