//! The host's powers over the table, and a driver's over their own turns.

use super::Change;
use crate::caller::Device;
use crate::protocol::ProblemCode::Illegal;
use crate::protocol::{Orders, Problem};

impl Change {
    pub(super) fn pass_host(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        let roster = &mut self.table.roster;
        roster.check_host(device)?;
        roster.host =
            roster.person(seat)?.device.ok_or_else(|| Illegal.because("Nobody holds that seat now."))?;
        self.notice(seat, "is now the host.");
        Ok(())
    }

    pub(super) fn pause(&mut self, device: Device, paused: bool) -> Result<(), Problem> {
        self.table.roster.check_host(device)?;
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
        self.table.roster.own(seat, device)?.orders = orders;
        self.settle()
    }
}
