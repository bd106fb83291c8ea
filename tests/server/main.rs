//! The real server, over real sockets, with a real database.

mod durability;
mod guards;
mod limits;
mod lobby;
mod seats;
mod starting;
mod support;
