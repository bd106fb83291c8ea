//! The engine's front door.

use std::sync::Arc;

use crate::context::Context;
use crate::state::Phase;
use crate::{Action, Chance, Game, Refusal, Seat, Seats, Sink, State, Status, Step};

/// A race in progress. It says whose decision is due, lists the legal actions and applies them.
///
/// Any seat may try an action, but asking for the status or the view of one that is not in the race panics.
///
/// ```
/// use heatkart_rules::{Entrant, Game, Options, Race, Track};
/// use rand::prelude::*;
///
/// let mut rng = SmallRng::seed_from_u64(1);
/// let game = Game::deal(Track::built_in("usa").unwrap(), Options::default(), &mut rng)?;
/// let mut race = Race::start(game, &[Entrant::Driver; 2], &mut rng, &mut ())?;
/// while let Some(seat) = race.due().first() {
///     let action = *race.actions(seat).choose(&mut rng).unwrap();
///     race.apply(seat, action, &mut rng, &mut ())?;
/// }
/// assert!(race.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub(crate) game: Arc<Game>,
    pub(crate) state: State,
}

impl Race {
    /// Goes on from a stored [`Race::state`] of the same game. With another game's, later calls may panic.
    pub fn resume(game: Arc<Game>, state: State) -> Self {
        Self { game, state }
    }

    /// What stays fixed.
    #[inline]
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// All that changes, secrets included: for storing, never for showing.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The round being played, from 1; 0 during a draft.
    #[inline]
    pub fn round(&self) -> u32 {
        self.state.round
    }

    /// Whether every car has finished or is out.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.phase == Phase::Over
    }

    /// Whether the race has lasted 200 rounds and two more for each of its spaces, so that a car that
    /// is still in it will never get home. The rules set no such limit: it is for whoever runs bots.
    #[inline]
    pub fn is_overdue(&self) -> bool {
        self.state.round > 200 + 2 * self.game.facts().finish.unsigned_abs()
    }

    /// Whether that car is racing, has finished or is out.
    #[inline]
    pub fn status(&self, seat: Seat) -> Status {
        self.state.cars[seat].status
    }

    /// The seats whose decision is due: at least one until the race is over.
    #[inline]
    pub fn due(&self) -> Seats {
        self.state.due()
    }

    /// The decision that is due from `seat`, if any. Other seats must not learn it.
    #[inline]
    pub fn step(&self, seat: Seat) -> Option<Step> {
        self.state.step(seat)
    }

    /// Every action that [`Race::apply`] accepts from `seat`.
    pub fn actions(&self, seat: Seat) -> Vec<Action> {
        let mut actions = Vec::new();
        self.list_actions(seat, &mut actions);
        actions
    }

    /// [`Race::actions`] into a list that is used again, and is cleared first.
    pub fn list_actions(&self, seat: Seat, actions: &mut Vec<Action>) {
        actions.clear();
        self.state.list(&self.game, seat, actions);
    }

    /// The action for a due seat that has nothing to decide, so that a person need not be asked.
    ///
    /// A stop that exists for a held item is never skipped, since that would hint at which item it is.
    pub fn forced(&self, seat: Seat) -> Option<Action> {
        let secretive = match self.step(seat)? {
            Step::Plan | Step::Item => true,
            Step::React | Step::Slipstream => self.state.might_sweep(&self.game),
            _ => false,
        };
        match self.actions(seat)[..] {
            [only] if !secretive => Some(only),
            _ => None,
        }
    }

    /// Whether `seat` may take `action` now, and if not, why.
    #[inline]
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.state.check(&self.game, seat, action)
    }

    /// Takes an action and plays on to the next decision. A refused action changes nothing.
    #[inline(always)]
    pub fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut impl Chance,
        sink: &mut impl Sink,
    ) -> Result<(), Refusal> {
        self.state.check(&self.game, seat, action)?;
        let cx = &mut Context::new(&self.game, chance, sink);
        self.state.perform(cx, seat, action);
        if self.state.phase != Phase::Turn {
            self.state.play_on(cx);
        }
        Ok(())
    }

    /// Takes a car out of the race, whatever its driver was asked. It does nothing to one that is not racing.
    pub fn retire(&mut self, seat: Seat, chance: &mut impl Chance, sink: &mut impl Sink) {
        let cx = &mut Context::new(&self.game, chance, sink);
        if self.state.cars.get(seat.index()).is_some_and(|car| car.is_racing()) {
            self.state.put_out(cx, seat, true);
            self.state.play_on(cx);
        }
    }
}
