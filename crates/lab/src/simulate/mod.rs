//! Many races between bots, on every core, with a result that does not depend on how many there are.

mod driver;
mod estimate;
mod play;
mod results;

use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use heatkart_bots::ProgramError;
use heatkart_rules::{Entrant, Game, Options, Race, Ruleset, Seat, SetupError, Sink, Track};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

pub use driver::Driver;
pub(crate) use driver::Pilot;
pub use estimate::Estimate;
pub(crate) use estimate::{Z, standard_errors};
pub(crate) use play::{play, race_rng};
pub use results::{DriverResults, Report, Results};

/// Races that one observer watches, and observers that exist at once: memory does not grow past these.
const BLOCK: u64 = 8;
const WAVE: u64 = 256;

/// Watches some races, one after another. As a [`Sink`] it hears all that happens in them.
pub trait Observer: Sink + Send {
    /// Before the first event of a race.
    fn begin(&mut self, _game: &Arc<Game>) {}

    /// Once a race is over, or has been cut off.
    fn end(&mut self, race: &Race);

    /// Takes in what was seen of later races. Merges come in one order, whatever the threads do.
    fn merge(&mut self, later: Self);
}

/// Why a simulation stopped short.
#[derive(Debug, thiserror::Error)]
pub enum SimulationError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("`{driver}` cannot drive: {cause}")]
    Start { driver: Driver, cause: ProgramError },
    #[error("`{driver}` failed in round {round} of race {race}: {cause}")]
    Driver { driver: Driver, race: u64, round: u32, cause: ProgramError },
    #[error("the simulation was cancelled")]
    Cancelled,
}

/// A series of races from random grids. Each driver's seat is its index.
///
/// ```
/// use std::ops::ControlFlow;
/// use heatkart_lab::{Results, Simulation};
/// use heatkart_rules::{Options, Track};
///
/// let drivers = vec!["club".parse()?, "legend".parse()?];
/// let simulation = Simulation::new(Track::built_in("usa").unwrap(), Options::default(), drivers, 10, 1);
/// let results = simulation.run(Results::default, |_| ControlFlow::Continue(()))?;
/// assert_eq!(results.report(&simulation.drivers, 0.0).races, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    pub track: Arc<Track>,
    pub ruleset: Arc<Ruleset>,
    pub options: Options,
    pub drivers: Vec<Driver>,
    pub races: u64,
    pub seed: u64,
    /// How long an outside program may take over one answer.
    pub patience: Duration,
}

impl Simulation {
    pub const PATIENCE: Duration = Duration::from_secs(10);

    /// Of the published game.
    pub fn new(track: Arc<Track>, options: Options, drivers: Vec<Driver>, races: u64, seed: u64) -> Self {
        Self { track, ruleset: Ruleset::published(), options, drivers, races, seed, patience: Self::PATIENCE }
    }

    /// Plays the races on the current [`rayon`] pool. `progress` hears how many more are done, and can cancel.
    pub fn run<O: Observer>(
        &self,
        observer: impl Fn() -> O + Sync,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    ) -> Result<O, SimulationError> {
        self.run_some(0..self.races, observer, progress)
    }

    /// The same for the races with these `numbers`, from 0.
    pub(crate) fn run_some<O: Observer>(
        &self,
        numbers: Range<u64>,
        observer: impl Fn() -> O + Sync,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    ) -> Result<O, SimulationError> {
        // Outside programs are slow to start, so a team of pilots serves one block after another.
        let idle_teams = Mutex::new(Vec::new());
        let teams = || idle_teams.lock().expect("nothing panics while it holds the lock");
        let watch = |block: u64| {
            let idle = teams().pop();
            let mut pilots = idle.map_or_else(|| self.start_pilots(), Ok)?;
            let (mut watching, first) = (observer(), numbers.start + block * BLOCK);
            for number in first..numbers.end.min(first.saturating_add(BLOCK)) {
                self.race(number, &mut pilots, &mut watching)?;
                if progress(1).is_break() {
                    return Err(SimulationError::Cancelled);
                }
            }
            teams().push(pilots);
            Ok(watching)
        };
        let mut all = observer();
        for wave in waves((numbers.end - numbers.start).div_ceil(BLOCK)) {
            let blocks: Vec<u64> = wave.collect();
            let watched: Vec<O> =
                blocks.into_par_iter().with_max_len(1).map(watch).collect::<Result<_, _>>()?;
            watched.into_iter().for_each(|later| all.merge(later));
        }
        Ok(all)
    }

    fn start_pilots(&self) -> Result<Vec<Pilot>, SimulationError> {
        let start = |driver: &Driver| {
            driver
                .start(self.patience)
                .map_err(|cause| SimulationError::Start { driver: driver.clone(), cause })
        };
        self.drivers.iter().map(start).collect()
    }

    fn race(
        &self,
        number: u64,
        pilots: &mut [Pilot],
        observer: &mut impl Observer,
    ) -> Result<(), SimulationError> {
        let luck = &mut race_rng(self.seed, number);
        let whims = &mut SmallRng::from_rng(luck);
        let game = self.ruleset.deal(self.track.clone(), self.options.clone(), luck)?;
        let entrants: Vec<Entrant> = self.drivers.iter().map(Driver::entrant).collect();
        observer.begin(&game);
        let mut race = Race::start(game.clone(), &entrants, luck, observer)?;
        for (seat, pilot) in Seat::all(pilots.len()).zip(&mut *pilots) {
            pilot.program().into_iter().for_each(|program| program.begin_race(&game, seat, whims.random()));
        }
        play(&mut race, luck, observer, |seat, view, legal| {
            pilots[seat].choose(&game, view, legal, whims).map_err(|cause| {
                let driver = self.drivers[seat].clone();
                SimulationError::Driver { driver, race: number + 1, round: view().public.round, cause }
            })
        })?;
        pilots.iter_mut().filter_map(Pilot::program).for_each(|program| program.end_race(&race.public()));
        observer.end(&race);
        Ok(())
    }
}

fn waves(blocks: u64) -> impl Iterator<Item = Range<u64>> {
    (0..blocks).step_by(WAVE as usize).map(move |first| first..blocks.min(first + WAVE))
}
