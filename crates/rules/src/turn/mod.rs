//! One driver's turn, a file for each step: [`plan`], [`reveal`], [`react`], [`slipstream`],
//! [`corners`] and [`discard`]. Each step hands over to the next, or stops for a decision.
//!
//! Where a turn stops depends only on what everyone can see, so a stop gives no secret away.
//! A rule that needs no more than the [`Turn`] or the game is a public method of it, which the bots' search shares.

mod corners;
mod discard;
mod plan;
mod react;
mod reveal;
mod slipstream;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::context::Context;
use crate::state::Phase;
use crate::{Cost, Event, Game, KartTurn, Seat, State, Step, Symbols};

/// The turn so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Turn {
    pub seat: Seat,
    pub step: Step,
    /// Where the car stood when the turn began.
    pub start: i32,
    /// What corners are checked against.
    pub speed: i32,
    /// Speed cards flipped, and the sum of their values.
    pub flips: u8,
    pub flipped: u8,
    /// Whether adrenaline's extra space is still to be had.
    pub adrenaline: bool,
    pub boosted: bool,
    /// What is left to use, of the gear's and adrenaline's cooldown and the cards' symbols.
    pub symbols: Symbols,
    /// The sector whose extra cooldown has been used.
    pub cooled_sector: Option<u8>,
    /// Where the car stood before slipstream or Spin Boost.
    pub towed_from: Option<i32>,
    pub discarded: u8,
    pub kart: KartTurn,
}

impl Game {
    /// The Heat that a driver pays for ending a turn on gravel, if the engine has it.
    pub const GRAVEL_HEAT: u16 = 1;
}

impl State {
    pub(crate) fn start_turn(&mut self, cx: &mut Context, seat: Seat) {
        self.phase = Phase::Turn;
        self.turn = Turn { seat, start: self.cars[seat].at, ..Turn::default() };
        cx.tell(Event::TurnStarted { seat });
        if self.car().legend.is_some() { self.drive_legend(cx) } else { self.reveal(cx) }
    }

    /// Step 9: the played cards go, gravel takes its toll, and the hand is refilled.
    pub(crate) fn end_turn(&mut self, cx: &mut Context) {
        self.end_kart_turn(cx);
        let car = &mut self.cars[self.turn.seat];
        for index in 0..car.cards.played.len() {
            let card = car.cards.played[index];
            if card.is_sponsor() { self.sponsors.put_back(card) } else { car.cards.discard_openly(card, 1) }
        }
        car.cards.played.clear();
        if car.is_driven() {
            if car.surface(cx.game).gravel {
                car.cards.pay(cx, Game::GRAVEL_HEAT, Cost::Gravel);
            }
            car.cards.refill(cx);
        }
        cx.tell(Event::TurnEnded { seat: self.turn.seat, gear: car.gear });
        self.phase = Phase::BetweenTurns;
    }
}
