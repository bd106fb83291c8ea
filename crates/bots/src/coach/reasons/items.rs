//! How two choices differ in what they do with items.

use heatkart_messages::message;
use heatkart_rules::{Action, Power};

use super::{Case, Point, point};

impl Case<'_> {
    pub(super) fn attack(&self, other: &Self) -> Option<Point> {
        let Action::Use { item } = self.offer.action else { return None };
        let rule = self.game.ruleset().items().iter().find(|rule| rule.spend() == item.spend);
        let has = |power| rule.is_some_and(|rule| rule.has(power));
        let (praise, fault) = match item {
            _ if item.is_block() => (message!("coach-hit-blocked"), message!("coach-hit-taken")),
            _ if has(Power::Steal) && item.target.get().is_some() => {
                (message!("coach-item-stolen"), message!("coach-item-not-stolen"))
            }
            _ if has(Power::Disarm) => (message!("coach-rivals-disarmed"), message!("coach-rivals-spared")),
            _ if has(Power::Ink) => (message!("coach-rivals-hindered"), message!("coach-rivals-spared")),
            _ if has(Power::Banana) => (message!("coach-trap-laid"), message!("coach-trap-not-laid")),
            _ => self
                .offer
                .target
                .map(|_| (message!("coach-rivals-slowed", count = 1), message!("coach-rivals-spared")))?,
        };
        (other.offer.action == Action::Pass).then(|| point(0.12, praise, fault))
    }

    pub(super) fn banana(&self, other: &Self) -> Option<Point> {
        let room = |case: &Self| match case.offer.action {
            Action::Drop { space } => Some(case.game.track().next_line(space.into())?.at - i32::from(space)),
            _ => None,
        };
        let praise = message!("coach-trap-nearer");
        (room(self)? < room(other)?).then(|| point(0.05, praise, message!("coach-trap-further")))
    }

    pub(super) fn item(&self, other: &Self) -> Option<Point> {
        let draws = |case: &Self| case.always(|outcome| outcome.draws_item);
        let uses = |case: &Self| matches!(case.offer.action, Action::Use { .. } | Action::Sweep);
        if draws(self) && other.always(|outcome| !outcome.draws_item) {
            let praise =
                if uses(self) { message!("coach-item-replaced") } else { message!("coach-item-drawn") };
            return Some(point(0.08, praise, message!("coach-item-not-drawn")));
        }
        (uses(other) && !uses(self) && !draws(other))
            .then(|| point(0.1, message!("coach-item-saved"), message!("coach-item-used-up")))
    }
}
