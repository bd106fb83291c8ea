//! What stays fixed during one race.

use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::championship::lettered_corners;
use crate::{
    Chance, Numbers, Options, RaceEvent, RoadToken, Ruleset, RulesetSpec, SetupError, Track, TrackSpec,
    Weather, weather,
};

/// A game with its luck already dealt, unchecked. It is also how a [`Game`] is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameSpec {
    #[ts(as = "TrackSpec")]
    #[schema(value_type = TrackSpec)]
    pub track: Arc<Track>,
    pub options: Options,
    #[serde(default = "Ruleset::published")]
    #[ts(as = "RulesetSpec")]
    #[schema(value_type = RulesetSpec)]
    pub ruleset: Arc<Ruleset>,
    /// The final count, with the event's change.
    pub laps: u8,
    pub weather: Option<Weather>,
    /// One entry for each corner, or none at all.
    pub road: Vec<Option<RoadToken>>,
}

/// The track, the ruleset, the options and the conditions of one race.
///
/// ```
/// # use heatkart_rules::*;
/// # use rand::prelude::*;
/// # let rng = &mut SmallRng::seed_from_u64(1);
/// let options = Options { laps: Some(1), ..Options::default() };
/// let game = Game::deal(Track::built_in("baby-park").unwrap(), options, rng)?;
/// assert_eq!(game.facts().finish, 28);
/// // Speed 5 at a limit of 3.
/// assert_eq!(game.corner_cost(0, 5, 0), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "GameSpec")]
pub struct Game {
    spec: GameSpec,
    facts: GameFacts,
}

/// What follows from a [`GameSpec`], for those who show a race without knowing its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameFacts {
    /// The position of the final finish line.
    pub finish: i32,
    /// Each corner's limit, with its road token.
    pub limits: Vec<i32>,
    /// For each corner, whether the press is there.
    pub press: Vec<bool>,
    /// The index of the corner where the crowd cheers the first cars of each lap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub crowd: Option<usize>,
    /// The spaces with item boxes; none unless items are on.
    pub item_boxes: Vec<u16>,
    /// Heat cards that belong to each engine.
    pub heat: u16,
    pub stress: u16,
    pub hand_size: u8,
}

impl Ruleset {
    /// A game of this ruleset. Checks the options against the track, and deals the weather and road tokens if
    /// they are on.
    pub fn deal(
        self: &Arc<Self>,
        track: Arc<Track>,
        options: Options,
        chance: &mut impl Chance,
    ) -> Result<Arc<Game>, SetupError> {
        let laps = options.laps.unwrap_or(track.spec().laps);
        if !(1..=Track::MAX_LAPS).contains(&laps) {
            return Err(SetupError::Laps(laps));
        }
        let change = options.event.map_or(0, |event| event.info().laps);
        let laps = laps.saturating_add_signed(change).clamp(1, Track::MAX_LAPS);
        let weather = options.weather.then(|| Weather::deal(chance));
        let road = if options.weather { weather::deal_road(&track, chance) } else { Vec::new() };
        Game::try_from(GameSpec { track, options, ruleset: self.clone(), laps, weather, road }).map(Arc::new)
    }
}

impl Game {
    /// [`Ruleset::deal`] for the published game.
    pub fn deal(
        track: Arc<Track>,
        options: Options,
        chance: &mut impl Chance,
    ) -> Result<Arc<Self>, SetupError> {
        Ruleset::published().deal(track, options, chance)
    }

    /// Its numbers and its items.
    #[inline]
    pub fn ruleset(&self) -> &Arc<Ruleset> {
        &self.spec.ruleset
    }

    /// The ruleset's numbers.
    #[inline]
    pub fn numbers(&self) -> &Numbers {
        self.spec.ruleset.numbers()
    }

    /// The form in which it is stored and sent.
    pub fn spec(&self) -> &GameSpec {
        &self.spec
    }

    /// The numbers in force, with weather and event applied.
    #[inline]
    pub fn facts(&self) -> &GameFacts {
        &self.facts
    }

    /// The track, without road tokens.
    #[inline]
    pub fn track(&self) -> &Track {
        &self.spec.track
    }

    /// The table's options.
    #[inline]
    pub fn options(&self) -> &Options {
        &self.spec.options
    }

    /// Whether this is a championship race with that event.
    #[inline]
    pub fn has_event(&self, event: RaceEvent) -> bool {
        self.options().event == Some(event)
    }

    /// The road token at the corner with this index.
    #[inline]
    pub fn token(&self, corner: usize) -> Option<RoadToken> {
        self.spec.road.get(corner).copied().flatten()
    }

    /// The Heat that a corner costs at `speed`, for a car whose cards add `limit_change` to limits.
    #[inline]
    pub fn corner_cost(&self, corner: usize, speed: i32, limit_change: i32) -> u16 {
        match speed - self.facts.limits[corner] - limit_change {
            ..=0 => 0,
            over => over as u16 + self.token(corner).map_or(0, |token| token.info().heat),
        }
    }
}

impl GameSpec {
    fn check(&self) -> Result<(), SetupError> {
        let (corners, tokens) = (self.track.corners().len(), self.road.len());
        if !(1..=Track::MAX_LAPS).contains(&self.laps) {
            return Err(SetupError::Laps(self.laps));
        }
        if self.options.shortcuts && self.track.spec().shortcuts.is_empty() {
            return Err(SetupError::NoShortcuts);
        }
        if tokens != 0 && tokens != corners {
            return Err(SetupError::Road { corners, tokens });
        }
        self.options.check_legends()?;
        match &self.options.item_mix {
            Some(mix) => mix.check(&self.ruleset),
            None if self.options.items && self.ruleset.piled(&self.options).next().is_none() => {
                Err(SetupError::NoItems)
            }
            None => Ok(()),
        }
    }

    fn facts(&self) -> GameFacts {
        let track = &self.track;
        let event = self.options.event.map(RaceEvent::info);
        let (heat, stress) =
            self.weather.map(Weather::info).map_or((0, 0), |weather| (weather.heat, weather.stress));
        let changed = |base: u8, change: i8| base.saturating_add_signed(change);
        let limit = |index: usize| {
            let token = self.road.get(index).copied().flatten();
            i32::from(track.corners()[index].limit) + token.map_or(0, |token| token.info().limit)
        };
        GameFacts {
            finish: i32::from(self.laps) * track.length(),
            limits: (0..track.corners().len()).map(limit).collect(),
            press: lettered_corners(track, event.map_or(&[], |event| &event.press)),
            crowd: (event.and_then(|event| event.crowd))
                .and_then(|letter| lettered_corners(track, &[letter]).into_iter().position(|is_it| is_it)),
            item_boxes: if self.options.items { track.item_boxes().to_vec() } else { Vec::new() },
            heat: changed(track.spec().heat, heat + event.map_or(0, |event| event.heat)).into(),
            stress: changed(track.spec().stress, stress + event.map_or(0, |event| event.stress)).into(),
            hand_size: changed(self.ruleset.numbers().hand_size, event.map_or(0, |event| event.hand)),
        }
    }
}

impl TryFrom<GameSpec> for Game {
    type Error = SetupError;

    fn try_from(spec: GameSpec) -> Result<Self, SetupError> {
        spec.check()?;
        Ok(Self { facts: spec.facts(), spec })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.spec.serialize(serializer)
    }
}

impl From<Game> for GameSpec {
    fn from(game: Game) -> Self {
        game.spec
    }
}
