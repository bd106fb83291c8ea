//! The Weather module: one card for the race, and a road token at each corner.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chance::shuffle;
use crate::{Chance, Game, Track};

/// The weather card. It changes the set-up, and gives [`RoadToken::Weather`] its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SectorEffects {
    pub free_boost: bool,
    pub no_cooldown: bool,
    pub extra_cooldown: bool,
    pub no_slipstream: bool,
    /// Spaces that a slipstream may be longer.
    pub slipstream: u8,
}

impl Weather {
    /// The six cards.
    pub const ALL: [Self; 6] = [Self::Cloud, Self::Fog, Self::Storm, Self::Snow, Self::Rain, Self::Sun];
    /// The Heat that rain puts in the deck, and sun in the discard pile.
    pub(crate) const DISPLACED_HEAT: u16 = 3;

    pub(crate) fn deal(chance: &mut impl Chance) -> Self {
        Self::ALL[chance.below(Self::ALL.len() as u32) as usize]
    }

    /// How it changes the number of Heat and of Stress cards.
    pub(crate) fn heat_and_stress(self) -> (i8, i8) {
        match self {
            Self::Cloud => (0, -1),
            Self::Fog => (1, 0),
            Self::Storm => (0, 1),
            Self::Snow => (-1, 0),
            Self::Rain | Self::Sun => (0, 0),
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

    /// Whether it acts on the sector after its corner, and not on the corner.
    pub fn is_for_sector(self) -> bool {
        matches!(self, Self::FreeBoost | Self::LongSlipstream | Self::Weather)
    }

    pub(crate) fn limit_change(self) -> i32 {
        match self {
            Self::LimitUp => 1,
            Self::LimitDown => -1,
            _ => 0,
        }
    }
}

impl Game {
    /// What the road token and the weather do at this position.
    #[inline]
    pub fn sector_effects(&self, at: i32) -> SectorEffects {
        if self.spec().road.is_empty() { SectorEffects::default() } else { self.token_effects(at) }
    }

    fn token_effects(&self, at: i32) -> SectorEffects {
        let mut effects = SectorEffects::default();
        match (self.track().sector(at).and_then(|corner| self.token(corner)), self.spec().weather) {
            (Some(RoadToken::FreeBoost), _) => effects.free_boost = true,
            (Some(RoadToken::LongSlipstream), _) => effects.slipstream = 1,
            (Some(RoadToken::Weather), Some(weather)) => match weather {
                Weather::Cloud => effects.no_cooldown = true,
                Weather::Fog => effects.no_slipstream = true,
                Weather::Storm | Weather::Sun => effects.slipstream = 2,
                Weather::Snow | Weather::Rain => effects.extra_cooldown = true,
            },
            _ => {}
        }
        effects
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
