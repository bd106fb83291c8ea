//! The figures that sum a version up.

use super::record::Record;
use super::stats::{self, Reading};
use super::study::Study;
use super::words::Unit;

type Value = fn(&Record) -> Option<f64>;

pub struct Figure {
    /// Its key among the built-in tracks' ranges.
    pub id: &'static str,
    pub title: &'static str,
    /// What follows the number.
    pub counts: &'static str,
    /// What to say when it has gone down, and up.
    pub shifts: [&'static str; 2],
    pub unit: Unit,
    source: Source,
}

enum Source {
    /// The mean of a value of each main race.
    Mean(Value),
    /// The same, for what cannot be below 0.
    Amount(Value),
    /// The share of main races for which something holds.
    Share(fn(&Record) -> Option<bool>),
    AceWins,
    EvenBonus,
}

pub const LENGTH: Figure = Figure {
    id: "length",
    title: "Race length",
    counts: "rounds for the winner",
    shifts: ["The winner needs fewer rounds", "The winner needs more rounds"],
    unit: Unit::Number(1),
    source: Source::Amount(|race| Some(race.flag?.round.into())),
};
pub const MARGIN: Figure = Figure {
    id: "margin",
    title: "Winning margin",
    counts: "spaces ahead of second",
    shifts: ["The winner is less far ahead", "The winner is further ahead"],
    unit: Unit::Number(1),
    source: Source::Amount(|race| Some(race.flag?.margin.into())),
};
pub const SPREAD: Figure = Figure {
    id: "spread",
    title: "First to last",
    counts: "spaces at the flag",
    shifts: ["The field stays closer together", "The field spreads out more"],
    unit: Unit::Number(1),
    source: Source::Amount(|race| Some(race.flag?.spread.into())),
};
pub const LEAD_CHANGES: Figure = Figure {
    id: "lead-changes",
    title: "Lead changes",
    counts: "changes from round to round",
    shifts: ["The lead changes less often", "The lead changes more often"],
    unit: Unit::Number(1),
    source: Source::Amount(|race| Some(race.lead_changes.into())),
};
pub const FRONT_WINS: Figure = Figure {
    id: "front-wins",
    title: "Front of the grid",
    counts: "of wins go to the front half",
    shifts: ["The front of the grid wins less", "The front of the grid wins more"],
    unit: Unit::Percent,
    source: Source::Share(|race| Some(race.winner()?.grid < race.cars.len() / 2)),
};
pub const LEADER_WINS: Figure = Figure {
    id: "leader-wins",
    title: "Holding the lead",
    counts: "of races go to the halfway leader",
    shifts: ["The halfway leader wins less often", "The halfway leader wins more often"],
    unit: Unit::Percent,
    source: Source::Share(|race| Some(race.winner()?.halfway == 0)),
};
pub const COMEBACK: Figure = Figure {
    id: "comeback",
    title: "Comebacks",
    counts: "places for the trailing half at halfway",
    shifts: ["Those behind gain less", "Those behind gain more"],
    unit: Unit::Gain(2),
    source: Source::Mean(Record::comeback),
};
pub const HEAT: Figure = Figure {
    id: "heat",
    title: "Heat paid",
    counts: "by a car in a race",
    shifts: ["Cars pay less Heat", "Cars pay more Heat"],
    unit: Unit::Number(1),
    source: Source::Amount(|race| Some(f64::from(race.total.heat) / race.cars.len() as f64)),
};
pub const SPINS: Figure = Figure {
    id: "spins",
    title: "Spin-outs",
    counts: "in a race",
    shifts: ["Cars spin out less", "Cars spin out more"],
    unit: Unit::Number(2),
    source: Source::Amount(|race| Some(race.total.spins.into())),
};
pub const QUEUES: Figure = Figure {
    id: "queues",
    title: "Traffic",
    counts: "of turns are held up",
    shifts: ["Cars queue less", "Cars queue more"],
    unit: Unit::Percent,
    source: Source::Amount(|race| {
        Some(f64::from(race.total.queues) / f64::from(race.turns.iter().sum::<u32>()))
    }),
};
pub const ACE_WINS: Figure = Figure {
    id: "ace-wins",
    title: "Skill",
    counts: "of races go to an ace among club",
    shifts: ["Skill counts for less", "Skill counts for more"],
    unit: Unit::Percent,
    source: Source::AceWins,
};
pub const EVEN_BONUS: Figure = Figure {
    id: "even-bonus",
    title: "Even Legend bonus",
    counts: "against a club driver",
    shifts: ["Legends need a smaller bonus", "Legends need a larger bonus"],
    unit: Unit::Gain(1),
    source: Source::EvenBonus,
};

pub const ALL: [&Figure; 12] = [
    &LENGTH,
    &MARGIN,
    &SPREAD,
    &LEAD_CHANGES,
    &FRONT_WINS,
    &LEADER_WINS,
    &COMEBACK,
    &QUEUES,
    &HEAT,
    &SPINS,
    &ACE_WINS,
    &EVEN_BONUS,
];

impl Figure {
    /// Its value in each race. The even bonus has none.
    pub fn values(&self, study: &Study) -> Vec<Option<f64>> {
        match self.source {
            Source::Mean(value) | Source::Amount(value) => study.main.iter().map(value).collect(),
            Source::Share(holds) => study.main.iter().map(|race| holds(race).map(f64::from)).collect(),
            Source::AceWins => {
                study.ace.iter().map(|race| race.flag.map(|_| (race.cars[0].place == 0).into())).collect()
            }
            Source::EvenBonus => Vec::new(),
        }
    }

    pub fn read(&self, study: &Study) -> Option<Reading> {
        let values = self.values(study).into_iter().flatten();
        match self.source {
            Source::Mean(_) => stats::mean(values),
            Source::Amount(_) => stats::rate(values.map(|value| (value, 1.0))),
            Source::Share(_) | Source::AceWins => stats::share_of(values.map(|value| value > 0.0)),
            // An interval with no width is stuck at the least bonus or the most.
            Source::EvenBonus => Some(study.even_bonus()).filter(|bonus| bonus.low < bonus.high),
        }
    }

    /// Why there is no reading.
    pub fn lack(&self) -> &'static str {
        if matches!(self.source, Source::EvenBonus) {
            "None from +0 to +6 is even"
        } else {
            "No race finished"
        }
    }

    /// `first` less `second`, race by race.
    pub fn difference(&self, first: &Study, second: &Study) -> Option<Reading> {
        stats::difference(self.values(first), self.values(second))
    }
}
