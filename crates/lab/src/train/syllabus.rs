//! The races that `ace` trains on: every module, every kind of field, and tracks made up on the spot.

use std::str::FromStr;
use std::sync::Arc;

use heatkart_rules::{
    Corner, Entrant, Game, Garage, GarageDeal, Options, RaceEvent, Shortcut, Track, TrackSpec, UnknownName,
};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{BABY_PARK, benchmark_track};

/// Who else is in the races.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Any,
    Alone,
    /// Legends, drivers or both.
    Rivals,
    Legends,
}

impl FromStr for Company {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let named = [
            ("any", Self::Any),
            ("alone", Self::Alone),
            ("rivals", Self::Rivals),
            ("legends", Self::Legends),
        ];
        UnknownName::find("company", id, named)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    TrainingDriver,
    Club,
    Legend(i8),
}

impl Entry {
    pub fn entrant(self) -> Entrant {
        if let Self::Legend(bonus) = self { Entrant::Legend { bonus: Some(bonus) } } else { Entrant::Driver }
    }
}

pub(super) fn draw(company: Company, rng: &mut impl Rng) -> (Arc<Game>, Vec<Entry>) {
    let is_kart = rng.random_bool(0.05);
    let track = if rng.random_bool(0.2) {
        invent_track(rng)
    } else {
        benchmark_track(if is_kart { BABY_PARK } else { rng.random_range(0..=BABY_PARK) })
    };
    let mut options = Options::default();
    if is_kart {
        (options.items, options.spin_boost) = (rng.random_bool(0.85), rng.random_bool(0.85));
        options.shortcuts = rng.random_bool(0.85) && !track.spec().shortcuts.is_empty();
    }
    if rng.random_bool(0.12) {
        // Dealt at random, so that every card gets tried.
        options.garage =
            rng.random_bool(0.9).then_some(Garage { deal: GarageDeal::Random, ..Garage::default() });
        options.weather = rng.random_bool(0.85);
        (options.heavy_rain, options.tunnel_vision) = (rng.random(), rng.random());
        options.event = RaceEvent::all().choose(rng).filter(|_| rng.random_bool(0.3));
    }
    let field = field(company, options == Options::default(), rng);
    (Game::deal(track, options, rng).expect("the options suit the track"), field)
}

/// With modules, it is mostly drivers that race.
fn field(company: Company, is_plain: bool, rng: &mut impl Rng) -> Vec<Entry> {
    let cars = if rng.random_bool(0.85) { 6 } else { rng.random_range(2..=9) };
    let bonus = *[0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6].choose(rng).expect("there are some");
    let [alone, legends] = if is_plain { [0.34, 0.91] } else { [0.25, 0.55] };
    let kind: f32 = rng.random_range(match company {
        Company::Any => 0.0..1.0,
        Company::Alone => 0.0..alone,
        Company::Rivals => alone..1.0,
        Company::Legends => alone..legends,
    });
    let rival = |seat: usize| match seat {
        _ if kind < legends => Entry::Legend(bonus),
        1 => Entry::TrainingDriver,
        _ if kind > 0.98 && seat.is_multiple_of(2) => Entry::Legend(bonus),
        _ => Entry::Club,
    };
    let rivals = (1..if kind < alone { 1 } else { cars }).map(rival);
    [Entry::TrainingDriver].into_iter().chain(rivals).collect()
}

fn invent_track(rng: &mut impl Rng) -> Arc<Track> {
    loop {
        if let Ok(track) = Track::new(invent_spec(rng)) {
            return Arc::new(track);
        }
    }
}

/// Numbers in the range of printed and fan-made tracks. A few do not pass the check.
fn invent_spec(rng: &mut impl Rng) -> TrackSpec {
    let template = benchmark_track(0).spec().clone();
    let length: u16 =
        if rng.random_bool(0.7) { rng.random_range(48..=75) } else { rng.random_range(26..=120) };
    let (mut corners, mut shortcuts) = (Vec::<Corner>::new(), Vec::new());
    let mut at = rng.random_range(6..=18);
    while at + 4 < length {
        let gap = corners.last().map_or(at, |before| at - before.at);
        let twin = corners.last().filter(|before| gap <= 5 && !before.chicane && rng.random_bool(0.7));
        let limit = *[1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 9, 10]
            .choose(rng)
            .expect("there are some");
        let (limit, chicane) = (twin.map_or(limit, |twin| twin.limit), twin.is_some());
        corners.push(Corner { at, limit, chicane, legend_line: None, ..template.corners[0] });
        if gap > 8 && rng.random_bool(0.4) {
            shortcuts.push(Shortcut { entry: vec![at - 4, at - 3], exit: at + 2 });
        }
        at += match rng.random_range(0..10) {
            0..2 => rng.random_range(1..=5),
            2..7 => rng.random_range(6..=14),
            _ => rng.random_range(15..=36),
        };
    }
    let mut stretches = || -> Vec<_> {
        let count = if rng.random_bool(0.15) { 3 } else { 0 };
        let mut stretch = |third: u16| {
            let first = third * (length / 3) + rng.random_range(0..length / 6);
            [first, first + rng.random_range(1..length / 6)]
        };
        (0..count).map(&mut stretch).collect()
    };
    let (flooded, tunnels) = (stretches(), stretches());
    TrackSpec {
        length,
        laps: (rng.random_range(110..=195) / length).max(1) as u8,
        lanes: if rng.random_bool(0.85) { 2 } else { rng.random_range(1..=4) },
        heat: if rng.random_bool(0.7) { 6 } else { rng.random_range(4..=8) },
        stress: if rng.random_bool(0.7) { 3 } else { rng.random_range(1..=5) },
        corners,
        shortcuts,
        flooded: flooded.into_iter().map(Into::into).collect(),
        tunnels,
        ..template
    }
}
