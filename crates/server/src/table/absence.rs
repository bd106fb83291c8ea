//! Playing on without someone: a bot stands in, or a driver takes the host's role.

use std::time::Duration;

use heatkart_bots::Level;

use super::{Change, SUBSTITUTE};
use crate::clock::{self, Millis};
use crate::protocol::Problem;
use crate::protocol::ProblemCode::{Forbidden, Illegal};
use crate::secret::Device;

/// A table with a turn clock this long is played over days, and being away is part of that.
const SLOW_CLOCK: Millis = 3_600_000;

/// Who is at the table now, which only its connections know.
pub(crate) trait Attendance {
    /// `None` for a device that is connected.
    fn away_since(&self, device: Device) -> Option<Millis>;

    fn is_here(&self, device: Device) -> bool {
        self.away_since(device).is_none()
    }
}

impl Change {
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

    /// Keeps a race going without a driver, who may be its host. It takes nothing from them but the
    /// choices that they miss, so it needs only a short wait, unlike [`Self::take_host`].
    pub(super) fn stand_in(
        &mut self,
        device: Device,
        seat: usize,
        attendance: &impl Attendance,
        absence: Duration,
    ) -> Result<(), Problem> {
        let party = &self.table.party;
        let is_host = device == party.host;
        if !is_host && (party.seats_of(device).next().is_none() || attendance.is_here(party.host)) {
            return Forbidden.refuse("Only the host can do that, or a driver while the host is away.");
        }
        let absent = party.seat(seat)?;
        if !self.table.due_people().contains(&seat) {
            return Illegal.refuse(format!("The race is not waiting for {}.", absent.name));
        }
        if !is_host && self.table.deadline().is_some() && self.table.allowance() >= SLOW_CLOCK {
            return Illegal.refuse(format!("{} has until the clock runs out.", absent.name));
        }
        for awaited in absent.device().into_iter().chain((!is_host).then_some(party.host)) {
            let name = if absent.device() == Some(awaited) { absent.name.as_str() } else { "The host" };
            let Some(since) = attendance.away_since(awaited).filter(|_| awaited != device) else {
                return Illegal.refuse(format!("{name} is here."));
            };
            if let Some(left) = self.time_until(since, absence) {
                let wait = amount(left.div_ceil(1000), "second");
                return Illegal
                    .refuse(format!("{name} may be back soon. If not, a bot can drive in {wait}."));
            }
        }
        self.table.party.person(seat)?.stand_in = Some(SUBSTITUTE);
        self.notice(seat, "is away, so a bot drives until they are back.");
        Ok(())
    }

    /// Without this, a host who has lost their device would keep the role for good.
    pub(super) fn take_host(
        &mut self,
        device: Device,
        attendance: &impl Attendance,
        absence: Duration,
    ) -> Result<(), Problem> {
        let party = &self.table.party;
        let seat = party.seats_of(device).next();
        let seat = seat.ok_or_else(|| Forbidden.because("Only a driver can take over as host."))?;
        if device == party.host || attendance.is_here(party.host) {
            return Illegal.refuse("The host is here.");
        }
        if let Some(left) = self.time_until(self.table.host_seen, absence) {
            let wait = amount(left.div_ceil(3_600_000), "hour");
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

    /// The milliseconds left, if any, of a wait that began at `since`.
    fn time_until(&self, since: Millis, wait: Duration) -> Option<u64> {
        let left = since.saturating_add(clock::millis(wait)) - self.now;
        (left > 0).then_some(left.unsigned_abs())
    }
}

fn amount(count: u64, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}
