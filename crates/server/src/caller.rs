//! Who is asking.

use std::sync::Arc;

use crate::protocol::{Problem, ProblemCode};
use crate::secret::{Device, Fingerprint};

#[derive(Clone)]
pub(crate) struct Caller {
    pub device: Device,
    /// `None` for a request that brought no token.
    pub token: Option<Fingerprint>,
    /// The server's address, for the links that this caller will pass on.
    pub base: Arc<str>,
    /// Whether other devices can use those links.
    pub reachable: bool,
}

impl Caller {
    /// Nothing is stored for a caller without one, who could never come back for it.
    pub fn token(&self) -> Result<Fingerprint, Problem> {
        self.token.ok_or_else(|| {
            ProblemCode::Forbidden.because(
                "This request has no token, so what it stores would belong to nobody. In a browser, allow cookies \
                 and reload. A program sends `Authorization: Bearer TOKEN`, with 20 to 128 random letters and digits.",
            )
        })
    }

    pub fn device_link(base: &str, code: &str) -> String {
        format!("{base}/#link={code}")
    }

    pub fn table_link(&self, id: &str) -> String {
        format!("{}/t/{id}", self.base)
    }

    /// The key goes in the fragment, which no proxy logs.
    pub fn seat_link(&self, id: &str, key: &str) -> String {
        format!("{}#seat={key}", self.table_link(id))
    }
}
