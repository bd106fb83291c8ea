//! Who is asking.

use std::sync::Arc;

use crate::secret::Device;

#[derive(Clone)]
pub(crate) struct Caller {
    pub device: Device,
    /// The server's address, for the links that this caller will pass on.
    pub base: Arc<str>,
    /// Whether other devices can use those links.
    pub reachable: bool,
}

impl Caller {
    pub fn table_link(&self, id: &str) -> String {
        format!("{}/t/{id}", self.base)
    }

    /// The key goes in the fragment, which no proxy logs.
    pub fn seat_link(&self, id: &str, key: &str) -> String {
        format!("{}#seat={key}", self.table_link(id))
    }
}
