//! The kinds of card, and what is printed on them.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use heatkart_messages::Message;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Expansion, UnknownName, data};

/// Room for every entry of `data/cards.toml`. A [`Pile`](crate::Pile) has a count for each.
pub(crate) const KINDS: usize = 86;

/// A kind of card. It is written as its id: `0` to `5`, `S`, `H`, or an upgrade's such as `brakes-a`.
///
/// ```
/// use heatkart_rules::Card;
///
/// let card: Card = "brakes-d".parse().unwrap();
/// assert_eq!(card.face().speed, [1, 5]);
/// assert!(!card.is_speed());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS, ToSchema)]
#[ts(as = "String")]
#[schema(value_type = String)]
pub struct Card(u8);

/// What is printed on a card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Face {
    pub id: String,
    /// [`Card::name`], in English.
    pub name: String,
    /// None for the cards of a starting deck.
    pub deck: Option<CardDeck>,
    /// None for the base box.
    #[serde(rename = "box")]
    pub expansion: Option<Expansion>,
    /// The values that the driver picks from, lowest first.
    pub speed: Vec<u8>,
    /// Speed cards to flip and add.
    pub flip: u8,
    /// Heat to pay after the flips.
    pub heat: u8,
    /// Cards to discard from the deck.
    pub scrap: u8,
    /// Adds to the turn's cooldown.
    pub cooldown: u8,
    /// Stress that may be discarded from the hand.
    pub reduce: u8,
    /// Cards that may be shuffled from the discard pile into the deck.
    pub salvage: u8,
    /// Heat that may move from the discard pile to the engine.
    pub supercool: u8,
    /// It may be played from the hand during React.
    pub direct: bool,
    /// It may add 1 speed for each Speed card flipped this turn.
    pub accelerate: bool,
    /// The car may move up to the space behind the next one, if that is this near.
    pub draft: u8,
    /// May be added, whole, to a slipstream's length.
    pub slipstream: u8,
    /// It allows one more slipstream.
    pub slipstream_again: bool,
    /// Changes every corner limit for this turn.
    pub limit: i8,
    /// It may go on top of the deck in place of the discard pile.
    pub refresh: bool,
}

/// The deck that an upgrade or sponsor card comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CardDeck {
    Basic,
    Advanced,
    Sponsor,
}

/// What the plain cards' faces say, at hand for every turn.
const PLAIN_SPEEDS: [u8; 8] = [0, 1, 2, 3, 4, 5, 0, 0];

static FACES: LazyLock<Vec<Face>> = LazyLock::new(|| {
    let faces = data::entries(data::parse(include_str!("../data/cards.toml")));
    let faces: Vec<Face> = faces.map(|(id, face)| Face { name: name(&id).to_string(), id, ..face }).collect();
    assert!(faces.len() <= KINDS, "raise KINDS to make room for the new cards");
    faces
});

fn name(id: &str) -> Message {
    Message::new(format!("card-{id}"))
}

impl Card {
    /// The starting upgrade of speed 0.
    pub const ZERO: Self = Self(0);
    /// The Speed cards 1 to 4: the only ones that end a flip.
    pub const SPEEDS: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];
    /// The starting upgrade of speed 5.
    pub const FIVE: Self = Self(5);
    /// Played, it flips a Speed card.
    pub const STRESS: Self = Self(6);
    /// It pays for corners from the engine, and clogs a hand.
    pub const HEAT: Self = Self(7);
    /// Fills the unused places of a plan, and sorts after every card.
    pub(crate) const NONE: Self = Self(u8::MAX);

    /// Every kind, in the order of `data/cards.toml`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FACES.len() as u8).map(Self)
    }

    /// What is printed on it.
    #[inline]
    pub fn face(self) -> &'static Face {
        &FACES[self.index()]
    }

    /// What it is called. The cards of one family share a name.
    pub fn name(self) -> Message {
        name(&self.face().id)
    }

    /// Its place in [`Card::all`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(crate) fn from_index(index: u32) -> Self {
        Self(index as u8)
    }

    /// Whether it is one of [`Card::SPEEDS`].
    #[inline]
    pub fn is_speed(self) -> bool {
        (1..=4).contains(&self.0)
    }

    /// Whether it is a Garage upgrade or a sponsor card.
    #[inline]
    pub fn has_symbols(self) -> bool {
        self > Self::HEAT
    }

    /// Whether it leaves the race once played.
    #[inline]
    pub fn is_sponsor(self) -> bool {
        self.has_symbols() && self.face().deck == Some(CardDeck::Sponsor)
    }

    /// The lowest value printed on it.
    #[inline]
    pub fn speed(self) -> u8 {
        if self.has_symbols() { self.face().speed[0] } else { PLAIN_SPEEDS[self.index()] }
    }

    /// How many Speed cards it flips.
    #[inline]
    pub(crate) fn flips(self) -> u8 {
        if self.has_symbols() { self.face().flip } else { (self == Self::STRESS).into() }
    }
}

impl FromStr for Card {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        UnknownName::find("card", id, Self::all().map(|card| (card.face().id.as_str(), card)))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.face().id)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.face().id)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[test]
fn the_short_ways_agree_with_the_faces() {
    for card in Card::all() {
        assert_eq!((card.speed(), card.flips()), (card.face().speed[0], card.face().flip), "{card}");
        assert!(card.has_symbols() || card.face().speed.len() == 1, "{card}");
    }
}
