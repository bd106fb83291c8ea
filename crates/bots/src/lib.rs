//! Drivers that choose from a seat's view.

mod club;
mod level;

pub use level::{Level, LevelInfo};
