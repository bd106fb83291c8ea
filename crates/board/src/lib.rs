//! The shape of a track.
