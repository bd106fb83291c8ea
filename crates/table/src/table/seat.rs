//! One seat, and whoever is in it.

use heatkart_bots::Level;
use heatkart_rules::{Assist, Entrant, SetupError};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use crate::caller::Device;
use crate::protocol::{Character, DriverInfo, Help, Orders, Problem, SeatKind};
use crate::secret;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    pub colour: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
    pub(super) occupant: Occupant,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Occupant {
    Open,
    Person(Person),
    Bot(Level),
    Legend,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Person {
    /// `None` from the host's voiding of a link until the new one is used.
    pub device: Option<Device>,
    /// The secret in the seat's private link.
    pub key: String,
    /// The key that brought the seat to its device, which may present it again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spent_key: Option<String>,
    /// Whether the table was taken from this seat's device with the seat, and goes back with it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub owns_table: bool,
    /// Whether the host has put this person out, and given no new link since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    #[serde(default, skip_serializing_if = "Help::is_none")]
    pub help: Help,
    pub orders: Orders,
    pub stand_in: Option<Level>,
}

impl Person {
    pub fn new(device: Device, help: Help, dice: &mut impl CryptoRng) -> Result<Self, Problem> {
        Ok(Self {
            device: Some(device),
            key: secret::token(dice),
            spent_key: None,
            owns_table: false,
            removed: false,
            help: checked_help(help)?,
            orders: Orders::default(),
            stand_in: None,
        })
    }

    /// Voids the seat's link, and returns the key of the new one.
    pub fn change_key(&mut self, dice: &mut impl CryptoRng) -> String {
        (self.key, self.spent_key) = (secret::token(dice), None);
        self.key.clone()
    }
}

impl Seat {
    pub(super) fn person(&self) -> Option<&Person> {
        match &self.occupant {
            Occupant::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn device(&self) -> Option<Device> {
        self.person()?.device
    }

    /// The bot that drives this seat now, if one does.
    pub fn bot(&self) -> Option<Level> {
        match &self.occupant {
            Occupant::Bot(level) => Some(*level),
            Occupant::Person(person) => person.stand_in,
            Occupant::Open | Occupant::Legend => None,
        }
    }

    pub(super) fn help(&self) -> Help {
        self.person().map(|person| person.help).unwrap_or_default()
    }

    pub(super) fn entrant(&self) -> Entrant {
        match (&self.occupant, self.help()) {
            (Occupant::Legend, _) => Entrant::Legend { bonus: None },
            (_, Help { heat: 0, set_b: false, .. }) => Entrant::Driver,
            (_, Help { heat, set_b, .. }) => Entrant::Assisted(Assist { heat, set_b }),
        }
    }

    pub(super) fn driver_info(&self) -> DriverInfo {
        let Self { name, colour, character, .. } = self.clone();
        DriverInfo { kind: self.kind(), name, colour, character, help: self.help() }
    }

    pub(super) fn kind(&self) -> SeatKind {
        match self.occupant {
            Occupant::Open => SeatKind::Open,
            Occupant::Person(_) => SeatKind::Person,
            Occupant::Bot(_) => SeatKind::Bot,
            Occupant::Legend => SeatKind::Legend,
        }
    }
}

pub(super) fn checked_help(help: Help) -> Result<Help, Problem> {
    if help.heat <= Assist::MAX_HEAT { Ok(help) } else { Err(SetupError::AssistHeat(help.heat).into()) }
}
