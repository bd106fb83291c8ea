//! A variant as it is written: only what differs from the published game.

use std::fmt;
use std::sync::Arc;

use heatkart_messages::{Fault, Message, excerpt, message};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::keys::{self, Keys, VariantKey};
use super::schemas::{ItemKeys, RuleKeys};
use super::{Numbers, Ruleset, RulesetSpec};
use crate::{Garage, Options, Track, TrackError, TrackSpec};

/// Someone's own version of the game, unchecked. The default is plain Heat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Variant {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub version: Option<u32>,
    pub name: String,
    pub author: String,
    pub notes: String,
    pub track: Option<VariantTrack>,
    /// Any table option, and any of the numbers.
    #[ts(as = "RuleKeys")]
    #[schema(value_type = RuleKeys)]
    pub rules: Keys,
    /// A published id changes only the keys given, and a new id is a new item.
    #[ts(as = "std::collections::BTreeMap<String, ItemKeys>")]
    #[schema(value_type = std::collections::BTreeMap<String, ItemKeys>)]
    pub items: IndexMap<String, Keys>,
}

/// The track that a variant is meant for.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(untagged)]
pub enum VariantTrack {
    BuiltIn(String),
    Own(Box<TrackSpec>),
}

/// Every fault of a variant.
#[derive(Clone, Debug, Default, PartialEq, thiserror::Error)]
#[error("{}", .faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
pub struct VariantError {
    pub faults: Vec<VariantFault>,
}

/// One fault, and how to mend it.
#[derive(Clone, Debug, PartialEq)]
pub struct VariantFault {
    /// Such as `items.bomb.hit`.
    pub path: String,
    pub fault: Fault,
}

impl Variant {
    /// The version of the format that this release reads.
    pub const VERSION: u32 = 1;

    /// Checks all but a track of its own, and gives its numbers and items.
    pub fn ruleset(&self) -> Result<Arc<Ruleset>, VariantError> {
        let mut faults = VariantError::default();
        if let Some(version) = self.version.filter(|&version| version != Self::VERSION) {
            faults.add("version", message!("file-version", written = version, version = Self::VERSION));
        }
        faults.check_heading([("notes", self.notes.as_str())]);
        if let Some(VariantTrack::BuiltIn(id)) = &self.track
            && Track::built_in(id).is_none()
        {
            faults.add("track", unknown_track(id));
        }
        let numbers = keys::read(&keys::check(&mut faults, "rules.", &self.rules, &VariantKey::of_rules()));
        let mut items = Ruleset::published().spec.items.clone();
        for (id, changes) in &self.items {
            items.entry(id.clone()).or_default().extend(changes.clone());
        }
        let spec = RulesetSpec { name: self.name.clone(), author: self.author.clone(), numbers, items };
        let ruleset = Ruleset::try_from(spec).map_err(|error| faults.faults.extend(error.faults));
        let Ok(ruleset) = ruleset else { return Err(faults) };
        self.check_options(&mut faults, &ruleset);
        faults.or(Arc::new(ruleset))
    }

    /// The table options that it sets, over those that hold without it. An unsound one is left out.
    pub fn options_over(&self, usual: &Options) -> Options {
        let numbers = keys::of(&Numbers::default());
        let options = VariantKey::of_rules().into_iter().filter(|key| !numbers.contains_key(key.name));
        let mut changes: Keys = options
            .filter_map(|key| Some((key.name.to_owned(), key.read(self.rules.get(key.name)?)?)))
            .collect();
        if let Some(garage) = changes.get_mut("garage").filter(|garage| **garage == true) {
            *garage = keys::of(&Garage::default()).into();
        }
        keys::overlay(usual, changes).expect("each key accepts only what its field holds")
    }

    fn check_options(&self, faults: &mut VariantError, ruleset: &Ruleset) {
        let options = self.options_over(&Options::default());
        if let Some(Err(error)) = options.item_mix.as_ref().map(|mix| mix.check(ruleset)) {
            faults.add("rules.item_mix", message!("variant-bad-mix", why = error.message()));
        } else if options.items && ruleset.piled(&options).next().is_none() {
            faults.add("rules.items", message!("variant-no-items"));
        }
        let track = self.track.as_ref().and_then(|track| track.build().ok());
        if options.shortcuts && track.is_some_and(|track| track.spec().shortcuts.is_empty()) {
            faults.add("rules.shortcuts", message!("variant-no-shortcuts"));
        }
    }
}

/// The derived one would not say which of a track's keys is wrong.
impl<'de> Deserialize<'de> for VariantTrack {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(id) => Ok(Self::BuiltIn(id)),
            spec => serde_json::from_value(spec).map(Self::Own).map_err(serde::de::Error::custom),
        }
    }
}

impl VariantTrack {
    /// The track, if it can be raced.
    pub fn build(&self) -> Result<Arc<Track>, TrackError> {
        match self {
            Self::Own(spec) => Track::new((**spec).clone()).map(Arc::new),
            Self::BuiltIn(id) => Track::built_in(id).ok_or_else(|| TrackError {
                faults: vec![crate::TrackFault::new("track", None, unknown_track(id))],
            }),
        }
    }
}

fn unknown_track(id: &str) -> Message {
    let known = Track::all_built_in().map(|(id, _)| id).collect::<Vec<_>>().join(", ");
    message!("variant-unknown-track", id = excerpt(id), known)
}

impl VariantError {
    /// The first fault.
    pub fn message(&self) -> Message {
        self.faults[0].message()
    }

    pub(super) fn add(&mut self, path: impl Into<String>, problem: Message) {
        self.faults.push(VariantFault { path: path.into(), fault: problem.into() });
    }

    pub(super) fn check_heading<const N: usize>(&mut self, texts: [(&str, &str); N]) {
        let written = texts.into_iter().map(|(key, text)| (key.to_owned(), text.into())).collect();
        keys::check(self, "", &written, &VariantKey::HEADING);
    }

    /// `value`, unless there is a fault.
    pub(super) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.faults.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl VariantFault {
    /// Where it is, what it is and how to mend it, for one who has no file with lines.
    pub fn message(&self) -> Message {
        message!("variant-fault", path = excerpt(&self.path), fault = self.fault.message())
    }
}

impl fmt::Display for VariantFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
