//! What a table will race: a checked set-up, with its own copy of each track.

use std::sync::Arc;

use heatkart_rules::{Chance, Entrant, Fixture, Game, Options, Race, Season, SetupError, Sink, Track};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::protocol::{CustomRace, Problem, ProblemCode, Programme, Setup};
use crate::secret::Device;
use crate::tracks;

const LONGEST_CLOCK_DAYS: u64 = 14;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Schedule {
    Race(Arc<Track>),
    Season(Vec<Fixture>),
}

impl Schedule {
    pub async fn resolve(app: &App, device: Device, setup: &Setup) -> Result<Self, Problem> {
        let shortest = app.config.limits.shortest_clock.as_secs();
        if setup
            .clock
            .is_some_and(|seconds| !(shortest..=LONGEST_CLOCK_DAYS * 24 * 3600).contains(&seconds.into()))
        {
            let message = format!("A turn clock runs for {shortest} seconds to {LONGEST_CLOCK_DAYS} days.");
            return ProblemCode::Invalid.refuse(message);
        }
        let schedule = match &setup.programme {
            Programme::Race { track } => Self::Race(tracks::find(app, device, track).await?),
            Programme::Season { id } => Self::Season(Fixture::of_season(id).map_err(Problem::invalid)?),
            Programme::RandomSeason { races } => {
                check_length(*races)?;
                Self::Season(Fixture::random(*races, &setup.options, &mut rand::rng()))
            }
            Programme::CustomSeason { races } => {
                check_length(races.len())?;
                let mut fixtures = Vec::new();
                for CustomRace { track, event } in races {
                    fixtures.push(Fixture { track: tracks::find(app, device, track).await?, event: *event });
                }
                Self::Season(fixtures)
            }
        };
        // A trial start, so that a lobby never gathers for a race that cannot be run.
        schedule
            .begin(&setup.options, &[Entrant::Driver], &mut rand::rng(), &mut ())
            .map_err(Problem::invalid)?;
        Ok(schedule)
    }

    /// The first race, and the season if it opens one.
    pub(super) fn begin(
        &self,
        options: &Options,
        entrants: &[Entrant],
        chance: &mut impl Chance,
        sink: &mut impl Sink,
    ) -> Result<(Race, Option<Season>), SetupError> {
        match self {
            Self::Race(track) => {
                let game = Game::deal(track.clone(), options.clone(), chance)?;
                Ok((Race::start(game, entrants, chance, sink)?, None))
            }
            Self::Season(fixtures) => {
                let season = Season::new(fixtures.clone(), options.clone(), entrants)?;
                Ok((season.start_race(chance, sink)?, Some(season)))
            }
        }
    }
}

fn check_length(races: usize) -> Result<(), Problem> {
    if races > Season::MAX_RACES { Err(Problem::invalid(SetupError::Races(races))) } else { Ok(()) }
}
