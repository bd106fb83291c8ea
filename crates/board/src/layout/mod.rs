//! Finds the road for a track: through its shape, or from its numbers alone.

mod bridges;
mod course;
mod crossings;
mod measure;
mod search;
mod shape;

use heatkart_messages::{Fault, Message, message};
use heatkart_rules::Track;

use crate::road::Road;

/// Why a track's own shape gives no board. The numbers alone always give one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LayoutError {
    Overlap(usize, usize),
    /// The road crosses itself at these spaces, at too few degrees for a bridge.
    Shallow(usize, usize, u8),
    /// Crossings follow so closely that one bridge would have to pass over itself.
    Knot(usize, usize),
    TooSharp(usize),
    Crowded(usize),
    NoLoop,
}

impl LayoutError {
    /// With the remedy for a file.
    pub fn fault(self) -> Fault {
        Fault::from(match self {
            Self::Overlap(first, second) => message!("fault-road-overlaps", first, second),
            Self::Shallow(first, second, degrees) => {
                message!("fault-road-shallow", first, second, degrees, least = crossings::LEAST_DEGREES)
            }
            Self::Knot(first, second) => message!("fault-road-knot", first, second),
            Self::TooSharp(space) => message!("fault-road-sharp", space),
            Self::Crowded(space) => message!("fault-road-crowded", space),
            Self::NoLoop => message!("fault-road-open"),
        })
    }

    pub fn message(self) -> Message {
        self.fault().message()
    }
}

pub fn road(track: &Track) -> Result<Road, LayoutError> {
    match &track.spec().shape {
        Some(points) => shape::road(track, points),
        None => Ok(search::road(track)),
    }
}

#[cfg(test)]
mod tests;
