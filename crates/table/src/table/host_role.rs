//! The host's role changing hands.

use heatkart_messages::message;

use super::Change;
use crate::caller::Device;
use crate::context::Context;
use crate::protocol::Problem;
use crate::protocol::ProblemCode::{Forbidden, Illegal};

impl Change {
    pub(super) fn pass_host(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        let roster = &mut self.table.roster;
        roster.check_host(device)?;
        roster.host =
            roster.person(seat)?.device.ok_or_else(|| Illegal.because(message!("table-seat-unheld")))?;
        self.notice(seat, message!("notice-made-host"));
        Ok(())
    }

    /// Without this, a host who has lost their device would keep the role for good.
    pub(super) fn take_host(&mut self, device: Device, context: &Context) -> Result<(), Problem> {
        let roster = &self.table.roster;
        let seat = roster.seats_of(device).next();
        let seat = seat.ok_or_else(|| Forbidden.because(message!("table-take-host-barred")))?;
        if device == roster.host || context.is_here(roster.host) {
            return Illegal.refuse(message!("table-host-here"));
        }
        if let Some(left) = self.time_until(self.table.host_seen, context.limits.host_absence) {
            return Illegal.refuse(message!("table-host-may-return", hours = left.div_ceil(3_600_000)));
        }
        (self.table.roster.host, self.table.host_seen) = (device, self.now);
        self.notice(seat, message!("notice-took-host"));
        Ok(())
    }

    pub(super) fn hear_from(&mut self, device: Device) {
        if device == self.table.roster.host {
            self.table.host_seen = self.now;
        }
    }
}
