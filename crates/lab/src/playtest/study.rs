//! The series of races that one version gets, and what is kept of them.

use std::ops::ControlFlow;
use std::sync::Arc;

use heatkart_bots::Level;
use heatkart_rules::{Options, Track, TrackSpec};

use super::record::{Record, Space};
use super::recorder::Recorder;
use super::{CARS, Version};
use crate::{Driver, Simulation, SimulationError};

/// An interval needs a few races, however small the playtest.
const FEWEST_RACES: u64 = 4;

/// The question that a series answers. Race `n` of every series has the same seed.
#[derive(Clone, Copy)]
enum Purpose {
    Main,
    NoItems,
    NoShortcuts,
    OneShortcut,
    Ace,
    Legends,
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
            let drivers: Vec<_> = (0..CARS).map(|seat| field[seat.min(1)].clone()).collect();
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
            plan.extend(
                shortcuts.chunks(1).map(|one| series(Purpose::OneShortcut, &with(one), options, clubs, each)),
            );
        }
        let plain = Options { legend_bonus: 0, ..options.clone() };
        let legends =
            |bonus| series(Purpose::Legends, track, &plain, [&club, &Driver::Legend { bonus }], races / 8);
        plan.extend((0..=*Options::LEGEND_BONUSES.end()).map(legends));
        plan.push(series(Purpose::Ace, track, options, [&Driver::Bot(Level::Ace), &club], races / 8));
        plan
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
    /// Six `club` drivers.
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
    /// `progress` hears how much more of the series' [`Series::work`] is done.
    pub fn play(
        version: &Version,
        plan: Vec<Series>,
        progress: impl Fn(u64) -> ControlFlow<()> + Sync,
    ) -> Result<Self, SimulationError> {
        let mut study = Self {
            version: version.clone(),
            main: Vec::new(),
            spaces: Vec::new(),
            no_items: Vec::new(),
            no_shortcuts: Vec::new(),
            one_shortcut: Vec::new(),
            ace: Vec::new(),
            legends: Vec::new(),
        };
        for Series { purpose, simulation, weight } in plan {
            let Recorder { records, spaces, .. } =
                simulation.run(|| Recorder::new(&simulation.track), |races| progress(races * weight))?;
            match purpose {
                Purpose::Main => (study.main, study.spaces) = (records, spaces),
                Purpose::NoItems => study.no_items = records,
                Purpose::NoShortcuts => study.no_shortcuts = records,
                Purpose::OneShortcut => study.one_shortcut.push(records),
                Purpose::Ace => study.ace = records,
                Purpose::Legends => study.legends.push(records),
            }
        }
        Ok(study)
    }
}
