//! The sockets at a table, and what each of them has yet to be told.

use std::collections::{BTreeMap, HashMap};

use heatkart_messages::message;
use heatkart_table::protocol::{Problem, ProblemCode, ServerMessage, Update};
use heatkart_table::updates::{Broadcast, LastSent};
use heatkart_table::{Caller, Device, Millis, Roster};

use super::Outbox;
use crate::clock;

/// Someone who has asked over HTTP this recently is taken to be still looking.
const ATTENTION: Millis = 5_000;

/// One socket. Seats belong to devices, so one that comes or goes changes no seat.
struct Subscriber {
    caller: Caller,
    outbox: Outbox,
    sent: LastSent,
}

impl Subscriber {
    /// Returns whether it is keeping up.
    fn tell(&mut self, broadcast: &Broadcast<'_>, present: &[bool]) -> bool {
        let update = broadcast.update(&self.caller, &mut self.sent, present);
        update.is_none_or(|update| self.outbox.post(&ServerMessage::Update(update.into())))
    }
}

pub(super) struct Subscribers {
    sockets: Vec<Subscriber>,
    /// When each member last asked for something, or hung up.
    last_seen: HashMap<Device, Millis>,
    /// The same for a member who has not come since the table was loaded.
    quiet_since: Millis,
    last_request: Millis,
}

impl Subscribers {
    pub fn new(quiet_since: Millis) -> Self {
        Self { sockets: Vec::new(), last_seen: HashMap::new(), quiet_since, last_request: 0 }
    }

    pub fn hear_from(&mut self, device: Device, roster: &Roster) {
        self.last_request = clock::now();
        if roster.is_member(device) {
            self.last_seen.insert(device, self.last_request);
        }
    }

    /// When each member who has no socket here was last seen.
    pub fn away_since(&self, roster: &Roster) -> BTreeMap<Device, Millis> {
        let away = roster.members().into_iter().filter(|&device| !self.has(device));
        away.map(|device| (device, self.last_seen.get(&device).copied().unwrap_or(self.quiet_since)))
            .collect()
    }

    /// Whether anyone is following the table.
    pub fn is_attentive(&self) -> bool {
        !self.is_empty() || clock::now() - self.last_request < ATTENTION
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    fn has(&self, device: Device) -> bool {
        self.sockets.iter().any(|socket| socket.caller.device == device)
    }

    fn present(&self, roster: &Roster) -> Vec<bool> {
        roster.seats.iter().map(|seat| seat.device().is_some_and(|device| self.has(device))).collect()
    }

    /// Each member is counted apart, so that no crowd can keep a driver out.
    pub fn check_room(&self, device: Device, roster: &Roster, limit: usize) -> Result<(), Problem> {
        let group = |device| roster.is_member(device).then_some(device);
        if self.sockets.iter().filter(|other| group(other.caller.device) == group(device)).count() < limit {
            return Ok(());
        }
        ProblemCode::TooMany.refuse(message!("server-table-crowded", most = limit))
    }

    pub fn whole_update(&self, broadcast: &Broadcast<'_>, roster: &Roster, caller: &Caller) -> Update {
        broadcast.update(caller, &mut LastSent::default(), &self.present(roster)).unwrap_or_default()
    }

    pub fn welcome(&mut self, missed: &Broadcast<'_>, roster: &Roster, caller: Caller, outbox: Outbox) {
        self.sockets.push(Subscriber { caller, outbox, sent: LastSent::default() });
        let present = self.present(roster);
        if let Some(newcomer) = self.sockets.last_mut() {
            newcomer.tell(missed, &present);
        }
    }

    /// Never waits for a socket.
    pub fn tell(&mut self, broadcast: &Broadcast<'_>, roster: &Roster) {
        self.keep(roster, |socket| !socket.outbox.is_closed());
        let present = self.present(roster);
        self.keep(roster, |socket| socket.tell(broadcast, &present));
    }

    fn keep(&mut self, roster: &Roster, mut stays: impl FnMut(&mut Subscriber) -> bool) {
        for Subscriber { caller, .. } in self.sockets.extract_if(.., |socket| !stays(socket)) {
            if roster.is_member(caller.device) {
                self.last_seen.insert(caller.device, clock::now());
            }
        }
    }

    /// Sends away, with the reason, those whom `admit` refuses.
    pub fn dismiss(&mut self, admit: impl Fn(Device) -> Result<(), Problem>) {
        self.sockets.retain(|socket| {
            let farewell = |problem| socket.outbox.post(&ServerMessage::Closed { problem });
            admit(socket.caller.device).map_err(farewell).is_ok()
        });
    }
}
