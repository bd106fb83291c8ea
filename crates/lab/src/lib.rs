//! Races without people.

pub mod referee;
