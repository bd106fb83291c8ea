//! Who is asking.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Who seats and saved work belong to: a browser or a program, with all that are linked to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Device([u64; 2]);

impl Device {
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        let number = u128::from_be_bytes(bytes);
        Self([(number >> 64) as u64, number as u64])
    }

    pub const fn to_bytes(self) -> [u8; 16] {
        ((self.0[0] as u128) << 64 | self.0[1] as u128).to_be_bytes()
    }
}

#[derive(Clone)]
pub struct Caller {
    pub device: Device,
    /// The server's address, for the links that this caller will pass on.
    pub base: Arc<str>,
    /// Whether other devices can use those links.
    pub reachable: bool,
}

impl Caller {
    /// One who came by no address, and so has links for nobody else.
    pub fn local(device: Device) -> Self {
        Self { device, base: "".into(), reachable: false }
    }

    pub fn table_link(&self, id: &str) -> String {
        format!("{}/t/{id}", self.base)
    }

    /// The key goes in the fragment, which no proxy logs.
    pub(crate) fn seat_link(&self, id: &str, key: &str) -> String {
        format!("{}#seat={key}", self.table_link(id))
    }
}
