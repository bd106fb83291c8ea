//! Wins, places and rounds, with 95% intervals.

use std::fmt;

use heatkart_rules::{Event, Race, Sink, Status};
use serde::Serialize;

use super::{Driver, Estimate, Observer};

const REPORT_VERSION: u32 = 1;

/// The observer behind `heatkart simulate`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    races: u64,
    unfinished: u64,
    car_turns: u64,
    /// By seat: wins, places and finishing rounds.
    seats: Vec<[Estimate; 3]>,
}

/// What `heatkart simulate` prints, as a table or as JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub version: u32,
    pub races: u64,
    /// The races that were cut off.
    pub unfinished: u64,
    pub car_turns: u64,
    pub seconds: f64,
    pub drivers: Vec<DriverResults>,
}

/// One seat's line of a [`Report`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DriverResults {
    pub name: String,
    pub win_rate: f64,
    pub win_rate_interval: Option<[f64; 2]>,
    /// A car that did not finish is placed by where it stood.
    pub mean_place: f64,
    pub mean_place_interval: Option<[f64; 2]>,
    /// Over the races that the car finished.
    pub mean_rounds: Option<f64>,
    pub mean_rounds_interval: Option<[f64; 2]>,
    pub finished: u64,
}

impl Sink for Results {
    fn listens(&self) -> bool {
        false
    }

    fn event(&mut self, _: Event) {}
}

impl Observer for Results {
    fn end(&mut self, race: &Race) {
        let standings = race.standings();
        self.races += 1;
        self.unfinished += u64::from(!race.is_over());
        self.seats.resize(standings.len(), Default::default());
        for (place, seat) in (1..).zip(standings) {
            let [wins, places, rounds] = &mut self.seats[seat];
            let (turns, finished) = match race.status(seat) {
                Status::Finished { round } => (round, true),
                Status::Out { round } => (round, false),
                Status::Racing => (race.round() - 1, false),
            };
            self.car_turns += u64::from(turns);
            wins.add((finished && place == 1).into());
            places.add(place);
            if finished {
                rounds.add(turns);
            }
        }
    }

    fn merge(&mut self, later: Self) {
        self.races += later.races;
        self.unfinished += later.unfinished;
        self.car_turns += later.car_turns;
        self.seats.resize(later.seats.len().max(self.seats.len()), Default::default());
        let pairs = self.seats.iter_mut().flatten().zip(later.seats.into_iter().flatten());
        pairs.for_each(|(own, later)| own.merge(later));
    }
}

impl Results {
    pub fn report(&self, drivers: &[Driver], seconds: f64) -> Report {
        let line = |(driver, [wins, places, rounds]): (&Driver, &[Estimate; 3])| DriverResults {
            name: driver.to_string(),
            win_rate: wins.mean().unwrap_or_default(),
            win_rate_interval: wins.share_interval(),
            mean_place: places.mean().unwrap_or_default(),
            mean_place_interval: places.interval(),
            mean_rounds: rounds.mean(),
            mean_rounds_interval: rounds.interval(),
            finished: rounds.count(),
        };
        let Self { races, unfinished, car_turns, .. } = *self;
        let drivers = drivers.iter().zip(&self.seats).map(line).collect();
        Report { version: REPORT_VERSION, races, unfinished, car_turns, seconds, drivers }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.drivers.iter().map(|driver| driver.name.chars().count()).fold(6, usize::max);
        writeln!(
            f,
            "{:width$}  {:>22}  {:>14}  {:>14}",
            "Driver", "Wins (95% interval)", "Mean place", "Mean rounds"
        )?;
        for driver in &self.drivers {
            let [low, high] = driver.win_rate_interval.unwrap_or([0.0, 1.0]).map(|share| 100.0 * share);
            let wins = format!("{:.1}% ({low:.1} to {high:.1})", 100.0 * driver.win_rate);
            let place = with_margin(Some(driver.mean_place), driver.mean_place_interval);
            let rounds = with_margin(driver.mean_rounds, driver.mean_rounds_interval);
            writeln!(f, "{:width$}  {wins:>22}  {place:>14}  {rounds:>14}", driver.name)?;
        }
        let Self { races, unfinished, car_turns, seconds, .. } = *self;
        let plural = if races == 1 { "" } else { "s" };
        write!(f, "\n{races} race{plural}, {car_turns} car turns, {seconds:.2} s")?;
        if unfinished > 0 { write!(f, "; {unfinished} cut off unfinished") } else { Ok(()) }
    }
}

fn with_margin(mean: Option<f64>, interval: Option<[f64; 2]>) -> String {
    match (mean, interval) {
        (Some(mean), Some([_, high])) => format!("{mean:.2} ± {:.2}", high - mean),
        (Some(mean), None) => format!("{mean:.2}"),
        (None, _) => "never finished".into(),
    }
}
