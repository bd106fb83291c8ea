//! Seats changing devices: by their private links, or because the host takes them away.

use super::party::{Party, Seat};
use super::{Change, SUBSTITUTE, Table};
use crate::protocol::ProblemCode::Forbidden;
use crate::protocol::{NewSeat, Problem};
use crate::secret::{self, Device};

impl Change {
    pub(super) fn claim(&mut self, device: Device, key: &str) -> Result<usize, Problem> {
        let party = &mut self.table.party;
        let fits = |seat: &Seat| {
            seat.person().is_some_and(|person| {
                let spent = person.spent_key.iter().filter(|_| person.device == Some(device));
                spent.chain([&person.key]).any(|known| secret::matches(known, key))
            })
        };
        let Some(seat) = party.seats.iter().position(fits) else {
            return Forbidden.refuse(
                "That link has been used or replaced. Get a new one from the device that has the seat, or from the host.",
            );
        };
        let before = party.seats[seat].device();
        if before == Some(device) {
            return Ok(seat);
        }
        let notice = party.describe_move(device, before.is_none());
        let person = party.person(seat)?;
        person.device = Some(device);
        person.spent_key = Some(std::mem::replace(&mut person.key, secret::token()));
        if std::mem::take(&mut person.owns_table) {
            party.owner = device;
        }
        // A device's roles go with its last seat, so a host who changes device is still the host.
        if let Some(emptied) = before.filter(|&before| party.seats_of(before).next().is_none()) {
            party.replace(emptied, device);
        }
        self.hear_from(device);
        self.notice(seat, &notice);
        Ok(seat)
    }

    /// Returns the new key. Everyone is told, since whoever holds it can see the seat's hand.
    pub(super) fn new_link(&mut self, device: Device, seat: usize) -> Result<String, Problem> {
        let party = &mut self.table.party;
        party.check_host(device)?;
        if party.seat(seat)?.device() != Some(device) {
            let was_owner = party.shut_out(seat)?;
            party.person(seat)?.owns_table |= was_owner;
        }
        let key = party.person(seat)?.change_key();
        self.notice(seat, "has been given a new link by the host.");
        Ok(key)
    }

    pub(super) fn remove(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        let party = &mut self.table.party;
        party.check_host(device)?;
        party.shut_out(seat)?;
        let person = party.person(seat)?;
        person.change_key();
        (person.stand_in, person.owns_table) = (Some(SUBSTITUTE), false);
        self.notice(seat, "has been removed by the host.");
        if self.table.play.is_none() { self.table.party.fill(seat, NewSeat::Open, device) } else { Ok(()) }
    }
}

impl Table {
    /// Gives one device's seats and roles to another of the same person's. It is no move, so the table's time stands.
    pub fn transfer(&self, from: Device, to: Device) -> Change {
        let mut change = self.change();
        change.now = self.updated;
        change.table.party.replace(from, to);
        change
    }
}

impl Party {
    /// Takes a seat from its device. An owner who is left without one loses the table to the host,
    /// and then this returns true.
    fn shut_out(&mut self, seat: usize) -> Result<bool, Problem> {
        let held_by_owner = self.person(seat)?.device.take() == Some(self.owner);
        let loses_table = held_by_owner && self.seats_of(self.owner).next().is_none();
        if loses_table {
            self.owner = self.host;
        }
        Ok(loses_table)
    }

    /// Whoever takes a seat sees its hand, so the table is told as much as is known of who that is.
    fn describe_move(&self, device: Device, by_new_link: bool) -> String {
        let holder = self.seats_of(device).next().map(|seat| &self.seats[seat].name);
        let holder = match (holder, device == self.host) {
            (Some(name), true) => format!("the host, {name}"),
            (Some(name), false) => name.clone(),
            (None, true) => "the host".to_owned(),
            (None, false) if by_new_link => {
                return "is now on another device, by the host's link.".to_owned();
            }
            (None, false) => return "is now on another device.".to_owned(),
        };
        format!("is now on the device of {holder}, who can see that hand.")
    }
}
