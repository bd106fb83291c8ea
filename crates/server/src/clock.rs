//! The time of day, as tables are told it.

use std::time::{Duration, SystemTime};

use heatkart_table::{Millis, millis};

pub(crate) fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub(crate) fn until(time: Millis) -> Duration {
    Duration::from_millis((time - now()).try_into().unwrap_or(0))
}
