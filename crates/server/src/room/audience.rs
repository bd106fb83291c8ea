//! The sockets at a table, and what each of them has yet to be told.

use std::collections::HashMap;

use super::{Backlog, Outbox, Scene};
use crate::caller::Caller;
use crate::clock::{self, Millis};
use crate::protocol::{Cockpit, Encoded, Entry, Problem, ProblemCode, ServerMessage, Update};
use crate::secret::Device;
use crate::table::{Attendance, Party, Table};

/// Bytes of log in one update. One commit can have more, when Legends finish a long race by themselves.
const LONGEST_LOG: usize = 3 << 20;
/// Someone who has asked over HTTP this recently is taken to be still looking.
const ATTENTION: Millis = 5_000;

/// A table as it stands, and the entries that brought it there.
pub(super) struct News<'a> {
    table: &'a Table,
    scene: &'a Scene,
    /// Each with the one seat that may read it, if it is a secret.
    log: Vec<(Option<usize>, Encoded<Entry>)>,
    skipped: bool,
}

impl<'a> News<'a> {
    pub fn new(table: &'a Table, scene: &'a Scene, backlog: &Backlog) -> Self {
        let mut bytes = 0;
        let latest_first = backlog.entries.iter().rev().map(|entry| (entry.reader(), Encoded::new(entry)));
        let mut log: Vec<_> = latest_first
            .take_while(|(_, entry)| {
                bytes += entry.bytes();
                bytes <= LONGEST_LOG
            })
            .collect();
        log.reverse();
        Self { table, scene, skipped: backlog.skipped || log.len() < backlog.entries.len(), log }
    }

    /// Everything that a device is ever sent about a table in play passes through here.
    fn update(&self, caller: &Caller, told: &mut Told, present: &[bool]) -> Option<Update> {
        let Self { table, scene, .. } = self;
        let seats: Vec<usize> = table.party.seats_of(caller.device).collect();
        let readable = self.log.iter().filter(|(reader, _)| reader.is_none_or(|seat| seats.contains(&seat)));
        let log: Vec<_> = readable.map(|(_, entry)| entry.clone()).collect();
        let cockpits = seats.iter().filter_map(|&seat| scene.cockpit(seat)).collect();
        let arrangement = fresh(&mut told.arrangement, Some((scene.arrangement, present.to_vec())));
        let wait = fresh(&mut told.wait, Some((table.waiting(), table.deadline())));
        let update = Update {
            table: arrangement.map(|_| table.info(caller, present)),
            race: fresh(&mut told.race, scene.race.clone()),
            view: fresh(&mut told.view, scene.view.clone()),
            cockpits: fresh(&mut told.cockpits, Some(cockpits)),
            log,
            skipped: self.skipped,
            last: table.last_entry(),
            waiting: table.waiting(),
            clock: table.time_left(clock::now()),
        };
        // An empty update would still tell others that a driver had passed a step.
        let parts =
            [update.table.is_some(), update.view.is_some(), update.cockpits.is_some(), wait.is_some()];
        (parts.contains(&true) || !update.log.is_empty()).then_some(update)
    }
}

/// The last of each part that a socket was sent.
#[derive(Default)]
struct Told {
    arrangement: Option<(u32, Vec<bool>)>,
    wait: Option<(Vec<usize>, Option<Millis>)>,
    race: Option<Encoded<crate::protocol::RaceInfo>>,
    view: Option<Encoded<heatkart_rules::PublicView>>,
    cockpits: Option<Vec<Encoded<Cockpit>>>,
}

/// `now`, unless that is what was told last.
fn fresh<T: Clone + PartialEq>(told: &mut Option<T>, now: Option<T>) -> Option<T> {
    let changed = *told != now;
    *told = now;
    told.as_ref().filter(|_| changed).cloned()
}

/// One socket. Seats belong to devices, so one that comes or goes changes no seat.
struct Listener {
    caller: Caller,
    outbox: Outbox,
    told: Told,
}

impl Listener {
    /// Returns whether it is keeping up.
    fn tell(&mut self, news: &News<'_>, present: &[bool]) -> bool {
        let update = news.update(&self.caller, &mut self.told, present);
        update.is_none_or(|update| self.outbox.post(&ServerMessage::Update(update.into())))
    }
}

pub(super) struct Audience {
    listeners: Vec<Listener>,
    /// When each member last asked for something, or hung up.
    last_seen: HashMap<Device, Millis>,
    /// The same for a member who has not come since the table was loaded.
    quiet_since: Millis,
    last_request: Millis,
}

impl Attendance for Audience {
    fn away_since(&self, device: Device) -> Option<Millis> {
        (!self.has(device)).then(|| self.last_seen.get(&device).copied().unwrap_or(self.quiet_since))
    }
}

impl Audience {
    pub fn new(quiet_since: Millis) -> Self {
        Self { listeners: Vec::new(), last_seen: HashMap::new(), quiet_since, last_request: 0 }
    }

    pub fn hear_from(&mut self, device: Device, party: &Party) {
        self.last_request = clock::now();
        if party.is_member(device) {
            self.last_seen.insert(device, self.last_request);
        }
    }

    /// Whether anyone is following the table.
    pub fn is_attentive(&self) -> bool {
        !self.is_empty() || clock::now() - self.last_request < ATTENTION
    }

    pub fn is_empty(&self) -> bool {
        self.listeners.is_empty()
    }

    fn has(&self, device: Device) -> bool {
        self.listeners.iter().any(|listener| listener.caller.device == device)
    }

    fn present(&self, party: &Party) -> Vec<bool> {
        party.seats.iter().map(|seat| seat.device().is_some_and(|device| self.has(device))).collect()
    }

    /// Each member is counted apart, so that no crowd can keep a driver out.
    pub fn check_room(&self, device: Device, party: &Party, limit: usize) -> Result<(), Problem> {
        let group = |device| party.is_member(device).then_some(device);
        if self.listeners.iter().filter(|other| group(other.caller.device) == group(device)).count() < limit {
            return Ok(());
        }
        ProblemCode::TooMany.refuse(format!("This table has its limit of {limit} connections."))
    }

    pub fn whole_update(&self, news: &News<'_>, caller: &Caller) -> Update {
        news.update(caller, &mut Told::default(), &self.present(&news.table.party)).unwrap_or_default()
    }

    pub fn welcome(&mut self, missed: News<'_>, caller: Caller, outbox: Outbox) {
        self.listeners.push(Listener { caller, outbox, told: Told::default() });
        let present = self.present(&missed.table.party);
        if let Some(newcomer) = self.listeners.last_mut() {
            newcomer.tell(&missed, &present);
        }
        self.tell(&News { log: Vec::new(), skipped: false, ..missed });
    }

    /// Never waits for a socket.
    pub fn tell(&mut self, news: &News<'_>) {
        let party = &news.table.party;
        self.keep(party, |listener| !listener.outbox.is_closed());
        let present = self.present(party);
        self.keep(party, |listener| listener.tell(news, &present));
    }

    fn keep(&mut self, party: &Party, mut stays: impl FnMut(&mut Listener) -> bool) {
        for Listener { caller, .. } in self.listeners.extract_if(.., |listener| !stays(listener)) {
            if party.is_member(caller.device) {
                self.last_seen.insert(caller.device, clock::now());
            }
        }
    }

    /// Sends away, with the reason, those whom `admit` refuses.
    pub fn dismiss(&mut self, admit: impl Fn(Device) -> Result<(), Problem>) {
        self.listeners.retain(|listener| {
            let farewell = |problem| listener.outbox.post(&ServerMessage::Closed { problem });
            admit(listener.caller.device).map_err(farewell).is_ok()
        });
    }
}
