//! What a plan leads to with the choices that come on its turn: an item, another speed, a shortcut.

use super::outcome::Course;
use super::{Alternative, Outcome, Previewer};
use crate::garage::Sums;
use crate::{Action, ItemUse, Plan};

impl Previewer<'_> {
    /// Those that use the item, take the shortcut, or end otherwise than the `plain` plan.
    pub(super) fn alternatives(&self, plan: Plan, plain: &[Outcome]) -> Vec<Alternative> {
        let path = [Action::Plan { cards: plan }];
        let car = &self.race.state.cars[self.seat];
        let speeds = Sums::of_speeds(&[&plan[..], car.kit.ink.as_slice()].concat());
        let game = &self.race.game;
        let has_token =
            game.options().shortcuts && car.kit.shortcuts > 0 && game.track().route_from(car.at).is_some();

        let mut found = Vec::new();
        for item in [None].into_iter().chain(self.uses_after(&path).into_iter().map(Some)) {
            for speed in speeds.iter() {
                for shortcut in [false, true].into_iter().filter(|&shortcut| has_token || !shortcut) {
                    let chosen_speed = (speed > speeds.lowest()).then_some(speed);
                    if item.is_none() && chosen_speed.is_none() && !shortcut {
                        continue;
                    }
                    let drive =
                        (chosen_speed.is_some() || shortcut).then_some(Action::Drive { speed, shortcut });
                    let wishes: Vec<_> =
                        drive.into_iter().chain(item.map(|item| Action::Use { item })).collect();
                    let outcomes = self.outcomes(Course { path: &path, wishes: &wishes, cool: true });
                    let is_use = drive.is_none() && item.is_some_and(|usage| !usage.is_block());
                    let cuts_corner = shortcut && outcomes.iter().any(|outcome| outcome.shortcut);
                    if is_use || cuts_corner || outcomes != plain {
                        found.push(Alternative { item, speed: chosen_speed, shortcut, outcomes });
                    }
                }
            }
        }
        found
    }

    /// The ways to use the held item after `path`, on one target: whom it picks makes no difference to this car.
    fn uses_after(&self, path: &[Action]) -> Vec<ItemUse> {
        if !self.race.state.cars[self.seat].kit.slot_is_full(&self.race.game) {
            return Vec::new();
        }
        let usage = |action| if let Action::Use { item } = action { Some(item) } else { None };
        let mut uses: Vec<_> =
            self.race_after(path).actions(self.seat).into_iter().filter_map(usage).collect();
        let first = uses.iter().find(|usage| !usage.is_block()).map(|usage| usage.target);
        uses.retain(|usage| usage.is_block() || Some(usage.target) == first);
        uses
    }
}
