//! What the symbols on played cards let a driver do in React and in the discard step.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Action, Card, Draw, Event, Game, Move, Power, Refusal, State};

/// The turn's symbols, pooled, less what has been used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Symbols {
    pub cooldown: u8,
    pub reduce: u8,
    pub salvage: u8,
    pub supercool: u8,
    pub scrap: u8,
    pub draft: u8,
    /// One for each card with the symbol.
    pub accelerate: u8,
    /// The same: slipstreams that may follow the next.
    #[serde(default)]
    pub slipstream_again: u8,
    /// Added to every corner's limit.
    pub limit: i8,
}

impl Symbols {
    /// Pools a card's symbols. So few cards fit in play that no pool can overflow.
    pub fn add(&mut self, card: Card) {
        let face = card.face();
        self.cooldown += face.cooldown;
        self.reduce += face.reduce;
        self.salvage += face.salvage;
        self.supercool += face.supercool;
        self.scrap += face.scrap;
        self.draft += face.draft;
        self.accelerate += u8::from(face.accelerate);
        self.slipstream_again += u8::from(face.slipstream_again);
        self.limit += face.limit;
    }
}

fn check_pool(symbol: &'static str, left: u8, count: u8) -> Check {
    require(count > 0, Refusal::Nothing)?;
    require(count <= left, Refusal::PoolShort { symbol, left })
}

impl State {
    pub(crate) fn symbol_candidates(&self, actions: &mut Vec<Action>) {
        let (symbols, cards) = (self.turn.symbols, &self.car().cards);
        actions.extend((1..=symbols.reduce).map(|count| Action::Reduce { count }));
        actions.extend((1..=symbols.supercool).map(|count| Action::Supercool { count }));
        if symbols.salvage > 0 {
            actions.extend(cards.discard.kinds().map(|card| Action::Salvage { card }));
        }
        for (pool, action) in [
            (symbols.scrap, Action::Scrap),
            (symbols.accelerate, Action::Accelerate),
            (symbols.draft, Action::Draft),
        ] {
            actions.extend((pool > 0).then_some(action));
        }
        let direct = cards.hand.kinds().filter(|card| card.has_symbols() && card.face().direct);
        actions.extend(direct.map(|card| Action::Direct { card }));
    }

    pub(crate) fn check_reduce(&self, game: &Game, count: u8) -> Check {
        check_pool("reduce", self.turn.symbols.reduce, count)?;
        require(!self.car().surface(game).tunnel, Refusal::Tunnel)?;
        self.car().cards.check_hand(Card::STRESS, count.into())
    }

    pub(crate) fn reduce(&mut self, cx: &mut Context, count: u8) {
        self.turn.symbols.reduce -= count;
        let cards = &mut self.car_mut().cards;
        cards.hand.remove(Card::STRESS, count.into());
        cards.discard_openly(Card::STRESS, count.into());
        cx.tell(Event::Reduced { seat: cards.seat, count });
    }

    fn check_in_discard(&self, card: Card, count: u8) -> Check {
        require(self.car().cards.discard.count(card) >= count.into(), Refusal::NotInDiscard(card))
    }

    pub(crate) fn check_supercool(&self, count: u8) -> Check {
        check_pool("supercool", self.turn.symbols.supercool, count)?;
        self.check_in_discard(Card::HEAT, count)
    }

    pub(crate) fn supercool(&mut self, cx: &mut Context, count: u8) {
        self.turn.symbols.supercool -= count;
        let cards = &mut self.car_mut().cards;
        let heat = cards.retrieve(Card::HEAT, count.into());
        cards.engine += heat;
        cx.tell(Event::Supercooled { seat: cards.seat, heat, engine: cards.engine });
    }

    pub(crate) fn check_salvage(&self, card: Card) -> Check {
        check_pool("salvage", self.turn.symbols.salvage, 1)?;
        self.check_in_discard(card, 1)
    }

    /// The deck is shuffled, so its known top cards are known no longer.
    pub(crate) fn salvage(&mut self, cx: &mut Context, card: Card) {
        self.turn.symbols.salvage -= 1;
        let cards = &mut self.car_mut().cards;
        cards.retrieve(card, 1);
        cards.deck.extend(cards.top.drain(..).chain([card]));
        cx.tell(Event::Salvaged { seat: cards.seat });
    }

    #[inline]
    pub(crate) fn scrap(&mut self, cx: &mut Context) {
        for _ in 0..std::mem::take(&mut self.turn.symbols.scrap) {
            let cards = &mut self.car_mut().cards;
            if let Some(card) = cards.take_top(cx, Draw::Scrap) {
                cards.discard_openly(card, 1);
                cx.tell(Event::Flipped { seat: cards.seat, card, why: Draw::Scrap });
            }
        }
    }

    pub(crate) fn check_direct(&self, game: &Game, card: Card) -> Check {
        let cards = &self.car().cards;
        cards.check_hand(card, 1)?;
        require(card.face().direct, Refusal::LacksSymbol(card))?;
        require(!self.turn.used_power(game, Power::Bullet), Refusal::OnBullet)?;
        // One place is kept for a boost.
        require(cards.played.remaining_capacity() > 1, Refusal::NoRoom)?;
        if self.payment_for(game, card).is_some() {
            Ok(())
        } else {
            cards.check_heat(card.face().heat.into())
        }
    }

    pub(crate) fn play_direct(&mut self, cx: &mut Context, card: Card) {
        let payment = self.payment_for(cx.game, card).unwrap_or_default();
        self.turn.symbols.add(card);
        let cards = &mut self.car_mut().cards;
        cards.hand.remove(card, 1);
        cards.played.push(card);
        cx.tell(Event::PlayedDirect { seat: cards.seat, card });
        self.pay_for_cards(cx, payment);
        self.speed_up(cx, card.speed().into(), Move::Direct);
    }

    pub(crate) fn accelerate(&mut self, cx: &mut Context) {
        self.turn.symbols.accelerate -= 1;
        self.speed_up(cx, self.turn.flips.into(), Move::Accelerate);
    }

    pub(crate) fn draft_distance(&self, game: &Game) -> Check<u8> {
        require(self.turn.symbols.draft > 0, Refusal::NoSymbol)?;
        self.gap_to_close(game, self.turn.symbols.draft)
    }

    /// The spaces up to the one right behind the next car, if that is within `reach`.
    pub(crate) fn gap_to_close(&self, game: &Game, reach: u8) -> Check<u8> {
        let gaps = self
            .on_track()
            .filter(|&(seat, _)| seat != self.turn.seat)
            .map(|(seat, _)| self.gap_to(game, seat));
        let distance = gaps.filter(|&gap| gap > 0).min().ok_or(Refusal::NoCarAhead)? - 1;
        require(distance > 0, Refusal::Blocked)?;
        require(distance <= reach.into(), Refusal::NoCarAhead).map(|()| distance as u8)
    }

    pub(crate) fn draft_up(&mut self, cx: &mut Context) {
        if let Ok(distance) = self.draft_distance(cx.game) {
            self.turn.symbols.draft -= distance;
            self.head_for(cx, self.car().at + i32::from(distance), Move::Draft);
        }
    }

    /// Each kind among the played cards, once.
    pub(crate) fn played_kinds(&self) -> impl Iterator<Item = Card> {
        let played = &self.car().cards.played;
        played
            .iter()
            .enumerate()
            .filter(|&(index, card)| !played[..index].contains(card))
            .map(|(_, &card)| card)
    }

    pub(crate) fn check_played(&self, card: Card) -> Check {
        require(self.car().cards.played.contains(&card), Refusal::NotPlayed(card))
    }

    pub(crate) fn check_refresh(&self, card: Card) -> Check {
        self.check_played(card)?;
        require(card.face().refresh, Refusal::LacksSymbol(card))?;
        require(!self.car().cards.top.is_full(), Refusal::NoRoom)
    }

    pub(crate) fn refresh(&mut self, cx: &mut Context, card: Card) {
        let cards = &mut self.car_mut().cards;
        cards.unplay(card);
        cards.top.push(card);
        cx.tell(Event::Refreshed { seat: cards.seat, card });
    }
}
