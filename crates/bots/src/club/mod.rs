//! `club` and `rookie`: one turn of search, judged by a short formula.

mod cards;
mod items;

use std::sync::{Arc, LazyLock};

use heatkart_rules::{Action, Card, Game, Step, View};
use serde::{Deserialize, Serialize};

pub(crate) use cards::top_speed;
use cards::{drafted, salvaged};

use crate::search::{self, Choice, Funnel, Judge, NUMBERED, Outlook, OwnCar, Rest, Search, Slot};

/// The plans that are also tried with a boost.
const FINALISTS: usize = 3;
/// Every weight is in spaces, and a round is worth about this many.
pub(crate) const SPACES_A_ROUND: f32 = 12.0;
/// The mean value of a Speed card.
const MEAN_SPEED: f32 = 2.5;
/// How many times too dear a rookie holds Heat, and how much the engine must hold before a rookie boosts.
const HOARDING: f32 = 1.6;
const PLENTY_OF_HEAT: u16 = 3;
/// More positions than most turns can reach.
const REMEMBERED: usize = 16;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// What `club` thinks things are worth, in spaces. `heatkart train club` tunes them.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Weights {
            $($(#[$doc])* $name: f32,)*
        }

        impl Weights {
            /// Each weight, for a tuner that need not know what it means.
            pub fn each_mut(&mut self) -> impl Iterator<Item = &mut f32> {
                [$(&mut self.$name),*].into_iter()
            }
        }
    };
}

weights! {
    /// A corner that is behind the car, and what each point of its limit takes off that.
    corner,
    corner_limit,
    /// Standing near enough to cross the next line within its limit.
    poised,
    /// Taken off each of the spaces before a corner that a car must slow down for anyway.
    approach,
    /// A Heat card in the engine, and more for the first two.
    heat,
    reserve,
    /// The distance from the finish at which Heat starts to lose its worth, in tens of spaces.
    fade,
    heat_in_hand,
    stress_in_hand,
    /// Each gear, with a straight ahead; and each gear too many for the corner ahead.
    gear,
    overgeared,
    /// Each point of speed on a kept card, before a straight and before a corner.
    fast_card,
    slow_card,
    /// Holding an item for use on rivals, and one that speeds the car up.
    item,
    speed_item,
    shortcut_token,
    /// Standing where a shortcut can be taken.
    entry,
    upgrade_in_hand,
}

pub(crate) static CLUB: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/club.json")).expect("the weights are sound")
});

impl Default for Weights {
    /// The committed weights.
    fn default() -> Self {
        *CLUB
    }
}

impl Weights {
    /// What `club` would do with these weights.
    pub fn choose(&self, game: &Arc<Game>, view: &View, legal: &[Action]) -> Action {
        Formula::new(self, game, view).choose(game, legal, FINALISTS)
    }

    /// The `count` plans that look best, and the best of each gear.
    pub(crate) fn shortlist(
        &self,
        game: &Arc<Game>,
        view: &View,
        plans: &[Action],
        count: usize,
    ) -> Vec<Action> {
        let mut choices = Formula::new(self, game, view).weigh(game, plans, 0);
        choices.sort_by(|a, b| a.outlook.cost.total_cmp(&b.outlook.cost));
        let mut listed = [false; 5];
        let ranked = choices.iter().map(|choice| choice.path[0]).enumerate();
        let kept = ranked.filter(|&(rank, action)| {
            let gear = if let Action::Plan { cards } = action { cards.len() } else { 0 };
            !std::mem::replace(&mut listed[gear], true) || rank < count
        });
        kept.map(|(_, action)| action).collect()
    }
}

/// A beginner hoards Heat, plans without boosts in mind, and never discards.
pub(crate) fn choose_as_rookie(game: &Arc<Game>, view: &View, legal: &[Action]) -> Action {
    if view.mine.step == Some(Step::Discard) {
        return Action::Pass;
    }
    let dares = |action: &Action| *action != Action::Boost || view.car().engine >= PLENTY_OF_HEAT;
    let legal: &Vec<_> = &legal.iter().copied().filter(dares).collect();
    let weights = &Weights { heat: CLUB.heat * HOARDING, ..*CLUB };
    Formula { discards: false, ..Formula::new(weights, game, view) }.choose(game, legal, 0)
}

/// `club`'s judge.
pub(crate) struct Formula<'a> {
    weights: &'a Weights,
    game: &'a Game,
    view: &'a View,
    discards: bool,
    /// What one use of the item in the slot is worth, and whether it can pay for a shortcut.
    held: (f32, bool),
    /// A search comes to the same few positions again and again.
    places: [Option<Place>; REMEMBERED],
}

/// What a position is worth, and what it asks of the next turn.
#[derive(Clone, Copy)]
struct Place {
    at: i32,
    worth: f32,
    /// The speed that the next turn wants: up to the corner, or round it.
    pace: f32,
    /// What is left of the worth of Heat and kit, which fades towards the finish.
    to_come: f32,
    has_corner_ahead: bool,
    is_entry: bool,
}

impl Judge for Formula<'_> {
    #[inline]
    fn rate(&mut self, rest: &Rest) -> Outlook {
        Outlook { cost: -self.worth(rest) / SPACES_A_ROUND, ..Outlook::default() }
    }
}

impl<'a> Formula<'a> {
    pub fn new(weights: &'a Weights, game: &'a Game, view: &'a View) -> Self {
        let held = Slot::seen(game, view).rule(game);
        let held = held.map_or((0.0, false), |rule| (weights.item_worth(game, rule), rule.shortcut));
        Self { weights, game, view, discards: true, held, places: [None; _] }
    }

    fn choose(mut self, game: &Arc<Game>, legal: &[Action], finalists: usize) -> Action {
        search::choose(legal, || self.weigh(game, legal, finalists))
    }

    fn weigh(&mut self, game: &Arc<Game>, legal: &[Action], finalists: usize) -> Vec<Choice> {
        let (view, traffic) = (self.view, search::standing_traffic(game, self.view));
        Search::new(game, view, self, [traffic]).weigh(legal, Funnel { boosts: finalists, discards: 0 })
    }

    fn place(&self, at: i32) -> Place {
        let (w, track) = (self.weights, self.game.track());
        let (start, finish) = (search::turn_start(self.view), self.view.car().finish);
        let (mut worth, mut pace, mut has_corner_ahead) = ((at - start) as f32, 2.0 * SPACES_A_ROUND, false);
        for line in track.lines_after(start).take_while(|line| line.at <= finish) {
            let (distance, limit) = ((line.at - at) as f32, self.game.facts().limits[line.corner] as f32);
            if line.at > at {
                let poise = ((limit + 3.0 - distance) / 3.0).clamp(0.0, 1.0);
                let approach = (SPACES_A_ROUND + limit - distance).clamp(0.0, SPACES_A_ROUND);
                worth += w.poised * poise - w.approach * approach;
                (pace, has_corner_ahead) = ((distance - 1.0).max(limit + 1.0), true);
                break;
            }
            worth += (w.corner - w.corner_limit * limit).max(0.0);
        }
        let to_come = ((finish - at) as f32 / (10.0 * w.fade.max(0.1))).min(1.0);
        Place { at, worth, pace, to_come, has_corner_ahead, is_entry: track.route_from(at).is_some() }
    }

    fn worth(&mut self, rest: &Rest) -> f32 {
        let slot = rest.at as usize % REMEMBERED;
        let known = self.places[slot].filter(|place| place.at == rest.at);
        let place = known.unwrap_or_else(|| self.place(rest.at));
        self.places[slot] = Some(place);
        let (w, car, Place { mut worth, pace, to_come, .. }) = (self.weights, rest.car, place);
        if rest.at >= self.view.car().finish {
            return worth + 3.0 * SPACES_A_ROUND;
        }

        let (gear, ideal_gear) = (f32::from(car.gear), (pace / MEAN_SPEED).min(4.0));
        worth += w.gear * gear.min(ideal_gear) - w.overgeared * (gear - 1.0 - ideal_gear).max(0.0);
        let engine = f32::from(car.engine);
        let reserve = if place.has_corner_ahead { engine.min(2.0) } else { 0.0 };
        worth += w.heat * engine * to_come + w.reserve * reserve;
        worth += self.hand(rest, pace / (gear + 1.0).min(4.0)) + self.kit(car, place.is_entry) * to_come;
        if self.view.mine.turn.as_ref().is_some_and(|turn| turn.symbols.salvage > 0) {
            worth += salvaged(car);
        }
        if self.view.public.round == 0 { worth + drafted(car) } else { worth }
    }

    /// How well the kept cards suit a next turn that wants `pace` from each.
    fn hand(&self, rest: &Rest, pace: f32) -> f32 {
        let (w, hand) = (self.weights, &rest.car.hand);
        let haste = (pace - MEAN_SPEED).clamp(-1.0, 1.0);
        let per_point = haste * if haste > 0.0 { w.fast_card } else { w.slow_card };
        let floor = if rest.may_discard && self.discards { 0.0 } else { f32::MIN };
        let fit = |speed: f32| (speed - MEAN_SPEED) * per_point;
        let plain: f32 = NUMBERED
            .iter()
            .map(|&card| f32::from(hand.count(card)) * fit(card.speed().into()).max(floor))
            .sum();
        let upgrades: f32 = hand
            .upgrades()
            .iter()
            .map(|&card| (fit(top_speed(card.face())) + w.upgrade_in_hand).max(floor))
            .sum();
        plain + upgrades
            - w.heat_in_hand * f32::from(hand.count(Card::HEAT))
            - w.stress_in_hand * f32::from(hand.count(Card::STRESS))
    }

    fn kit(&self, car: &OwnCar, is_entry: bool) -> f32 {
        let w = self.weights;
        let tokens = if self.game.options().shortcuts { car.shortcuts } else { 0 };
        let (item, opens_shortcut) = match car.slot {
            Slot::Empty => (0.0, false),
            Slot::Unseen => (w.speed_item, false),
            Slot::Held { uses, .. } => (self.held.0 * f32::from(uses), self.held.1),
        };
        let at_entry = (tokens > 0 || opens_shortcut) && is_entry;
        item + w.shortcut_token * f32::from(tokens) + if at_entry { w.entry } else { 0.0 }
    }
}
