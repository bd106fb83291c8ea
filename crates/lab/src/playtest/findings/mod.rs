//! The figures in plain words. A claim is made only where the figure is clear of doubt.

mod conclusions;
mod kart;
mod race;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::conclusions::Conclusion;
pub(super) use self::conclusions::conclusions;
use super::figures::{self, Figure};
use super::stats::Reading;
use super::study::Study;

/// One thing that a playtest found. Numbers in brackets are 95% intervals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Finding {
    pub tone: Tone,
    pub headline: String,
    pub detail: String,
    /// The headline as one claim for each thing that it is about, so that two versions can be compared by them.
    #[serde(skip)]
    claims: Vec<String>,
}

/// What the first races of a playtest say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct EarlyFindings {
    /// Of the main series.
    pub races: u32,
    pub conclusions: Vec<Conclusion>,
    pub findings: Vec<Finding>,
}

/// How a designer may want to take a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    Good,
    Plain,
    Warning,
}

impl Tone {
    fn finding(self, headline: impl Into<String>, detail: impl Into<String>) -> Finding {
        let headline = headline.into();
        Finding { tone: self, claims: vec![headline.clone()], headline, detail: detail.into() }
    }
}

impl Finding {
    fn claiming(self, claims: impl IntoIterator<Item = String>) -> Self {
        Self { claims: claims.into_iter().collect(), ..self }
    }
}

/// What follows the conclusions.
pub(super) fn chief(studies: &[Study]) -> Vec<Finding> {
    match studies {
        [first, second] => differences(first, second),
        _ => studies.iter().flat_map(of).collect(),
    }
}

pub(super) fn of(study: &Study) -> Vec<Finding> {
    let topics = [
        race::cut_off,
        race::length,
        race::closeness,
        race::grid,
        race::idle_corners,
        race::hardest_corner,
        race::spins,
        race::traffic,
        kart::idle_shortcuts,
        kart::best_shortcut,
        kart::items,
        kart::catching_up,
        race::skill,
        race::legends,
    ];
    topics.iter().filter_map(|topic| topic(study)).chain(kart::items_amiss(study)).collect()
}

fn differences(first: &Study, second: &Study) -> Vec<Finding> {
    let differs = |figure: &&Figure| {
        let difference = figure.difference(first, second).filter(|difference| difference.clearly_not(0.0))?;
        let [own, other] =
            [figure.read(first)?, figure.read(second)?].map(|reading| figure.unit.value(reading.value));
        let detail = format!(
            "{}: {own} {}. {}: {other}. The difference is {}.",
            first.version.label,
            figure.counts,
            second.version.label,
            figure.unit.of_difference().reading(difference)
        );
        Some(Tone::Plain.finding(figure.shifts[usize::from(difference.value > 0.0)], detail))
    };
    let findings: Vec<Finding> = figures::ALL.iter().filter_map(differs).collect();
    let alike = "On the same seeds, none differs by more than luck could explain. More races can show a smaller difference.";
    if findings.is_empty() {
        vec![Tone::Plain.finding("The overall figures have not moved", alike)]
    } else {
        findings
    }
}

/// A figure of one study, beside the built-in tracks.
struct Placed {
    reading: Reading,
    /// The figure and its interval, in words.
    text: String,
    /// The sentence that gives the range, after a space.
    usual: String,
    is_low: bool,
    is_high: bool,
}

impl Placed {
    fn new(figure: &Figure, study: &Study) -> Option<Self> {
        let (reading, range) = (figure.read(study)?, study.version.range(figure.id));
        Some(Self {
            reading,
            text: figure.unit.reading(reading),
            usual: range.map_or(String::new(), |range| {
                format!(" The built-in tracks have {}.", figure.unit.range(range))
            }),
            is_low: range.is_some_and(|[least, _]| reading.clearly_below(least)),
            is_high: range.is_some_and(|[_, most]| reading.clearly_above(most)),
        })
    }
}

/// The index and the reading of the greatest.
fn greatest(readings: impl Iterator<Item = Option<Reading>>) -> Option<(usize, Reading)> {
    let known = readings.enumerate().filter_map(|(index, reading)| Some((index, reading?)));
    known.max_by(|(_, a), (_, b)| a.value.total_cmp(&b.value))
}
