//! What a race needs from outside while it changes.

use crate::{Chance, Event, Game, Seat, Secret, Sink};

pub(crate) struct Context<'a> {
    pub game: &'a Game,
    pub chance: &'a mut dyn Chance,
    sink: Option<&'a mut dyn Sink>,
}

impl<'a> Context<'a> {
    #[inline]
    pub fn new(game: &'a Game, chance: &'a mut dyn Chance, sink: &'a mut impl Sink) -> Self {
        Self { game, chance, sink: if sink.listens() { Some(sink) } else { None } }
    }

    #[inline(always)]
    pub fn tell(&mut self, event: Event) {
        if let Some(sink) = &mut self.sink {
            sink.event(event);
        }
    }

    #[inline(always)]
    pub fn whisper(&mut self, seat: Seat, secret: Secret) {
        if let Some(sink) = &mut self.sink {
            sink.secret(seat, secret);
        }
    }
}
