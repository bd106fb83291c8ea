//! Describing a table to one device. Each answer is built up from what that device may see.

use heatkart_messages::{Message, message};
use heatkart_rules::{Fixture, Game, Season, Status, Track};

use super::seat::Seat;
use super::{LESSON, Roster, Schedule, Table};
use crate::caller::Caller;
use crate::protocol::{
    Latecomer, Programme, RaceInfo, SeasonProgress, SeasonRace, SeatInfo, TableInfo, TableSummary,
};
use crate::tracks::{self, built_in_id};

impl Table {
    /// `present` says for each seat whether its device is connected.
    pub fn info(&self, caller: &Caller, present: &[bool]) -> TableInfo {
        let heading = self.heading();
        let latecomer = |seat: &Seat| Latecomer {
            name: seat.name.clone(),
            colour: seat.colour,
            mine: seat.device() == Some(caller.device),
        };
        TableInfo {
            id: self.id.clone(),
            title: heading.to_string(),
            heading,
            stage: self.stage(),
            online: self.roster.online,
            tv: self.roster.tv,
            guided: matches!(self.schedule, Schedule::Lesson),
            daily: self.schedule.day(),
            setup: self.setup.clone(),
            track: self.track().filter(|_| self.play.is_none()).map(|track| track.spec().clone()),
            seats: self.seat_infos(caller, present),
            latecomers: self.roster.latecomers.iter().map(latecomer).collect(),
            removed: self.roster.has_removed(caller.device),
            host: self.roster.is_host(caller.device),
            owner: caller.device == self.roster.owner,
            paused: self.clock.is_paused(),
            over_days: self.is_played_over_days(),
            invite: self.roster.online.then(|| caller.table_link(&self.id)),
            reachable: caller.reachable,
            season: self.season_progress(),
            past_seasons: self.past_seasons.clone(),
        }
    }

    pub fn summary(&self, caller: &Caller) -> TableSummary {
        let is_mine = |&seat: &usize| self.roster.seats[seat].device() == Some(caller.device);
        let heading = self.heading();
        TableSummary {
            title: heading.to_string(),
            heading,
            stage: self.stage(),
            online: self.roster.online,
            track: self.track().and_then(built_in_id),
            race: self.race_number(),
            round: self.play.as_deref().map(|play| play.race.round()),
            seats: self.seat_infos(caller, &[]),
            places: self.places(),
            daily: self.schedule.day(),
            waiting: self.waiting(),
            my_turn: self.due_people().iter().any(is_mine),
            ..TableSummary::damaged(self.id.clone(), caller.device == self.roster.owner, self.updated)
        }
    }

    pub fn race_info(&self) -> Option<RaceInfo> {
        let play = self.play.as_deref()?;
        Some(describe_race(play.number, play.race.game(), &self.roster))
    }

    fn places(&self) -> Vec<Option<u8>> {
        let Some(play) = self.play.as_deref().filter(|play| play.race.is_over()) else { return Vec::new() };
        let mut places = vec![None; self.roster.seats.len()];
        let order: Vec<_> = match &play.season {
            Some(season) => season
                .standings()
                .iter()
                .map(|line| (line.seat, line.scores.iter().any(|it| !it.out)))
                .collect(),
            None => {
                let has_finished = |seat| matches!(play.race.status(seat), Status::Finished { .. });
                play.race.standings().into_iter().map(|seat| (seat, has_finished(seat))).collect()
            }
        };
        for (place, (seat, has_finished)) in (1..).zip(order) {
            places[seat.index()] = has_finished.then_some(place);
        }
        places
    }

    fn track(&self) -> Option<&Track> {
        match (&self.play, &self.schedule) {
            (Some(play), _) => Some(play.race.game().track()),
            (None, Schedule::Race(track) | Schedule::Daily { track, .. }) => Some(track),
            (None, Schedule::Season(fixtures)) => fixtures.first().map(|fixture| &*fixture.track),
            (None, Schedule::Lesson) => Some(&LESSON.track),
        }
    }

    fn heading(&self) -> Message {
        match (&self.setup.programme, &self.schedule) {
            (_, Schedule::Race(track)) => tracks::name(track),
            (_, Schedule::Lesson) => message!("table-title-lesson"),
            (_, Schedule::Daily { track, .. }) => message!("table-title-daily", track = tracks::name(track)),
            (Programme::Cup, _) => self.cup_class().map_or_else(
                || message!("table-title-cup"),
                |class| message!("table-title-cup-class", class = Message::new(format!("level-{class}"))),
            ),
            (Programme::Season { id }, _) => {
                message!("table-title-season", season = Message::new(format!("season-{id}")))
            }
            (Programme::RandomSeason { .. }, _) => message!("table-title-random-season"),
            _ => message!("table-title-custom-season"),
        }
    }

    fn seat_infos(&self, caller: &Caller, present: &[bool]) -> Vec<SeatInfo> {
        let host = self.roster.seats_of(self.roster.host).next();
        let describe = |(index, seat): (usize, &Seat)| {
            let own = seat.person().filter(|person| person.device == Some(caller.device));
            SeatInfo {
                kind: seat.kind(),
                name: seat.name.clone(),
                colour: seat.colour,
                character: seat.character,
                help: seat.help(),
                level: seat.bot(),
                mine: own.is_some(),
                host: host == Some(index),
                connected: present.get(index) == Some(&true),
                removed: seat.person().is_some_and(|person| person.removed),
                link: own.map(|person| caller.seat_link(&self.id, &person.key)),
                orders: own.map(|person| person.orders),
            }
        };
        self.roster.seats.iter().enumerate().map(describe).collect()
    }

    pub(super) fn season_progress(&self) -> Option<SeasonProgress> {
        let Schedule::Season(fixtures) = &self.schedule else { return None };
        let season = self.play.as_deref().and_then(|play| play.season.as_ref());
        Some(describe_season(fixtures, season))
    }
}

pub(super) fn describe_race(number: u32, game: &Game, roster: &Roster) -> RaceInfo {
    RaceInfo {
        number,
        game: game.spec().clone(),
        facts: game.facts().clone(),
        items: game.ruleset().infos(),
        drivers: roster.seats.iter().map(Seat::driver_info).collect(),
    }
}

pub(super) fn describe_season(fixtures: &[Fixture], season: Option<&Season>) -> SeasonProgress {
    let describe = |Fixture { track, event }: &Fixture| SeasonRace {
        name: track.spec().name.clone(),
        track: built_in_id(track),
        event: *event,
    };
    SeasonProgress {
        races: fixtures.iter().map(describe).collect(),
        run: season.map_or(0, Season::races_run),
        standings: season.map(Season::standings).unwrap_or_default(),
    }
}
