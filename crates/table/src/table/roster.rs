//! Who is at a table, and what each may do.

use heatkart_bots::Level;
use heatkart_messages::message;
use serde::{Deserialize, Serialize};

use super::seat::{Occupant, Person, Seat};
use crate::caller::Device;
use crate::protocol::Problem;
use crate::protocol::ProblemCode::{Forbidden, Illegal, Invalid};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub owner: Device,
    pub host: Device,
    /// Whether anyone with the table's link may join or watch.
    pub online: bool,
    /// Whether the owner is a big screen, which keeps the host's powers when a phone has the role.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) tv: bool,
    pub seats: Vec<Seat>,
    /// Those who wait for a seat in the rematch, in the order that they came.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) latecomers: Vec<Seat>,
    /// The devices that the host has most recently taken a seat from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) removed: Vec<Device>,
}

impl Roster {
    pub(super) fn seat(&self, index: usize) -> Result<&Seat, Problem> {
        self.seats.get(index).ok_or_else(|| Invalid.because(message!("table-no-seat", seat = index)))
    }

    pub(super) fn person(&mut self, index: usize) -> Result<&mut Person, Problem> {
        self.seat(index)?;
        match &mut self.seats[index].occupant {
            Occupant::Person(person) => Ok(person),
            _ => Illegal.refuse(message!("table-no-person")),
        }
    }

    /// The person in a seat, if it is this device's.
    pub(super) fn own(&mut self, index: usize, device: Device) -> Result<&mut Person, Problem> {
        if self.seat(index)?.device() != Some(device) {
            return Err(Problem::not_your_seat());
        }
        self.person(index)
    }

    pub(crate) fn seats_of(&self, device: Device) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(move |&index| self.seats[index].device() == Some(device))
    }

    /// Gives all of one device's seats and roles to another.
    pub(super) fn replace(&mut self, old: Device, new: Device) {
        let people = people(&mut self.seats).chain(people(&mut self.latecomers));
        let holders = people.filter_map(|person| person.device.as_mut()).chain(&mut self.removed);
        holders.chain([&mut self.owner, &mut self.host]).filter(|it| **it == old).for_each(|it| *it = new);
    }

    /// A bot drives on only in a seat that no device holds.
    pub(super) fn end_hand_overs(&mut self) {
        people(&mut self.seats)
            .filter(|person| person.device.is_some())
            .for_each(|person| person.stand_in = None);
    }

    pub(super) fn is_host(&self, device: Device) -> bool {
        device == self.host || self.tv && device == self.owner
    }

    pub(super) fn check_host(&self, device: Device) -> Result<(), Problem> {
        if self.is_host(device) { Ok(()) } else { Forbidden.refuse(message!("table-only-host")) }
    }

    pub fn needs_networks(&self) -> bool {
        self.seats.iter().filter_map(Seat::bot).any(Level::uses_networks)
    }

    /// The devices whose list the table is on.
    pub fn members(&self) -> Vec<Device> {
        let mut members: Vec<_> = self.devices().collect();
        members.sort_unstable();
        members.dedup();
        members
    }

    pub fn is_member(&self, device: Device) -> bool {
        self.devices().any(|member| member == device)
    }

    fn devices(&self) -> impl Iterator<Item = Device> {
        self.seats.iter().chain(&self.latecomers).filter_map(Seat::device).chain([self.owner, self.host])
    }

    /// To a stranger, a table that is not online does not exist.
    pub fn admit(&self, device: Device) -> Result<(), Problem> {
        if self.online || self.is_member(device) { Ok(()) } else { Err(Problem::no_table()) }
    }
}

fn people(seats: &mut [Seat]) -> impl Iterator<Item = &mut Person> {
    seats.iter_mut().filter_map(|seat| match &mut seat.occupant {
        Occupant::Person(person) => Some(person),
        _ => None,
    })
}
