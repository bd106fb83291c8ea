//! Having bots try a track.

use heatkart_lab::playtest::{EarlyFindings, Finding};
use heatkart_messages::Message;
use heatkart_rules::{Options, TrackSpec};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlaytest {
    /// It need not be saved.
    pub track: TrackSpec,
    #[serde(default)]
    pub options: Options,
    /// The races behind the main charts: 10 to 2,000, which is the default. Long races come in smaller numbers.
    #[serde(default)]
    #[ts(optional)]
    pub races: Option<u32>,
    /// Another version, to set beside this one on the same seeds.
    #[serde(default)]
    #[ts(optional)]
    pub against: Option<PlaytestVersion>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlaytestVersion {
    pub track: TrackSpec,
    #[serde(default)]
    pub options: Options,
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
    Done { findings: Vec<Finding> },
    Failed {
        /// The reason in English.
        message: String,
        reason: Message,
    },
}
