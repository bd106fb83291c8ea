//! A case as it is written.

use std::sync::Arc;

use heatkart_rules::{
    Ability, CarPosition, Card, Game, GameSpec, Item, Keys, Options, Position, Race, RaceEvent, RoadToken,
    Seat, Track, TrackSpec, UnknownName, Variant, Weather,
};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{CaseError, Script, fault};

const VERSION: u32 = 1;

/// A position and every driver's choices for one round, unchecked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    version: Option<u32>,
    #[serde(default, rename = "name")]
    _name: IgnoredAny,
    #[serde(default, rename = "expect")]
    _expect: IgnoredAny,
    #[serde(default, rename = "refusal")]
    _refusal: IgnoredAny,
    /// An id or a table.
    track: Value,
    laps: Option<u8>,
    #[serde(default)]
    rules: Keys,
    #[serde(default)]
    items: IndexMap<String, Keys>,
    /// For a star, then for a Rival.
    pub(super) power_up: Option<[Ability; 2]>,
    weather: Option<Weather>,
    #[serde(default)]
    road: Vec<String>,
    event: Option<RaceEvent>,
    #[serde(default)]
    finished: u8,
    #[serde(default)]
    bananas: Vec<u16>,
    pub(super) cars: Vec<CaseCar>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CaseCar {
    pub name: String,
    at: i32,
    #[serde(default)]
    lane: i8,
    gear: Option<u8>,
    engine: Option<u16>,
    #[serde(default)]
    hand: Cards,
    #[serde(default)]
    deck: Cards,
    #[serde(default)]
    discard: Cards,
    #[serde(default)]
    top: Cards,
    #[serde(default)]
    pub legend: bool,
    #[serde(default)]
    pub star: bool,
    #[serde(default)]
    rival: bool,
    #[serde(default)]
    impeding: bool,
    #[serde(default)]
    item: String,
    #[serde(default)]
    used: u8,
    #[serde(default)]
    coins: u8,
    #[serde(default)]
    incoming: Vec<Item>,
    #[serde(default)]
    ink: String,
    shortcuts: Option<u8>,
    pub plan: Option<Cards>,
    #[serde(default)]
    pub turn: Vec<String>,
    /// Cards, or a Legend's speed.
    #[serde(default)]
    pub draws: String,
    #[serde(default)]
    pub sponsor_draws: Cards,
    #[serde(default)]
    pub item_draws: Vec<Item>,
}

/// Card ids with spaces between them, in order.
#[derive(Default, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Cards(pub Vec<Card>);

impl TryFrom<String> for Cards {
    type Error = UnknownName;

    fn try_from(ids: String) -> Result<Self, UnknownName> {
        ids.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl Case {
    pub(super) fn seat_of(&self, name: &str) -> Result<Seat, UnknownName> {
        let named = self.cars.iter().map(|car| car.name.as_str()).zip(Seat::all(self.cars.len()));
        // Names may differ only in letter case, so an exact match comes first.
        named
            .clone()
            .find(|&(known, _)| known == name)
            .map_or_else(|| UnknownName::find("car", name, named), |(_, seat)| Ok(seat))
    }

    pub(super) fn game(&self) -> Result<Arc<Game>, CaseError> {
        if let Some(version) = self.version.filter(|&version| version != VERSION) {
            return Err(fault(format!("the case has version {version}, and this heatkart knows {VERSION}")));
        }
        let track = self.track()?;
        let road = self.road.iter().map(|token| match token.as_str() {
            "none" => Ok(None),
            token => serde_json::from_value::<RoadToken>(token.into()).map(Some).map_err(fault),
        });
        let variant = Variant { rules: self.rules.clone(), items: self.items.clone(), ..Variant::default() };
        let rules = variant.options_over(&Options::default());
        let spec = GameSpec {
            ruleset: variant.ruleset().map_err(fault)?,
            laps: self.laps.or(rules.laps).unwrap_or(track.spec().laps),
            track,
            options: Options {
                event: self.event.or(rules.event),
                heavy_rain: true,
                tunnel_vision: true,
                ..rules
            },
            weather: self.weather,
            road: road.collect::<Result<_, _>>()?,
        };
        Game::try_from(spec).map(Arc::new).map_err(fault)
    }

    pub(super) fn start(&self, game: Arc<Game>, script: &mut Script) -> Result<Race, CaseError> {
        let position = Position {
            cars: self.cars.iter().map(CaseCar::position).collect::<Result<_, _>>()?,
            finished: self.finished,
            bananas: self.bananas.clone(),
            one_round: true,
        };
        Race::from_position(game, &position, script, &mut ()).map_err(fault)
    }

    fn track(&self) -> Result<Arc<Track>, CaseError> {
        match &self.track {
            Value::String(id) => {
                UnknownName::find("track", id, Track::all_built_in()).cloned().map_err(fault)
            }
            table => {
                let spec = TrackSpec::deserialize(table)
                    .map_err(|error| fault(format!("the track cannot be read: {error}")))?;
                if let Some(backward) = heatkart_board::backward_shortcuts(&spec).next() {
                    return Err(CaseError {
                        text: format!("the track cannot be raced: {backward}"),
                        refusal: Some("backward-shortcut"),
                    });
                }
                Track::new(spec).map(Arc::new).map_err(fault)
            }
        }
    }
}

impl CaseCar {
    fn position(&self) -> Result<CarPosition, CaseError> {
        let usual = CarPosition::default();
        let pile = |cards: &Cards| cards.0.iter().copied().collect();
        Ok(CarPosition {
            name: self.name.clone(),
            at: self.at,
            lane: self.lane,
            legend: self.legend,
            rival: self.rival,
            impeding: self.impeding,
            gear: self.gear.unwrap_or(usual.gear),
            engine: self.engine.unwrap_or(usual.engine),
            hand: pile(&self.hand),
            deck: pile(&self.deck),
            top: self.top.0.clone(),
            discard: pile(&self.discard),
            item: (!self.item.is_empty())
                .then(|| self.item.to_lowercase().parse())
                .transpose()
                .map_err(fault)?,
            used: self.used,
            coins: self.coins,
            incoming: self.incoming.clone(),
            ink: (!self.ink.is_empty()).then(|| self.ink.parse()).transpose().map_err(fault)?,
            shortcuts: self.shortcuts,
        })
    }
}
