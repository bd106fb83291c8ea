//! Races without people.

pub mod bench;
pub mod gauntlet;
mod invent;
pub mod playtest;
pub mod referee;
mod simulate;
pub mod train;

pub use simulate::{Driver, DriverResults, Estimate, Observer, Report, Results, Simulation, SimulationError};
