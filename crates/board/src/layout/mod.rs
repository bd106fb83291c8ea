//! Finds the road for a track: through its shape, or from its numbers alone.

mod course;
mod search;
mod shape;

use heatkart_rules::Track;

use crate::road::Road;

/// Why a track's own shape gives no board. The numbers alone always give one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("the road overlaps itself at spaces {0} and {1}")]
    Overlap(usize, usize),
    #[error("the road bends too sharply for a car at space {0}")]
    TooSharp(usize),
    #[error("the shape leaves too little road for the spaces near space {0}")]
    Crowded(usize),
    #[error("the points of the shape make no loop")]
    NoLoop,
}

impl LayoutError {
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Overlap(..) => "move those stretches of the shape apart, or leave the shape out",
            Self::TooSharp(_) => "widen that bend of the shape, or leave the shape out",
            Self::Crowded(_) => "spread the points that name a space with `at`, or leave the shape out",
            Self::NoLoop => "give at least 3 different points, or leave the shape out",
        }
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
