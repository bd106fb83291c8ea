//! Taking seats and choosing the race, before it starts.

use heatkart_messages::message;

use super::seat::{Occupant, checked_help};
use super::{Change, Schedule};
use crate::caller::Device;
use crate::context::Context;
use crate::protocol::ProblemCode::{Illegal, Stale};
use crate::protocol::{Character, Help, NewSeat, Problem, Setup};

impl Change {
    fn check_lobby(&self) -> Result<(), Problem> {
        if self.table.play.is_none() { Ok(()) } else { Stale.refuse(message!("table-started")) }
    }

    pub(super) fn join(
        &mut self,
        device: Device,
        name: String,
        colour: Option<u8>,
        character: Option<Character>,
    ) -> Result<usize, Problem> {
        self.check_lobby()?;
        let roster = &mut self.table.roster;
        let seat = roster.seats.iter().position(|seat| seat.occupant == Occupant::Open);
        let seat = seat.ok_or_else(|| Illegal.because(message!("table-full")))?;
        roster.fill(
            seat,
            NewSeat::Person { name, colour, character, help: Help::default() },
            device,
            &mut self.dice,
        )?;
        if roster.tv && roster.seats_of(roster.host).next().is_none() {
            roster.host = device;
        }
        roster.removed.retain(|&other| other != device);
        self.notice(seat, message!("notice-joined"));
        Ok(seat)
    }

    pub(super) fn rename(
        &mut self,
        device: Device,
        seat: usize,
        name: &str,
        colour: u8,
        character: Option<Character>,
    ) -> Result<(), Problem> {
        self.check_lobby()?;
        let roster = &mut self.table.roster;
        roster.own(seat, device)?;
        roster.seats[seat].name = roster.name_for(seat, name)?;
        roster.seats[seat].colour = roster.colour_for(seat, Some(colour))?;
        roster.seats[seat].character = character.or(roster.seats[seat].character);
        Ok(())
    }

    pub(super) fn set_help(&mut self, device: Device, seat: usize, help: Help) -> Result<(), Problem> {
        self.check_lobby()?;
        let roster = &mut self.table.roster;
        let person = if roster.is_host(device) { roster.person(seat) } else { roster.own(seat, device) };
        person?.help = checked_help(help)?;
        Ok(())
    }

    pub(super) fn leave(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        self.check_lobby()?;
        self.table.roster.own(seat, device)?;
        self.notice(seat, message!("notice-left"));
        self.table.roster.fill(seat, NewSeat::Open, device, &mut self.dice)
    }

    pub(super) fn set_seat(
        &mut self,
        device: Device,
        seat: usize,
        to: Option<NewSeat>,
    ) -> Result<(), Problem> {
        self.check_lobby()?;
        let roster = &mut self.table.roster;
        roster.check_host(device)?;
        // Someone may have sat down while the host was choosing.
        if let Some(taken) =
            roster.seats.get(seat).filter(|it| it.person().is_some() && it.device() != Some(device))
        {
            return Illegal.refuse(message!("table-seat-taken", name = &taken.name));
        }
        match to {
            Some(newcomer) => roster.fill(seat, newcomer, device, &mut self.dice),
            None => {
                roster.seat(seat)?;
                roster.seats.remove(seat);
                Ok(())
            }
        }
    }

    pub(super) fn configure(
        &mut self,
        device: Device,
        setup: Setup,
        context: &Context,
    ) -> Result<(), Problem> {
        self.check_lobby()?;
        self.table.roster.check_host(device)?;
        self.adopt(setup, context)
    }

    pub(super) fn adopt(&mut self, setup: Setup, context: &Context) -> Result<(), Problem> {
        self.table.schedule = Schedule::resolve(&setup, Some(&self.table), context, &mut self.dice)?;
        self.table.setup = setup;
        Ok(())
    }

    pub(super) fn start(&mut self, device: Device) -> Result<(), Problem> {
        self.check_lobby()?;
        self.table.roster.check_host(device)?;
        self.table.roster.seats.retain(|seat| seat.occupant != Occupant::Open);
        // Whoever lost a seat in the lobby has no car in the race, and is a spectator like any other.
        self.table.roster.removed.clear();
        self.begin_programme()
    }
}
