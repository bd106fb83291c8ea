//! Bringing one person's devices together.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// The key in the operator's link.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OperatorKey {
    pub key: String,
}

/// The code in a device link.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LinkCode {
    pub code: String,
}

/// A link that shares all that this device has with one other. It works once.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct DeviceLink {
    pub link: String,
    /// The link as a QR code, in SVG.
    pub qr: String,
    /// How long it works for.
    pub minutes: u32,
    /// False when the server listens on loopback alone, so that links work only on its own computer.
    pub reachable: bool,
}

/// What accepting a link would do.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct LinkPreview {
    /// What the link brings.
    pub theirs: Belongings,
    /// What this device has, and would share.
    pub mine: Belongings,
    /// The devices are linked already.
    pub same: bool,
    /// The operator issued it for a lost device, and it shuts out those that had the work.
    pub lost: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Belongings {
    pub tables: u32,
    pub tracks: u32,
    pub variants: u32,
    pub drafts: u32,
}

/// Whether other devices can reach the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct NetworkAccess {
    /// Where they can, if they can.
    pub address: Option<String>,
    /// Whether this device can open and close it: the operator's can, on a server that started on loopback.
    pub switchable: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NetworkWish {
    pub open: bool,
}
