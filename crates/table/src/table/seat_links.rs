//! Seats changing devices: by their private links, or because the host takes them away.

use heatkart_messages::{Message, message};

use super::seating::MAX_SEATS;
use super::{Change, Roster, SUBSTITUTE, Seat};
use crate::caller::Device;
use crate::protocol::ProblemCode::Forbidden;
use crate::protocol::{NewSeat, Problem};
use crate::secret;

impl Change {
    pub(super) fn claim(&mut self, device: Device, key: &str) -> Result<usize, Problem> {
        let roster = &mut self.table.roster;
        let fits = |seat: &Seat| {
            seat.person().is_some_and(|person| {
                let spent = person.spent_key.iter().filter(|_| person.device == Some(device));
                spent.chain([&person.key]).any(|known| secret::matches(known, key))
            })
        };
        let Some(seat) = roster.seats.iter().position(fits) else {
            return Forbidden.refuse(message!("table-link-spent"));
        };
        let before = roster.seats[seat].device();
        if before == Some(device) {
            return Ok(seat);
        }
        let notice = roster.describe_move(device, before.is_none());
        let person = roster.person(seat)?;
        person.device = Some(device);
        person.spent_key = Some(std::mem::replace(&mut person.key, secret::token(&mut self.dice)));
        if std::mem::take(&mut person.owns_table) {
            roster.owner = device;
        }
        // A device's roles go with its last seat, so a host who changes device is still the host.
        if let Some(emptied) = before.filter(|&before| roster.seats_of(before).next().is_none()) {
            roster.replace(emptied, device);
        }
        roster.removed.retain(|&other| other != device);
        self.hear_from(device);
        self.notice(seat, notice);
        Ok(seat)
    }

    /// Returns the new key. Everyone is told, since whoever holds it can see the seat's hand.
    pub(super) fn new_link(&mut self, device: Device, seat: usize) -> Result<String, Problem> {
        let roster = &mut self.table.roster;
        roster.check_host(device)?;
        if roster.seat(seat)?.device() != Some(device) {
            let was_owner = roster.shut_out(seat)?;
            roster.person(seat)?.owns_table |= was_owner;
        }
        let person = roster.person(seat)?;
        person.removed = false;
        let key = person.change_key(&mut self.dice);
        self.notice(seat, message!("notice-new-link"));
        Ok(key)
    }

    pub(super) fn remove(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        let roster = &mut self.table.roster;
        roster.check_host(device)?;
        roster.removed.extend(roster.seat(seat)?.device());
        roster.removed.drain(..roster.removed.len().saturating_sub(MAX_SEATS));
        roster.shut_out(seat)?;
        let person = roster.person(seat)?;
        person.change_key(&mut self.dice);
        (person.stand_in, person.owns_table, person.removed) = (Some(SUBSTITUTE), false, true);
        self.notice(seat, message!("notice-removed"));
        if self.table.play.is_none() {
            self.table.roster.fill(seat, NewSeat::Open, device, &mut self.dice)
        } else {
            Ok(())
        }
    }
}

impl Roster {
    /// Whether the host has taken this device's last seat.
    pub(super) fn has_removed(&self, device: Device) -> bool {
        self.removed.contains(&device) && self.seats_of(device).next().is_none()
    }

    /// Takes a seat from its device. An owner who is left without one loses the table to the host,
    /// and then this returns true. A host who is left without one loses the role to a TV.
    fn shut_out(&mut self, seat: usize) -> Result<bool, Problem> {
        let emptied = self.person(seat)?.device.take().filter(|&it| self.seats_of(it).next().is_none());
        if self.tv && emptied == Some(self.host) {
            self.host = self.owner;
        }
        let loses_table = emptied == Some(self.owner) && !self.tv;
        if loses_table {
            self.owner = self.host;
        }
        Ok(loses_table)
    }

    /// Whoever takes a seat sees its hand, so the table is told as much as is known of who that is.
    fn describe_move(&self, device: Device, by_new_link: bool) -> Message {
        match (self.seats_of(device).next().map(|seat| &self.seats[seat].name), device == self.host) {
            (Some(holder), host) => message!("notice-moved-to-driver", holder, host),
            (None, true) => message!("notice-moved-to-host"),
            (None, false) if by_new_link => message!("notice-moved-by-new-link"),
            (None, false) => message!("notice-moved"),
        }
    }
}
