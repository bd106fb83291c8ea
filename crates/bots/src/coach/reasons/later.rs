//! How two choices differ in what comes after them. These reasons say that they look ahead.

use heatkart_messages::{Message, message};
use heatkart_rules::Action;

use super::super::aftermath::move_name;
use super::points::percent;
use super::shown::Figure;
use super::{Case, Point, counted, point};

fn named(name: &'static str) -> Message {
    message!("coach-move", name)
}

impl Case<'_> {
    /// Whether this choice leaves for later in the turn what `other` does at once.
    pub(super) fn postpones(&self, other: &Self) -> bool {
        move_name(other.offer.action).is_some_and(|name| self.aftermath.has(name))
            || other.is_tow() && !self.is_tow() && self.line.outlook.tow > 0.5
    }

    fn is_tow(&self) -> bool {
        matches!(self.offer.action, Action::Slipstream { .. } | Action::SpinBoost { .. })
    }

    /// For a button that warns of a spin-out which a later move of the turn avoids.
    pub(super) fn rescue(&self) -> Option<Message> {
        let (shown, left) = (self.chance(|outcome| outcome.spin_out.is_some()), self.line.outlook.spin);
        let name = self.aftermath.follow_ups.first().filter(|_| shown - left > 0.1)?.name;
        Some(message!("coach-rescue", move = named(name), sure = left < 0.005))
    }

    pub(super) fn follow_up(&self, other: &Self) -> Option<Point> {
        // Adrenaline's one space is too slight to plan for.
        let is_own = |name| name != "adrenaline" && !other.aftermath.has(name);
        let is_shown = |name| name == "shortcut" && self.offer.variants.iter().any(|it| it.shortcut);
        let own = self.aftermath.follow_ups.iter().filter(|it| is_own(it.name) && !is_shown(it.name));
        let most = own.max_by(|a, b| a.spaces.total_cmp(&b.spaces))?;
        self.stop().filter(|_| self.rescue().is_none())?;
        let spaces = Figure { mean: most.spaces, is_exact: false };
        let praise = counted(message!("coach-follow-up", move = named(most.name)), spaces)?;
        let fault = message!("coach-no-follow-up", move = named(most.name));
        let is_lacking = move_name(other.offer.action) != Some(most.name);
        Some(Point { weight: 0.06 * most.spaces, praise, fault: is_lacking.then_some(fault) })
    }

    /// For a boost that comes before a move which could as well come first.
    pub(super) fn flip_first(&self, other: &Self) -> Option<Point> {
        let name = move_name(other.offer.action)?;
        let (praise, fault) = (message!("coach-flip-first", move = named(name)), message!("coach-flip-last"));
        (self.offer.action == Action::Boost && other.postpones(self)).then(|| point(0.2, praise, fault))
    }

    pub(super) fn tow(&self, other: &Self) -> Option<Point> {
        let (own, theirs) = (self.line.outlook.tow, other.line.outlook.tow);
        let jumps = self.game.options().spin_boost;
        let praise = match (jumps, own) {
            (false, 0.995..) => message!("coach-slipstream-sure"),
            (false, _) => message!("coach-slipstream-chance", percent = percent(own)),
            (true, 0.995..) => message!("coach-spin-boost-sure"),
            (true, _) => message!("coach-spin-boost-chance", percent = percent(own)),
        };
        let fault = match (jumps, theirs) {
            (false, ..0.005) => message!("coach-slipstream-never"),
            (false, _) => message!("coach-slipstream-rarer"),
            (true, ..0.005) => message!("coach-spin-boost-never"),
            (true, _) => message!("coach-spin-boost-rarer"),
        };
        if other.is_tow() {
            let fault =
                move_name(self.offer.action).map(|name| message!("coach-passes-up", move = named(name)));
            return self.postpones(other).then_some(Point { weight: 0.2, praise, fault });
        }
        (own - theirs > 0.2 && !self.is_tow()).then(|| point(0.3 * (own - theirs), praise, fault))
    }

    pub(super) fn cooling(&self, other: &Self) -> Option<Point> {
        self.planned_gear().and(other.planned_gear())?;
        let is_exact = self.aftermath.cooled.fract() == 0.0 && other.aftermath.cooled.fract() == 0.0;
        let gain = Figure { mean: self.aftermath.cooled - other.aftermath.cooled, is_exact };
        let praise = counted(message!("coach-cools-more"), gain)?;
        Some(point(0.15 * gain.mean, praise, counted(message!("coach-cools-less"), gain)?))
    }

    /// The chance of stopping where a shortcut begins, with a token left for it.
    pub(super) fn entry_chance(&self) -> f32 {
        let car = self.view.car();
        self.chance(|outcome| {
            let route = self.game.track().route_from(outcome.spin_out.unwrap_or(outcome.at));
            let spent = outcome.shortcut && !self.pays_shortcut_with_item();
            self.game.options().shortcuts
                && route.is_some_and(|route| route.front < car.finish)
                && car.shortcuts > spent.into()
        })
    }

    pub(super) fn shortcut_entry(&self, other: &Self) -> Option<Point> {
        let (own, theirs) = (self.entry_chance(), other.entry_chance());
        let praise = message!("coach-entry-reached", sure = own > 0.995);
        let fault = message!("coach-entry-missed", sure = theirs < 0.005);
        let stays = self.aftermath.follow_ups.is_empty() && !self.postpones(other);
        (stays && own - theirs > 0.3).then(|| point(0.4 * (own - theirs), praise, fault))
    }

    /// For the better of two choices, when nothing in this turn tells why it is.
    pub(super) fn next_turn(&self, other: &Self) -> Option<Point> {
        let (own, theirs) = (self.aftermath.next_turn(self.game)?, other.aftermath.next_turn(self.game)?);
        let about = |mean| Figure { mean, is_exact: false };
        let (safer, further, cooler) =
            (theirs.spin - own.spin, own.distance - theirs.distance, own.engine - theirs.engine);
        let lead = (other.rest() - self.rest()).max(0) as f32;
        let (praise, fault) = if safer > 0.1 {
            (message!("coach-next-safer"), message!("coach-next-riskier"))
        } else if further - lead > (1.5 * cooler).max(0.5) {
            (
                counted(message!("coach-next-further"), about(further))?,
                counted(message!("coach-next-shorter"), about(further))?,
            )
        } else {
            (
                counted(message!("coach-next-cheaper"), about(cooler))?,
                counted(message!("coach-next-dearer"), about(cooler))?,
            )
        };
        let from = |case: &Self, then: Message| match case.room() {
            Some(count) if self.rest() != other.rest() => {
                case.ahead().fill(message!("coach-next-from", count, then))
            }
            _ => message!("coach-next-with", then),
        };
        Some(point(0.0, from(self, praise), from(other, fault)))
    }
}
