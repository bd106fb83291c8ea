//! The series of races that one version gets, and what is kept of them.

use std::ops::ControlFlow;
use std::sync::Arc;

use heatkart_bots::Level;
use heatkart_rules::{Options, Track, TrackSpec};
use rayon::prelude::*;

use super::Version;
use super::record::{Record, Space};
use super::recorder::Recorder;
use crate::{Driver, Simulation, SimulationError};

/// An interval needs a few races, however small the playtest.
const FEWEST_RACES: u64 = 4;

/// The question that a series answers. Race `n` of every series has the same seed.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Main,
    NoItems,
    NoShortcuts,
    OneShortcut(usize),
    Ace,
    Legends(usize),
}

pub struct Series {
    purpose: Purpose,
    simulation: Simulation,
    /// The time that one race takes, roughly, in no unit.
    weight: u64,
}

impl Series {
    pub fn plan(version: &Version, races: u64, seed: u64) -> Vec<Self> {
        let Version { track, options, .. } = version;
        let club = Driver::Bot(Level::Club);
        let series = |purpose, track: &Arc<Track>, options: &Options, field: [&Driver; 2], races: u64| {
            let drivers: Vec<_> = (0..version.cars).map(|seat| field[seat.min(1)].clone()).collect();
            let weight = drivers.iter().map(weight).sum::<u64>() * version.distance;
            let simulation =
                Simulation::new(track.clone(), options.clone(), drivers, races.max(FEWEST_RACES), seed);
            let simulation = Simulation { ruleset: version.ruleset.clone(), ..simulation };
            Self { purpose, simulation, weight }
        };
        let clubs = [&club; 2];
        let mut plan = vec![series(Purpose::Main, track, options, clubs, races)];
        if options.items {
            let without = Options { items: false, ..options.clone() };
            plan.push(series(Purpose::NoItems, track, &without, clubs, races / 2));
        }
        // An item may open a shortcut even when the Shortcuts module is off.
        let shortcuts = &track.spec().shortcuts;
        if (options.shortcuts || options.items) && !shortcuts.is_empty() {
            let each = races / 2 / (shortcuts.len() as u64 + 1);
            let with = |open: &[_]| {
                let spec = TrackSpec { shortcuts: open.to_vec(), ..track.spec().clone() };
                Arc::new(Track::new(spec).expect("a track is as sound with fewer shortcuts"))
            };
            let closed = Options { shortcuts: false, ..options.clone() };
            plan.push(series(Purpose::NoShortcuts, &with(&[]), &closed, clubs, each));
            let alone = |(index, one)| series(Purpose::OneShortcut(index), &with(one), options, clubs, each);
            plan.extend(shortcuts.chunks(1).enumerate().map(alone));
        }
        let plain = Options { legend_bonus: 0, ..options.clone() };
        let legends = |bonus: i8| {
            series(
                Purpose::Legends(bonus as usize),
                track,
                &plain,
                [&club, &Driver::Legend { bonus }],
                races / 8,
            )
        };
        plan.extend((0..=*Options::LEGEND_BONUSES.end()).map(legends));
        plan.push(series(Purpose::Ace, track, options, [&Driver::Bot(Level::Ace), &club], races / 8));
        plan
    }

    /// The main series, without those that answer other questions.
    pub fn main(version: &Version, races: u64, seed: u64) -> Self {
        Self::plan(version, races, seed).swap_remove(0)
    }

    pub fn work(&self) -> u64 {
        self.weight * self.simulation.races
    }
}

fn weight(driver: &Driver) -> u64 {
    match driver {
        Driver::Bot(Level::Ace) => 50,
        Driver::Legend { .. } => 0,
        _ => 1,
    }
}

/// The races of one version. Where the drivers differ, the odd one out has seat 0.
pub struct Study {
    pub version: Version,
    /// Only `club` drivers.
    pub main: Vec<Record>,
    /// What happened on each space in those races.
    pub spaces: Vec<Space>,
    /// The same without items, if they are on.
    pub no_items: Vec<Record>,
    /// The same with every shortcut closed, and then with each one open alone, if they are in play.
    pub no_shortcuts: Vec<Record>,
    pub one_shortcut: Vec<Vec<Record>>,
    /// One `ace` among `club`.
    pub ace: Vec<Record>,
    /// One `club` among Legends, by their bonus.
    pub legends: Vec<Vec<Record>>,
}

impl Study {
    /// With no races yet.
    pub fn new(version: &Version) -> Self {
        Self {
            version: version.clone(),
            main: Vec::new(),
            spaces: vec![Space::default(); version.track.spec().length.into()],
            no_items: Vec::new(),
            no_shortcuts: Vec::new(),
            one_shortcut: Vec::new(),
            ace: Vec::new(),
            legends: Vec::new(),
        }
    }

    /// Plays on until that `share` of each series is done. `progress` hears how much more [`Series::work`] is.
    pub fn play(
        &mut self,
        plan: &[Series],
        share: f64,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    ) -> Result<(), SimulationError> {
        let done: Vec<u64> = plan.iter().map(|series| self.records(series.purpose).len() as u64).collect();
        let play = |(Series { simulation, weight, .. }, done): (&Series, u64)| {
            let wanted = ((share * simulation.races as f64) as u64).max(FEWEST_RACES);
            let recorder = || Recorder::new(simulation);
            simulation.run_some(done..wanted, recorder, |races| progress(races * weight))
        };
        let played: Vec<Recorder> = plan.par_iter().zip(done).map(play).collect::<Result<_, _>>()?;
        for (series, Recorder { records, spaces, .. }) in plan.iter().zip(played) {
            self.records(series.purpose).extend(records);
            if series.purpose == Purpose::Main {
                Space::add_all(&mut self.spaces, spaces);
            }
        }
        Ok(())
    }

    fn records(&mut self, purpose: Purpose) -> &mut Vec<Record> {
        let (lists, index) = match purpose {
            Purpose::Main => return &mut self.main,
            Purpose::NoItems => return &mut self.no_items,
            Purpose::NoShortcuts => return &mut self.no_shortcuts,
            Purpose::Ace => return &mut self.ace,
            Purpose::OneShortcut(index) => (&mut self.one_shortcut, index),
            Purpose::Legends(bonus) => (&mut self.legends, bonus),
        };
        lists.resize_with(lists.len().max(index + 1), Vec::new);
        &mut lists[index]
    }
}
