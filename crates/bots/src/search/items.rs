//! Using items: what they do for the car, and to its rivals.

use heatkart_rules::{Action, Card, Event, Game, ItemRule, ItemUse, Power, Seat, Shield, Sink, View};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{Cards, Judge, Search, Slot, Spread, TrialTurn};

/// What it is worth, in rounds, to take one speed or one item from a close rival, or to hinder every rival.
const SLOWING: f32 = 0.04;
const DISARMING: f32 = 0.06;
const HINDERING: f32 = 0.05;

impl<'a, J: Judge, const N: usize> Search<'a, J, N> {
    fn rule_of(&self, usage: ItemUse) -> Option<&'a ItemRule> {
        self.game.ruleset().items().iter().find(|rule| rule.spend() == usage.spend)
    }

    fn is_blockable(&self) -> bool {
        self.view.car().incoming.first().is_some_and(|&first| !self.game.ruleset()[first].pierces)
    }

    /// Looking ahead, only uses that change the car's own move are tried.
    pub(super) fn item_step(&mut self, turn: &TrialTurn<N>) -> Spread<N> {
        let Slot::Held(index) = turn.car.slot else { return self.keep_item(*turn) };
        let rule = &self.game.ruleset().items()[usize::from(index)];
        if rule.shield == Some(Shield::Cracked) && self.is_blockable() {
            return self.use_item(*turn, ItemUse::block());
        }
        let mut best = self.keep_item(*turn);
        let on_entry = self.game.track().route_from(self.start).is_some();
        let has_room = |line: i32| line <= self.finish && self.start < line - 1;
        let has_ride = self.game.track().next_line(self.start).is_some_and(|line| has_room(line.at));
        let rides = rule.has(Power::Bullet);
        let is_useful = if rides { has_ride } else { rule.bonus > 0 || rule.shortcut };
        for usage in rule
            .ways(None)
            .filter(|usage| is_useful && !usage.take_hit.get() && (on_entry || !usage.shortcut.get()))
        {
            best.improve(&self.use_item(*turn, usage));
        }
        best
    }

    pub(super) fn keep_item(&mut self, mut turn: TrialTurn<N>) -> Spread<N> {
        turn.hit = self.hit_after(0);
        self.resolve_cards(turn)
    }

    /// The speed that the queue takes once its first `averted` items are gone.
    fn hit_after(&self, averted: usize) -> Option<i32> {
        self.view.car().incoming.get(averted).map(|&item| self.game.ruleset()[item].hit.into())
    }

    pub(super) fn use_item(&mut self, mut turn: TrialTurn<N>, usage: ItemUse) -> Spread<N> {
        turn.car.slot = Slot::Empty;
        let Some(rule) = self.rule_of(usage) else {
            turn.hit = self.hit_after(1);
            return self.resolve_cards(turn);
        };
        let is_spared = rule.has(Power::Storm) || rule.shield == Some(Shield::Star) && !usage.take_hit.get();
        turn.hit =
            self.hit_after((rule.has(Power::Parry) && self.is_blockable()).into()).filter(|_| !is_spared);
        turn.bonus = rule.bonus_for(usage).into();
        if rule.collect.is_some() {
            turn.car.coins = 0;
        }
        if usage.shortcut.get() {
            self.declare_shortcut(&mut turn, false);
        }
        if rule.has(Power::Bullet) {
            return self.keep_step(turn);
        }
        self.resolve_cards(turn)
    }

    /// On a Bullet Bill all but Stress is kept, since it can still be discarded later.
    pub(super) fn keep_step(&mut self, mut turn: TrialTurn<N>) -> Spread<N> {
        let car = &mut turn.car;
        car.discard.add(Card::STRESS, car.played.take(Card::STRESS, u8::MAX));
        car.hand.absorb(&mut car.played);
        self.ride_bullet(turn)
    }

    pub(super) fn ride_bullet(&mut self, mut turn: TrialTurn<N>) -> Spread<N> {
        turn.on_bullet = true;
        turn.car.discard.absorb(&mut std::mem::replace(&mut turn.car.played, Cards::EMPTY));
        if let Some(line) = self.game.track().next_line(self.start) {
            turn.head_for(&self.traffic, |_| line.at - 1);
        }
        self.react(turn)
    }

    /// Uses the item for real in a rehearsal, so that the engine says whom it finds.
    pub(super) fn attack(&mut self, mut turn: TrialTurn<N>, usage: ItemUse) -> Spread<N> {
        let mut harm = Harm { game: self.game, view: self.view, merit: 0.0, stole: false };
        if let Some(mut race) = self.view.rehearsal(self.game) {
            let any_luck = &mut SmallRng::seed_from_u64(0);
            _ = race.apply(self.view.mine.seat, Action::Use { item: usage }, any_luck, &mut harm);
        }
        let hinders = self.rule_of(usage).is_some_and(|rule| rule.has(Power::Ink) || rule.has(Power::Banana))
            && self.view.public.order.len() > 1;
        turn.merit += harm.merit + if hinders { HINDERING } else { 0.0 };
        if harm.stole {
            turn.car.slot = Slot::Unseen;
            return self.keep_item(turn);
        }
        self.use_item(turn, usage)
    }

    /// Cars stop most often just before a corner.
    pub(super) fn banana_merit(&self, space: u16) -> f32 {
        let at = i32::from(space);
        self.game.track().next_line(at).map_or(0.0, |line| HINDERING / (line.at - at) as f32)
    }
}

/// Adds up what an item does to others.
struct Harm<'a> {
    game: &'a Game,
    view: &'a View,
    merit: f32,
    stole: bool,
}

impl Harm<'_> {
    /// Cars ahead matter most, and one that is already a target can be hit only once.
    fn weight(&self, target: Seat) -> f32 {
        let (own, car) = (self.view.car(), &self.view.public.cars[target]);
        if target == self.view.mine.seat {
            return -2.0;
        }
        let rivalry = if car.at >= own.at - 1 { 1.0 } else { 0.4 };
        rivalry * if car.incoming.is_empty() { 1.0 } else { 0.2 }
    }
}

impl Sink for Harm<'_> {
    fn event(&mut self, event: Event) {
        self.merit += match event {
            Event::Aimed { item, target: Some(target), .. } => {
                SLOWING * f32::from(self.game.ruleset()[item].hit) * self.weight(target)
            }
            Event::ItemLost { .. } => DISARMING,
            Event::Stolen { from: Some(victim), .. } => {
                self.stole = true;
                DISARMING * self.weight(victim)
            }
            _ => 0.0,
        };
    }
}
