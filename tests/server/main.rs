//! The real server, over real sockets, with a real database.

mod clock;
mod coach;
mod durability;
mod formats;
mod guards;
mod lesson;
mod limits;
mod lobby;
mod play;
mod playtests;
mod replay;
mod seats;
mod secrecy;
mod starting;
mod support;
mod workshop;
