//! What was let stand. A stored item may cancel earlier ones, so those are `held` until nothing can.
//!
//! Each function takes the next item, and returns what now stands. What is still held at the end stands too.

use std::mem::take;

use heatkart_rules::Event;

use crate::protocol::{Decision, Entry, Happening};
use crate::table::Choice;

/// The public events that were not undone, and the secrets of the `reader`.
pub fn events(reader: Option<usize>, held: &mut Vec<Entry>, entry: Entry) -> Vec<Entry> {
    match entry.happening {
        // No undo goes back past these. The second keeps any number of take-backs from being held.
        Happening::Event { event: Event::TurnEnded { .. } | Event::PlanTakenBack { .. } } => {
            held.push(entry);
            return take(held);
        }
        Happening::Event { .. } => held.push(entry),
        Happening::Secret { seat, .. } if Some(seat) == reader => held.push(entry),
        Happening::Undo { back_to, .. } => held.truncate(held.partition_point(|it| it.n <= back_to)),
        _ => {}
    }
    Vec::new()
}

/// What the person in `seat` decided and did not withdraw.
pub fn decisions(seat: usize, held: &mut Vec<Decision>, choice: Choice) -> Vec<Decision> {
    let round_of = |decision: &Decision| decision.view.public.round;
    let mut standing = Vec::new();
    match choice {
        Choice::Made(decision) if decision.view.mine.seat.index() == seat => {
            if held.last().is_some_and(|last| round_of(last) != round_of(&decision)) {
                standing = take(held);
            }
            held.push(*decision);
        }
        // A plan that the clock's bot made is not in the list.
        Choice::Withdrawn { seat: by, round } if by == seat => {
            _ = held.pop_if(|last| round_of(last) == round)
        }
        _ => {}
    }
    standing
}
