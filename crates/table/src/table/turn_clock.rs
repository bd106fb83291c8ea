//! The optional turn clock. Everyone who plans at once shares it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::context::Millis;

/// Someone who has let the clock run out is probably away, so the rest of that turn waits only this long.
const REPRIEVE: Millis = 10_000;
/// The least time left after a restart, for everyone to reconnect.
const AFTER_RESTART: Millis = 60_000;
/// How long one turn's clock can be held: enough to watch a round at the slowest speed.
const HOLD: Millis = 10_000;
const HOLD_PER_CAR: Millis = 5_000;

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
    #[serde(default)]
    hold: Hold,
}

/// The clock stands while a driver's screen is still showing what led to their decision.
///
/// All the time that a hold may take is added as it begins, and what is left is taken off as it ends,
/// so one that is never ended runs out by itself.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Hold {
    watchers: BTreeSet<usize>,
    until: Option<Millis>,
    /// Of this turn's limit.
    spent: Millis,
}

impl TurnClock {
    /// Follows the play: `turn` is what people are being waited on for, if anything.
    pub fn follow(&mut self, turn: Option<Turn>, allowance: Millis, now: Millis) {
        if turn != self.running.map(|(turn, _)| turn) {
            self.running = turn.map(|turn| (turn, self.time(now) + allowance));
            self.hold = Hold::default();
        }
    }

    /// Stops the clock for the driver in `seat`, for as long as is left of this turn's limit.
    pub fn hold(&mut self, seat: usize, cars: usize, now: Millis) {
        let time = self.time(now);
        let Some((_, ends)) = self.running.as_mut().filter(|(_, ends)| *ends > time) else { return };
        self.hold.watchers.insert(seat);
        if self.hold.until.is_none() {
            let granted = HOLD + HOLD_PER_CAR * cars as Millis - self.hold.spent;
            *ends += granted;
            self.hold.spent += granted;
            self.hold.until = Some(time + granted);
        }
    }

    /// Waits no more for these seats. The clock goes on once it waits for nobody.
    pub fn release(&mut self, is_done: impl Fn(usize) -> bool, now: Millis) {
        self.hold.watchers.retain(|&seat| !is_done(seat));
        let unused = self.held_for(now).unwrap_or(0);
        if let Some((_, ends)) = self.running.as_mut().filter(|_| self.hold.watchers.is_empty()) {
            *ends -= unused;
            self.hold.spent -= unused;
            self.hold.until = None;
        }
    }

    /// The longest that the clock may yet stand for those who are watching.
    pub fn held_for(&self, now: Millis) -> Option<Millis> {
        self.hold.until.map(|until| until - self.time(now)).filter(|&left| left > 0)
    }

    fn time(&self, now: Millis) -> Millis {
        self.paused_at.unwrap_or(now)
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
            self.hold.until = self.hold.until.map(|until| until + now - since);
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
        self.running.map(|(_, ends)| (ends - self.time(now) - self.held_for(now).unwrap_or(0)).max(0))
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
    fn a_pause_during_a_hold_uses_none_of_it() {
        let mut clock = TurnClock::default();
        clock.follow(PLANNING, 30_000, 0);
        clock.hold(0, 2, 0);
        clock.pause(true, 5_000);
        clock.pause(false, 100_000);
        assert_eq!((clock.held_for(100_000), clock.left(100_000)), (Some(15_000), Some(30_000)));
        clock.release(|_| true, 101_000);
        assert_eq!(clock.deadline(), Some(131_000));
    }

    #[test]
    fn time_that_ran_out_while_the_server_was_down_is_given_back() {
        let mut clock = TurnClock::default();
        clock.follow(PLANNING, 30, 100);
        clock.restarted(30, 5000);
        assert_eq!(clock.deadline(), Some(5030));
    }
}
