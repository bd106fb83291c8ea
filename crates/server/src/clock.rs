//! Time as it is stored: milliseconds since 1970, because a deadline must outlast a restart.

use std::time::{Duration, SystemTime};

pub(crate) type Millis = i64;

pub(crate) fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub(crate) fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}

pub(crate) fn until(time: Millis) -> Duration {
    Duration::from_millis((time - now()).try_into().unwrap_or(0))
}
