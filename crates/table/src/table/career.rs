//! What a table knows for a driver's record.

use std::ops::Range;

use heatkart_bots::Level;
use heatkart_rules::SeasonStanding;

use super::seat::Occupant;
use super::{Schedule, Table};
use crate::caller::Device;
use crate::context::Millis;
use crate::protocol::{SeasonRace, TableStage};

/// The fewest rivals that make a class of the cup.
const CUP_RIVALS: usize = 5;

/// One seat's time at a table.
pub struct Career {
    pub table: String,
    pub seat: usize,
    pub updated: Millis,
    pub finished_races: Range<u32>,
    /// By seat, for those that are bots' own.
    pub levels: Vec<Option<Level>>,
    pub is_daily: bool,
    /// For each finished cup that had a class: that class, its races, and the seat's place.
    pub cups: Vec<(Level, Range<u32>, u8)>,
}

impl Table {
    /// One for each of the device's seats. The guided race has none, since its cards are arranged.
    pub fn careers(&self, device: Device) -> Vec<Career> {
        self.roster.seats_of(device).filter_map(|seat| self.career(seat)).collect()
    }

    fn career(&self, seat: usize) -> Option<Career> {
        let number = self.race_number().filter(|_| !matches!(self.schedule, Schedule::Lesson))?;
        let finished_races = 0..number + u32::from(self.stage() != TableStage::Racing);
        let cup = |first: u32, races: &[SeasonRace], standings: &[SeasonStanding]| {
            let class = self.cup_class().filter(|_| races.iter().all(|race| race.event.is_none()))?;
            let place = standings.iter().position(|line| line.seat.index() == seat && line.points > 0)?;
            Some((class, first..first + races.len() as u32, place as u8 + 1))
        };
        let past = self.past_seasons.iter().filter_map(|it| cup(it.first_race, &it.races, &it.standings));
        let latest = self.season_progress().filter(|_| self.stage() == TableStage::Finished).and_then(|it| {
            cup(finished_races.end.checked_sub(it.races.len() as u32)?, &it.races, &it.standings)
        });
        Some(Career {
            table: self.id.clone(),
            seat,
            updated: self.updated,
            levels: self.levels().collect(),
            is_daily: self.schedule.day().is_some(),
            cups: past.chain(latest).collect(),
            finished_races,
        })
    }

    /// The level of the bots, if one person races five or more that all have it.
    pub(super) fn cup_class(&self) -> Option<Level> {
        let seats = &self.roster.seats;
        let rivals: Vec<_> = self.levels().flatten().collect();
        let is_lone = rivals.len() + 1 == seats.len() && seats.iter().any(|seat| seat.person().is_some());
        let is_even = rivals.len() >= CUP_RIVALS && rivals.iter().all(|&level| level == rivals[0]);
        (is_lone && is_even).then(|| rivals[0]).filter(|&level| level != Level::Random)
    }

    fn levels(&self) -> impl Iterator<Item = Option<Level>> {
        self.roster
            .seats
            .iter()
            .map(|seat| if let Occupant::Bot(level) = seat.occupant { Some(level) } else { None })
    }
}
