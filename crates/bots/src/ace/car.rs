//! The car and its kit, as the network sees them.

use heatkart_rules::{Card, Game, Numbers};

use super::course::Ahead;
use super::detours::Savings;
use super::inputs::{self as group, Inputs};
use super::traits;
use crate::search::{NUMBERED, OwnCar, PLAIN, Rest, Slot};

impl Inputs {
    /// Gear, engine and kit, and how they and the hand suit the road `ahead`.
    pub fn car(&mut self, game: &Game, rest: &Rest, ahead: &Ahead) {
        let OwnCar { gear, engine, hand, .. } = rest.car;
        let (gear, engine) = (i32::from(*gear), i32::from(*engine));
        self.put(group::MAY_DISCARD, 0, 0, rest.may_discard.into());
        self.put(group::GEAR_ENGINE, gear - 1, engine, 1.0);
        self.put(group::ENGINE, 0, 0, 0.3 * engine.min(12) as f32);
        self.put(group::GEAR_GAP, gear - 1, ahead.gap - 1, 1.0);
        self.put(group::GEAR_HEAT, gear - 1, hand.count(Card::HEAT), 1.0);
        self.put(group::ENGINE_CORNERS, ahead.corners, engine, 1.0);
        self.put(group::GEAR_WATER, 0, gear - 1, ahead.is_flooded.into());
        if game.numbers().cooldown != Numbers::COOLDOWN {
            let cools = |cooldown: [u8; 4], gear: i32| {
                f32::from(cooldown[gear.max(1) as usize - 1].min(hand.count(Card::HEAT)))
            };
            let more = |gear| 0.5 * (cools(game.numbers().cooldown, gear) - cools(Numbers::COOLDOWN, gear));
            self.row(group::COOLING, 0, [gear, gear - 1, gear - 2].map(more));
        }

        let is_near = ahead.gap <= ahead.limit + 4;
        if is_near {
            self.put(group::GEAR_LIMIT, gear - 1, ahead.limit - 1, 1.0);
            self.put(group::ENGINE_LIMIT, engine, ahead.limit - 1, 1.0);
        }
        for (kind, &card) in (0..).zip(&PLAIN[..=Card::STRESS.index()]) {
            let count = 0.5 * f32::from(hand.count(card).min(4));
            if is_near {
                self.put(group::CARD_LIMIT, kind, ahead.limit - 1, count);
            }
            self.put(group::CARD_GAP, kind, ahead.gap - 1, count);
        }

        let slowest = NUMBERED.iter().position(|&card| hand.count(card) > 0).unwrap_or(NUMBERED.len());
        self.put(
            group::SLOWEST_LIMIT,
            slowest as i32,
            if ahead.gap <= ahead.limit + 2 { ahead.limit } else { 0 },
            1.0,
        );
        // The fastest cards for one gear up, with middling ones for those yet to be drawn.
        let (mut wanted, mut reach) = ((gear + 1).min(4), 0);
        for &card in NUMBERED[2..].iter().rev() {
            let count = wanted.min(hand.count(card).into());
            (wanted, reach) = (wanted - count, reach + count * i32::from(card.speed()));
        }
        reach += 5 * wanted / 2;
        self.pick(group::REACH, reach - ahead.gap + 10);
        if ahead.finish <= reach + 10 {
            self.pick(group::SPRINT, reach - ahead.finish + 10);
        }
        self.kit(game, rest.car, ahead);
    }

    fn kit(&mut self, game: &Game, car: &OwnCar, ahead: &Ahead) {
        if let Some(rule) = game.ruleset().collected().filter(|_| car.coins > 0) {
            let share = f32::from(car.coins) / f32::from(rule.collect.unwrap_or(1));
            self.row(
                group::COINS,
                0,
                [share, 0.3 * share * f32::from(rule.bonus + rule.cooldown + rule.limit)],
            );
        }
        // A weapon can be thrown at any time, so it costs nothing to keep while the next box is far off.
        let is_in_the_way =
            |&gap: &i32| gap < group::TO_BOX_WHEN_FULL.columns || !traits::is_only_a_weapon(game, car.slot);
        if let Some(gap) = ahead.item_box.filter(|_| car.slot != Slot::Empty).filter(is_in_the_way) {
            self.pick(group::TO_BOX_WHEN_FULL, gap - 1);
        }
        self.passes(game, car, &ahead.savings);
        if let Some(ink) = car.ink {
            self.pick(group::INK, i32::from(ink.speed()) - 1);
        }
    }

    /// The tokens and the item that can pay for shortcuts.
    fn passes(&mut self, game: &Game, car: &OwnCar, savings: &Savings) {
        let tokens = if game.options().shortcuts { usize::from(car.shortcuts) } else { 0 };
        let by_item = car.slot.rule(game).is_some_and(|rule| rule.shortcut);
        let Some(distance) = savings.distance.filter(|_| tokens > 0 || by_item) else { return };
        let nth_best = |index: usize| savings.best.get(index).copied().unwrap_or(0.0);
        let usable = savings.best.iter().take(tokens).filter(|&&saves| saves > 0.0).count();
        if usable > 0 {
            self.pick(group::TOKENS, usable as i32 - 1);
        }
        let by_tokens: f32 = savings.best.iter().take(tokens).sum();
        let last = nth_best(tokens + usize::from(by_item) - 1);
        self.row(group::SAVINGS, 0, [0.6 * by_tokens, if by_item { nth_best(tokens) } else { 0.0 }, last]);
        let edge = (savings.next - nth_best(tokens + usize::from(by_item))).max(0.0);
        for (row, saves) in (0..).zip([savings.next, edge]) {
            self.put(group::SHORTCUT_AHEAD, row, distance, saves.min(1.5));
            self.put(group::ON_ENTRY, row, car.gear - 1, f32::from(savings.is_on_entry) * saves.min(1.5));
        }
    }
}
