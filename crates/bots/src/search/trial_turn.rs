//! One car in the middle of its turn.

use heatkart_rules::{Attempt, Bypass, Card, Game, Power, Symbols, View};

use super::own_car::{Flipped, sum, total};
use super::{OwnCar, Stretch, Traffic, turn_start};

/// A turn in progress, in `N` scenarios of traffic. Whatever else depends on the position follows the first.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrialTurn<const N: usize> {
    pub car: OwnCar,
    pub at: [i32; N],
    pub speed: i32,
    /// Speed cards flipped, and the sum of their values.
    pub flips: u8,
    pub flipped: u8,
    pub adrenaline: bool,
    pub boosted: bool,
    pub symbols: Symbols,
    pub cooled_sector: Option<u8>,
    pub towed_from: Option<i32>,
    /// Speed that an item adds, and that a hit takes or has taken.
    pub bonus: i32,
    pub hit: Option<i32>,
    pub attempt: Option<Attempt>,
    pub bypass: Option<Bypass>,
    pub on_bullet: bool,
    pub bananas: Stretch,
    /// What the turn earns apart from the car's own progress, in rounds.
    pub merit: f32,
}

impl<const N: usize> TrialTurn<N> {
    pub fn seen(game: &Game, view: &View) -> Self {
        let turn = view.mine.turn.unwrap_or_default();
        let (kart, bananas) = (turn.kart, view.public.bananas.iter().map(|&space| space.into()));
        Self {
            car: OwnCar::seen(game, view),
            at: [view.car().at; N],
            speed: turn.speed,
            flips: turn.flips,
            flipped: turn.flipped,
            adrenaline: turn.adrenaline,
            boosted: turn.boosted,
            symbols: turn.symbols,
            cooled_sector: turn.cooled_sector,
            towed_from: turn.towed_from,
            bonus: kart.bonus.into(),
            hit: kart.hit.map(|item| if kart.lost > 0 { kart.lost } else { game.ruleset()[item].hit.into() }),
            attempt: kart.attempt,
            bypass: kart.bypass,
            on_bullet: kart.used.is_some_and(|item| game.ruleset()[item].has(Power::Bullet)),
            bananas: Stretch::of(game.track(), turn_start(view), bananas),
            merit: 0.0,
        }
    }

    #[inline]
    pub fn flip(&mut self, flipped: Flipped) {
        self.car.flip(flipped);
        self.flips += total(flipped);
        self.flipped += sum(flipped);
    }

    /// Adds to the turn's speed and drives that much further, through a declared shortcut once it can.
    #[inline]
    pub fn speed_up(&mut self, traffic: &[Traffic; N], more: i32) {
        self.speed += more;
        let speed = self.speed;
        if let Some(Attempt { route, token }) = self.attempt.take_if(|attempt| speed >= attempt.route.need) {
            self.car.shortcuts -= u8::from(token);
            self.head_for(traffic, |_| route.exit + speed - route.need);
            self.bypass = Some(Bypass { left: route.front, rejoined: route.exit.min(self.at[0]) });
        } else {
            self.head_for(traffic, |at| at + more);
        }
    }

    #[inline]
    pub fn head_for(&mut self, traffic: &[Traffic; N], target: impl Fn(i32) -> i32) {
        self.at.iter_mut().zip(traffic).for_each(|(at, traffic)| *at = traffic.landing(*at, target(*at)));
    }

    /// Cools up to `count` Heat cards, as far as the sector and the turn's pool allow.
    #[inline]
    pub fn cool(&mut self, game: &Game, count: u8) {
        if self.car.hand.count(Card::HEAT) == 0 {
            return;
        }
        let effects = game.sector_effects(self.at[0]);
        if effects.no_cooldown {
            return;
        }
        let sector = effects.extra_cooldown.then(|| game.track().sector(self.at[0])).flatten();
        let sector = sector.map(|sector| sector as u8).filter(|&sector| Some(sector) != self.cooled_sector);
        let pool = self.symbols.cooldown + u8::from(sector.is_some());
        let cooled = self.car.hand.take(Card::HEAT, count.min(pool));
        if cooled > 0 {
            self.car.engine = self.car.engine.saturating_add(cooled);
            self.symbols.cooldown = pool - cooled;
            self.cooled_sector = sector.or(self.cooled_sector);
        }
    }

    #[inline]
    pub fn supercool(&mut self, count: u8) {
        let cooled = self.car.discard.take(Card::HEAT, count.min(self.symbols.supercool));
        self.car.engine = self.car.engine.saturating_add(cooled);
        self.symbols.supercool -= cooled;
    }

    #[inline]
    pub fn reduce(&mut self, count: u8) {
        let reduced = self.car.hand.take(Card::STRESS, count.min(self.symbols.reduce));
        self.car.discard.add(Card::STRESS, reduced);
        self.symbols.reduce -= reduced;
    }

    /// Sheds all the Heat and Stress that it can.
    #[inline]
    pub fn tidy(&mut self, game: &Game) {
        self.cool(game, u8::MAX);
        if self.symbols.supercool > 0 {
            self.supercool(u8::MAX);
        }
        if self.symbols.reduce > 0 && !game.track().surface(self.at[0], 0).tunnel {
            self.reduce(u8::MAX);
        }
    }

    /// Pools a card's symbols, and says whether its Heat could be paid, with cooldown and supercool if need be.
    #[inline]
    pub fn pay_for(&mut self, game: &Game, card: Card) -> bool {
        let heat = card.face().heat;
        self.symbols.add(card);
        self.cool(game, heat.saturating_sub(self.car.engine));
        self.supercool(heat.saturating_sub(self.car.engine));
        self.car.pay(heat.into())
    }

    /// Says whether the card could be paid for.
    pub fn play_direct(&mut self, game: &Game, traffic: &[Traffic; N], card: Card) -> bool {
        self.car.hand.give(card, &mut self.car.played);
        let is_paid = self.pay_for(game, card);
        self.speed_up(traffic, card.speed().into());
        is_paid
    }

    pub fn accelerate(&mut self, traffic: &[Traffic; N]) {
        self.symbols.accelerate -= 1;
        self.speed_up(traffic, self.flips.into());
    }

    #[inline]
    pub fn take_adrenaline(&mut self, traffic: &[Traffic; N]) {
        self.adrenaline = false;
        self.speed_up(traffic, 1);
    }
}
