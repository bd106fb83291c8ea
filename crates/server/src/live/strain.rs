//! Whether the server has all the tables that it can keep quick.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use heatkart_messages::message;
use heatkart_table::protocol::{Problem, ProblemCode};

use crate::config::Capacity;

/// How long one strained spell keeps new tables out.
const REST: Duration = Duration::from_secs(5);

pub(super) struct Strain {
    capacity: Capacity,
    tally: Mutex<Tally>,
}

struct Tally {
    began: Instant,
    moves: u32,
    slow: u32,
    full_until: Instant,
}

impl Strain {
    pub fn new(capacity: Capacity, now: Instant) -> Self {
        Self { capacity, tally: Mutex::new(Tally { began: now, moves: 0, slow: 0, full_until: now }) }
    }

    /// Counts a person's move, which was `asked` for then and is saved and told `now`.
    pub fn note(&self, asked: Instant, now: Instant) {
        let (Capacity { moves, spell, slow }, mut tally) = (self.capacity, self.tally());
        tally.moves += 1;
        tally.slow += u32::from(now - asked > slow);
        if tally.moves >= moves {
            let is_full = now - tally.began <= spell && 10 * tally.slow > tally.moves;
            let full_until = if is_full { now + REST } else { tally.full_until };
            *tally = Tally { began: now, moves: 0, slow: 0, full_until };
        }
    }

    pub fn check_room(&self, now: Instant) -> Result<(), Problem> {
        if now < self.tally().full_until {
            ProblemCode::TooMany.refuse(message!("server-full"))
        } else {
            Ok(())
        }
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[test]
fn only_many_slow_moves_in_a_short_time_fill_a_server_and_only_for_a_while() {
    let start = Instant::now();
    let is_full = |every: u32, slow_in_ten: u32, later: u64| {
        let (strain, every) = (Strain::new(Capacity::default(), start), Duration::from_millis(every.into()));
        for index in 0..500 {
            let took = Duration::from_millis(if index % 10 < slow_in_ten { 60 } else { 3 });
            strain.note(start + every * index, start + every * index + took);
        }
        strain.check_room(start + every * 501 + Duration::from_secs(later)).is_err()
    };
    assert!(is_full(1, 2, 0) && is_full(1, 2, 4) && !is_full(1, 2, 6));
    assert!(!is_full(1, 1, 0), "a few slow moves");
    assert!(!is_full(100, 10, 0), "a quiet server on a slow disk");
}
