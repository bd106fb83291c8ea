//! Step 3: reveal, flip and move.

use crate::context::Context;
use crate::garage::Sums;
use crate::refusal::{Check, require};
use crate::{Action, Card, Draw, Event, Game, Move, Plan, Refusal, State, Step};

impl State {
    pub(super) fn reveal(&mut self, cx: &mut Context) {
        let seat = self.turn.seat;
        let car = self.car_mut();
        let plan = car.plan.take().unwrap_or(Plan::EMPTY);
        let ink = car.kit.take_planned_ink();
        for &card in plan.iter() {
            car.cards.hand.remove(card, 1);
            car.cards.played.push(card);
        }
        car.cards.played.extend(ink);
        cx.tell(Event::Revealed { seat, cards: plan, ink });

        if plan.count(Card::HEAT) > 0 {
            car.gear = 1;
            cx.tell(Event::Cluttered { seat });
            self.take_hit(cx);
            return self.end_turn(cx);
        }
        let gear = car.gear;
        self.turn.open_pools(cx.game, gear, self.adrenaline.contains(seat));
        self.start_kart_turn(cx.game, ink);
        if self.car().kit.slot_is_full(cx.game) { self.turn.step = Step::Item } else { self.keep_item(cx) }
    }

    /// After any item: flips, then the cards' Heat, then the move.
    pub(crate) fn resolve_cards(&mut self, cx: &mut Context) {
        let played = &self.car().cards.played;
        let (flips, has_symbols) = played
            .iter()
            .fold((0, false), |(flips, any), card| (flips + card.flips(), any | card.has_symbols()));
        for _ in 0..flips {
            self.flip(cx, Draw::Flip);
        }
        if has_symbols {
            self.take_up_symbols(cx);
        }
        let speeds = self.printed_speeds();
        if speeds.has_choice() || self.check_shortcut_token(cx.game).is_ok() {
            self.turn.step = Step::Drive;
        } else {
            self.drive(cx, speeds.lowest(), false);
        }
    }

    /// Flips a Speed card into the played cards, and gives its value.
    pub(crate) fn flip(&mut self, cx: &mut Context, why: Draw) -> u8 {
        let cards = &mut self.cars[self.turn.seat].cards;
        let Some(card) = cards.flip(cx, why) else { return 0 };
        cards.played.push(card);
        self.turn.flips += 1;
        self.turn.flipped += card.speed();
        card.speed()
    }

    /// The totals that the planned cards can make. Flipped cards come after them among the played ones.
    #[inline(always)]
    fn printed_speeds(&self) -> Sums {
        let played = &self.car().cards.played;
        Sums::of_speeds(&played[..played.len() - usize::from(self.turn.flips)])
    }

    pub(crate) fn drive_candidates(&self, actions: &mut Vec<Action>) {
        for speed in self.printed_speeds().iter() {
            actions.extend([false, true].map(|shortcut| Action::Drive { speed, shortcut }));
        }
    }

    pub(crate) fn check_drive(&self, game: &Game, speed: u8, shortcut: bool) -> Check {
        require(self.printed_speeds().contains(speed), Refusal::NoSuchSpeed(speed))?;
        if shortcut { self.check_shortcut_token(game) } else { Ok(()) }
    }

    #[inline(always)]
    pub(crate) fn drive(&mut self, cx: &mut Context, printed: u8, shortcut: bool) {
        if shortcut {
            self.declare_shortcut(cx, true);
        }
        let speed = self.after_items(cx, i32::from(printed + self.turn.flipped));
        self.speed_up(cx, speed, Move::Cards);
        self.turn.step = Step::React;
    }

    /// Adds to the turn's speed, and drives that much further.
    #[inline(always)]
    pub(crate) fn speed_up(&mut self, cx: &mut Context, more: i32, why: Move) {
        self.turn.speed += more;
        if !self.enter_shortcut(cx) {
            self.head_for(cx, self.car().at + more, why);
        }
    }
}
