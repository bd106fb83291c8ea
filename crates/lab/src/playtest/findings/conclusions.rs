//! What a playtest comes to, without a figure.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Tone::{self, Good, Plain, Warning};
use super::{Finding, race};
use crate::playtest::figures::{Figure, LENGTH, MARGIN, SPREAD};
use crate::playtest::study::Study;

/// One sentence of a verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Conclusion {
    pub tone: Tone,
    pub text: String,
}

fn conclusion(tone: Tone, words: impl Into<String>) -> Conclusion {
    Conclusion { tone, text: words.into() + "." }
}

/// Of the one version, or of the first beside the second.
pub fn conclusions(studies: &[Study]) -> Vec<Conclusion> {
    match studies {
        [now, before] => compared(now, before),
        _ => studies.iter().flat_map(alone).collect(),
    }
}

fn warnings(study: &Study) -> Vec<String> {
    let warnings = super::of(study).into_iter().filter(|finding| finding.tone == Warning);
    warnings.flat_map(|finding| finding.claims).collect()
}

fn alone(study: &Study) -> Vec<Conclusion> {
    let overall = [race::closeness(study), race::length(study)].into_iter().flatten();
    let overall = overall.filter(|finding| finding.tone != Warning);
    let mut said: Vec<_> = overall.map(|Finding { tone, headline, .. }| conclusion(tone, headline)).collect();
    match warnings(study) {
        none if none.is_empty() => said.push(conclusion(Good, "There are no warnings")),
        warnings => said.extend(warnings.into_iter().map(|warning| conclusion(Warning, warning))),
    }
    said
}

fn compared(now: &Study, before: &Study) -> Vec<Conclusion> {
    let shift = |figure: &Figure| match figure.difference(now, before) {
        Some(difference) if difference.clearly_not(0.0) => difference.value.total_cmp(&0.0),
        _ => Equal,
    };
    let length = match shift(&LENGTH) {
        Less => "It is shorter",
        Equal => "It takes about as long",
        Greater => "It is longer",
    };
    let mut said = vec![closeness(shift(&MARGIN), shift(&SPREAD)), conclusion(Plain, length)];
    let [own, old] = [now, before].map(warnings);
    let gone = old.iter().filter(|warning| !own.contains(warning));
    said.extend(gone.map(|warning| conclusion(Good, format!("A warning has gone: {warning}"))));
    let (standing, new): (Vec<_>, Vec<_>) = own.iter().partition(|warning| old.contains(warning));
    said.extend(new.iter().map(|warning| conclusion(Warning, format!("A new warning: {warning}"))));
    said.extend(standing.iter().map(|warning| conclusion(Warning, format!("As before: {warning}"))));
    said.extend(own.is_empty().then(|| conclusion(Good, "There are no warnings")));
    said
}

/// From the gap to second place, and the gap to last.
fn closeness(margin: Ordering, spread: Ordering) -> Conclusion {
    match (margin, spread) {
        (Equal, Equal) => conclusion(Plain, "The race is about as close"),
        (Less | Equal, Less | Equal) => conclusion(Good, "The race is closer"),
        (Greater | Equal, Greater | Equal) => conclusion(Plain, "The race is less close"),
        (Less, Greater) => {
            conclusion(Plain, "The fight for the win is closer, but the field spreads out more")
        }
        (Greater, Less) => conclusion(Plain, "The field stays closer, but the winner is further ahead"),
    }
}
