//! Messages in English, for the API and the command line.

use std::fmt;
use std::sync::LazyLock;

use crate::Message;
use crate::sentences::{Sentences, sentences};

/// The files whose messages Rust names. Those of the client alone are in `locales/en/screens`.
pub static ENGLISH: LazyLock<Sentences> = sentences!("en":
    "coach", "common", "content", "files", "items", "layout", "print", "refusals", "server", "site", "table", "variants"
);

impl Message {
    /// Whether `locales/` has a sentence for it.
    pub fn is_known(&self) -> bool {
        ENGLISH.has(&self.code)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ENGLISH.say(self))
    }
}
