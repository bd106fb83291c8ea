//! The one decision about the held item, as the cards are revealed.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Action, Draw, Event, Game, Item, ItemUse, Refusal, Seat, Seats, Secret, State, Token};

impl State {
    pub(crate) fn item_candidates(&self, actions: &mut Vec<Action>) {
        let Some(item) = self.car().kit.usable() else { return };
        let targets = Seat::all(self.cars.len()).map(Some).chain([None]);
        let mut offer = |item| actions.push(Action::Use { item });
        offer(ItemUse::Block);
        match item {
            Item::GreenShell => offer(ItemUse::GreenShell),
            Item::RedShell => offer(ItemUse::RedShell),
            Item::BlueShell => offer(ItemUse::BlueShell),
            Item::Mushroom => {
                [false, true].into_iter().for_each(|shortcut| offer(ItemUse::Mushroom { shortcut }))
            }
            Item::Star => {
                for take_hit in [false, true] {
                    (0..=item.info().bonus)
                        .for_each(|bonus| offer(ItemUse::Star { bonus, shortcut: false, take_hit }));
                    offer(ItemUse::Star { bonus: 0, shortcut: true, take_hit });
                }
            }
            Item::Horn => targets.for_each(|target| offer(ItemUse::Horn { target })),
            Item::Banana => offer(ItemUse::Banana),
            Item::Ghost => targets.for_each(|target| offer(ItemUse::Ghost { target })),
            Item::Lightning => offer(ItemUse::Lightning),
            Item::Ink => offer(ItemUse::Ink),
            Item::BulletBill => offer(ItemUse::BulletBill),
            Item::Coin => offer(ItemUse::Coins),
        }
    }

    pub(crate) fn check_item(&self, game: &Game, usage: ItemUse) -> Check {
        let kit = &self.car().kit;
        require(usage == ItemUse::Block || usage.item() == kit.usable(), Refusal::NotHeld)?;
        match usage {
            ItemUse::Block => self.check_block(),
            ItemUse::Mushroom { shortcut: true } => self.route(game).map(drop),
            ItemUse::Star { bonus, shortcut, take_hit } => {
                require(bonus <= if shortcut { 0 } else { Item::Star.info().bonus }, Refusal::NoSuchBonus)?;
                require(!take_hit || !kit.incoming.is_empty(), Refusal::NothingIncoming)?;
                if shortcut { self.route(game).map(drop) } else { Ok(()) }
            }
            ItemUse::Horn { target } => check_target(target, self.within_earshot(game)),
            ItemUse::Ghost { target } if game.options().ghost_random => {
                check_target(target, Seats::default())
            }
            ItemUse::Ghost { target } => check_target(target, self.item_holders()),
            ItemUse::BulletBill => self.bullet_line(game).map(drop),
            _ => Ok(()),
        }
    }

    /// The turn goes on with no item used.
    #[inline]
    pub(crate) fn keep_item(&mut self, cx: &mut Context) {
        self.take_hit(cx);
        self.resolve_cards(cx);
    }

    pub(crate) fn use_item(&mut self, cx: &mut Context, usage: ItemUse) {
        let token = self.spend_slot(cx);
        let game = cx.game;
        // The user's own queue is settled first, so an item that finds its user lands next turn.
        match usage {
            ItemUse::Block | ItemUse::Horn { .. } => self.block(cx, token.item),
            ItemUse::Star { take_hit: false, .. } => self.clear_queue(cx, self.turn.seat, Some(Item::Star)),
            ItemUse::Lightning => self.strike_lightning(cx),
            _ => {}
        }
        self.take_hit(cx);
        match usage {
            ItemUse::GreenShell => self.aim(cx, token, self.next_in_sector(game)),
            ItemUse::RedShell => self.aim(cx, token, self.next_in_race(game)),
            ItemUse::BlueShell | ItemUse::Lightning => self.aim(cx, token, self.leader(game)),
            ItemUse::Horn { target } => self.aim(cx, token, target),
            ItemUse::Banana => self.turn.kart.banana = Some(token),
            _ => self.items.put_back(token),
        }
        match usage {
            ItemUse::Mushroom { shortcut: true } | ItemUse::Star { shortcut: true, .. } => {
                self.declare_shortcut(cx, false)
            }
            ItemUse::Mushroom { .. } | ItemUse::Coins => self.turn.kart.bonus = token.item.info().bonus,
            ItemUse::Star { bonus, .. } => self.turn.kart.bonus = bonus,
            ItemUse::Ghost { target } => self.haunt(cx, target),
            ItemUse::Ink => self.squirt_ink(cx),
            ItemUse::BulletBill => return self.board_bullet(cx),
            _ => {}
        }
        self.resolve_cards(cx);
    }

    /// Empties the slot and shows what was in it. Of three coins, two go straight back.
    pub(super) fn spend_slot(&mut self, cx: &mut Context) -> Token {
        let seat = self.turn.seat;
        let kit = &mut self.cars[seat].kit;
        let token = kit.item.take().unwrap_or_else(|| {
            kit.coins.drain(1..).for_each(|coin| self.items.put_back(coin));
            kit.coins.remove(0)
        });
        self.turn.kart.used = Some(token.item);
        cx.tell(Event::ItemUsed { seat, item: token.item });
        token
    }

    fn item_holders(&self) -> Seats {
        self.others()
            .filter(|(_, car)| car.is_racing() && car.kit.item.is_some())
            .map(|(seat, _)| seat)
            .collect()
    }

    fn haunt(&mut self, cx: &mut Context, chosen: Option<Seat>) {
        let seat = self.turn.seat;
        let holders: crate::state::Order = self.item_holders().collect();
        let from = chosen.or_else(|| (!holders.is_empty()).then(|| cx.chance.victim(seat, &holders)));
        cx.tell(Event::Stolen { seat, from });
        if let Some(token) = from.and_then(|victim| self.cars[victim].kit.item.take()) {
            self.car_mut().kit.item = Some(token);
            cx.whisper(seat, Secret::GotItem { item: token.item });
        }
    }

    fn strike_lightning(&mut self, cx: &mut Context) {
        let own_place = self.car().race_order();
        for seat in Seat::all(self.cars.len()) {
            self.clear_queue(cx, seat, Some(Item::Lightning));
            let car = &mut self.cars[seat];
            if car.is_racing()
                && car.race_order() < own_place
                && let Some(token) = car.kit.item.take()
            {
                self.items.put_back(token);
                cx.tell(Event::ItemLost { seat, item: token.item });
            }
        }
    }

    fn squirt_ink(&mut self, cx: &mut Context) {
        for (seat, car) in Seat::all(self.cars.len()).zip(&mut self.cars) {
            if seat != self.turn.seat
                && car.is_driven()
                && car.kit.ink.is_none()
                && let Some(card) = car.cards.flip(cx, Draw::Ink)
            {
                car.kit.ink = Some(card);
                cx.tell(Event::Inked { seat, card });
            }
        }
    }
}

/// A car must be named if, and only if, there is one to name.
fn check_target(target: Option<Seat>, possible: Seats) -> Check {
    match target {
        Some(seat) => require(possible.contains(seat), Refusal::BadTarget),
        None => require(possible.is_empty(), Refusal::TargetNeeded),
    }
}
