//! Everything in the box, for those who show it.

use serde::Serialize;
use ts_rs::TS;

use crate::{Card, EventInfo, Face, Item, ItemInfo, Options, RaceEvent, SeasonInfo};

/// The cards, items, events and seasons, with their names and numbers.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Catalog {
    pub cards: Vec<Face>,
    pub items: Vec<ItemInfo>,
    pub events: Vec<EventInfo>,
    pub seasons: Vec<SeasonInfo>,
    /// The options of the base game.
    pub options: Options,
}

impl Default for Catalog {
    fn default() -> Self {
        Self {
            cards: Card::all().map(|card| card.face().clone()).collect(),
            items: Item::all().map(|item| item.info().clone()).collect(),
            events: RaceEvent::all().map(|event| event.info().clone()).collect(),
            seasons: SeasonInfo::all().to_vec(),
            options: Options::default(),
        }
    }
}
