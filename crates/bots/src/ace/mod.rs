//! `ace`: one turn of search over a forecast of the rivals' moves, judged by a trained network.

mod car;
mod cards;
mod course;
mod detours;
mod field;
mod forecast;
mod habits;
mod inputs;
mod judge;
mod learner;
mod lessons;
mod net;
pub mod networks;
mod training_driver;
mod traits;

use std::sync::Arc;

use heatkart_rules::{Action, Game, MAX_CARS, Options, Step, View};

use forecast::{Forecast, SCENARIOS};
use habits::Habits;
use judge::NetJudge;
pub use learner::Learner;
pub use lessons::Lessons;
use net::Net;
use networks::{ALONE, AMONG_LEGENDS, GENERAL};
pub use training_driver::TrainingDriver;

use crate::search::{self, Choice, Funnel, Path, Search, Traffic};

const FUNNEL: Funnel = Funnel { boosts: 8, discards: 5 };
const QUICK: Funnel = Funnel { boosts: 3, discards: 0 };
/// A stored brain is this, then each weight as a little-endian 16-bit count of [`STEP`]s.
const HEADER: &[u8] = b"heatkart ace 2\n";
const STEP: f32 = 1.0 / 2048.0;

/// Whether no module, event, variant or gravel changes how a car is driven.
fn has_base_rules(game: &Game) -> bool {
    let Options { items, spin_boost, shortcuts, weather, garage, event, .. } = *game.options();
    !(items || spin_boost || shortcuts || weather || garage.is_some() || event.is_some())
        && traits::of_rules(game, MAX_CARS).iter().all(|&change| change == 0.0)
        && game.track().spec().gravel.is_empty()
}

/// All that `ace` has learnt.
#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    net: Net,
    habits: Habits,
}

impl Brain {
    /// The committed one for this race.
    pub(crate) fn built_in(game: &Game, view: &View) -> &'static Self {
        let cars = &view.public.cars;
        match cars.iter().filter(|car| car.legend.is_none()).count() {
            _ if !has_base_rules(game) => &GENERAL,
            _ if cars.len() == 1 => &ALONE,
            1 => &AMONG_LEGENDS,
            _ => &GENERAL,
        }
    }

    /// None unless `bytes` come from [`Brain::to_bytes`] of this version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut brain = Self { net: Net::zero(), habits: Habits::zero() };
        let mut stored = bytes.strip_prefix(HEADER)?.as_chunks().0.iter();
        for weight in brain.net.weights_mut().chain(&mut brain.habits.weights) {
            *weight = STEP * f32::from(i16::from_le_bytes(*stored.next()?));
        }
        stored.next().is_none().then_some(brain)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.net.weights().chain(&self.habits.weights);
        let stored = weights.flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(stored).collect()
    }

    pub(crate) fn decide(&self, game: &Arc<Game>, view: &View, legal: &[Action]) -> Path {
        search::choose(legal, || self.consider(game, view, legal))
    }

    /// The choices as `ace` sees them in a race.
    pub(crate) fn consider(&self, game: &Arc<Game>, view: &View, legal: &[Action]) -> Vec<Choice> {
        // Chains of Spin Boosts multiply the places to stop, which leaves no time for discards.
        let funnel = if game.options().spin_boost { Funnel { discards: 0, ..FUNNEL } } else { FUNNEL };
        self.weigh(game, view, legal, funnel)
    }

    /// Less closely: for training and playouts, where more turns tell more.
    pub(crate) fn weigh_quickly(&self, game: &Arc<Game>, view: &View, legal: &[Action]) -> Vec<Choice> {
        self.weigh(game, view, legal, QUICK)
    }

    pub(crate) fn weigh(
        &self,
        game: &Arc<Game>,
        view: &View,
        legal: &[Action],
        funnel: Funnel,
    ) -> Vec<Choice> {
        let (mut judge, scenarios) = self.look(game, view);
        match scenarios {
            Some(traffic) => Search::new(game, view, &mut judge, traffic).weigh(legal, funnel),
            None => Search::new(game, view, &mut judge, [search::standing_traffic(game, view)])
                .weigh(legal, funnel),
        }
    }

    /// A judge of the race as it stands, with no rival yet to move.
    pub(crate) fn glance<'a>(&'a self, game: &'a Game, view: &'a View) -> NetJudge<'a> {
        NetJudge::new(&self.net, game, view, Forecast::still(game, view))
    }

    /// A judge for this decision; and the traffic that the turn may meet, unless that is already known.
    pub(crate) fn look<'a>(
        &'a self,
        game: &'a Game,
        view: &'a View,
    ) -> (NetJudge<'a>, Option<[Traffic; SCENARIOS]>) {
        let mut forecast = Forecast::still(game, view);
        let planning = view.mine.step == Some(Step::Plan);
        let scenarios = (planning && forecast.rivals.iter().any(|rival| rival.is_earlier)).then(|| {
            forecast.advance(&self.habits, true, false);
            forecast.traffic(view)
        });
        if view.public.round > 0 {
            forecast.advance(&self.habits, false, !planning);
        }
        (NetJudge::new(&self.net, game, view, forecast), scenarios)
    }
}
