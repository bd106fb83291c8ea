//! From a plan to the first move.

use heatkart_rules::{Attempt, Card, Plan};

use super::road::bits;
use super::{Judge, Search, Spread, TrialTurn};

impl<J: Judge, const N: usize> Search<'_, J, N> {
    pub(super) fn plan(&mut self, mut turn: TrialTurn<N>, plan: Plan) -> Spread<N> {
        let car = &mut turn.car;
        let gear = plan.len() as u8 + u8::from(car.ink.is_some());
        car.pay(
            self.game
                .shift_cost(self.game.track().surface(self.start, self.view.car().lane), car.gear, gear)
                .unwrap_or(0),
        );
        car.gear = gear;
        plan.iter().for_each(|&card| car.hand.give(card, &mut car.played));
        if let Some(ink) = car.ink.take() {
            car.played.add(ink, 1);
        }
        if plan.contains(&Card::HEAT) {
            car.gear = 1;
            car.discard.absorb(&mut car.played);
            return Spread([self.rate(&turn.car, self.start, false); N]);
        }
        turn.adrenaline = self.view.car().adrenaline;
        turn.symbols.cooldown = [0, 3, 1, 0, 0][usize::from(gear)] + u8::from(turn.adrenaline);
        self.item_step(&turn)
    }

    /// Pays for the cards, then flips.
    pub(super) fn resolve_cards(&mut self, mut turn: TrialTurn<N>) -> Spread<N> {
        let played = turn.car.played;
        let mut flips = played.count(Card::STRESS);
        let free_first = [false, true]
            .into_iter()
            .flat_map(|costly| played.upgrades().iter().filter(move |card| (card.face().heat > 0) == costly));
        for &card in free_first {
            let mut paid = turn;
            if paid.pay_for(self.game, card) {
                turn = paid;
                flips += card.face().flip;
            } else {
                turn.car.played.give(card, &mut turn.car.discard);
                flips += 1;
            }
        }
        let totals = printed_totals(&turn);
        if flips == 0 {
            return self.drive_step(&turn, totals);
        }
        let mut mean = Spread::zero();
        for (chance, flipped) in turn.car.flip_odds(flips) {
            let mut turn = turn;
            turn.flip(flipped);
            mean.add(chance, &self.drive_step(&turn, totals));
        }
        mean
    }

    fn drive_step(&mut self, turn: &TrialTurn<N>, totals: u64) -> Spread<N> {
        let has_token = self.game.options().shortcuts && turn.car.shortcuts > 0 && turn.attempt.is_none();
        let shortcut = has_token && self.game.track().route_from(self.start).is_some();
        let mut best = Spread::barred();
        for printed in bits(totals) {
            best.improve(&self.drive(*turn, printed, false));
            if shortcut {
                best.improve(&self.drive(*turn, printed, true));
            }
        }
        best
    }

    pub(super) fn drive(&mut self, mut turn: TrialTurn<N>, printed: i32, shortcut: bool) -> Spread<N> {
        if shortcut {
            self.declare_shortcut(&mut turn, true);
        }
        let speed = printed + i32::from(turn.flipped) + turn.bonus;
        turn.hit = turn.hit.map(|hit| hit.min(speed));
        turn.speed_up(&self.traffic, speed - turn.hit.unwrap_or(0));
        self.react(turn)
    }

    pub(super) fn declare_shortcut(&self, turn: &mut TrialTurn<N>, token: bool) {
        turn.attempt = self.game.track().route_from(self.start).map(|route| Attempt { route, token });
    }
}

/// The totals that the played cards can make before any flip, one bit each.
fn printed_totals<const N: usize>(turn: &TrialTurn<N>) -> u64 {
    let played = &turn.car.played;
    let plain: u8 = super::NUMBERED.iter().map(|&card| card.speed() * played.count(card)).sum();
    let with_card =
        |totals: u64, card: &Card| card.face().speed.iter().fold(0, |all, speed| all | totals << speed);
    played.upgrades().iter().fold(1 << plain, with_card)
}
