//! The events. Their numbers are data; a rule that bends a step is asked for in that step.

use std::str::FromStr;
use std::sync::LazyLock;

use heatkart_messages::Message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::context::Context;
use crate::{Card, Event, Expansion, Game, State, Turn, UnknownName, data};

/// The special rule of one championship race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RaceEvent {
    Inauguration,
    SpeedRecord,
    Strike,
    RestrictionsLifted,
    RecordCrowds,
    Corruption,
    TitleSponsor,
    LiveTv,
    SafetyRules,
    SponsorWithdraws,
    GoingGlobal,
    TurbulentWinds,
    Chicanes,
    SuddenRain,
    HoldTight,
    SmileAndWave,
    TunnelVision,
    PressureCooker,
    TightManeuvers,
    SmoothStart,
    CrowdGoesWild,
    ConsultingTheMechanics,
}

/// An event's entry in `data/championship.toml`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EventInfo {
    #[ts(as = "RaceEvent")]
    #[schema(value_type = RaceEvent)]
    pub id: String,
    /// The message `event-ID`, in English.
    pub name: String,
    /// The message `event-ID-text`, in English.
    pub text: String,
    #[serde(rename = "box")]
    pub expansion: Option<Expansion>,
    /// Sponsor cards that each driver starts with.
    pub sponsors: u8,
    /// The press corners' letters, with 0 for A.
    pub press: Vec<u8>,
    /// The letter of the corner where the first cars of each lap gain a sponsor card.
    pub crowd: Option<u8>,
    /// Changes to the set-up.
    pub laps: i8,
    pub heat: i8,
    pub stress: i8,
    pub hand: i8,
    /// Added to the length of every slipstream.
    pub slipstream: i8,
    /// Extra points, by place.
    pub points: Vec<u8>,
}

static EVENTS: LazyLock<Vec<(RaceEvent, EventInfo)>> = LazyLock::new(|| {
    let mut events: Vec<(_, EventInfo)> =
        data::by_variant(super::data().events, |event: RaceEvent| event as usize);
    for (_, info) in &mut events {
        info.name = info.title().to_string();
        info.text = Message::new(format!("event-{}-text", info.id)).to_string();
    }
    events
});

impl EventInfo {
    /// Its name, in no language yet.
    pub fn title(&self) -> Message {
        Message::new(format!("event-{}", self.id))
    }
}

impl RaceEvent {
    /// Every event, of every box.
    pub fn all() -> impl Iterator<Item = Self> {
        EVENTS.iter().map(|&(event, _)| event)
    }

    /// Its name, its text and the numbers that it changes.
    pub fn info(self) -> &'static EventInfo {
        &EVENTS[self as usize].1
    }
}

impl FromStr for RaceEvent {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        UnknownName::find("event", id, Self::all().map(|event| (event.info().id.as_str(), event)))
    }
}

impl Turn {
    /// The pressure cooker: a lap that does not finish the race costs a Heat card for good.
    #[inline]
    pub fn loses_heat(&self, game: &Game, end: i32) -> bool {
        let lap = |at: i32| at.max(0) / game.track().length();
        game.has_event(RaceEvent::PressureCooker) && lap(end) > lap(self.start)
    }
}

impl State {
    #[inline]
    pub(crate) fn cook_under_pressure(&mut self, cx: &mut Context) {
        if !self.turn.loses_heat(cx.game, self.car().at) {
            return;
        }
        let cards = &mut self.car_mut().cards;
        let lost = if cards.engine > 0 {
            cards.engine -= 1;
            true
        } else {
            cards.hand.remove(Card::HEAT, 1) > 0
                || cards.retrieve(Card::HEAT, 1) > 0
                || cards.deck.remove(Card::HEAT, 1) > 0
        };
        if lost {
            cx.tell(Event::HeatLost { seat: cards.seat, engine: cards.engine });
        }
    }
}
