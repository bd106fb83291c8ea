//! How `club` rates a resting car.

use std::sync::Arc;

use heatkart_rules::{Action, Card, Game, Line, View};

use super::cards::{drafted, salvaged, top_speed};
use super::{MEAN_SPEED, SPACES_A_ROUND, Weights};
use crate::search::{self, Funnel, Judge, NUMBERED, Outlook, OwnCar, Path, Rest, Search, Slot};

/// More positions than most turns can reach.
const REMEMBERED: usize = 16;

pub(super) struct Formula<'a> {
    weights: &'a Weights,
    game: &'a Game,
    view: &'a View,
    finish: i32,
    discards: bool,
    /// What the deck is worth, in a decision that is about the deck.
    deck: Option<fn(&OwnCar) -> f32>,
    /// What one use of the item in the slot is worth, and whether it can pay for a shortcut.
    held: (f32, bool),
    /// Whether it has any way to pay for a shortcut.
    may_cut: bool,
    /// A search comes to the same few positions again and again.
    places: [Place; REMEMBERED],
}

/// What a position is worth, and what it asks of the next turn.
#[derive(Clone, Copy, Default)]
struct Place {
    at: i32,
    /// In each gear, as is the worth of a point of speed on a kept card.
    worth: [f32; 4],
    haste: [f32; 4],
    /// What is left of the worth of Heat and kit, which fades towards the finish.
    to_come: f32,
    has_corner_ahead: bool,
    is_entry: bool,
}

impl Judge for Formula<'_> {
    #[inline(always)]
    fn rate(&mut self, rest: &Rest) -> Outlook {
        Outlook { cost: self.worth(rest) * (-1.0 / SPACES_A_ROUND), ..Outlook::default() }
    }
}

impl<'a> Formula<'a> {
    pub fn new(weights: &'a Weights, game: &'a Game, view: &'a View) -> Self {
        let held = Slot::seen(game, view).rule(game);
        let held = held.map_or((0.0, false), |rule| (weights.item_worth(game, rule), rule.shortcut));
        let may_cut = held.1 || game.options().shortcuts && view.car().shortcuts > 0;
        let salvages = view.mine.turn.as_ref().is_some_and(|turn| turn.symbols.salvage > 0);
        let deck: Option<fn(&OwnCar) -> f32> =
            if view.public.round == 0 { Some(drafted) } else { salvages.then_some(salvaged) };
        let (finish, places) = (view.car().finish, [Place { at: i32::MIN, ..Place::default() }; _]);
        Self { weights, game, view, finish, discards: true, deck, held, may_cut, places }
    }

    pub fn without_discards(self) -> Self {
        Self { discards: false, ..self }
    }

    pub fn decide(&mut self, game: &Arc<Game>, legal: &[Action], finalists: usize) -> Path {
        let (view, funnel) = (self.view, Funnel { boosts: finalists, discards: 0 });
        let traffic = search::standing_traffic(game, view);
        search::choose(legal, || Search::new(game, view, self, [traffic]).weigh(legal, funnel))
    }

    /// The spaces and the corners between the start of the turn and `at`.
    fn passed(&self, at: i32) -> f32 {
        let (w, start) = (self.weights, search::turn_start(self.view));
        let lines = self.game.track().lines_after(start).take_while(|line| line.at <= at.min(self.finish));
        let corner =
            |line: Line| (w.corner - w.corner_limit * self.game.facts().limits[line.corner] as f32).max(0.0);
        (at - start) as f32 + lines.map(corner).sum::<f32>()
    }

    #[inline(never)]
    fn place(&self, at: i32) -> Place {
        let (w, track, finish) = (self.weights, self.game.track(), self.finish);
        // `pace` is the speed that the next turn wants: up to the corner, or round it.
        let (mut worth, mut pace) = (self.passed(at), 2.0 * SPACES_A_ROUND);
        let ahead = track.next_line(at.max(search::turn_start(self.view))).filter(|line| line.at <= finish);
        if let Some(line) = ahead {
            let (distance, limit) = ((line.at - at) as f32, self.game.facts().limits[line.corner] as f32);
            let poise = ((limit + 3.0 - distance) / 3.0).clamp(0.0, 1.0);
            let approach = (SPACES_A_ROUND + limit - distance).clamp(0.0, SPACES_A_ROUND);
            worth += w.poised * poise - w.approach * approach;
            pace = (distance - 1.0).max(limit + 1.0);
        }
        let to_come = ((finish - at) as f32 / (10.0 * w.fade.max(0.1))).min(1.0);
        let (gears, ideal) = ([1.0f32, 2.0, 3.0, 4.0], (pace / MEAN_SPEED).min(4.0));
        let worth =
            gears.map(|gear| worth + w.gear * gear.min(ideal) - w.overgeared * (gear - 1.0 - ideal).max(0.0));
        let haste = gears.map(|gear| {
            let haste = (pace / (gear + 1.0).min(4.0) - MEAN_SPEED).clamp(-1.0, 1.0);
            haste * if haste > 0.0 { w.fast_card } else { w.slow_card }
        });
        Place {
            at,
            worth,
            haste,
            to_come,
            has_corner_ahead: ahead.is_some(),
            is_entry: self.may_cut && track.route_from(at).is_some(),
        }
    }

    #[inline(always)]
    fn worth(&mut self, rest: &Rest) -> f32 {
        let (w, car, slot) = (self.weights, rest.car, rest.at as usize % REMEMBERED);
        if rest.at >= self.finish {
            return self.passed(rest.at) + 3.0 * SPACES_A_ROUND;
        }
        if self.places[slot].at != rest.at {
            self.places[slot] = self.place(rest.at);
        }
        let (place, gear) = (&self.places[slot], usize::from(car.gear - 1) % 4);
        let reserve = if place.has_corner_ahead { car.engine.min(2) } else { 0 };
        let kept = w.heat * f32::from(car.engine) + self.kit(car, place.is_entry);
        let worth = place.worth[gear] + w.reserve * f32::from(reserve) + kept * place.to_come;
        worth + self.hand(rest, place.haste[gear]) + self.deck.map_or(0.0, |worth| worth(car))
    }

    /// How well the kept cards suit a next turn in which each point of speed is worth `haste`.
    #[inline(always)]
    fn hand(&self, rest: &Rest, haste: f32) -> f32 {
        let (w, hand, sheds) = (self.weights, &rest.car.hand, rest.may_discard && self.discards);
        // In half points, by how much the slow cards fall short of the mean and the fast ones pass it.
        let count = |speed: usize| i32::from(hand.count(NUMBERED[speed]));
        let (slow, fast) = (-5 * count(0) - 3 * count(1) - count(2), count(3) + 3 * count(4) + 5 * count(5));
        let kept = if !sheds {
            slow + fast
        } else if haste > 0.0 {
            fast
        } else {
            slow
        };
        let mut worth = 0.5 * haste * kept as f32
            - w.heat_in_hand * f32::from(hand.count(Card::HEAT))
            - w.stress_in_hand * f32::from(hand.count(Card::STRESS));
        for card in hand.upgrades() {
            let fit = (top_speed(card.face()) - MEAN_SPEED) * haste + w.upgrade_in_hand;
            worth += if sheds { fit.max(0.0) } else { fit };
        }
        worth
    }

    #[inline(always)]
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
