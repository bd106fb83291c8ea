//! The numbers that a variant may change.

use heatkart_messages::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// The default is the published game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default)]
pub struct Numbers {
    /// Before an event's change.
    pub hand_size: u8,
    /// What each gear gives, from the first.
    pub cooldown: [u8; 4],
    /// What a boost costs, outside a sector where it is free.
    pub boost_heat: u8,
    /// Before bonuses.
    pub slipstream_length: u8,
    /// How many of the last cars get adrenaline. Without it, that goes by how many started.
    pub adrenaline_cars: Option<u8>,
    /// How far past the other car a jump ends.
    pub spin_boost_length: u8,
    /// The most jumps in one turn, if there is a limit.
    pub spin_boost_jumps: Option<u8>,
    /// For each driver.
    pub shortcut_tokens: u8,
    /// The places that draw from Set A.
    pub set_a_places: u8,
    /// For a season's places, from the first.
    pub points: Vec<u8>,
}

impl Default for Numbers {
    fn default() -> Self {
        Self {
            hand_size: 7,
            cooldown: Self::COOLDOWN,
            boost_heat: 1,
            slipstream_length: 2,
            adrenaline_cars: None,
            spin_boost_length: 2,
            spin_boost_jumps: None,
            shortcut_tokens: 2,
            set_a_places: 2,
            points: vec![9, 6, 4, 3, 2, 1],
        }
    }
}

impl Numbers {
    /// The published cooldown of each gear.
    pub const COOLDOWN: [u8; 4] = [3, 1, 0, 0];

    /// A sentence for each number that is not the published one.
    pub fn changes(&self) -> Vec<Message> {
        let (usual, own) = (Self::default().sentences(), self.sentences());
        own.into_iter().zip(usual).filter(|(own, usual)| own != usual).filter_map(|(own, _)| own).collect()
    }

    fn sentences(&self) -> [Option<Message>; 10] {
        [
            Some(message!("number-hand-size", cards = self.hand_size)),
            Some(message!("number-cooldown", amounts = self.cooldown.to_vec())),
            Some(message!("number-boost-heat", heat = self.boost_heat)),
            Some(message!("number-slipstream", spaces = self.slipstream_length)),
            self.adrenaline_cars.map(|cars| message!("number-adrenaline", cars)),
            Some(message!("number-spin-boost-length", spaces = self.spin_boost_length)),
            self.spin_boost_jumps.map(|most| message!("number-spin-boost-jumps", most)),
            Some(message!("number-shortcut-tokens", tokens = self.shortcut_tokens)),
            Some(message!("number-set-a-places", places = self.set_a_places)),
            Some(message!("number-points", places = self.points.len(), points = self.points.clone())),
        ]
    }

    /// The cooldown that a gear from 1 to 4 gives.
    #[inline]
    pub(crate) fn gear_cooldown(&self, gear: u8) -> u8 {
        self.cooldown[usize::from(gear - 1)]
    }

    /// How many of the last cars have adrenaline in a race that this many started.
    #[inline]
    pub fn adrenaline_among(&self, starters: usize) -> usize {
        const BIG_FIELD: usize = 5;
        self.adrenaline_cars.map_or(if starters >= BIG_FIELD { 2 } else { 1 }, usize::from)
    }
}
