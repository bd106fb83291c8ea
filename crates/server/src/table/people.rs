//! Seats changing hands, the host's powers, and chat.

use std::time::Duration;

use heatkart_bots::Level;

use super::{Change, SUBSTITUTE, text};
use crate::clock;
use crate::protocol::ProblemCode::{Forbidden, Illegal, TooMany};
use crate::protocol::{Happening, NewSeat, Orders, Problem};
use crate::secret::{self, Device};

const MAX_CHAT_LINES: u32 = 10_000;

impl Change {
    pub(super) fn claim(&mut self, device: Device, key: &str) -> Result<usize, Problem> {
        let party = &mut self.table.party;
        let fits = |seat: &super::party::Seat| seat.person().is_some_and(|it| secret::matches(&it.key, key));
        let seat = party.seats.iter().position(fits);
        let seat =
            seat.ok_or_else(|| Forbidden.because("That link no longer works. Ask the host for a new one."))?;
        let before = party.seats[seat].device();
        if before == Some(device) {
            return Ok(seat);
        }
        party.person(seat)?.device = Some(device);
        // A device's roles go with its last seat, so a host who changes device is still the host.
        if let Some(emptied) = before.filter(|&before| party.seats_of(before).next().is_none()) {
            for role in [&mut party.host, &mut party.owner] {
                if *role == emptied {
                    *role = device;
                }
            }
        }
        self.hear_from(device);
        self.notice(seat, "is now on another device.");
        Ok(seat)
    }

    /// Returns the new key. Everyone is told, since whoever holds it can see the seat's hand.
    pub(super) fn new_link(&mut self, device: Device, seat: usize) -> Result<String, Problem> {
        self.table.party.check_host(device)?;
        let person = self.table.party.person(seat)?;
        let key = secret::token();
        person.key.clone_from(&key);
        person.device = person.device.filter(|&holder| holder == device);
        self.notice(seat, "has been given a new link by the host.");
        Ok(key)
    }

    pub(super) fn remove(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        self.table.party.check_host(device)?;
        let person = self.table.party.person(seat)?;
        (person.device, person.key, person.stand_in) = (None, secret::token(), Some(SUBSTITUTE));
        self.notice(seat, "has been removed by the host.");
        if self.table.play.is_none() { self.table.party.fill(seat, NewSeat::Open, device) } else { Ok(()) }
    }

    pub(super) fn pass_host(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        let party = &mut self.table.party;
        party.check_host(device)?;
        party.host =
            party.person(seat)?.device.ok_or_else(|| Illegal.because("Nobody holds that seat now."))?;
        self.notice(seat, "is now the host.");
        Ok(())
    }

    /// Without this, a host who has lost their device would hold up the table for good.
    pub(super) fn take_host(
        &mut self,
        device: Device,
        host_is_here: bool,
        absence: Duration,
    ) -> Result<(), Problem> {
        let seat = self.table.party.seats_of(device).next();
        let seat = seat.ok_or_else(|| Forbidden.because("Only a driver can take over as host."))?;
        let free_from = self.table.host_seen.saturating_add(clock::millis(absence));
        if host_is_here || device == self.table.party.host {
            return Illegal.refuse("The host is here.");
        }
        if self.now < free_from {
            let hours = (free_from - self.now).unsigned_abs().div_ceil(3_600_000);
            let wait = if hours == 1 { "an hour".to_owned() } else { format!("{hours} hours") };
            return Illegal
                .refuse(format!("The host may yet come back. If not, you can take over in {wait}."));
        }
        (self.table.party.host, self.table.host_seen) = (device, self.now);
        self.notice(seat, "takes over from the absent host.");
        Ok(())
    }

    pub fn hear_from(&mut self, device: Device) {
        if device == self.table.party.host {
            self.table.host_seen = self.now;
        }
    }

    pub(super) fn pause(&mut self, device: Device, paused: bool) -> Result<(), Problem> {
        self.table.party.check_host(device)?;
        if self.table.setup.clock.is_none() {
            return Illegal.refuse("This table has no clock.");
        }
        if self.table.clock.pause(paused, self.now) {
            self.announce(if paused {
                "The host stops the clock."
            } else {
                "The host starts the clock again."
            });
        }
        Ok(())
    }

    pub(super) fn set_orders(&mut self, device: Device, seat: usize, orders: Orders) -> Result<(), Problem> {
        self.table.party.own(seat, device)?.orders = orders;
        self.settle()
    }

    pub(super) fn hand_over(&mut self, device: Device, seat: usize, level: Level) -> Result<(), Problem> {
        if self.table.party.own(seat, device)?.stand_in.replace(level).is_none() {
            self.notice(seat, "hands over to a bot.");
        }
        Ok(())
    }

    pub(super) fn come_back(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        if self.table.party.own(seat, device)?.stand_in.take().is_some() {
            self.notice(seat, "takes the wheel again.");
        }
        self.settle()
    }

    pub(super) fn chat(&mut self, device: Device, text: &str) -> Result<(), Problem> {
        let party = &self.table.party;
        let (name, colour) = match party.seats_of(device).next().map(|seat| &party.seats[seat]) {
            Some(seat) => (seat.name.clone(), Some(seat.colour)),
            None if device == party.host => ("Host".to_owned(), None),
            None => return Forbidden.refuse("Only the drivers and the host can chat."),
        };
        if self.table.chat_lines >= MAX_CHAT_LINES {
            return TooMany
                .refuse(format!("This table's chat has reached its limit of {MAX_CHAT_LINES} lines."));
        }
        self.table.chat_lines += 1;
        self.log(Happening::Chat { name, colour, text: text::chat(text)? });
        Ok(())
    }

    /// Tells the table something about a seat, in a sentence that starts with its name.
    pub(super) fn notice(&mut self, seat: usize, rest: &str) {
        self.announce(&format!("{} {rest}", self.table.party.seats[seat].name));
    }

    pub(super) fn announce(&mut self, text: &str) {
        self.log(Happening::Notice { text: text.to_owned() });
    }
}
