//! Those who listen to a race.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Event, Seat, Secret};

/// Where a race tells what happens. `()` listens to nothing, and a `Vec<Told>` keeps everything.
///
/// ```
/// # use heatkart_rules::*;
/// # use rand::prelude::*;
/// # let rng = &mut SmallRng::seed_from_u64(1);
/// # let game = Game::deal(Track::built_in("usa").unwrap(), Options::default(), rng)?;
/// let mut told: Vec<Told> = Vec::new();
/// Race::start(game, &[Entrant::Legend { bonus: None }], rng, &mut told)?;
/// assert_eq!(told.last(), Some(&Told::Event(Event::RaceOver)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Sink {
    /// False spares the race the work of telling.
    fn listens(&self) -> bool {
        true
    }

    /// Hears what everyone may.
    fn event(&mut self, event: Event);

    /// Hears what only one seat may.
    fn secret(&mut self, _seat: Seat, _secret: Secret) {}
}

/// One entry in the full record of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Told {
    Event(Event),
    Secret { seat: Seat, secret: Secret },
}

impl Told {
    /// Whether `listener` may be told this.
    pub fn reaches(&self, listener: Seat) -> bool {
        match self {
            Self::Event(_) => true,
            Self::Secret { seat, .. } => *seat == listener,
        }
    }

    /// Whether it shows anyone what was hidden.
    pub fn reveals(&self) -> bool {
        match self {
            Self::Event(event) => event.reveals(),
            Self::Secret { .. } => true,
        }
    }
}

impl Sink for () {
    fn listens(&self) -> bool {
        false
    }

    fn event(&mut self, _: Event) {}
}

impl Sink for Vec<Told> {
    fn event(&mut self, event: Event) {
        self.push(Told::Event(event));
    }

    fn secret(&mut self, seat: Seat, secret: Secret) {
        self.push(Told::Secret { seat, secret });
    }
}
