//! One driver against five of another, over a seeded spread of invented tracks and variants.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use heatkart_rules::{Options, UnknownName, Variant, VariantTrack};
use rand::Rng;
use serde::Serialize;

use crate::simulate::race_rng;
use crate::{Driver, Estimate, Results, Simulation, SimulationError, invent};

const REPORT_VERSION: u32 = 1;
const OPPONENTS: usize = 5;
/// The courses that the table lists.
const WORST: usize = 5;

/// What is invented for each course, besides its track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// Nothing: the base rules.
    Plain,
    /// Nothing: the published items and shortcuts, and half the time Spin Boost.
    Kart,
    /// As `Kart`, with changed items and new ones.
    Items,
    /// As `Items`, with changed numbers too.
    Rules,
}

impl FromStr for Spread {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let named =
            [("plain", Self::Plain), ("kart", Self::Kart), ("items", Self::Items), ("rules", Self::Rules)];
        UnknownName::find("spread", id, named)
    }
}

impl Spread {
    fn invent(self, rng: &mut impl Rng) -> Variant {
        let is_kart = self != Self::Plain;
        let track = invent::track(is_kart, rng);
        let mut variant = match self {
            Self::Plain | Self::Kart => Variant::default(),
            Self::Items => invent::items(rng),
            Self::Rules => Variant::random(rng),
        };
        let switches = [("items", is_kart), ("shortcuts", is_kart), ("spin_boost", is_kart && rng.random())];
        variant
            .rules
            .extend(switches.into_iter().filter(|&(_, on)| on).map(|(name, on)| (name.into(), on.into())));
        Variant { track: Some(VariantTrack::Own(track.into())), ..variant }
    }
}

/// A run of courses, each with the same number of races.
#[derive(Clone, Debug)]
pub struct Gauntlet {
    pub driver: Driver,
    pub against: Driver,
    pub spread: Spread,
    pub courses: u32,
    pub races: u64,
    pub seed: u64,
}

/// What `heatkart gauntlet` prints, as a table or as JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GauntletReport {
    pub version: u32,
    pub driver: String,
    pub against: String,
    /// Over the courses. The interval takes each as one draw from the spread, so it needs two.
    pub win_rate: f64,
    pub win_rate_interval: Option<[f64; 2]>,
    /// The worst first.
    pub courses: Vec<CourseResults>,
}

/// How the driver did on one course.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CourseResults {
    /// From 1.
    pub number: u32,
    pub win_rate: f64,
    pub win_rate_interval: Option<[f64; 2]>,
    pub mean_place: f64,
    /// Its track and its rules.
    pub variant: Variant,
}

impl Gauntlet {
    /// A course depends only on the spread, the seed and its number, so any two drivers meet the same ones.
    fn course(&self, number: u32) -> Variant {
        Variant {
            name: format!("Course {number}"),
            ..self.spread.invent(&mut race_rng(!self.seed, number.into()))
        }
    }

    /// Races on the current [`rayon`] pool. `progress` hears how many more races are done.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Result<GauntletReport, SimulationError> {
        let mut courses =
            (1..=self.courses).map(|number| self.race(number, &progress)).collect::<Result<Vec<_>, _>>()?;
        let mut wins = Estimate::default();
        courses.iter().for_each(|course| wins.add((course.win_rate * self.races as f64).round() as u32));
        courses.sort_by(|a, b| a.win_rate.total_cmp(&b.win_rate));
        let share = |wins: f64| (wins / self.races as f64).clamp(0.0, 1.0);
        Ok(GauntletReport {
            version: REPORT_VERSION,
            driver: self.driver.to_string(),
            against: self.against.to_string(),
            win_rate: wins.mean().map_or(0.0, share),
            win_rate_interval: wins.interval().map(|ends| ends.map(share)),
            courses,
        })
    }

    fn race(&self, number: u32, progress: &(impl Fn(u64) + Sync)) -> Result<CourseResults, SimulationError> {
        let variant = self.course(number);
        let track =
            variant.track.as_ref().and_then(|track| track.build().ok()).expect("an invented track is sound");
        let mut drivers = vec![self.against.clone(); 1 + OPPONENTS];
        drivers[0] = self.driver.clone();
        let simulation = Simulation {
            ruleset: variant.ruleset().expect("an invented variant is sound"),
            ..Simulation::new(
                track,
                variant.options_over(&Options::default()),
                drivers,
                self.races,
                self.seed,
            )
        };
        let results = simulation.run(Results::default, |races| {
            progress(races);
            ControlFlow::Continue(())
        })?;
        let own = results.report(&simulation.drivers, 0.0).drivers.swap_remove(0);
        let (win_rate, win_rate_interval, mean_place) = (own.win_rate, own.win_rate_interval, own.mean_place);
        Ok(CourseResults { number, win_rate, win_rate_interval, mean_place, variant })
    }
}

fn percentage(share: f64, interval: Option<[f64; 2]>) -> String {
    let ends = interval.map(|[low, high]| format!(" ({:.1} to {:.1})", 100.0 * low, 100.0 * high));
    format!("{:.1}%{}", 100.0 * share, ends.unwrap_or_default())
}

impl fmt::Display for GauntletReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { driver, against, courses, .. }, even) =
            (self, percentage(1.0 / (1 + OPPONENTS) as f64, None));
        let wins = percentage(self.win_rate, self.win_rate_interval);
        writeln!(f, "{driver} wins {wins} against five {against}, where {even} is an even share.\n")?;
        write!(
            f,
            "Worst of {:<3}  {:>22}  {:>10}  Track",
            courses.len(),
            "Wins (95% interval)",
            "Mean place"
        )?;
        for course in courses.iter().take(WORST) {
            let wins = percentage(course.win_rate, course.win_rate_interval);
            write!(f, "\n{:<12}  {wins:>22}  {:>10.2}", course.variant.name, course.mean_place)?;
            if let Some(VariantTrack::Own(track)) = &course.variant.track {
                let (corners, shortcuts) = (track.corners.len(), track.shortcuts.len());
                write!(
                    f,
                    "  length {}, lanes {}, corners {corners}, shortcuts {shortcuts}",
                    track.length, track.lanes
                )?;
            }
        }
        Ok(())
    }
}
