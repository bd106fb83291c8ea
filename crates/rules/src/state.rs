//! Everything that changes during a race.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::car::Car;
use crate::garage::{Draft, Supply};
use crate::kart::{Banana, ItemPiles};
use crate::legends::LegendPiles;
use crate::spaces::Spaces;
use crate::{LegendCard, MAX_CARS, Seat, Seats, Step, Turn};

pub(crate) type Order = ArrayVec<Seat, MAX_CARS>;

/// The changing part of a [`Race`](crate::Race), secrets included. It is only for storing and resuming.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub(crate) cars: Vec<Car>,
    pub(crate) spaces: Spaces,
    pub(crate) phase: Phase,
    pub(crate) round: u32,
    /// A race that is built for a rule case or a preview stops after this round.
    pub(crate) last_round: Option<u32>,
    /// The race order as the round began, and how many of those have had their turn.
    pub(crate) order: Order,
    pub(crate) turns_taken: u8,
    pub(crate) unplanned: Seats,
    pub(crate) adrenaline: Seats,
    pub(crate) turn: Turn,
    pub(crate) items: ItemPiles,
    pub(crate) bananas: Vec<Banana>,
    pub(crate) draft: Draft,
    pub(crate) sponsors: Supply,
    #[serde(default)]
    pub(crate) legend_piles: LegendPiles,
    /// The last that was turned.
    #[serde(default)]
    pub(crate) legend_card: Option<LegendCard>,
    #[serde(default)]
    pub(crate) impeding: Seats,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    #[default]
    Draft,
    Planning,
    Turn,
    /// A race never rests here: it goes on to the next turn or round by itself.
    BetweenTurns,
    Over,
}

impl State {
    /// The car whose turn it is.
    #[inline]
    pub(crate) fn car(&self) -> &Car {
        &self.cars[self.turn.seat]
    }

    #[inline]
    pub(crate) fn car_mut(&mut self) -> &mut Car {
        &mut self.cars[self.turn.seat]
    }

    #[inline]
    pub(crate) fn seated(&self) -> impl Iterator<Item = (Seat, &Car)> + Clone {
        self.cars.iter().enumerate().map(|(index, car)| (Seat(index as u8), car))
    }

    /// Every car but the one whose turn it is.
    #[inline]
    pub(crate) fn others(&self) -> impl Iterator<Item = (Seat, &Car)> + Clone {
        self.seated().filter(|&(seat, _)| seat != self.turn.seat)
    }

    #[inline]
    pub(crate) fn due(&self) -> Seats {
        match self.phase {
            Phase::Draft => self.draft.due().map(|(seat, _)| seat).into_iter().collect(),
            Phase::Planning => self.unplanned,
            Phase::Turn => Seats::from_iter([self.turn.seat]),
            Phase::BetweenTurns | Phase::Over => Seats::default(),
        }
    }

    #[inline(always)]
    pub(crate) fn step(&self, seat: Seat) -> Option<Step> {
        match self.phase {
            Phase::Draft => self.draft.due().and_then(|(due, step)| (due == seat).then_some(step)),
            Phase::Planning => self.unplanned.contains(seat).then_some(Step::Plan),
            Phase::Turn => (self.turn.seat == seat).then_some(self.turn.step),
            Phase::BetweenTurns | Phase::Over => None,
        }
    }
}
