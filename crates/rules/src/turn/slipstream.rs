//! Step 6: slipstream.

use crate::context::Context;
use crate::garage::Sums;
use crate::refusal::{Check, require};
use crate::{Action, Card, Game, Move, RaceEvent, Refusal, Seat, State, Step, Turn};

impl Game {
    /// With the event's change, and before any bonus.
    #[inline]
    pub fn slipstream_length(&self) -> u8 {
        let change = self.options().event.map_or(0, |event| event.info().slipstream);
        self.numbers().slipstream_length.saturating_add_signed(change)
    }

    /// How far a car at `at` may slipstream. Each bonus, from a card or the sector, is added whole or not at all.
    #[inline]
    pub fn slipstream_distances(&self, at: i32, played: &[Card]) -> Sums {
        let cards = played.iter().filter(|card| card.has_symbols());
        let bonuses = cards.map(|card| card.face().slipstream).chain([self.sector_effects(at).slipstream]);
        Sums::with_optional(self.slipstream_length(), bonuses)
    }

    /// Whether the weather and the event let a car at `at` in that gear slipstream or Spin Boost.
    #[inline]
    pub fn check_tow(&self, at: i32, gear: u8) -> Result<(), Refusal> {
        require(!self.sector_effects(at).no_slipstream, Refusal::Weather)?;
        require(gear >= 3 || !self.has_event(RaceEvent::TurbulentWinds), Refusal::TurbulentWinds)
    }
}

impl Turn {
    /// After a slipstream: whether a card allows another, which uses that card's symbol up.
    #[inline]
    pub fn slipstreams_again(&mut self) -> bool {
        let left = &mut self.symbols.slipstream_again;
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    }
}

impl State {
    /// Stops for the step if there is anything to do in it.
    pub(crate) fn offer_slipstream(&mut self, cx: &mut Context) {
        let game = cx.game;
        let possible = if game.options().spin_boost {
            self.others().any(|(seat, _)| self.spin_boost_target(game, seat).is_ok())
        } else {
            let has_room = |distance| self.check_room(game, distance).is_ok();
            self.has_car_to_follow(game)
                && (has_room(game.slipstream_length())
                    || self.slipstream_distances(game).iter().any(has_room))
        };
        // An item that did not sweep in React gets another chance only after a tow onto a banana.
        if possible || self.turn.towed_from.is_some() && self.might_sweep(game) {
            self.turn.step = Step::Slipstream;
        } else {
            self.check_corners(cx);
        }
    }

    pub(crate) fn slipstream_candidates(&self, game: &Game, actions: &mut Vec<Action>) {
        if game.options().spin_boost {
            actions.extend(Seat::all(self.cars.len()).map(|past| Action::SpinBoost { past }));
        } else {
            actions.extend(
                self.slipstream_distances(game).iter().map(|distance| Action::Slipstream { distance }),
            );
        }
        actions.push(Action::Sweep);
    }

    fn slipstream_distances(&self, game: &Game) -> Sums {
        game.slipstream_distances(self.car().at, &self.car().cards.played)
    }

    #[inline]
    pub(crate) fn has_car_to_follow(&self, game: &Game) -> bool {
        let at = self.car().at;
        !self.others_on(game, at).is_empty() | !self.others_on(game, at + 1).is_empty()
    }

    /// What bars slipstream and Spin Boost alike, for a move to `target`.
    #[inline]
    pub(crate) fn check_tow(&self, game: &Game, target: i32) -> Check {
        let car = self.car();
        require(!self.on_banana(), Refusal::OnBanana)?;
        require(!self.turn.kart.spoiled, Refusal::Spoiled)?;
        game.check_tow(car.at, car.gear)?;
        require(!self.others_on(game, car.at + 1).overlaps(self.impeding), Refusal::Impeded)?;
        require(target < car.finish, Refusal::FinishLine)
    }

    pub(crate) fn check_slipstream(&self, game: &Game, distance: u8) -> Check {
        require(!game.options().spin_boost, Refusal::SpinBoostInstead)?;
        require(self.has_car_to_follow(game), Refusal::NoCarAhead)?;
        let is_offered =
            distance == game.slipstream_length() || self.slipstream_distances(game).contains(distance);
        require(is_offered, Refusal::NoSuchDistance(distance))?;
        self.check_room(game, distance)
    }

    #[inline]
    fn check_room(&self, game: &Game, distance: u8) -> Check {
        let at = self.car().at;
        let target = at + i32::from(distance);
        self.check_tow(game, target)?;
        require(self.landing(game, target).0 > at, Refusal::Blocked)
    }

    pub(crate) fn slipstream(&mut self, cx: &mut Context, distance: u8) {
        let at = self.car().at;
        self.turn.tow(at, None);
        self.head_for(cx, at + i32::from(distance), Move::Slipstream);
        if self.turn.slipstreams_again() { self.offer_slipstream(cx) } else { self.check_corners(cx) }
    }
}
