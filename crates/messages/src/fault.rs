//! What is wrong with something that a person wrote, and how to mend it.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Message, message};

/// Two sentences. Made from a message, its remedy is that message's `.remedy` attribute.
///
/// ```
/// use heatkart_messages::{Fault, message};
///
/// let fault = Fault::from(message!("file-empty"));
/// assert_eq!(fault.to_string(), "The file is empty. Check that it was saved.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct Fault {
    pub problem: Message,
    pub remedy: Message,
}

impl Fault {
    /// The problem, and then its remedy.
    pub fn message(&self) -> Message {
        message!("fault", problem = self.problem.clone(), remedy = self.remedy.clone())
    }
}

impl From<Message> for Fault {
    fn from(problem: Message) -> Self {
        Self { remedy: problem.attribute("remedy"), problem }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The start of something that a person wrote, short and plain enough to quote back.
pub fn excerpt(written: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = written.chars().take(LONGEST).filter(|letter| !letter.is_control()).collect();
    if written.chars().nth(LONGEST).is_some() { start + "…" } else { start }
}
