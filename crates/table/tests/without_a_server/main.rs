//! Tables played with nothing but values: no store, socket, clock or generator.

mod clock;
mod host;
mod play;
mod seats;
mod stored;
