//! Sponsor cards, and the press corners that give them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::context::Context;
use crate::{Draw, Event, Game, Line, RaceEvent, Seat, Secret, State, Track, Turn};

/// A press corner notices a car this far over its limit.
const DARING: i32 = 2;
const RECORD_SPEED: i32 = 15;
/// The cars that `inauguration` rewards, and that `live-tv` wants passed.
const THREE_CARS: usize = 3;
/// The cars that the crowd cheers on each lap.
const FAVOURITES: usize = 2;

/// What a sponsor card was gained for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SponsorFor {
    Start,
    Press,
    /// The rule of the race's event.
    Event,
}

/// For each corner, whether one of `letters` falls on it. A chicane counts once, at its second line.
pub(crate) fn lettered_corners(track: &Track, letters: &[u8]) -> Vec<bool> {
    let corners = track.corners();
    let mut lettered = track.spec().press_corners.clone();
    if lettered.is_empty() {
        lettered.extend(
            (0..corners.len()).filter(|&index| !track.opens_chicane(index)).map(|index| corners[index].at),
        );
    }
    let is_named = |at| letters.iter().any(|&letter| lettered[usize::from(letter) % lettered.len()] == at);
    corners.iter().map(|corner| is_named(corner.at)).collect()
}

impl Turn {
    /// The sponsor cards from the press and from the event, for a car that passes its corner check at `end`.
    /// `rivals` has every other car's position, and whether it is on the track.
    pub fn sponsors_won(
        &self,
        game: &Game,
        end: i32,
        finish: i32,
        rivals: impl Iterator<Item = (i32, bool)>,
    ) -> [(SponsorFor, usize); 2] {
        let event = game.options().event.filter(|_| end < finish);
        let [press, own] = event.map_or([0; 2], |event| {
            let each = if event == RaceEvent::GoingGlobal { 2 } else { 1 };
            let noticed =
                self.lines_crossed(game, end, finish).filter(|&line| self.impresses_press(game, line));
            [each * noticed.count(), self.meets_event(game, event, end, rivals).into()]
        });
        [(SponsorFor::Press, press), (SponsorFor::Event, own)]
    }

    fn impresses_press(&self, game: &Game, line: Line) -> bool {
        let over = self.speed - game.facts().limits[line.corner];
        let towed = self.towed_from.is_some_and(|from| from < line.at);
        game.facts().press[line.corner]
            && if game.has_event(RaceEvent::SmileAndWave) { over < 0 } else { towed || over >= DARING }
    }

    fn meets_event(
        &self,
        game: &Game,
        event: RaceEvent,
        end: i32,
        rivals: impl Iterator<Item = (i32, bool)>,
    ) -> bool {
        let (start, length) = (self.start, game.track().length());
        match event {
            RaceEvent::Inauguration => {
                start < length && end >= length && rivals.filter(|&(at, _)| at >= length).count() < THREE_CARS
            }
            RaceEvent::CrowdGoesWild => {
                let lines = game.track().lines_after(start).take_while(|line| line.at <= end);
                let line = lines.filter(|line| Some(line.corner) == game.facts().crowd).last();
                line.is_some_and(|line| rivals.filter(|&(at, _)| at >= line.at).count() < FAVOURITES)
            }
            RaceEvent::SpeedRecord => self.speed >= RECORD_SPEED,
            RaceEvent::LiveTv => {
                let passed = |at: i32| (1..end - start).contains(&game.track().space(at - start).into());
                rivals.filter(|&(at, is_on_track)| is_on_track && passed(at)).count() >= THREE_CARS
            }
            _ => false,
        }
    }
}

impl State {
    pub(crate) fn deal_starting_sponsors(&mut self, cx: &mut Context, seat: Seat) {
        let count = cx.game.options().event.map_or(0, |event| event.info().sponsors);
        self.gain_sponsors(cx, seat, count.into(), SponsorFor::Start);
    }

    /// After the corner check of a car that did not spin out.
    #[inline]
    pub(crate) fn win_sponsors(&mut self, cx: &mut Context) {
        if cx.game.options().event.is_none() {
            return;
        }
        let rivals = self.others().map(|(seat, car)| (car.at, self.spaces.of(seat).is_some()));
        for (why, count) in self.turn.sponsors_won(cx.game, self.car().at, self.car().finish, rivals) {
            self.gain_sponsors(cx, self.turn.seat, count, why);
        }
    }

    fn gain_sponsors(&mut self, cx: &mut Context, seat: Seat, count: usize, why: SponsorFor) {
        for _ in 0..count {
            let Some(card) = self.sponsors.draw(cx.chance, seat, Draw::Sponsor) else { return };
            self.cars[seat].cards.hand.add(card, 1);
            cx.tell(Event::SponsorGained { seat, why });
            cx.whisper(seat, Secret::Drew { card });
        }
    }
}
