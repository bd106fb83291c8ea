//! Starting races, following what the engine tells, and ending them.

use heatkart_messages::message;
use heatkart_rules::{Event, Race, Season, Sink, Status, Told};

use super::luck::Luck;
use super::play::car;
use super::seat::Seat;
use super::{Change, LESSON, Play, Schedule, Table, flips};
use crate::caller::Device;
use crate::context::Context;
use crate::protocol::ProblemCode::{Illegal, Stale, TooMany};
use crate::protocol::{Happening, PastSeason, Problem, RoundView, SeasonProgress, Setup, TableStage};

/// Their standings are in the snapshot, and in what every device is sent.
const MAX_PAST_SEASONS: usize = 30;

impl Table {
    /// The programme's first race for these seats, and the season if it opens one.
    pub(super) fn first_race(
        &self,
        seats: &[Seat],
        luck: &mut Luck,
        sink: &mut impl Sink,
    ) -> Result<(Race, Option<Season>), Problem> {
        let entrants: Vec<_> = seats.iter().map(Seat::entrant).collect();
        let ruleset = crate::workshop::ruleset_of(self.setup.variant.as_deref())?;
        Ok(self.schedule.begin(ruleset, &self.setup.options, &entrants, luck, sink)?)
    }
}

impl Change {
    pub(super) fn play(&mut self) -> Result<&mut Play, Problem> {
        self.table.play.as_deref_mut().ok_or_else(|| Illegal.because(message!("table-not-started")))
    }

    /// Starts the table's race, or its season from the first race.
    pub(super) fn begin_programme(&mut self) -> Result<(), Problem> {
        let (mut luck, mut told) = (self.table.schedule.luck(&mut self.dice), Vec::new());
        let (race, season) = self.table.first_race(&self.table.roster.seats, &mut luck, &mut told)?;
        self.begin_race(race, season, luck, told)
    }

    /// A season's next race, or a rematch: whichever follows `stage`. A rematch may have a new `setup`.
    pub(super) fn race_on(
        &mut self,
        device: Device,
        context: &Context,
        after: u32,
        stage: TableStage,
        setup: Option<Box<Setup>>,
    ) -> Result<(), Problem> {
        // A table must not be stuck for want of its host.
        let is_seated = self.table.roster.seats_of(device).next().is_some();
        if context.is_here(self.table.roster.host) || !is_seated || setup.is_some() {
            self.table.roster.check_host(device)?;
        }
        if self.play()?.number != after {
            return Stale.refuse(message!("table-next-started"));
        }
        match self.table.stage() {
            TableStage::Racing => Illegal.refuse(message!("table-still-racing")),
            TableStage::Finished if stage == TableStage::Finished => {
                if self.table.schedule.day().is_some() {
                    setup.as_ref().map_or(Ok(()), |_| Illegal.refuse(message!("table-daily-fixed")))?;
                    self.table.setup.hints = true;
                }
                self.keep_standings(after)?;
                self.seat_latecomers()?;
                setup.into_iter().try_for_each(|setup| self.adopt(*setup, context))?;
                self.begin_programme()
            }
            TableStage::Finished => Illegal.refuse(message!("table-no-further-race")),
            _ if stage == TableStage::Finished => Illegal.refuse(message!("table-season-unfinished")),
            _ => self.begin_next_of_season(),
        }
    }

    /// Puts by the result of a season that ended with race `last`, before a rematch takes its place.
    fn keep_standings(&mut self, last: u32) -> Result<(), Problem> {
        let Some(SeasonProgress { races, standings, .. }) = self.table.season_progress() else {
            return Ok(());
        };
        if self.table.past_seasons.len() >= MAX_PAST_SEASONS {
            return TooMany.refuse(message!("table-past-seasons", most = MAX_PAST_SEASONS));
        }
        let first_race = last + 1 - races.len() as u32;
        self.table.past_seasons.push(PastSeason { first_race, races, standings, drivers: None });
        Ok(())
    }

    fn begin_next_of_season(&mut self) -> Result<(), Problem> {
        let Play { season, mut luck, .. } = self.play()?.clone();
        let season = season.ok_or_else(|| Illegal.because(message!("table-no-season")))?;
        let mut told = Vec::new();
        let race = season.start_race(&mut luck, &mut told)?;
        self.begin_race(race, Some(season), luck, told)
    }

    fn begin_race(
        &mut self,
        race: Race,
        season: Option<Season>,
        luck: Luck,
        told: Vec<Told>,
    ) -> Result<(), Problem> {
        let (number, mut decisions) = match self.table.play.take() {
            Some(last) => (last.number + 1, last.decisions.iter().map(|id| id + 1).collect()),
            None => (0, Vec::new()),
        };
        decisions.resize(self.table.roster.seats.len(), 0);
        let guide = matches!(self.table.schedule, Schedule::Lesson).then(|| LESSON.guide());
        let (undo, hinted) = Default::default();
        self.table.play = Some(Box::new(Play { number, race, season, luck, decisions, undo, guide, hinted }));
        self.log(Happening::Race { number });
        for seat in 0..self.table.roster.seats.len() {
            if self.table.roster.seats[seat].person().is_some_and(|person| person.stand_in.is_some()) {
                self.notice(seat, message!("notice-bot-starts"));
            }
        }
        self.follow(told)?;
        self.settle()
    }

    pub(super) fn retire(&mut self, device: Device, seat: usize, race: u32) -> Result<(), Problem> {
        self.table.roster.own(seat, device)?;
        let play = self.play()?;
        if play.number != race || play.race.status(car(seat)) != Status::Racing {
            return Stale.refuse(message!("table-car-done"));
        }
        self.take_out(seat)?;
        self.settle()
    }

    pub(super) fn take_out(&mut self, seat: usize) -> Result<(), Problem> {
        let (play, mut told) = (self.play()?, Vec::new());
        play.race.retire(car(seat), &mut play.luck, &mut told);
        play.decisions[seat] += 1;
        // Going back would put the car on the track again.
        play.undo.clear();
        play.guide = None;
        self.follow(told)
    }

    /// Logs what one call to the engine told, and keeps the record of rounds and results.
    pub(super) fn follow(&mut self, told: Vec<Told>) -> Result<(), Problem> {
        let turns_over =
            |told: &Told| matches!(told, Told::Event(Event::RoundStarted { .. } | Event::RaceOver));
        let round_has_ended = told.iter().any(turns_over);
        for told in flips::shorten(&told) {
            self.log(match told {
                Told::Event(event) => Happening::Event { event },
                Told::Secret { seat, secret } => Happening::Secret { seat: seat.index(), secret },
            });
        }
        if !round_has_ended {
            return Ok(());
        }
        let Play { race, season, decisions, .. } = self.play()?;
        // A seat may have had nothing to do since it planned, and a late `take-back` must not reach the next plan.
        decisions.iter_mut().for_each(|id| *id += 1);
        if let Some(season) = season.as_mut().filter(|_| race.is_over()) {
            season.record(race);
        }
        let (view, is_over) = (race.public(), race.is_over());
        self.rounds.push(RoundView { entry: self.table.last_entry, view });
        self.ends_race = is_over;
        if is_over {
            self.table.roster.end_hand_overs();
        }
        Ok(())
    }
}
