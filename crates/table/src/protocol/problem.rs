//! Why something was refused.

use heatkart_board::{FileError, LayoutError, PrintError};
use heatkart_lab::playtest::{PlaytestError, Version};
use heatkart_messages::{Message, message};
use heatkart_rules::{Refusal, SetupError, TrackError, UnknownName, VariantError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A refusal. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    pub code: ProblemCode,
    /// The reason in English.
    pub message: String,
    /// Whole sentences, to show as they are.
    pub reason: Message,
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
    pub fn because(self, reason: Message) -> Problem {
        Problem { code: self, message: reason.to_string(), reason }
    }

    pub fn refuse<T>(self, reason: Message) -> Result<T, Problem> {
        Err(self.because(reason))
    }
}

impl Problem {
    pub fn no_table() -> Self {
        ProblemCode::NotFound.because(message!("table-missing"))
    }

    pub fn not_your_seat() -> Self {
        ProblemCode::Forbidden.because(message!("table-not-your-seat"))
    }
}

macro_rules! invalid_from {
    ($($error:ty),*) => {$(
        impl From<$error> for Problem {
            fn from(error: $error) -> Self {
                ProblemCode::Invalid.because(error.message())
            }
        }
    )*};
}

invalid_from!(FileError, LayoutError, PrintError, SetupError, TrackError, UnknownName, VariantError);

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        ProblemCode::Illegal.because(message!("table-refused", why = refusal.message()))
    }
}

impl From<PlaytestError> for Problem {
    fn from(error: PlaytestError) -> Self {
        ProblemCode::Invalid.because(match error {
            PlaytestError::Setup(error) => error.message(),
            PlaytestError::Layout(error) => error.message(),
            PlaytestError::TooLong(spaces) => {
                message!("trial-too-long", most = Version::MAX_DISTANCE, spaces)
            }
            PlaytestError::Cars(cars) => {
                message!("trial-cars", fewest = *Version::CARS.start(), most = *Version::CARS.end(), cars)
            }
            PlaytestError::NoItems => message!("trial-no-items"),
            other => message!("trial-failed", cause = other.to_string()),
        })
    }
}
