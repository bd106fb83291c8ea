//! What the races say of each corner, shortcut and item, and of Legends.

use heatkart_rules::{Item, ItemSet};

use super::Version;
use super::record::{Crossings, Record};
use super::stats::{self, Reading};
use super::study::Study;
use super::worth::item_worth;

/// Each is per crossing.
pub struct CornerMeasures {
    /// The share of crossings at the limit or over it.
    pub bite: Option<Reading>,
    pub heat: Option<Reading>,
    pub spins: Option<Reading>,
}

pub struct ShortcutMeasures {
    /// Times that a car takes it in a race.
    pub taken: Option<Reading>,
    /// Each time: how much shorter it is than the road, the Heat that the corner would have cost, and the
    /// rounds by which a car finishes sooner than on the track without shortcuts.
    pub spaces: i32,
    pub heat: Option<Reading>,
    pub rounds: Option<Reading>,
}

impl Study {
    pub fn corners(&self) -> Vec<CornerMeasures> {
        let corner = |index: usize| {
            let per_crossing = |count: fn(&Crossings) -> u32| {
                self.main.iter().map(move |race| (count(&race.corners[index]), race.corners[index].all))
            };
            CornerMeasures {
                bite: stats::share(per_crossing(|crossings| crossings.bitten)),
                heat: stats::rate(per_crossing(|crossings| crossings.heat)),
                spins: stats::share(per_crossing(|crossings| crossings.spins)),
            }
        };
        (0..self.version.track.corners().len()).map(corner).collect()
    }

    /// None unless they are in play.
    pub fn shortcuts(&self) -> Vec<ShortcutMeasures> {
        let Version { track, cars, .. } = &self.version;
        let saving = |(open, closed): (&Record, &Record)| {
            Some((
                closed.mean_rounds()? - open.mean_rounds()?,
                f64::from(open.shortcuts[0].all) / *cars as f64,
            ))
        };
        let shortcut = |(index, alone): (usize, &Vec<Record>)| {
            let takings = self.main.iter().map(|race| race.shortcuts[index]);
            let route =
                track.spec().shortcuts[index].entry.last().and_then(|&front| track.route_from(front.into()));
            let takers = alone.iter().filter(|race| race.shortcuts[0].all > 0).count();
            ShortcutMeasures {
                taken: stats::rate(takings.clone().map(|takings| (takings.all, *cars as u32))),
                spaces: route.map_or(0, |route| route.exit - route.front - route.need),
                heat: stats::rate(takings.map(|takings| (takings.heat_spared, takings.all))),
                // Dividing by a number of takings near 0 would give only noise.
                rounds: stats::ratio(alone.iter().zip(&self.no_shortcuts).filter_map(saving))
                    .filter(|_| 4 * takers >= alone.len()),
            }
        };
        self.one_shortcut.iter().enumerate().map(shortcut).collect()
    }

    /// Those that the piles hold.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let options = &self.version.options;
        self.version.ruleset.piled(options).filter(|_| options.items).map(|(rule, _)| rule.id)
    }

    /// Times in a race.
    pub fn item_drawn(&self, item: Item) -> Option<Reading> {
        stats::rate(self.main.iter().map(|race| (drawn(race, item), 1)))
    }

    /// The share of those drawn that are used up before the race ends.
    pub fn item_used(&self, item: Item) -> Option<Reading> {
        let each = self.version.ruleset[item].collect.map_or(1, u32::from);
        let used = |race: &Record| each * race.used.iter().filter(|&&used| used == item).count() as u32;
        stats::share(self.main.iter().map(|race| (used(race), drawn(race, item))))
    }

    /// Of all the uses that were drawn, the share that are thrown at nobody.
    pub fn item_missed(&self, item: Item) -> Option<Reading> {
        let uses = u32::from(self.version.ruleset[item].uses);
        let missed = |race: &Record| race.missed.iter().filter(|&&missed| missed == item).count() as u32;
        stats::rate(self.main.iter().map(|race| (missed(race), uses * drawn(race, item))))
    }

    /// The worth of each item in each pile.
    pub fn all_worths(&self) -> Vec<(Item, ItemSet, Reading)> {
        let of_set = |set| self.item_worths(set).into_iter().map(move |(item, worth)| (item, set, worth));
        [ItemSet::A, ItemSet::B].into_iter().flat_map(of_set).collect()
    }

    /// The items of one pile, best first.
    pub fn item_worths(&self, set: ItemSet) -> Vec<(Item, Reading)> {
        let mut worths: Vec<_> =
            self.items().filter_map(|item| Some((item, item_worth(&self.main, set, item)?))).collect();
        worths.sort_by(|(_, a), (_, b)| b.value.total_cmp(&a.value));
        worths
    }

    /// What items add to a value of each race.
    pub fn effect_of_items(&self, value: impl Fn(&Record) -> Option<f64> + Copy) -> Option<Reading> {
        stats::difference(self.main.iter().map(value), self.no_items.iter().map(value))
    }

    /// By the Legends' bonus: the mean place of a `club` driver among them.
    pub fn places_among_legends(&self) -> Vec<Reading> {
        let place =
            |races: &Vec<Record>| stats::mean(races.iter().map(|race| race.cars[0].place as f64 + 1.0));
        self.legends.iter().filter_map(place).collect()
    }

    /// The bonus at which that place is the middle one, between whole bonuses. It stops at the least and the most.
    pub fn even_bonus(&self) -> Reading {
        let places = self.places_among_legends();
        let even = |place: fn(&Reading) -> f64| {
            crossing(&places.iter().map(place).collect::<Vec<_>>(), self.version.even_place())
        };
        Reading {
            value: even(|place| place.value),
            low: even(|place| place.high),
            high: even(|place| place.low),
        }
    }
}

fn drawn(race: &Record, item: Item) -> u32 {
    race.draws.iter().filter(|draw| draw.item == item).count() as u32
}

/// The index at which a rising curve first reaches `level`.
fn crossing(curve: &[f64], level: f64) -> f64 {
    match curve.iter().position(|&point| point >= level) {
        Some(0) => 0.0,
        Some(past) => past as f64 - (curve[past] - level) / (curve[past] - curve[past - 1]),
        None => curve.len() as f64 - 1.0,
    }
}

#[test]
fn a_crossing_lies_between_points_and_stops_at_the_ends() {
    assert_eq!([0.5, 2.5, 9.0].map(|level| crossing(&[1.0, 2.0, 4.0], level)), [0.0, 1.25, 2.0]);
}
