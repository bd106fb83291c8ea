//! The cast of drivers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// The face that a seat shows. It has no bearing on the race, and seats may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Character {
    Tiger,
    Shark,
    Owl,
    Cactus,
    Alien,
    Axolotl,
    Hen,
    Yeti,
    Panda,
    Robot,
    Ram,
    Walrus,
}
