//! Watching a race, and writing down what a report needs of it.

use std::cmp::Reverse;
use std::sync::Arc;

use heatkart_rules::{Event, Game, Item, MAX_CARS, Move, Race, Seat, Secret, Sink, Status, Track};

use super::record::{Car, Crossings, Draw, Flag, Record, STAGES, Space, Takings};
use crate::{Observer, Simulation};

#[derive(Clone, Copy, Default)]
struct Turn {
    place: usize,
    start: i32,
    speed: i32,
    queued: bool,
    took_shortcut: bool,
    /// Whether the next item that comes is from a box, and not stolen.
    drawing: bool,
}

/// What is followed during one race.
#[derive(Default)]
struct Live {
    record: Record,
    game: Option<Arc<Game>>,
    round: u32,
    /// Position and lane, from a car's first turn on.
    spots: [Option<(i32, i8)>; MAX_CARS],
    leader: Option<usize>,
    past_halfway: bool,
    anyone_finished: bool,
    turn: Turn,
}

pub struct Recorder {
    pub records: Vec<Record>,
    pub spaces: Vec<Space>,
    track: Arc<Track>,
    cars: usize,
    live: Live,
}

impl Recorder {
    pub fn new(Simulation { track, drivers, .. }: &Simulation) -> Self {
        let spaces = vec![Space::default(); track.spec().length.into()];
        Self { records: Vec::new(), spaces, track: track.clone(), cars: drivers.len(), live: Live::default() }
    }

    fn count(&mut self, at: i32, add: impl Fn(&mut Space)) {
        add(&mut self.spaces[usize::from(self.track.space(at))]);
        add(&mut self.live.record.total);
    }
}

impl Live {
    fn game(&self) -> &Game {
        self.game.as_ref().expect("a race has begun")
    }

    fn at(&self, seat: usize) -> i32 {
        self.spots[seat].map_or(-1, |(at, _)| at)
    }

    /// The seats, first place first, and then those that nobody has.
    fn order(&self) -> [usize; MAX_CARS] {
        let mut seats = std::array::from_fn(|seat| seat);
        seats.sort_by_key(|&seat| Reverse(self.spots[seat].map(|(at, lane)| (at, Reverse(lane)))));
        seats
    }

    fn start_turn(&mut self, seat: usize) {
        // No event tells of the grid, but the first round is played in its order.
        if self.spots[seat].is_none() {
            let (grid, lanes) = (self.spots.iter().flatten().count() as u8, self.game().track().lanes());
            self.record.cars[seat].grid = grid.into();
            self.spots[seat] = Some((-1 - i32::from(grid / lanes), (grid % lanes) as i8));
        }
        let place = self.order().iter().take_while(|&&other| other != seat).count();
        self.record.turns[place] += 1;
        self.turn = Turn { place, start: self.at(seat), ..Turn::default() };
    }

    fn end_round(&mut self) {
        if self.round == 0 || self.record.flag.is_some() {
            return;
        }
        let order = &self.order()[..self.record.cars.len()];
        self.record.lead_changes +=
            u32::from(self.leader.replace(order[0]).is_some_and(|old| old != order[0]));
        if !self.past_halfway {
            self.past_halfway = 2 * self.at(order[0]) >= self.game().facts().finish;
            order.iter().enumerate().for_each(|(place, &seat)| self.record.cars[seat].halfway = place);
        }
        let [margin, spread] =
            [1, order.len() - 1].map(|place| self.at(order[0]).abs_diff(self.at(order[place])));
        self.record.flag = self.anyone_finished.then_some(Flag { round: self.round, margin, spread });
    }

    fn draw(&mut self, seat: Seat, item: Option<Item>, by_luck: bool) {
        let Some(item) = item else { return };
        let (game, place) = (self.game(), self.turn.place);
        let set = game.item_set(place, self.record.cars.len());
        let stage = (self.turn.start.max(0) as usize * STAGES) / game.facts().finish as usize;
        self.record.draws.push(Draw { seat, item, set: by_luck.then_some(set), place, stage });
    }

    fn note_shortcut(&mut self) {
        let (game, Turn { start, speed, .. }) = (self.game(), self.turn);
        let track = game.track();
        let index =
            track.spec().shortcuts.iter().position(|shortcut| shortcut.entry.contains(&track.space(start)));
        let Some((index, route)) = index.zip(track.route_from(start)) else { return };
        let skipped =
            track.lines_after(route.front).take_while(|line| line.at <= route.exit.min(game.facts().finish));
        let spared: u32 = skipped.map(|line| u32::from(game.corner_cost(line.corner, speed, 0))).sum();
        self.record.shortcuts[index].all += 1;
        self.record.shortcuts[index].heat_spared += spared;
    }
}

impl Sink for Recorder {
    fn event(&mut self, event: Event) {
        let live = &mut self.live;
        match event {
            Event::RoundStarted { round } => {
                live.end_round();
                live.round = round;
            }
            Event::RaceOver => live.end_round(),
            Event::TurnStarted { seat } => live.start_turn(seat.index()),
            Event::Moved { seat, to, lane, speed, blocked, why, .. } => {
                live.spots[seat.index()] = Some((to, lane));
                live.turn.speed = speed;
                live.turn.took_shortcut |= why == Move::Shortcut;
                if blocked > 0 && !std::mem::replace(&mut live.turn.queued, true) {
                    self.count(to, |space| space.queues += 1);
                }
                self.count(to, |space| space.spins += u32::from(why == Move::SpinOut));
            }
            Event::HeatPaid { seat, heat, .. } => {
                self.count(self.live.at(seat.index()), |space| space.heat += u32::from(heat));
            }
            Event::CornerTaken { corner, speed, limit, cost, heat, .. } => {
                let crossings = &mut live.record.corners[usize::from(corner)];
                crossings.all += 1;
                crossings.bitten += u32::from(speed >= limit);
                crossings.heat += u32::from(heat);
                crossings.spins += u32::from(heat < cost);
                let past_line = self.track.corners()[usize::from(corner)].at;
                self.count(past_line.into(), |space| space.heat += u32::from(heat));
            }
            Event::TurnEnded { seat, .. } => {
                if live.turn.took_shortcut {
                    live.note_shortcut();
                }
                let at = live.at(seat.index());
                if at < live.game().facts().finish {
                    self.count(at, |space| space.stops += 1);
                }
            }
            Event::Finished { .. } => live.anyone_finished = true,
            Event::ItemDrawn { .. } => live.turn.drawing = true,
            Event::CoinBanked { seat, .. } => {
                live.draw(seat, live.game().ruleset().collected().map(|rule| rule.id), true)
            }
            Event::BulletGiven { seat } => {
                live.draw(seat, live.game().ruleset().lapped_gift().map(|rule| rule.id), false)
            }
            Event::ItemUsed { item, kept: false, .. } => live.record.used.push(item),
            Event::Aimed { item, target: None, .. } => live.record.missed.push(item),
            Event::Hit { .. } => live.record.hits[live.turn.place] += 1,
            _ => {}
        }
    }

    fn secret(&mut self, seat: Seat, secret: Secret) {
        if let Secret::GotItem { item } = secret
            && std::mem::take(&mut self.live.turn.drawing)
        {
            self.live.draw(seat, Some(item), true);
        }
    }
}

impl Observer for Recorder {
    fn begin(&mut self, game: &Arc<Game>) {
        let corners = vec![Crossings::default(); self.track.corners().len()];
        let shortcuts = vec![Takings::default(); self.track.spec().shortcuts.len()];
        let record =
            Record { cars: vec![Car::default(); self.cars], corners, shortcuts, ..Record::default() };
        self.live = Live { record, game: Some(game.clone()), ..Live::default() };
    }

    fn end(&mut self, race: &Race) {
        let mut record = std::mem::take(&mut self.live.record);
        record.cut_off = !race.is_over();
        for (place, seat) in race.standings().into_iter().enumerate() {
            let car = &mut record.cars[seat.index()];
            car.place = place;
            if let Status::Finished { round } = race.status(seat) {
                car.rounds = Some(round);
            }
        }
        self.records.push(record);
    }

    fn merge(&mut self, later: Self) {
        self.records.extend(later.records);
        Space::add_all(&mut self.spaces, later.spaces);
    }
}
