//! Using items: what they do for the car, and to its rivals.

use heatkart_rules::{Action, Card, Event, Item, ItemUse, Seat, Shield, Sink, View};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{Cards, Judge, Search, Slot, Spread, TrialTurn};

/// What it is worth, in rounds, to take one speed or one item from a close rival, or to hinder every rival.
const SLOWING: f32 = 0.04;
const DISARMING: f32 = 0.06;
const HINDERING: f32 = 0.05;

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// Looking ahead, only uses that change the car's own move are tried.
    pub(super) fn item_step(&mut self, turn: &TrialTurn<N>) -> Spread<N> {
        let Slot::Held(item) = turn.car.slot else { return self.keep_item(*turn) };
        let incoming = self.view.car().incoming.first();
        if item.info().shield == Some(Shield::Cracked)
            && incoming.is_some_and(|&first| first != Item::Lightning)
        {
            return self.use_item(*turn, ItemUse::Block);
        }
        let mut best = self.keep_item(*turn);
        let on_entry = self.game.track().route_from(self.start).is_some();
        let has_room = |line: i32| line <= self.finish && self.start < line - 1;
        let has_ride = self.game.track().next_line(self.start).is_some_and(|line| has_room(line.at));
        let star = |bonus, shortcut| ItemUse::Star { bonus, shortcut, take_hit: false };
        let uses = [
            (true, ItemUse::Mushroom { shortcut: false }),
            (on_entry, ItemUse::Mushroom { shortcut: true }),
            (incoming.is_some(), star(0, false)),
            (true, star(2, false)),
            (on_entry, star(0, true)),
            (true, ItemUse::Coins),
            (has_ride, ItemUse::BulletBill),
        ];
        for (_, usage) in uses.into_iter().filter(|&(possible, usage)| possible && usage.item() == Some(item))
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
        self.view.car().incoming.get(averted).map(|item| item.info().hit.into())
    }

    pub(super) fn use_item(&mut self, mut turn: TrialTurn<N>, usage: ItemUse) -> Spread<N> {
        turn.car.slot = Slot::Empty;
        let blockable = self.view.car().incoming.first() != Some(&Item::Lightning);
        turn.hit = match usage {
            ItemUse::Block | ItemUse::Horn { .. } => self.hit_after(blockable.into()),
            ItemUse::Star { take_hit: false, .. } | ItemUse::Lightning => None,
            _ => self.hit_after(0),
        };
        match usage {
            ItemUse::Mushroom { shortcut: true } | ItemUse::Star { shortcut: true, .. } => {
                self.declare_shortcut(&mut turn, false)
            }
            ItemUse::Mushroom { .. } => turn.bonus = Item::Mushroom.info().bonus.into(),
            ItemUse::Coins => (turn.bonus, turn.car.coins) = (Item::Coin.info().bonus.into(), 0),
            ItemUse::Star { bonus, .. } => turn.bonus = bonus.into(),
            ItemUse::BulletBill => return self.keep_step(turn),
            _ => {}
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
        let mut harm = Harm { view: self.view, merit: 0.0, stole: false };
        if let Some(mut race) = self.view.rehearsal(self.game) {
            let any_luck = &mut SmallRng::seed_from_u64(0);
            _ = race.apply(self.view.mine.seat, Action::Use { item: usage }, any_luck, &mut harm);
        }
        let hinders = matches!(usage, ItemUse::Ink | ItemUse::Banana) && self.view.public.order.len() > 1;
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
                SLOWING * f32::from(item.info().hit) * self.weight(target)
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
