//! Steps 4 and 5: adrenaline, boost and cooldown, in any order.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Action, Card, Cost, Draw, Event, Game, Move, Refusal, State};

impl Game {
    /// The Heat that a boost costs a car at `at`.
    #[inline]
    pub fn boost_cost(&self, at: i32) -> u16 {
        if self.sector_effects(at).free_boost { 0 } else { self.numbers().boost_heat.into() }
    }
}

impl State {
    pub(super) fn open_react_pools(&mut self, game: &Game) {
        self.turn.adrenaline = self.adrenaline.contains(self.turn.seat);
        let from_gear = game.numbers().gear_cooldown(self.car().gear);
        self.turn.symbols.cooldown = from_gear + u8::from(self.turn.adrenaline);
    }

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

    /// The sector that the car is in, if it has an extra cooldown that is still unused this turn.
    #[inline]
    fn cooling_sector(&self, game: &Game) -> Option<u8> {
        let at = self.car().at;
        let sector = game.sector_effects(at).extra_cooldown.then(|| game.track().sector(at))?? as u8;
        (self.turn.cooled_sector != Some(sector)).then_some(sector)
    }

    /// The cooldown that can be used where the car stands.
    #[inline]
    pub(crate) fn cooldown_left(&self, game: &Game) -> u8 {
        self.usable_cooldown(game, self.turn.symbols.cooldown)
    }

    /// What the sector makes of a `pool` of cooldown.
    #[inline]
    pub(crate) fn usable_cooldown(&self, game: &Game, pool: u8) -> u8 {
        if game.sector_effects(self.car().at).no_cooldown {
            return 0;
        }
        pool.saturating_add(self.cooling_sector(game).is_some().into())
    }

    #[inline]
    pub(crate) fn check_cool(&self, game: &Game, count: u8) -> Check {
        require(count > 0, Refusal::Nothing)?;
        self.car().cards.check_hand(Card::HEAT, count.into())?;
        require(!game.sector_effects(self.car().at).no_cooldown, Refusal::Weather)?;
        let left = self.cooldown_left(game);
        require(count <= left, Refusal::PoolShort { symbol: "cooldown", left })
    }

    /// A sector's extra cooldown is used first, since the car may leave it behind.
    pub(crate) fn cool(&mut self, cx: &mut Context, count: u8) {
        let sector = self.cooling_sector(cx.game);
        self.turn.cooled_sector = sector.or(self.turn.cooled_sector);
        self.turn.symbols.cooldown -= count - u8::from(sector.is_some());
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
