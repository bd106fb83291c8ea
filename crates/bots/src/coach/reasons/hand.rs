//! How two choices differ in the cards that they leave in the hand.

use heatkart_messages::{Value, message};
use heatkart_rules::{Action, Card, Step};

use super::{Case, Point, point};

fn card_name(card: Card) -> Value {
    if card.has_symbols() { card.name().into() } else { card.speed().into() }
}

/// The cards of `these` beyond those of `those`.
fn odd_cards(mut these: Vec<Card>, those: &[Card]) -> Vec<Card> {
    for card in those {
        these.iter().position(|other| other == card).map(|place| these.remove(place));
    }
    these
}

fn is_plain(card: &Card) -> bool {
    ![Card::STRESS, Card::HEAT].contains(card)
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

    /// The cards that stay in this choice's hand, and not in the other's.
    fn kept(&self, other: &Self) -> Vec<Card> {
        odd_cards(other.spent(self), &self.spent(other))
    }

    /// Whether both choices settle which cards stay in the hand.
    fn settles_hand(&self, other: &Self) -> bool {
        let settles = |case: &Self| case.offer.discards.is_some() || case.planned_gear().is_some();
        settles(self) && settles(other) || self.view.mine.step == Some(Step::Keep)
    }

    /// Whether the next turn has a use for `card`.
    fn wants(&self, card: Card) -> bool {
        let speed = i32::from(card.speed());
        card.has_symbols() || self.aim_of_hand().limit().map_or(speed >= 3, |limit| 2 * speed <= limit + 2)
    }

    /// Whether the next turn has more use for `card` than for any of `others`.
    fn prefers(&self, card: Card, others: &[Card]) -> bool {
        let merit =
            |card: Card| i32::from(card.speed()) * if self.aim_of_hand().limit().is_some() { -1 } else { 1 };
        others
            .iter()
            .filter(|it| is_plain(it))
            .all(|&other| !other.has_symbols() && (card.has_symbols() || merit(card) > merit(other)))
    }

    /// Whether the hands can be held against each other: both are settled, and for the same kind of road.
    fn hands_compare(&self, other: &Self) -> bool {
        self.settles_hand(other) && self.aim_of_hand().limit() == other.aim_of_hand().limit()
    }

    pub(super) fn stress(&self, other: &Self) -> Option<Point> {
        (other.kept(self).contains(&Card::STRESS))
            .then(|| point(0.09, message!("coach-stress-shed"), message!("coach-stress-kept")))
    }

    pub(super) fn kept_card(&self, other: &Self) -> Option<Point> {
        let instead = other.kept(self);
        let card = self
            .kept(other)
            .into_iter()
            .filter(is_plain)
            .find(|&card| self.wants(card) && self.prefers(card, &instead))?;
        let say = |code| self.aim_of_hand().fill_next_turn(message!(code, card = card_name(card)));
        self.hands_compare(other).then(|| point(0.05, say("coach-card-kept"), say("coach-card-given-up")))
    }

    pub(super) fn shed_card(&self, other: &Self) -> Option<Point> {
        let instead = self.kept(other);
        let is_worst = |&card: &Card| {
            !self.wants(card) && instead.iter().filter(|it| is_plain(it)).all(|&it| self.prefers(it, &[card]))
        };
        let card = other.kept(self).into_iter().filter(is_plain).find(is_worst)?;
        let (ahead, speed) = (self.aim_of_hand(), card.speed());
        let (praise, fault) = match ahead.limit() {
            Some(_) => (message!("coach-fast-card-shed", speed), message!("coach-fast-card-held", speed)),
            None => (message!("coach-slow-card-shed", speed), message!("coach-slow-card-held", speed)),
        };
        self.hands_compare(other)
            .then(|| point(0.04, ahead.fill_next_turn(praise), ahead.fill_next_turn(fault)))
    }

    /// A card that only one of the hands holds on to, where the other draws in its place.
    pub(super) fn other_cards(&self, other: &Self) -> Option<Point> {
        let odd = |own: &Self, other: &Self| own.kept(other).into_iter().find(is_plain).map(card_name);
        let say = |code, card: &Value| message!(code, card = card.clone());
        let (praise, fault) = match (odd(self, other), odd(other, self)) {
            (Some(card), _) => (say("coach-card-worth-keeping", &card), say("coach-card-worth-more", &card)),
            (None, Some(card)) => {
                (say("coach-card-worth-swapping", &card), say("coach-card-worth-less", &card))
            }
            (None, None) => return None,
        };
        self.settles_hand(other).then(|| point(0.0, praise, fault))
    }

    pub(super) fn new_hand(&self, other: &Self) -> Option<Point> {
        (self.offer.action == Action::Mulligan && self.line.loss < other.line.loss)
            .then(|| point(1.0, message!("coach-hand-swapped"), message!("coach-hand-poor")))
    }
}
