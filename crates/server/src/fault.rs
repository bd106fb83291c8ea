//! Failures that are the server's own. The operator's log gets the cause, and the player a plain refusal.

use std::fmt::Display;

use heatkart_messages::message;
use heatkart_table::protocol::{Problem, ProblemCode};

pub(crate) fn internal(cause: impl Display) -> Problem {
    tracing::error!("{cause}");
    ProblemCode::Internal.because(message!("server-fault"))
}

pub(crate) fn damaged_table(id: &str, cause: impl Display) -> Problem {
    tracing::error!("table {id} is damaged: {cause}");
    ProblemCode::Damaged.because(message!("server-table-damaged"))
}
