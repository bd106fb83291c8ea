//! How two choices differ in what they do with items.

use heatkart_messages::message;
use heatkart_rules::{Action, ItemRule, ItemUse, Power};

use super::{Case, Point, point};
use crate::search::{Harm, Slot, averted};

impl Case<'_> {
    /// The use that this choice makes of the item in the slot, and what that item is.
    fn usage(&self) -> Option<(ItemUse, &ItemRule)> {
        let Action::Use { item } = self.offer.action else { return None };
        Some((item, Slot::seen(self.game, self.view).rule(self.game)?))
    }

    /// The same, unless it only blocks.
    fn full_use(&self) -> Option<(ItemUse, &ItemRule)> {
        self.usage().filter(|(usage, _)| !usage.is_block())
    }

    pub(super) fn defence(&self, other: &Self) -> Option<Point> {
        let queue = &self.view.car().incoming;
        let averted =
            |case: &Self| case.usage().map_or(0, |(usage, rule)| averted(case.game, rule, usage, queue));
        (averted(self) > averted(other))
            .then(|| point(0.12, message!("coach-hit-blocked"), message!("coach-hit-taken")))
    }

    pub(super) fn attack(&self, other: &Self) -> Option<Point> {
        let (usage, rule) = self.full_use().filter(|_| other.full_use().is_none())?;
        let harm = Harm::of(self.game, self.view, rule, usage);
        let count = self.offer.targets.iter().filter(|&&target| target != self.view.mine.seat).count();
        let spared = message!("coach-rivals-spared");
        let (praise, fault) = match rule {
            _ if harm.merit <= 0.0 => return None,
            _ if harm.stole => (message!("coach-item-stolen"), message!("coach-item-not-stolen")),
            _ if harm.disarmed => (message!("coach-rivals-disarmed"), spared),
            ItemRule { hit: 1.., .. } if count > 0 => (message!("coach-rivals-slowed", count), spared),
            _ if count > 0 => (message!("coach-rivals-hit", count), spared),
            _ if rule.has(Power::Banana) => (message!("coach-trap-laid"), message!("coach-trap-not-laid")),
            _ => (message!("coach-rivals-hindered"), spared),
        };
        Some(point(0.12, praise, fault))
    }

    /// For holding on to an item that `other` throws at nobody, or at the car itself.
    pub(super) fn aim(&self, other: &Self) -> Option<Point> {
        other.full_use().filter(|(_, rule)| rule.aim.is_some() && self.full_use().is_none())?;
        let (praise, fault) = match other.offer.targets[..] {
            [] => (message!("coach-aim-waits"), message!("coach-aim-misses")),
            [only] if only == self.view.mine.seat => {
                (message!("coach-aim-spares-self"), message!("coach-aim-hits-self"))
            }
            _ => return None,
        };
        Some(point(0.11, praise, fault))
    }

    /// For an item's higher limit or cooldown, on a turn that gains by it.
    pub(super) fn relief(&self, other: &Self) -> Option<Point> {
        let (_, rule) = self.full_use().filter(|_| other.full_use().is_none())?;
        let (own, theirs) = (self.line.outlook, other.line.outlook);
        let at = self.view.car().at;
        let crosses =
            self.game.track().next_line(at).is_some_and(|line| (line.at - at) as f32 <= own.distance.ceil());
        let (praise, fault) = match *rule {
            ItemRule { limit: count @ 1.., .. } if crosses => {
                (message!("coach-limit-raised", count), message!("coach-limit-not-raised"))
            }
            ItemRule { cooldown: count @ 1.., .. } => {
                (message!("coach-cooldown-added", count), message!("coach-cooldown-not-added"))
            }
            _ => return None,
        };
        (own.engine > theirs.engine || own.spin < theirs.spin).then(|| point(0.13, praise, fault))
    }

    pub(super) fn banana(&self, other: &Self) -> Option<Point> {
        let room = |case: &Self| match case.offer.action {
            Action::Drop { space } => Some(case.game.track().next_line(space.into())?.at - i32::from(space)),
            _ => None,
        };
        let praise = message!("coach-trap-nearer");
        (room(self)? < room(other)?).then(|| point(0.05, praise, message!("coach-trap-further")))
    }

    /// For spending an item that does nothing now, where a full slot would turn a box away.
    pub(super) fn slot(&self, other: &Self) -> Option<Point> {
        let (_, rule) = self.full_use().filter(|_| other.usage().is_none())?;
        (rule.uses == self.view.car().used + 1)
            .then(|| point(0.0, message!("coach-slot-freed"), message!("coach-slot-full")))
    }

    /// For a shortcut that an item pays for, where the other choice counts on a token.
    pub(super) fn token(&self, other: &Self) -> Option<Point> {
        let spends = other.offer.variants.iter().any(|it| it.shortcut) || other.aftermath.has("shortcut");
        (self.pays_shortcut_with_item() && spends && !other.pays_shortcut_with_item())
            .then(|| point(0.15, message!("coach-token-saved"), message!("coach-token-spent")))
    }

    pub(super) fn pays_shortcut_with_item(&self) -> bool {
        let planned = self.offer.variants.first().and_then(|variant| variant.item);
        self.usage().map(|(usage, _)| usage).or(planned).is_some_and(|usage| usage.shortcut.get())
    }

    pub(super) fn item(&self, other: &Self) -> Option<Point> {
        let draws = |case: &Self| case.always(|outcome| outcome.draws_item);
        let uses = |case: &Self| matches!(case.offer.action, Action::Use { .. } | Action::Sweep);
        if draws(self) && other.always(|outcome| !outcome.draws_item) {
            let praise =
                if uses(self) { message!("coach-item-replaced") } else { message!("coach-item-drawn") };
            return Some(point(0.08, praise, message!("coach-item-not-drawn")));
        }
        (uses(other) && !uses(self) && !draws(other) && self.aim(other).is_none())
            .then(|| point(0.1, message!("coach-item-saved"), message!("coach-item-used-up")))
    }
}
