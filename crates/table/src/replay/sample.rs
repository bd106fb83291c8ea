//! A race in brief.

use crate::protocol::RoundView;

/// More than a chart of places can show.
const ROUNDS_IN_REPORT: usize = 200;

/// Evenly spread rounds of a race whose length is not known ahead, with the first and the last.
#[derive(Default)]
pub struct RoundSample {
    kept: Vec<RoundView>,
    last: Option<RoundView>,
    seen: usize,
    /// One round in two to this power is kept.
    halvings: u32,
}

impl RoundSample {
    pub fn add(&mut self, round: RoundView) {
        let Some(previous) = self.last.replace(round) else { return };
        if self.seen.is_multiple_of(1 << self.halvings) {
            self.kept.push(previous);
        }
        self.seen += 1;
        if self.kept.len() >= ROUNDS_IN_REPORT {
            self.kept = self.kept.drain(..).step_by(2).collect();
            self.halvings += 1;
        }
    }

    pub fn finish(self) -> Vec<RoundView> {
        self.kept.into_iter().chain(self.last).collect()
    }
}
