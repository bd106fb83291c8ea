//! The routes that every host answers, and what they need of one.
//!
//! A host brings a clock and threads ([`host`]), and keeps [`tables`], their [`history`], people's designs
//! ([`shelf`]) and the reports of [`playtests`]. What a request may do with them is decided here, once.

pub mod backlog;
pub mod boards;
pub mod conversation;
pub mod fault;
pub mod history;
pub mod host;
mod limits;
pub mod playtests;
mod replay;
pub mod routes;
pub mod saved_work;
pub mod shares;
pub mod shelf;
mod state;
pub mod stored;
pub mod tables;

pub use limits::RouteLimits;
pub use state::Api;
