//! Whether a track races well: many races between bots, and a report of them. docs/designers/playtest.md has the method.
//!
//! A [`Playtest`] plays the races of a `study` for each version, and keeps a `record` of every race. The
//! `figures`, `charts` and `findings` are read off those, and `page` lays them out.

mod balance;
mod charts;
mod figures;
mod findings;
mod measures;
mod page;
mod ranges;
mod record;
mod recorder;
mod stats;
mod study;
mod version;
mod words;
mod worth;

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicU64, Ordering};

use heatkart_board::LayoutError;
use heatkart_rules::SetupError;
use serde::{Deserialize, Serialize};

pub use balance::{Balancing, CountChange, Goal, Proposal};
pub use findings::{Conclusion, EarlyFindings, Finding, Tone};
pub use ranges::measure_ranges;
pub use stats::Reading;
use study::{Series, Study};
pub use version::Version;

use crate::SimulationError;

/// The fewest races that early findings rest on.
const FIRST_RACES: u64 = 50;

/// Why there is no report.
#[derive(Debug, thiserror::Error)]
pub enum PlaytestError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Simulation(#[from] SimulationError),
    #[error("a playtest races {most} spaces at most, not {0}: give it fewer laps", most = Version::MAX_DISTANCE)]
    TooLong(u64),
    #[error("a playtest has {fewest} to {most} races, not {0}", fewest = Playtest::RACES.start(), most = Playtest::RACES.end())]
    Races(u64),
    #[error("a playtest has {fewest} to {most} cars, not {0}", fewest = Version::CARS.start(), most = Version::CARS.end())]
    Cars(usize),
    #[error("there are no items to balance: switch them on")]
    NoItems,
}

/// The races of one version, or of two on the same seeds.
///
/// ```
/// use std::ops::ControlFlow;
/// use heatkart_lab::playtest::{Playtest, Version};
/// use heatkart_rules::{Options, Track};
///
/// let usa = Version::new(Track::built_in("usa").unwrap(), Options { laps: Some(1), ..Options::default() })?;
/// let verdict = Playtest::new(usa, None, 10, 1)?.run(|_| ControlFlow::Continue(()))?;
/// assert!(verdict.findings[0].headline.contains("rounds"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playtest {
    versions: Vec<Version>,
    races: u64,
    seed: u64,
}

/// What a playtest found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// What it comes to, in plain words.
    pub conclusions: Vec<Conclusion>,
    /// The figures behind that: about the one version, or about how two differ.
    pub findings: Vec<Finding>,
    /// The report, a page that needs no other file.
    pub html: String,
}

impl Playtest {
    /// How many races the main charts may rest on. The other series are fractions of that number.
    pub const RACES: RangeInclusive<u64> = 10..=100_000;
    pub const USUAL_RACES: u64 = 2000;

    pub fn new(
        version: Version,
        against: Option<Version>,
        races: u64,
        seed: u64,
    ) -> Result<Self, PlaytestError> {
        Self::of([version].into_iter().chain(against).collect(), races, seed)
    }

    fn of(versions: Vec<Version>, races: u64, seed: u64) -> Result<Self, PlaytestError> {
        Self::check_races(races)?;
        Ok(Self { versions, races, seed })
    }

    fn check_races(races: u64) -> Result<(), PlaytestError> {
        if Self::RACES.contains(&races) { Ok(()) } else { Err(PlaytestError::Races(races)) }
    }

    /// Plays on the current [`rayon`] pool, with one result on any number of threads.
    /// `progress` hears what share of the work is done, and can cancel.
    pub fn run(&self, progress: impl Fn(f64) -> ControlFlow<()> + Sync) -> Result<Verdict, PlaytestError> {
        self.run_aloud(progress, |_| {})
    }

    /// The same, telling `early` what the races say each time that their number has doubled.
    pub fn run_aloud(
        &self,
        progress: impl Fn(f64) -> ControlFlow<()> + Sync,
        mut early: impl FnMut(EarlyFindings),
    ) -> Result<Verdict, PlaytestError> {
        let studies = self.studies(progress, |studies| {
            let (conclusions, findings) = (findings::conclusions(studies), findings::chief(studies));
            early(EarlyFindings { races: studies[0].main.len() as u32, conclusions, findings });
        })?;
        let (conclusions, findings) = (findings::conclusions(&studies), findings::chief(&studies));
        Ok(Verdict {
            html: page::render(&studies, &conclusions, &findings, self.seed)?,
            conclusions,
            findings,
        })
    }

    fn studies(
        &self,
        progress: impl Fn(f64) -> ControlFlow<()> + Sync,
        mut meanwhile: impl FnMut(&[Study]),
    ) -> Result<Vec<Study>, SimulationError> {
        let plan = |version| Series::plan(version, self.races, self.seed);
        let plans: Vec<Vec<Series>> = self.versions.iter().map(plan).collect();
        let (total, done) = (plans.iter().flatten().map(Series::work).sum::<u64>(), AtomicU64::new(0));
        let worked = |work| progress((done.fetch_add(work, Ordering::Relaxed) + work) as f64 / total as f64);
        let mut studies: Vec<Study> = self.versions.iter().map(Study::new).collect();
        for doublings_left in (0..=(self.races / FIRST_RACES).max(1).ilog2()).rev() {
            let share = 0.5f64.powi(doublings_left as i32);
            studies.iter_mut().zip(&plans).try_for_each(|(study, plan)| study.play(plan, share, worked))?;
            if doublings_left > 0 {
                meanwhile(&studies);
            }
        }
        Ok(studies)
    }
}

#[cfg(test)]
mod tests;
