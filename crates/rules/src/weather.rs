//! The Weather module: one card for the race, and a road token at each corner.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::chance::shuffle;
use crate::{Chance, Game, Track};

/// The weather card. It changes the set-up, and gives [`RoadToken::Weather`] its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Weather {
    Cloud,
    Fog,
    Storm,
    Snow,
    Rain,
    Sun,
}

/// A road condition, for a corner or for the sector after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RoadToken {
    #[serde(rename = "limit+1")]
    LimitUp,
    #[serde(rename = "limit-1")]
    LimitDown,
    Overheat,
    FreeBoost,
    #[serde(rename = "slipstream+1")]
    LongSlipstream,
    Weather,
}

/// What the road does to a car that stands in a sector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct SectorEffects {
    pub free_boost: bool,
    pub no_cooldown: bool,
    pub extra_cooldown: bool,
    pub no_slipstream: bool,
    /// Spaces that a slipstream may be longer.
    pub slipstream: u8,
}

/// What a weather card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct WeatherInfo {
    pub id: Weather,
    /// How it changes the number of Heat and of Stress cards.
    pub heat: i8,
    pub stress: i8,
    /// The Heat that starts in the deck, and in the discard pile.
    pub heat_in_deck: u16,
    pub heat_in_discard: u16,
    /// What it does in a weather sector.
    pub sector: SectorEffects,
}

/// What a road token does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct RoadTokenInfo {
    pub id: RoadToken,
    /// Added to its corner's limit, and to the cost of going over it.
    pub limit: i32,
    pub heat: u16,
    /// Present if it acts on the sector after its corner. A weather sector does what the card says.
    pub sector: Option<SectorEffects>,
}

impl Weather {
    /// The six cards.
    pub const ALL: [Self; 6] = [Self::Cloud, Self::Fog, Self::Storm, Self::Snow, Self::Rain, Self::Sun];

    pub(crate) fn deal(chance: &mut impl Chance) -> Self {
        Self::ALL[chance.below(Self::ALL.len() as u32) as usize]
    }

    /// Its numbers.
    #[inline]
    pub fn info(self) -> WeatherInfo {
        let none = SectorEffects::default();
        let (windy, cold) =
            (SectorEffects { slipstream: 2, ..none }, SectorEffects { extra_cooldown: true, ..none });
        let plain =
            WeatherInfo { id: self, heat: 0, stress: 0, heat_in_deck: 0, heat_in_discard: 0, sector: none };
        match self {
            Self::Cloud => {
                WeatherInfo { stress: -1, sector: SectorEffects { no_cooldown: true, ..none }, ..plain }
            }
            Self::Fog => {
                WeatherInfo { heat: 1, sector: SectorEffects { no_slipstream: true, ..none }, ..plain }
            }
            Self::Storm => WeatherInfo { stress: 1, sector: windy, ..plain },
            Self::Snow => WeatherInfo { heat: -1, sector: cold, ..plain },
            Self::Rain => WeatherInfo { heat_in_deck: 3, sector: cold, ..plain },
            Self::Sun => WeatherInfo { heat_in_discard: 3, sector: windy, ..plain },
        }
    }
}

impl RoadToken {
    /// Each kind of token, once.
    pub(crate) const ALL: [Self; 6] = [
        Self::LimitUp,
        Self::LimitDown,
        Self::Overheat,
        Self::FreeBoost,
        Self::LongSlipstream,
        Self::Weather,
    ];

    /// Its numbers.
    #[inline]
    pub fn info(self) -> RoadTokenInfo {
        let (plain, none) =
            (RoadTokenInfo { id: self, limit: 0, heat: 0, sector: None }, SectorEffects::default());
        let for_sector = |effects| RoadTokenInfo { sector: Some(effects), ..plain };
        match self {
            Self::LimitUp => RoadTokenInfo { limit: 1, ..plain },
            Self::LimitDown => RoadTokenInfo { limit: -1, ..plain },
            Self::Overheat => RoadTokenInfo { heat: 1, ..plain },
            Self::FreeBoost => for_sector(SectorEffects { free_boost: true, ..none }),
            Self::LongSlipstream => for_sector(SectorEffects { slipstream: 1, ..none }),
            Self::Weather => for_sector(none),
        }
    }

    /// Whether it acts on the sector after its corner, and not on the corner.
    pub fn is_for_sector(self) -> bool {
        self.info().sector.is_some()
    }
}

impl Game {
    /// What the road token and the weather do at this position.
    #[inline]
    pub fn sector_effects(&self, at: i32) -> SectorEffects {
        if self.spec().road.is_empty() { SectorEffects::default() } else { self.token_effects(at) }
    }

    fn token_effects(&self, at: i32) -> SectorEffects {
        match (self.track().sector(at).and_then(|corner| self.token(corner)), self.spec().weather) {
            (Some(RoadToken::Weather), Some(weather)) => weather.info().sector,
            (token, _) => token.and_then(|token| token.info().sector).unwrap_or_default(),
        }
    }
}

/// Draws a token for each corner from a bag with two of each. A chicane's lines share one.
pub(crate) fn deal_road(track: &Track, chance: &mut impl Chance) -> Vec<Option<RoadToken>> {
    let count = track.corners().len();
    let mut road = vec![None; count];
    let mut bag = Vec::new();
    for last in (0..count).filter(|&corner| !track.opens_chicane(corner)) {
        if bag.is_empty() {
            bag = RoadToken::ALL.repeat(2);
            shuffle(&mut bag, chance);
        }
        road[last] = bag.pop();
        let mut line = last;
        while track.corners()[line].chicane {
            line = (line + count - 1) % count;
            road[line] = road[last].filter(|token| !token.is_for_sector());
        }
    }
    road
}
