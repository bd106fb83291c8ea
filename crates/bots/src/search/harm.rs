//! What it is worth to use an item on rivals.

use std::sync::Arc;

use heatkart_rules::{Action, Event, Game, ItemRule, ItemUse, Power, Seat, Sink, Status, View};
use rand::SeedableRng;
use rand::rngs::SmallRng;

/// What it is worth, in rounds, to take one speed or one item from a close rival, or to hinder every rival.
const SLOWING: f32 = 0.04;
const DISARMING: f32 = 0.06;
const HINDERING: f32 = 0.05;
/// The speed that a driver would as soon lose as pay a Heat, take a Stress, or drop to gear 1.
const HEAT: f32 = 2.0;
const STRESS: f32 = 1.0;
const GEAR: f32 = 2.0;

/// What an item does to a driver whom it hits, as an amount of speed.
pub(crate) fn force(game: &Game, rule: &ItemRule) -> f32 {
    let gear = if rule.aim.is_some() && game.options().hit_drops_gear { GEAR } else { 0.0 };
    f32::from(rule.hit) + HEAT * f32::from(rule.hit_heat) + STRESS * f32::from(rule.hit_stress) + gear
}

/// Cars stop most often just before a corner.
pub(super) fn banana_merit(game: &Game, space: u16) -> f32 {
    let at = i32::from(space);
    game.track().next_line(at).map_or(0.0, |line| HINDERING / (line.at - at) as f32)
}

/// Adds up what one use of an item does to others.
pub(crate) struct Harm<'a> {
    game: &'a Game,
    view: &'a View,
    /// In rounds.
    pub merit: f32,
    pub stole: bool,
    pub disarmed: bool,
}

impl<'a> Harm<'a> {
    /// Uses the item for real in a rehearsal, so that the engine says whom it finds.
    pub fn of(game: &'a Arc<Game>, view: &'a View, rule: &ItemRule, usage: ItemUse) -> Self {
        let mut harm = Self { game, view, merit: 0.0, stole: false, disarmed: false };
        if usage.is_block() || rule.aim.is_none() && rule.powers.is_empty() {
            return harm;
        }
        if let Some(mut race) = view.rehearsal(game) {
            let any_luck = &mut SmallRng::seed_from_u64(0);
            _ = race.apply(view.mine.seat, Action::Use { item: usage }, any_luck, &mut harm);
        }
        // A rehearsal shows neither: its rivals have no cards to ink, and never move.
        let hindrances = [Power::Ink, Power::Banana].into_iter().filter(|&power| rule.has(power)).count();
        let drivers =
            view.public.cars.iter().filter(|car| car.legend.is_none() && car.status == Status::Racing);
        if drivers.count() > 1 {
            harm.merit += HINDERING * hindrances as f32;
        }
        harm
    }

    /// Cars ahead and close behind matter most, and one that is already a target can be hit only once.
    fn weight(&self, target: Seat) -> f32 {
        let (own, car) = (self.view.car(), &self.view.public.cars[target]);
        if target == self.view.mine.seat {
            return -2.0;
        }
        let rivalry = (1.0 - 0.05 * (own.at - 1 - car.at) as f32).clamp(0.5, 1.0);
        // Of equals the better placed, or the first seat would be picked on.
        let rivalry = rivalry - 0.002 * f32::from(car.place);
        rivalry * if car.incoming.is_empty() { 1.0 } else { 0.2 }
    }
}

impl Sink for Harm<'_> {
    fn event(&mut self, event: Event) {
        self.merit += match event {
            Event::Aimed { item, target: Some(target), .. } => {
                let (rule, is_legend) =
                    (&self.game.ruleset()[item], self.view.public.cars[target].legend.is_some());
                SLOWING
                    * self.weight(target)
                    * if is_legend { rule.hit.into() } else { force(self.game, rule) }
            }
            Event::ItemLost { .. } => {
                self.disarmed = true;
                DISARMING
            }
            Event::Stolen { from: Some(victim), .. } => {
                self.stole = true;
                DISARMING * self.weight(victim)
            }
            _ => 0.0,
        };
    }
}
