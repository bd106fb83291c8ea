//! The ways in which two choices can differ, and those of them that are about the road.

use heatkart_messages::message;
use heatkart_rules::Action;

use super::{Case, Point, counted, point};

pub(super) fn percent(chance: f32) -> u8 {
    (100.0 * chance).clamp(1.0, 99.0).round() as u8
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
                Self::follow_up,
                Self::flip_first,
                Self::tow,
                Self::defence,
                Self::attack,
                Self::relief,
                Self::banana,
            ];
            let later = [
                Self::heat,
                Self::cooling,
                Self::shortcut_entry,
                Self::hazard,
                Self::gravel,
                Self::token,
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
        let finishes = |case: &Self| case.chance(|outcome| outcome.finishes);
        let praise = match (finishes(self), finishes(other)) {
            (0.995.., _) => message!("coach-flag-sure"),
            (own, theirs) if own > theirs => message!("coach-flag-likelier"),
            _ => message!("coach-flag-later"),
        };
        let fault =
            if theirs < 0.01 { message!("coach-flag-unlikely") } else { message!("coach-flag-in-doubt") };
        (own - theirs > 0.15 && finishes(other) < 0.995).then(|| point(2.0 * (own - theirs), praise, fault))
    }

    fn safety(&self, other: &Self) -> Option<Point> {
        let risk = |case: &Self| case.chance(|outcome| outcome.spin_out.is_some());
        let (own, theirs) = (risk(self), risk(other));
        if self.postpones(other) || other.rescue().is_some() {
            return None;
        }
        let has_odds = self.has_odds() && other.has_odds();
        let fault = match theirs {
            0.995.. => message!("coach-spin-sure"),
            _ if has_odds => message!("coach-spin-risk", percent = percent(theirs)),
            _ => message!("coach-spin-possible"),
        };
        if let Some(praise) = self.rescue().filter(|_| theirs > self.line.outlook.spin) {
            return Some(point(3.0 * theirs, praise, fault));
        }
        let praise = match own {
            0.0 => message!("coach-spin-never"),
            _ if has_odds => message!("coach-spin-rarer", percent = percent(own)),
            _ => message!("coach-spin-less-likely"),
        };
        (theirs - own > 0.04).then(|| point(3.0 * (theirs - own), praise, fault))
    }

    fn ground(&self, other: &Self) -> Option<Point> {
        let gain = self.stop()?.less(other.stop()?);
        let praise = counted(message!("coach-ground-gained"), gain).filter(|_| !other.postpones(self))?;
        Some(point(0.1 * gain.mean, praise, counted(message!("coach-ground-lost"), gain)?))
    }

    fn heat(&self, other: &Self) -> Option<Point> {
        let gain = other.paid()?.less(self.paid()?);
        let praise = counted(message!("coach-heat-kept"), gain).filter(|_| !self.postpones(other))?;
        Some(point(0.15 * gain.mean, praise, counted(message!("coach-heat-spent"), gain)?))
    }

    fn hazard(&self, other: &Self) -> Option<Point> {
        let chance = |case: &Self| case.chance(|outcome| outcome.banana);
        let fault = message!("coach-trap-met", sure = chance(other) > 0.995);
        (chance(self) == 0.0 && chance(other) > 0.2)
            .then(|| point(0.25 * chance(other), message!("coach-trap-avoided"), fault))
    }

    fn gravel(&self, other: &Self) -> Option<Point> {
        let chance = |case: &Self| case.chance(|outcome| outcome.gravel);
        let fault = message!("coach-gravel-met", sure = chance(other) > 0.995);
        (chance(self) == 0.0 && chance(other) > 0.2 && !self.postpones(other))
            .then(|| point(0.14 * chance(other), message!("coach-gravel-avoided"), fault))
    }

    pub(super) fn planned_gear(&self) -> Option<usize> {
        let Action::Plan { cards } = self.offer.action else { return None };
        Some(cards.len() + usize::from(self.view.car().ink.is_some()))
    }

    fn gear(&self, other: &Self) -> Option<Point> {
        let (own, theirs, ahead) = (self.planned_gear()?, other.planned_gear()?, self.aim_of_hand());
        let wants_low = ahead.limit().is_some_and(|limit| limit <= 5);
        let suits = if wants_low { own < theirs && theirs > 2 } else { own > theirs };
        let praise = ahead.fill_next_turn(message!("coach-gear-suits", gear = own));
        let fault = if wants_low { message!("coach-gear-higher") } else { message!("coach-gear-lower") };
        (suits && ahead.limit() == other.aim_of_hand().limit() && self.stop().is_some())
            .then(|| point(0.07, praise, fault))
    }

    fn sponsor(&self, other: &Self) -> Option<Point> {
        (self.always(|outcome| outcome.sponsors > 0) && other.always(|outcome| outcome.sponsors == 0))
            .then(|| point(0.12, message!("coach-sponsor-won"), message!("coach-sponsor-missed")))
    }
}
