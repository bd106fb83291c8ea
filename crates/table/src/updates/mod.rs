//! What each viewer of a table is shown, and has yet to be shown.

mod backlog;
mod parts;

use heatkart_rules::PublicView;

use crate::caller::Caller;
use crate::context::Millis;
use crate::protocol::{Cockpit, Encoded, Entry, RaceInfo, Update};
use crate::table::Table;

pub use self::backlog::{Backlog, log_page, unseen};
pub use self::parts::UpdateParts;

/// Bytes of log in one update. One change can have more, when Legends finish a long race by themselves.
const LONGEST_LOG: usize = 3 << 20;

/// A table as it stands, and the entries that brought it there, ready to be cut to each viewer.
pub struct Broadcast<'a> {
    table: &'a Table,
    parts: &'a UpdateParts,
    now: Millis,
    /// Each with the one seat that may read it, if it is a secret.
    log: Vec<(Option<usize>, Encoded<Entry>)>,
    skipped: bool,
}

impl<'a> Broadcast<'a> {
    pub fn new(table: &'a Table, parts: &'a UpdateParts, backlog: &Backlog, now: Millis) -> Self {
        let mut bytes = 0;
        let latest_first = backlog.entries.iter().rev().map(|entry| (entry.reader(), Encoded::new(entry)));
        let mut log: Vec<_> = latest_first
            .take_while(|(_, entry)| {
                bytes += entry.bytes();
                bytes <= LONGEST_LOG
            })
            .collect();
        log.reverse();
        Self { table, parts, now, skipped: backlog.skipped || log.len() < backlog.entries.len(), log }
    }

    /// Everything that a device is ever sent about a table in play passes through here.
    /// `present` says for each seat whether its device is connected. `None` if there is nothing new.
    pub fn update(&self, caller: &Caller, sent: &mut LastSent, present: &[bool]) -> Option<Update> {
        let Self { table, parts, .. } = self;
        let seats: Vec<usize> = table.roster().seats_of(caller.device).collect();
        let readable = self.log.iter().filter(|(reader, _)| reader.is_none_or(|seat| seats.contains(&seat)));
        let log: Vec<_> = readable.map(|(_, entry)| entry.clone()).collect();
        let cockpits = seats.iter().filter_map(|&seat| parts.cockpit(seat)).collect();
        let arrangement = fresh(&mut sent.arrangement, Some((parts.arrangement, present.to_vec())));
        let wait = fresh(&mut sent.wait, Some((table.waiting(), table.deadline())));
        let update = Update {
            table: arrangement.map(|_| table.info(caller, present)),
            race: fresh(&mut sent.race, parts.race.clone()),
            view: fresh(&mut sent.view, parts.view.clone()),
            cockpits: fresh(&mut sent.cockpits, Some(cockpits)),
            log,
            skipped: self.skipped,
            last: table.last_entry(),
            waiting: table.waiting(),
            clock: table.time_left(self.now),
            clock_held: table.time_held(self.now),
        };
        // An empty update would still tell others that a driver had passed a step.
        let changed =
            [update.table.is_some(), update.view.is_some(), update.cockpits.is_some(), wait.is_some()];
        (changed.contains(&true) || !update.log.is_empty()).then_some(update)
    }
}

/// The last of each part that a viewer was sent.
#[derive(Default)]
pub struct LastSent {
    arrangement: Option<(u32, Vec<bool>)>,
    wait: Option<(Vec<usize>, Option<Millis>)>,
    race: Option<Encoded<RaceInfo>>,
    view: Option<Encoded<PublicView>>,
    cockpits: Option<Vec<Encoded<Cockpit>>>,
}

/// `latest`, unless that is what was sent last.
fn fresh<T: Clone + PartialEq>(sent: &mut Option<T>, latest: Option<T>) -> Option<T> {
    let changed = *sent != latest;
    *sent = latest;
    sent.as_ref().filter(|_| changed).cloned()
}
