//! The host's powers over the table, and a driver's over their own turns.

use heatkart_messages::message;

use super::Change;
use crate::caller::Device;
use crate::protocol::ProblemCode::Illegal;
use crate::protocol::{Orders, Problem};

impl Change {
    pub(super) fn pass_host(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        let roster = &mut self.table.roster;
        roster.check_host(device)?;
        roster.host =
            roster.person(seat)?.device.ok_or_else(|| Illegal.because(message!("table-seat-unheld")))?;
        self.notice(seat, message!("notice-made-host"));
        Ok(())
    }

    pub(super) fn pause(&mut self, device: Device, paused: bool) -> Result<(), Problem> {
        self.table.roster.check_host(device)?;
        if self.table.setup.clock.is_none() {
            return Illegal.refuse(message!("table-no-clock"));
        }
        if self.table.clock.pause(paused, self.now) {
            let notice =
                if paused { message!("notice-clock-stopped") } else { message!("notice-clock-started") };
            self.announce(notice, None);
        }
        Ok(())
    }

    pub(super) fn set_orders(&mut self, device: Device, seat: usize, orders: Orders) -> Result<(), Problem> {
        self.table.roster.own(seat, device)?.orders = orders;
        self.settle()
    }
}
