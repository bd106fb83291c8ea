//! Races without people.

pub mod bench;
pub mod referee;
