//! One car in the middle of its turn.

use heatkart_rules::{Action, Attempt, Card, Game, Payment, Power, Turn, View};

use super::flips::{Flipped, count_of, speed_of};
use super::{OwnCar, Positions, Taken, Traffic, turn_start};

/// A turn in progress, in `N` scenarios of traffic. Whatever else depends on the position follows the first.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrialTurn<const N: usize> {
    /// The engine's own record, whose methods are the rules.
    pub turn: Turn,
    pub car: OwnCar,
    pub at: [i32; N],
    pub on_bullet: bool,
    pub bananas: Positions,
    /// What the turn earns apart from the car's own progress, in rounds.
    pub merit: f32,
}

impl<const N: usize> TrialTurn<N> {
    pub fn seen(game: &Game, view: &View) -> Self {
        let start = turn_start(view);
        let turn = view.mine.turn.unwrap_or(Turn { seat: view.mine.seat, start, ..Turn::default() });
        Self {
            turn,
            car: OwnCar::seen(game, view),
            at: [view.car().at; N],
            on_bullet: turn.used_power(game, Power::Bullet),
            bananas: Positions::of(
                game.track(),
                start,
                view.public.bananas.iter().map(|&space| space.into()),
            ),
            merit: 0.0,
        }
    }

    #[inline]
    pub fn note(&mut self, action: Action) {
        self.car.trail.note(Taken::Action(action));
    }

    #[inline]
    pub fn flip(&mut self, flipped: Flipped) {
        self.car.flip(flipped);
        self.turn.flips += count_of(flipped);
        self.turn.flipped += speed_of(flipped);
    }

    /// Whether no banana holds the car in that scenario.
    #[inline]
    pub fn is_free(&self, scenario: usize) -> bool {
        !self.bananas.has(self.at[scenario])
    }

    /// Whether the car can boost, or take adrenaline's space, in any scenario.
    #[inline]
    pub fn may_speed_up(&self) -> bool {
        !self.on_bullet && (0..N).any(|scenario| self.is_free(scenario))
    }

    pub fn declare_shortcut(&mut self, game: &Game, token: bool) {
        self.turn.kart.attempt = self.turn.route(game).ok().map(|route| Attempt { route, token });
    }

    /// Adds to the turn's speed and drives that much further, through a declared shortcut once it can.
    #[inline]
    pub fn speed_up(&mut self, traffic: &[Traffic; N], more: i32) {
        self.turn.speed += more;
        if let Some((Attempt { route, token }, target)) = self.turn.reach_shortcut() {
            self.car.shortcuts -= u8::from(token);
            self.head_for(traffic, |_| target);
            self.turn.bypass(route, self.at[0]);
        } else {
            self.head_for(traffic, |at| at + more);
        }
    }

    #[inline]
    pub fn head_for(&mut self, traffic: &[Traffic; N], target: impl Fn(i32) -> i32) {
        self.at.iter_mut().zip(traffic).for_each(|(at, traffic)| *at = traffic.landing(*at, target(*at)));
    }

    /// Takes an action of React that needs no luck. It must be legal.
    #[inline(always)]
    pub fn take(&mut self, game: &Game, traffic: &[Traffic; N], action: Action) {
        self.note(action);
        match action {
            Action::Cool { count } => self.cool(game, count),
            Action::Supercool { count } => self.supercool(count),
            Action::Reduce { count } => {
                self.turn.symbols.reduce -= count;
                self.car.discard.add(Card::STRESS, self.car.hand.take(Card::STRESS, count));
            }
            Action::Salvage { card } => self.car.discard.give(card, &mut self.car.deck),
            Action::Adrenaline => {
                self.turn.adrenaline = false;
                self.speed_up(traffic, 1);
            }
            Action::Accelerate => {
                self.turn.symbols.accelerate -= 1;
                self.speed_up(traffic, self.turn.flips.into());
            }
            Action::Direct { card } => {
                let payment = self.payment_for(game, card).unwrap_or_default();
                self.turn.symbols.add(card);
                self.car.hand.give(card, &mut self.car.played);
                self.pay_for_cards(game, payment);
                self.speed_up(traffic, card.speed().into());
            }
            Action::Draft => {
                let (from, pool) = (self.at[0], self.turn.symbols.draft);
                self.at = std::array::from_fn(|index| traffic[index].draft(self.at[index], pool));
                self.turn.symbols.draft -= (self.at[0] - from) as u8;
            }
            Action::Sweep => {
                self.car.spend_slot();
                self.bananas.remove(self.at[0]);
            }
            _ => unreachable!("{action:?} is no plain action of React"),
        }
    }

    /// Sheds all the Heat and Stress that it can.
    #[inline]
    pub fn tidy(&mut self, game: &Game, traffic: &[Traffic; N]) {
        let (symbols, at) = (self.turn.symbols, self.at[0]);
        let heat = self.car.hand.count(Card::HEAT);
        if heat > 0
            && let count @ 1.. = heat.min(self.turn.cooldown_left(game, at))
        {
            self.take(game, traffic, Action::Cool { count });
        }
        if let count @ 1.. = symbols.supercool.min(self.car.discard.count(Card::HEAT)) {
            self.take(game, traffic, Action::Supercool { count });
        }
        if let count @ 1.. = symbols.reduce.min(self.car.hand.count(Card::STRESS))
            && !game.track().surface(at, 0).tunnel
        {
            self.take(game, traffic, Action::Reduce { count });
        }
    }

    #[inline]
    fn cool(&mut self, game: &Game, count: u8) {
        self.turn.spend_cooldown(game, self.at[0], count);
        self.car.engine = self.car.engine.saturating_add(self.car.hand.take(Card::HEAT, count));
    }

    #[inline]
    fn supercool(&mut self, count: u8) {
        self.turn.symbols.supercool -= count;
        self.car.engine = self.car.engine.saturating_add(self.car.discard.take(Card::HEAT, count));
    }

    pub fn payment_for(&self, game: &Game, card: Card) -> Option<Payment> {
        self.turn.payment(game, self.at[0], self.car.heat_cards(), &[card])
    }

    /// For cards whose symbols are pooled.
    pub fn pay_for_cards(&mut self, game: &Game, Payment { cooled, supercooled, cost }: Payment) {
        if cooled > 0 {
            self.cool(game, cooled);
        }
        self.supercool(supercooled);
        self.car.pay(cost);
    }
}
