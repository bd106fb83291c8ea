//! The discard step, with the cards that can be refreshed.

use arrayvec::ArrayVec;
use heatkart_rules::{Action, Card, Turn};

use super::{Choice, Judge, Outlook, OwnCar, PLAIN, Search};

/// Of a larger hand, the rest is kept.
const MOST_CARDS: usize = 10;
pub(super) const LONGEST_PATH: usize = MOST_CARDS + 1;

/// A card that can stay or go, and the action that each takes, if any.
#[derive(Clone, Copy, PartialEq)]
struct Spare {
    card: Card,
    keep: Option<Action>,
    shed: Option<Action>,
}

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// What the car has in the discard step, before it sheds any more.
    pub fn undiscarded(&self) -> OwnCar {
        let (seen, mut car) = (self.view.car(), OwnCar::seen(self.game, self.view));
        seen.top.iter().for_each(|&card| car.deck.give(card, &mut car.hand));
        self.end_turn(&self.view.mine.turn.unwrap_or_default(), &mut car, seen.at);
        car
    }

    /// What it has after the actions of `path`.
    pub fn discarded(&self, path: &[Action]) -> OwnCar {
        let mut car = self.undiscarded();
        for &card in self.view.car().played.iter().filter(|card| card.has_symbols() && card.face().refresh) {
            car.hand.give(card, &mut car.discard);
        }
        for &action in path {
            match action {
                Action::Discard { card } => car.hand.give(card, &mut car.discard),
                Action::Refresh { card } => car.discard.give(card, &mut car.hand),
                _ => {}
            }
        }
        car
    }

    /// Looking ahead, cards are shed one at a time, for as long as that helps.
    pub(super) fn after_discards(&mut self, turn: &Turn, mut car: OwnCar, at: i32) -> Outlook {
        let (game, mut best) = (self.game, self.rate(&car, at, false));
        for _ in 0..self.most_discards(turn) {
            let (whole, before) = (car, best.cost);
            let plain = PLAIN.iter().filter(|&&card| whole.hand.count(card) > 0 && game.is_discardable(card));
            for &card in plain.chain(whole.hand.upgrades()) {
                let mut lighter = whole;
                lighter.shed(card);
                let outlook = self.rate(&lighter, at, false);
                if outlook.cost < best.cost {
                    (car, best) = (lighter, outlook);
                }
            }
            if best.cost == before {
                break;
            }
        }
        best
    }

    fn most_discards(&self, turn: &Turn) -> usize {
        turn.discards_left(self.game).map_or(MOST_CARDS, usize::from)
    }

    /// Every different set of cards to shed.
    pub(super) fn weigh_discards(&mut self, legal: &[Action]) -> Vec<Choice> {
        let spares = legal.iter().flat_map(|&action| {
            let (spare, count) = match action {
                Action::Discard { card } => {
                    (Spare { card, keep: None, shed: Some(action) }, self.view.mine.hand.count(card).into())
                }
                Action::Refresh { card } => {
                    let count = self.view.car().played.iter().filter(|&&played| played == card).count();
                    (Spare { card, keep: Some(action), shed: None }, count)
                }
                _ => (Spare { card: Card::ZERO, keep: None, shed: None }, 0),
            };
            std::iter::repeat_n(spare, count)
        });
        let spares: ArrayVec<Spare, MOST_CARDS> = spares.take(MOST_CARDS).collect();
        let repeats = (1..spares.len()).filter(|&index| spares[index] == spares[index - 1]);
        let repeats = repeats.fold(0, |set, index| set | 1 << index);
        let (whole, at) = (self.undiscarded(), self.view.car().at);
        let most = self.most_discards(&self.view.mine.turn.unwrap_or_default());
        let mut choices = Vec::with_capacity(1 << spares.len().min(4));
        // Of two like cards, the second goes only if the first does.
        for set in (0..1u32 << spares.len()).filter(|set| set & repeats & !(set << 1) == 0) {
            let (mut car, mut path, mut discards) = (whole, ArrayVec::new(), 0);
            for (index, spare) in spares.iter().enumerate() {
                if set >> index & 1 == 1 {
                    car.shed(spare.card);
                    path.extend(spare.shed);
                    discards += usize::from(spare.shed.is_some());
                } else {
                    path.extend(spare.keep);
                }
            }
            path.push(Action::Pass);
            if discards <= most {
                choices.push(Choice { path, outlook: self.rate(&car, at, false) });
            }
        }
        choices
    }
}
