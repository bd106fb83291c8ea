//! The optional turn clock. Everyone who plans at once shares it.

use serde::{Deserialize, Serialize};

use crate::context::Millis;

/// Someone who has let the clock run out is probably away, so the rest of that turn waits only this long.
const REPRIEVE: Millis = 10_000;
/// The least time left after a restart, for everyone to reconnect.
const AFTER_RESTART: Millis = 60_000;

/// What one run of the clock is for. Undo and taking back a plan stay within it, so they gain no time.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub round: u32,
    /// `None` while all decide at once.
    pub seat: Option<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct TurnClock {
    running: Option<(Turn, Millis)>,
    /// Time stands still at this moment.
    paused_at: Option<Millis>,
}

impl TurnClock {
    /// Follows the play: `turn` is what people are being waited on for, if anything.
    pub fn follow(&mut self, turn: Option<Turn>, allowance: Millis, now: Millis) {
        let fresh = |turn| (turn, self.paused_at.unwrap_or(now) + allowance);
        self.running = turn.map(|turn| self.running.filter(|(old, _)| *old == turn).unwrap_or(fresh(turn)));
    }

    pub fn reprieve(&mut self, allowance: Millis, now: Millis) {
        self.last_until(now + allowance.min(REPRIEVE));
    }

    pub fn restarted(&mut self, allowance: Millis, at: Millis) {
        self.last_until(at + allowance.min(AFTER_RESTART));
    }

    fn last_until(&mut self, time: Millis) {
        if let (Some((_, ends)), None) = (&mut self.running, self.paused_at) {
            *ends = time.max(*ends);
        }
    }

    /// Returns whether that changed anything.
    pub fn pause(&mut self, paused: bool, now: Millis) -> bool {
        if paused == self.is_paused() {
            return false;
        }
        if let (Some((_, ends)), Some(since)) = (&mut self.running, self.paused_at) {
            *ends += now - since;
        }
        self.paused_at = paused.then_some(now);
        true
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.running.filter(|_| !self.is_paused()).map(|(_, ends)| ends)
    }

    pub fn left(&self, now: Millis) -> Option<Millis> {
        self.running.map(|(_, ends)| (ends - self.paused_at.unwrap_or(now)).max(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLANNING: Option<Turn> = Some(Turn { round: 1, seat: None });
    const DRIVING: Option<Turn> = Some(Turn { round: 1, seat: Some(0) });

    #[test]
    fn the_clock_starts_again_only_for_a_new_turn() {
        let mut clock = TurnClock::default();
        clock.follow(PLANNING, 30, 100);
        clock.follow(PLANNING, 30, 110);
        assert_eq!(clock.deadline(), Some(130));
        clock.follow(DRIVING, 30, 120);
        assert_eq!(clock.deadline(), Some(150));
    }

    #[test]
    fn a_pause_costs_no_time_even_if_the_turn_changes_during_it() {
        let mut clock = TurnClock::default();
        clock.follow(PLANNING, 30, 100);
        clock.pause(true, 110);
        assert_eq!((clock.deadline(), clock.left(500)), (None, Some(20)));
        clock.follow(DRIVING, 30, 600);
        clock.pause(false, 1000);
        assert_eq!(clock.deadline(), Some(1030));
    }

    #[test]
    fn time_that_ran_out_while_the_server_was_down_is_given_back() {
        let mut clock = TurnClock::default();
        clock.follow(PLANNING, 30, 100);
        clock.restarted(30, 5000);
        assert_eq!(clock.deadline(), Some(5030));
    }
}
