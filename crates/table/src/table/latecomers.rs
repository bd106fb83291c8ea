//! People who come once a table has started, and wait for a seat in its rematch.

use heatkart_messages::{Message, message};

use super::seat::{Occupant, Seat};
use super::seating::MAX_SEATS;
use super::{Change, Roster};
use crate::caller::Device;
use crate::protocol::ProblemCode::{Forbidden, Illegal, Stale};
use crate::protocol::{NewSeat, Problem};

impl Change {
    pub(super) fn join_late(&mut self, device: Device, new: NewSeat) -> Result<(), Problem> {
        let roster = &self.table.roster;
        if !roster.online {
            return Stale.refuse(message!("table-started"));
        }
        if roster.has_removed(device) {
            return Forbidden.refuse(message!("table-removed"));
        }
        if roster.latecomers.iter().any(|seat| seat.device() == Some(device)) {
            return Illegal.refuse(message!("table-waiting-already"));
        }
        let mut next = self.next_roster()?;
        let index = self.place_for_latecomer(&next)?;
        next.fill(index, new, device, &mut self.dice)?;
        let latecomer = next.seats.swap_remove(index);
        // The bot that would give way keeps its name until then.
        self.table.roster.name_for(MAX_SEATS, &latecomer.name)?;
        self.tell_of(&latecomer, message!("notice-waits"));
        self.table.roster.latecomers.push(latecomer);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, device: Device, name: &str) -> Result<(), Problem> {
        let roster = &mut self.table.roster;
        let Some(index) = roster.latecomers.iter().position(|seat| seat.name == name) else {
            return Stale.refuse(message!("table-no-latecomer"));
        };
        let is_own = roster.latecomers[index].device() == Some(device);
        if !is_own {
            roster.check_host(device)?;
        }
        let latecomer = roster.latecomers.remove(index);
        self.tell_of(
            &latecomer,
            if is_own { message!("notice-left") } else { message!("notice-turned-away") },
        );
        Ok(())
    }

    pub(super) fn seat_latecomers(&mut self) -> Result<(), Problem> {
        let (next, table) = (self.next_roster()?, &mut self.table);
        if !next.seats.starts_with(&table.roster.seats) {
            let drivers = table.race_info().map(|race| race.drivers);
            for season in table.past_seasons.iter_mut().filter(|season| season.drivers.is_none()) {
                season.drivers.clone_from(&drivers);
            }
        }
        let before = std::mem::replace(&mut table.roster, next);
        for seat in 0..self.table.roster.seats.len() {
            if before.seats.get(seat) != self.table.roster.seats.get(seat) {
                self.notice(seat, message!("notice-joined"));
            }
        }
        Ok(())
    }

    /// The roster with every latecomer seated.
    fn next_roster(&mut self) -> Result<Roster, Problem> {
        let mut next = self.table.roster.clone();
        for mut latecomer in std::mem::take(&mut next.latecomers) {
            let index = self.place_for_latecomer(&next)?;
            // If someone before them has withdrawn, the bot whose colour they took may be staying.
            latecomer.colour =
                next.colour_for(index, Some(latecomer.colour)).or_else(|_| next.colour_for(index, None))?;
            match next.seats.get_mut(index) {
                Some(seat) => *seat = latecomer,
                None => next.seats.push(latecomer),
            }
        }
        Ok(next)
    }

    /// A new seat, if the race can start with one more car; or else that of the last bot or Legend.
    ///
    /// Never a person's, since a seat's past hands and reviews go with it.
    fn place_for_latecomer(&mut self, roster: &Roster) -> Result<usize, Problem> {
        let driver = Seat { occupant: Occupant::Open, ..roster.seats[0].clone() };
        let spare = (0..roster.seats.len()).rev().filter(|&index| roster.seats[index].person().is_none());
        let mut luck = self.table.schedule.luck(&mut self.dice);
        let can_start = |&index: &usize| {
            let others = roster.seats.iter().enumerate().filter(|&(other, _)| other != index);
            let seats: Vec<_> = others.map(|(_, seat)| seat).chain([&driver]).cloned().collect();
            self.table.first_race(&seats, &mut luck, &mut ()).is_ok()
        };
        let place = std::iter::once(roster.seats.len()).chain(spare).find(can_start);
        place.ok_or_else(|| Illegal.because(message!("table-full")))
    }

    fn tell_of(&mut self, latecomer: &Seat, message: Message) {
        self.announce(message.with("name", &latecomer.name), None);
    }
}
