//! The rules of *Heat: Pedal to the Metal* and its fan expansion *Super Kart Mode*.
//!
//! A [`Ruleset`] has the numbers and the items, a [`Game`] is what stays fixed, and a [`Race`] what changes.
//! The crate has no I/O, clock or randomness of its own. Luck comes in through [`Chance`], and what happens
//! goes out through a [`Sink`]. Bots and screens get a seat's [`View`], never the race.

mod action;
mod assist;
mod car;
mod card;
mod cardboard;
mod catalog;
mod championship;
mod chance;
mod context;
mod data;
mod decide;
mod deck;
mod event;
mod expansion;
mod game;
mod garage;
mod imagine;
mod kart;
mod legends;
mod name;
mod options;
mod pile;
mod plausible;
mod position;
mod preview;
#[cfg(test)]
mod properties;
mod race;
mod refusal;
mod round;
mod ruleset;
mod seat;
mod setup_error;
mod sink;
mod spaces;
mod standings;
mod start;
mod state;
mod track;
mod traffic;
mod turn;
mod view;
mod weather;

pub use action::{Action, Plan, Step};
pub use assist::Assist;
pub use car::Status;
pub use card::{Card, CardDeck, Face};
pub use cardboard::{Cardboard, LegendOrders, Pace, Reach, Spending};
pub use catalog::Catalog;
pub use championship::{
    EventInfo, Fixture, RaceEvent, Score, Season, SeasonInfo, SeasonStanding, SponsorFor,
};
pub use chance::{Chance, Draw};
pub use event::{Cost, Event, Move, Secret};
pub use expansion::Expansion;
pub use game::{Game, GameFacts, GameSpec};
pub use garage::{Garage, GarageDeal, GarageDecks, HeatCards, Payment, Sums, Symbols};
pub use kart::{
    Attempt, Bypass, Item, ItemCount, ItemMix, ItemSet, ItemUse, KartTurn, MalformedId, Offered, Power,
    Spend, Token,
};
pub use legends::{Ability, Dealt, LegendCard, LegendDeck, LegendPace, PowerUp};
pub use name::UnknownName;
pub use options::Options;
pub use pile::Pile;
pub use position::{CarPosition, Position};
pub use preview::{Alternative, Barred, Cooling, Discards, GearChoice, Offer, Outcome, Prompt};
pub use race::Race;
pub use refusal::Refusal;
pub use ruleset::{
    Accepts, Aim, ItemInfo, ItemRule, Keys, Numbers, Ruleset, RulesetSpec, Shield, Variant, VariantError,
    VariantFault, VariantKey, VariantTrack, overlay,
};
pub use seat::{MAX_CARS, Seat, Seats};
pub use setup_error::SetupError;
pub use sink::{Sink, Told};
pub use start::Entrant;
pub use state::State;
pub use track::{
    BoardArt, Corner, FaultPlace, Line, Route, Scenery, ShapePoint, Shortcut, Side, Stretch, Surface, Track,
    TrackError, TrackFault, TrackSpec,
};
pub use turn::Turn;
pub use view::{CarView, Dashboard, LegendView, Mine, Piles, PublicView, Stage, View};
pub use weather::{RoadToken, RoadTokenInfo, SectorEffects, Weather, WeatherInfo};
