//! Steps 4 and 5: adrenaline, boost and cooldown, in any order.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Action, Card, Cost, Draw, Event, Game, Move, Refusal, State, Turn};

impl Game {
    /// The Heat that a boost costs a car at `at`.
    #[inline]
    pub fn boost_cost(&self, at: i32) -> u16 {
        if self.sector_effects(at).free_boost { 0 } else { self.numbers().boost_heat.into() }
    }
}

impl Turn {
    /// As the cards are revealed: adrenaline, and the cooldown that it and the gear give.
    #[inline]
    pub fn open_pools(&mut self, game: &Game, gear: u8, has_adrenaline: bool) {
        self.adrenaline = has_adrenaline;
        self.symbols.cooldown = game.numbers().gear_cooldown(gear) + u8::from(has_adrenaline);
    }

    /// The sector of `at`, if it has an extra cooldown that is still unused this turn.
    #[inline]
    fn cooling_sector(&self, game: &Game, at: i32) -> Option<u8> {
        let sector = game.sector_effects(at).extra_cooldown.then(|| game.track().sector(at))?? as u8;
        (self.cooled_sector != Some(sector)).then_some(sector)
    }

    /// The cooldown that can be used at `at`.
    #[inline]
    pub fn cooldown_left(&self, game: &Game, at: i32) -> u8 {
        if game.sector_effects(at).no_cooldown {
            return 0;
        }
        self.symbols.cooldown.saturating_add(self.cooling_sector(game, at).is_some().into())
    }

    /// Uses 1 or more of [`Turn::cooldown_left`]. A sector's goes first, since the car may leave it behind.
    #[inline]
    pub fn spend_cooldown(&mut self, game: &Game, at: i32, count: u8) {
        let sector = self.cooling_sector(game, at);
        self.cooled_sector = sector.or(self.cooled_sector);
        self.symbols.cooldown -= count - u8::from(sector.is_some());
    }
}

impl State {
    pub(crate) fn react_candidates(&self, game: &Game, actions: &mut Vec<Action>) {
        actions.extend([Action::Adrenaline, Action::Boost, Action::Sweep]);
        actions.extend((1..=self.cooldown_left(game)).map(|count| Action::Cool { count }));
        self.symbol_candidates(actions);
    }

    #[inline]
    pub(crate) fn check_adrenaline(&self, game: &Game) -> Check {
        require(self.adrenaline.contains(self.turn.seat), Refusal::NoAdrenaline)?;
        require(self.turn.adrenaline, Refusal::Spent)?;
        self.check_free_to_speed_up(game)
    }

    pub(crate) fn take_adrenaline(&mut self, cx: &mut Context) {
        self.turn.adrenaline = false;
        self.speed_up(cx, 1, Move::Adrenaline);
    }

    pub(crate) fn check_boost(&self, game: &Game) -> Check {
        require(!self.turn.boosted, Refusal::Spent)?;
        self.check_free_to_speed_up(game)?;
        self.car().cards.check_heat(game.boost_cost(self.car().at))
    }

    pub(crate) fn boost(&mut self, cx: &mut Context) {
        self.turn.boosted = true;
        let cost = cx.game.boost_cost(self.car().at);
        self.car_mut().cards.pay(cx, cost, Cost::Boost);
        let speed = self.flip(cx, Draw::Boost);
        self.speed_up(cx, speed.into(), Move::Boost);
    }

    /// The cooldown that can be used where the car stands.
    #[inline]
    pub(crate) fn cooldown_left(&self, game: &Game) -> u8 {
        self.turn.cooldown_left(game, self.car().at)
    }

    #[inline]
    pub(crate) fn check_cool(&self, game: &Game, count: u8) -> Check {
        require(count > 0, Refusal::Nothing)?;
        self.car().cards.check_hand(Card::HEAT, count.into())?;
        require(!game.sector_effects(self.car().at).no_cooldown, Refusal::Weather)?;
        let left = self.cooldown_left(game);
        require(count <= left, Refusal::PoolShort { symbol: "cooldown", left })
    }

    pub(crate) fn cool(&mut self, cx: &mut Context, count: u8) {
        self.turn.spend_cooldown(cx.game, self.car().at, count);
        let cards = &mut self.car_mut().cards;
        let heat = cards.hand.remove(Card::HEAT, count.into());
        cards.engine += heat;
        cx.tell(Event::Cooled { seat: cards.seat, heat, engine: cards.engine });
    }

    #[inline]
    pub(crate) fn end_react(&mut self, cx: &mut Context) {
        self.scrap(cx);
        self.settle_shortcut(cx);
        self.offer_slipstream(cx);
    }
}
