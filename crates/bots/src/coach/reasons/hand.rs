//! How two choices differ in the cards that they leave in the hand.

use heatkart_messages::{Message, Value, message};
use heatkart_rules::{Action, Card, Step};

use super::{Case, Point, point};

fn card_name(card: Card) -> Value {
    if card.has_symbols() { Message::new(format!("card-{card}")).into() } else { card.speed().into() }
}

/// The first card of `these` that `those` has fewer of, and that passes `test`.
fn odd_card(these: &[Card], those: &[Card], test: impl Fn(Card) -> bool) -> Option<Card> {
    let count = |cards: &[Card], card| cards.iter().filter(|&&other| other == card).count();
    these.iter().copied().find(|&card| count(these, card) > count(those, card) && test(card))
}

impl Case<'_> {
    /// The cards that leave the hand, less those that come back to it.
    fn spent(&self, other: &Self) -> Vec<Card> {
        let leaving = self.line.actions.iter().flat_map(|action| match *action {
            Action::Plan { cards } => cards.to_vec(),
            Action::Discard { card } | Action::Direct { card } => vec![card],
            Action::Reduce { count } => vec![Card::STRESS; count.into()],
            _ => Vec::new(),
        });
        let forgone = other.line.actions.iter().filter_map(|action| match *action {
            Action::Keep { card } | Action::Refresh { card } => Some(card),
            _ => None,
        });
        leaving.chain(forgone).collect()
    }

    /// Whether both choices settle which cards stay in the hand.
    fn settles_hand(&self, other: &Self) -> bool {
        let settles = |case: &Self| case.offer.discards.is_some() || case.planned_gear().is_some();
        settles(self) && settles(other) || self.view.mine.step == Some(Step::Keep)
    }

    /// Whether the next turn has a use for `card`.
    fn wants(&self, card: Card) -> bool {
        let speed = i32::from(card.speed());
        card.has_symbols() || self.ahead().limit().map_or(speed >= 3, |limit| 2 * speed <= limit + 2)
    }

    pub(super) fn stress(&self, other: &Self) -> Option<Point> {
        odd_card(&self.spent(other), &other.spent(self), |card| card == Card::STRESS)
            .map(|_| point(0.09, message!("coach-stress-shed"), message!("coach-stress-kept")))
    }

    pub(super) fn kept_card(&self, other: &Self) -> Option<Point> {
        let is_wanted = |card| ![Card::STRESS, Card::HEAT].contains(&card) && self.wants(card);
        let card = odd_card(&other.spent(self), &self.spent(other), is_wanted)?;
        let praise = self.ahead().fill_next_turn(message!("coach-card-kept", card = card_name(card)));
        let fault = message!("coach-card-given-up", card = card_name(card));
        self.settles_hand(other).then(|| point(0.05, praise, fault))
    }

    pub(super) fn shed_card(&self, other: &Self) -> Option<Point> {
        let is_unwanted = |card| ![Card::STRESS, Card::HEAT].contains(&card) && !self.wants(card);
        let card = odd_card(&self.spent(other), &other.spent(self), is_unwanted)?;
        let (ahead, speed) = (self.ahead(), card.speed());
        let (praise, fault) = match ahead.limit() {
            Some(_) => (message!("coach-fast-card-shed", speed), message!("coach-fast-card-held", speed)),
            None => (message!("coach-slow-card-shed", speed), message!("coach-slow-card-held", speed)),
        };
        self.settles_hand(other)
            .then(|| point(0.04, ahead.fill_next_turn(praise), ahead.fill_next_turn(fault)))
    }

    pub(super) fn new_hand(&self, other: &Self) -> Option<Point> {
        (self.offer.action == Action::Mulligan && self.line.loss < other.line.loss)
            .then(|| point(1.0, message!("coach-hand-swapped"), message!("coach-hand-poor")))
    }
}
