//! Describing a table to one device. Each answer is built up from what that device may see.

use std::panic::{AssertUnwindSafe, catch_unwind};

use heatkart_rules::{Fixture, Season, Track};

use super::party::Seat;
use super::{LESSON, Schedule, Table};
use crate::caller::Caller;
use crate::protocol::{
    DriverInfo, Programme, RaceInfo, SeasonProgress, SeasonRace, SeatInfo, TableInfo, TableStage,
    TableSummary,
};
use crate::store::StoredSnapshot;
use crate::tracks::built_in_id;

impl Table {
    /// `present` says for each seat whether its device is connected.
    pub fn info(&self, caller: &Caller, present: &[bool]) -> TableInfo {
        TableInfo {
            id: self.id.clone(),
            title: self.title(),
            stage: self.stage(),
            online: self.party.online,
            guided: matches!(self.schedule, Schedule::Lesson),
            setup: self.setup.clone(),
            track: self.track().filter(|_| self.play.is_none()).map(|track| track.spec().clone()),
            seats: self.seat_infos(caller, present),
            host: caller.device == self.party.host,
            owner: caller.device == self.party.owner,
            paused: self.clock.is_paused(),
            invite: self.party.online.then(|| caller.table_link(&self.id)),
            reachable: caller.reachable,
            season: self.season_progress(),
            past_seasons: self.past_seasons.clone(),
        }
    }

    pub fn summary(id: String, snapshot: &StoredSnapshot, caller: &Caller, owner: bool) -> TableSummary {
        let damaged = TableSummary {
            id: id.clone(),
            title: "A damaged table".to_owned(),
            stage: TableStage::Damaged,
            online: false,
            owner,
            track: None,
            race: None,
            round: None,
            seats: Vec::new(),
            waiting: Vec::new(),
            my_turn: false,
            // The exact time would tell that a rival has just passed a step that nobody sees.
            updated: snapshot.updated - snapshot.updated % 60_000,
        };
        let describe = |table: Self| TableSummary {
            title: table.title(),
            stage: table.stage(),
            online: table.party.online,
            track: table.track().and_then(built_in_id),
            race: table.race_number(),
            round: table.play.as_deref().map(|play| play.race.round()),
            seats: table.seat_infos(caller, &[]),
            waiting: table.waiting(),
            my_turn: table
                .due_people()
                .iter()
                .any(|&seat| table.party.seats[seat].device() == Some(caller.device)),
            ..damaged.clone()
        };
        // One table that cannot be described must not take the list with it.
        let summary = catch_unwind(AssertUnwindSafe(|| Self::restore(id, snapshot).map(describe)));
        summary.ok().and_then(Result::ok).unwrap_or(damaged)
    }

    pub fn race_info(&self) -> Option<RaceInfo> {
        let play = self.play.as_deref()?;
        let driver =
            |seat: &Seat| DriverInfo { kind: seat.kind(), name: seat.name.clone(), colour: seat.colour };
        Some(RaceInfo {
            number: play.number,
            game: play.race.game().spec().clone(),
            facts: play.race.game().facts().clone(),
            drivers: self.party.seats.iter().map(driver).collect(),
        })
    }

    fn track(&self) -> Option<&Track> {
        match (&self.play, &self.schedule) {
            (Some(play), _) => Some(play.race.game().track()),
            (None, Schedule::Race(track)) => Some(track),
            (None, Schedule::Season(fixtures)) => fixtures.first().map(|fixture| &*fixture.track),
            (None, Schedule::Lesson) => Some(&LESSON.track),
        }
    }

    fn title(&self) -> String {
        match (&self.setup.programme, &self.schedule) {
            (_, Schedule::Race(track)) => track.spec().name.clone(),
            (_, Schedule::Lesson) => "Guided race".to_owned(),
            (Programme::Season { id }, _) => format!("{id} season"),
            (Programme::RandomSeason { .. }, _) => "Random season".to_owned(),
            _ => "Custom season".to_owned(),
        }
    }

    fn seat_infos(&self, caller: &Caller, present: &[bool]) -> Vec<SeatInfo> {
        let host = self.party.seats_of(self.party.host).next();
        let describe = |(index, seat): (usize, &Seat)| {
            let own = seat.person().filter(|person| person.device == Some(caller.device));
            SeatInfo {
                kind: seat.kind(),
                name: seat.name.clone(),
                colour: seat.colour,
                level: seat.bot(),
                mine: own.is_some(),
                host: host == Some(index),
                connected: present.get(index) == Some(&true),
                link: own.map(|person| caller.seat_link(&self.id, &person.key)),
                orders: own.map(|person| person.orders),
            }
        };
        self.party.seats.iter().enumerate().map(describe).collect()
    }

    pub(super) fn season_progress(&self) -> Option<SeasonProgress> {
        let Schedule::Season(fixtures) = &self.schedule else { return None };
        let season = self.play.as_deref().and_then(|play| play.season.as_ref());
        let describe = |Fixture { track, event }: &Fixture| SeasonRace {
            name: track.spec().name.clone(),
            track: built_in_id(track),
            event: *event,
        };
        Some(SeasonProgress {
            races: fixtures.iter().map(describe).collect(),
            run: season.map_or(0, Season::races_run),
            standings: season.map(Season::standings).unwrap_or_default(),
        })
    }
}
