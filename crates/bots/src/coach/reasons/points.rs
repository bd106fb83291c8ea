//! The ways in which two choices can differ, and those of them that are about the road.

use heatkart_messages::{Message, message};
use heatkart_rules::{Action, Outcome};

use super::{Case, Point, point};

fn percent(chance: f32) -> u8 {
    (100.0 * chance).clamp(1.0, 99.0).round() as u8
}

/// Gives a message a mean as a whole number; None if that is 0 or less.
fn counted(message: Message, mean: f32) -> Option<Message> {
    let whole = mean.round();
    (whole >= 1.0).then(|| message.with("count", whole as u32).with("exact", (mean - whole).abs() <= 0.1))
}

impl Case<'_> {
    /// Every way in which this choice is better than `other`, the weightiest first.
    pub(super) fn points_over(&self, other: &Self) -> Vec<Point> {
        let mut points: Vec<Point> = if self.is_draft() {
            self.upgrades(other)
        } else {
            let now = [
                Self::flag,
                Self::safety,
                Self::ground,
                Self::defence,
                Self::attack,
                Self::relief,
                Self::banana,
            ];
            let later = [
                Self::heat,
                Self::tow,
                Self::gear,
                Self::stress,
                Self::kept_card,
                Self::shed_card,
                Self::aim,
                Self::item,
                Self::sponsor,
                Self::new_hand,
            ];
            // Nothing that is left over counts once the race is.
            let has_future = self.finishing() < 0.99 && other.finishing() < 0.99;
            let kinds = now.iter().chain(later.iter().filter(|_| has_future));
            kinds.filter_map(|kind| kind(self, other)).collect()
        };
        points.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        points
    }

    /// The chance of finishing in this turn, near enough.
    fn finishing(&self) -> f32 {
        (1.0 - (self.line.outlook.finish - self.view.public.round as f32) / 0.9).clamp(0.0, 1.0)
    }

    fn flag(&self, other: &Self) -> Option<Point> {
        let (own, theirs) = (self.finishing(), other.finishing());
        let praise = if own > 0.99 { message!("coach-flag-sure") } else { message!("coach-flag-likelier") };
        let fault =
            if theirs < 0.01 { message!("coach-flag-unlikely") } else { message!("coach-flag-in-doubt") };
        (own - theirs > 0.15).then(|| point(2.0 * (own - theirs), praise, fault))
    }

    fn safety(&self, other: &Self) -> Option<Point> {
        let (own, theirs) = (self.line.outlook.spin, other.line.outlook.spin);
        let praise = match own {
            ..0.005 => message!("coach-spin-never"),
            _ => message!("coach-spin-rarer", percent = percent(own)),
        };
        let fault = match theirs {
            0.995.. => message!("coach-spin-sure"),
            _ => message!("coach-spin-risk", percent = percent(theirs)),
        };
        (theirs - own > 0.04).then(|| point(3.0 * (theirs - own), praise, fault))
    }

    fn ground(&self, other: &Self) -> Option<Point> {
        let gain = self.line.outlook.distance - other.line.outlook.distance;
        let praise = counted(message!("coach-ground-gained"), gain)?;
        Some(point(0.1 * gain, praise, counted(message!("coach-ground-lost"), gain)?))
    }

    fn heat(&self, other: &Self) -> Option<Point> {
        let gain = self.line.outlook.engine - other.line.outlook.engine;
        let praise = self.ahead().fill(counted(message!("coach-heat-kept"), gain)?);
        let fault = other.ahead().fill(counted(message!("coach-heat-spent"), gain)?);
        Some(point(0.15 * gain, praise, fault))
    }

    fn tow(&self, other: &Self) -> Option<Point> {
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
        let is_taken = matches!(self.offer.action, Action::Slipstream { .. } | Action::SpinBoost { .. });
        (own - theirs > 0.2 && !is_taken).then(|| point(0.2 * (own - theirs), praise, fault))
    }

    pub(super) fn planned_gear(&self) -> Option<usize> {
        let Action::Plan { cards } = self.offer.action else { return None };
        Some(cards.len() + usize::from(self.view.car().ink.is_some()))
    }

    fn gear(&self, other: &Self) -> Option<Point> {
        let (own, theirs, ahead) = (self.planned_gear()?, other.planned_gear()?, self.ahead());
        let wants_low = ahead.limit().is_some_and(|limit| limit <= 5);
        let suits = if wants_low { own < theirs && theirs > 2 } else { own > theirs };
        let praise = ahead.fill_next_turn(message!("coach-gear-suits", gear = own));
        let fault = if wants_low { message!("coach-gear-higher") } else { message!("coach-gear-lower") };
        suits.then(|| point(0.07, praise, fault))
    }

    pub(super) fn always(&self, happens: impl Fn(&Outcome) -> bool) -> bool {
        !self.offer.outcomes.is_empty() && self.offer.outcomes.iter().all(happens)
    }

    fn sponsor(&self, other: &Self) -> Option<Point> {
        (self.always(|outcome| outcome.sponsors > 0) && other.always(|outcome| outcome.sponsors == 0))
            .then(|| point(0.12, message!("coach-sponsor-won"), message!("coach-sponsor-missed")))
    }
}
