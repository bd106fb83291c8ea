//! Having bots try a track or a variant.

use heatkart_lab::playtest::{Conclusion, EarlyFindings, Finding, Goal, Proposal};
use heatkart_messages::Message;
use heatkart_rules::{Options, TrackSpec, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::context::Millis;

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlaytest {
    /// These three are a `PlaytestVersion`.
    #[ts(optional)]
    pub track: Option<TrackSpec>,
    #[ts(optional)]
    pub variant: Option<Variant>,
    #[ts(optional)]
    pub options: Option<Options>,
    /// 2 to 12, for both versions. The default is 6.
    #[ts(optional)]
    pub cars: Option<usize>,
    /// The races behind the main charts: 10 to 2,000, which is the default. Long races come in smaller numbers.
    #[serde(default)]
    #[ts(optional)]
    pub races: Option<u32>,
    /// Another version, to set beside this one on the same seeds.
    #[serde(default)]
    #[ts(optional)]
    pub against: Option<PlaytestVersion>,
    /// In place of a report, search the item counts for this.
    #[ts(optional)]
    pub goal: Option<Goal>,
    /// An id of the caller's choice, under which the run is listed.
    #[ts(optional)]
    pub subject: Option<String>,
}

impl NewPlaytest {
    pub fn version(&self) -> PlaytestVersion {
        PlaytestVersion {
            track: self.track.clone(),
            variant: self.variant.clone(),
            options: self.options.clone(),
        }
    }
}

/// What is raced. None of it need be saved.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlaytestVersion {
    /// It may be left out for the variant's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub track: Option<TrackSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub variant: Option<Variant>,
    /// They replace the variant's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub options: Option<Options>,
}

/// A finished playtest.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct KeptPlaytest {
    pub id: String,
    #[ts(type = "number")]
    #[schema(value_type = i64)]
    pub finished: Millis,
    pub version: PlaytestVersion,
    pub cars: usize,
    pub conclusions: Vec<Conclusion>,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PlaytestStatus {
    pub id: String,
    pub stage: PlaytestStage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PlaytestStage {
    /// Behind this many others.
    Queued { ahead: usize },
    /// `done` goes from 0 to 1.
    Running {
        done: f64,
        /// They sharpen each time that the races have doubled.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        early: Option<EarlyFindings>,
    },
    /// The report is ready.
    Done { conclusions: Vec<Conclusion>, findings: Vec<Finding> },
    /// The search for a `goal` is over. It has no report.
    Balanced { proposal: Proposal },
    Failed {
        /// The reason in English.
        message: String,
        reason: Message,
    },
}
