//! The commands that stop the turn clock: the host's pause, and a driver's watching.

use heatkart_messages::message;

use super::Change;
use crate::caller::Device;
use crate::protocol::Problem;
use crate::protocol::ProblemCode::Illegal;

impl Change {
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

    /// It may come late, so it is no fault if nothing is due.
    pub(super) fn watch(&mut self, device: Device, watching: bool) -> Result<(), Problem> {
        let (due, table) = (self.table.due_people(), &mut self.table);
        let own: Vec<_> = table.roster.seats_of(device).collect();
        if own.is_empty() {
            return Err(Problem::not_your_seat());
        }
        if watching {
            for seat in due.into_iter().filter(|seat| own.contains(seat)) {
                table.clock.hold(seat, table.roster.seats.len(), self.now);
            }
        } else {
            table.clock.release(|seat| own.contains(&seat), self.now);
        }
        Ok(())
    }
}
