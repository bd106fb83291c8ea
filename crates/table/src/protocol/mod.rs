//! Everything that crosses the wire. docs/contributors/api.md describes it.

mod catalog;
mod character;
mod command;
mod companion;
mod encoded;
mod link;
mod playtest;
mod problem;
mod record;
mod replay;
mod setup;
mod table;
mod update;
mod variant;
mod workshop;

pub use catalog::{CatalogInfo, FormLimits, KeyRanges, TrackInfo};
pub use character::Character;
pub use command::{ClientMessage, Command, Orders, Receipt};
pub use companion::{CompanionGame, CompanionRequest, CompanionStep, CompanionView, Garaged, Placing};
pub use encoded::{Encoded, encode};
pub use link::{Belongings, DeviceLink, LinkCode, LinkPreview, NetworkAccess, NetworkWish, OperatorKey};
pub use playtest::{KeptPlaytest, NewPlaytest, PlaytestStage, PlaytestStatus, PlaytestVersion};
pub use problem::{Problem, ProblemCode};
pub use record::{
    DailyDriver, DailyRace, DriverRecord, RaceMark, Rating, RecordedRace, ReviewScore, SlipCost, Trophy,
    Yardstick,
};
pub(crate) use replay::ends_click;
pub use replay::{Decision, RaceFile, RaceReview, Replay, Retry, RoundView, Statistics};
pub use setup::{Created, CustomRace, Help, NewSeat, NewTable, Programme, Setup};
pub use table::{
    Latecomer, PastSeason, SeasonProgress, SeasonRace, SeatInfo, SeatKind, TableInfo, TableStage,
    TableSummary,
};
pub use update::{
    Cockpit, DriverInfo, Entry, Guidance, GuidanceMessages, Happening, LogPage, RaceInfo, ServerMessage,
    Update,
};
pub use variant::*;
pub use workshop::*;
