//! Taking seats and choosing the race, before it starts.

use super::party::Occupant;
use super::{Change, Schedule};
use crate::protocol::ProblemCode::{Illegal, Stale};
use crate::protocol::{NewSeat, Problem, Setup};
use crate::secret::Device;

impl Change {
    fn check_lobby(&self) -> Result<(), Problem> {
        if self.table.play.is_none() { Ok(()) } else { Stale.refuse("The race has already started.") }
    }

    pub(super) fn join(
        &mut self,
        device: Device,
        name: String,
        colour: Option<u8>,
    ) -> Result<usize, Problem> {
        self.check_lobby()?;
        let party = &mut self.table.party;
        let seat = party.seats.iter().position(|seat| seat.occupant == Occupant::Open);
        let seat =
            seat.ok_or_else(|| Illegal.because("Every seat has been taken. You can stay and watch."))?;
        party.fill(seat, NewSeat::Person { name, colour }, device)?;
        self.notice(seat, "joins the table.");
        Ok(seat)
    }

    pub(super) fn rename(
        &mut self,
        device: Device,
        seat: usize,
        name: &str,
        colour: u8,
    ) -> Result<(), Problem> {
        self.check_lobby()?;
        let party = &mut self.table.party;
        party.own(seat, device)?;
        party.seats[seat].name = party.name_for(seat, name)?;
        party.seats[seat].colour = party.colour_for(seat, Some(colour))?;
        Ok(())
    }

    pub(super) fn leave(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        self.check_lobby()?;
        self.table.party.own(seat, device)?;
        self.notice(seat, "leaves the table.");
        self.table.party.fill(seat, NewSeat::Open, device)
    }

    pub(super) fn set_seat(
        &mut self,
        device: Device,
        seat: usize,
        to: Option<NewSeat>,
    ) -> Result<(), Problem> {
        self.check_lobby()?;
        let party = &mut self.table.party;
        party.check_host(device)?;
        // Someone may have sat down while the host was choosing.
        if let Some(taken) =
            party.seats.get(seat).filter(|it| it.person().is_some() && it.device() != Some(device))
        {
            return Illegal.refuse(format!("{} has that seat. Remove them first.", taken.name));
        }
        match to {
            Some(newcomer) => party.fill(seat, newcomer, device),
            None => {
                party.seat(seat)?;
                party.seats.remove(seat);
                Ok(())
            }
        }
    }

    pub fn configure(&mut self, device: Device, setup: Setup, schedule: Schedule) -> Result<(), Problem> {
        self.check_lobby()?;
        self.table.party.check_host(device)?;
        self.table.setup = setup;
        self.table.schedule = schedule;
        Ok(())
    }

    pub(super) fn start(&mut self, device: Device) -> Result<(), Problem> {
        self.check_lobby()?;
        self.table.party.check_host(device)?;
        self.table.party.seats.retain(|seat| seat.occupant != Occupant::Open);
        self.begin_programme()
    }
}
