//! The line of play that led to a car's state. It is kept only in tests, which have the engine play it again.

use heatkart_rules::Action;

use super::flips::Flipped;

/// One thing along a line. Passing a step is left out.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(test), expect(dead_code))]
pub(super) enum Taken {
    Action(Action),
    Flips(Flipped),
    /// A slipstream, or any chain of Spin Boosts, to this position.
    Tow(i32),
    /// The corner check, at this speed.
    Check(i32),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trail(#[cfg(test)] pub(super) [Option<Taken>; 32]);

impl Trail {
    #[inline(always)]
    pub(super) fn note(&mut self, _taken: Taken) {
        #[cfg(test)]
        self.0.iter_mut().find(|entry| entry.is_none()).expect("the trail has room").replace(_taken);
    }
}
