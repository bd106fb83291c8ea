//! Why something was refused.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A refusal. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub code: ProblemCode,
    /// A sentence to show as it is.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ProblemCode {
    /// The request is malformed, or names something unknown.
    Invalid,
    /// This device may not do that.
    Forbidden,
    NotFound,
    /// The rules, or the table's present state, do not allow it.
    Illegal,
    /// The command is late or repeated.
    Stale,
    TooLarge,
    /// A limit on rate, tables or connections has been reached.
    TooMany,
    /// The database could not be read or written. Trying again later may work.
    Storage,
    /// The stored table cannot be read.
    Damaged,
    /// A fault in the server.
    Internal,
}

impl ProblemCode {
    pub fn because(self, message: impl Into<String>) -> Problem {
        Problem { code: self, message: message.into() }
    }

    pub fn refuse<T>(self, message: impl Into<String>) -> Result<T, Problem> {
        Err(self.because(message))
    }
}

impl Problem {
    pub fn no_table() -> Self {
        ProblemCode::NotFound.because("There is no such table. It may have been deleted, or have expired.")
    }

    /// Makes a sentence of an error from the rules.
    pub fn invalid(error: impl std::fmt::Display) -> Self {
        let text = error.to_string();
        let mut letters = text.trim_end_matches('.').chars();
        let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        ProblemCode::Invalid.because(format!("{capital}{}.", letters.as_str()))
    }

    pub fn not_your_seat() -> Self {
        ProblemCode::Forbidden.because("That seat is not yours.")
    }
}
