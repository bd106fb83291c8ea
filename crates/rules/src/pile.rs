//! Cards without an order.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;
use utoipa::ToSchema;
use wide::{i16x8, u8x16};

use crate::card::KINDS;
use crate::{Card, UnknownName};

/// The kinds of a starting deck, which come first.
const PLAIN_KINDS: usize = 8;

/// How many cards of each kind lie somewhere. It has no order, so it has none to leak.
///
/// ```
/// use heatkart_rules::{Card, Pile};
///
/// let hand: Pile = "H 4 1 H".parse().unwrap();
/// assert_eq!(hand.count(Card::HEAT), 2);
/// assert_eq!(hand.to_string(), "1 4 H H");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, TS)]
#[ts(as = "Vec<Card>")]
pub struct Pile {
    /// One bit for each count above zero, of the kinds that are not plain.
    upgrades: u128,
    counts: [u16; KINDS],
    len: u32,
}

impl utoipa::PartialSchema for Pile {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        Vec::<Card>::schema()
    }
}

impl ToSchema for Pile {}

impl Pile {
    /// No cards.
    pub const EMPTY: Self = Self { upgrades: 0, counts: [0; KINDS], len: 0 };

    /// The number of cards, copies included.
    #[inline]
    pub fn len(&self) -> u32 {
        self.len
    }

    /// Whether it has no cards.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many of `card` it holds.
    #[inline]
    pub fn count(&self, card: Card) -> u16 {
        self.counts[card.index()]
    }

    /// Whether it holds `card` at all.
    #[inline]
    pub fn contains(&self, card: Card) -> bool {
        self.count(card) > 0
    }

    /// Whether a flip could end here.
    #[inline]
    pub(crate) fn has_speed_card(&self) -> bool {
        Card::SPEEDS.iter().fold(0, |any, &card| any | self.count(card)) > 0
    }

    /// Each kind that is present, once, lowest first.
    #[inline]
    pub fn kinds(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        let plain =
            self.counts[..PLAIN_KINDS].iter().rev().fold(0, |set, &count| set << 1 | u8::from(count > 0));
        let mut left = self.upgrades | u128::from(plain);
        std::iter::from_fn(move || {
            let card = (left != 0).then(|| Card::from_index(left.trailing_zeros()))?;
            left &= left - 1;
            Some(card)
        })
    }

    /// Every card, lowest first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Card> {
        self.kinds().flat_map(|card| std::iter::repeat_n(card, self.count(card).into()))
    }

    /// The card at `index` of [`Pile::iter`], which must be below [`Pile::len`].
    #[inline]
    pub fn nth(&self, index: u32) -> Card {
        const ONES: u64 = u64::MAX / 0xff;
        const SIGNS: u64 = ONES << 7;
        // No processor can predict a draw, so the plain kinds are searched without a branch, a byte for each.
        let plain = i16x8::from_array(std::array::from_fn(|kind| self.counts[kind] as i16));
        let counts = u128::from_le_bytes(u8x16::narrow_i16x8(plain, plain).to_array()) as u64;
        let running_totals = counts.wrapping_mul(ONES);
        let beyond_index = !((u64::from(index as u8) * ONES) | SIGNS).wrapping_sub(running_totals) & SIGNS;
        if beyond_index != 0 && self.len < 0x80 {
            return Card::from_index(beyond_index.trailing_zeros() / 8);
        }
        self.count_off(index)
    }

    #[cold]
    fn count_off(&self, index: u32) -> Card {
        let mut total = 0;
        let reaches = |&card: &Card| {
            total += u32::from(self.count(card));
            total > index
        };
        self.kinds().find(reaches).expect("the index is within the pile")
    }

    /// Counts stop at 65,535, which only the Stress of endless spin-outs can reach.
    #[inline]
    pub fn add(&mut self, card: Card, count: u16) {
        let count = count.min(u16::MAX - self.count(card));
        self.counts[card.index()] += count;
        self.len += u32::from(count);
        if card.has_symbols() && count > 0 {
            self.upgrades |= 1 << card.index();
        }
    }

    /// Takes out up to `count` of `card`, and says how many that was.
    #[inline]
    pub fn remove(&mut self, card: Card, count: u16) -> u16 {
        let held = self.count(card);
        let count = count.min(held);
        self.counts[card.index()] -= count;
        self.len -= u32::from(count);
        if card.has_symbols() && count == held {
            self.upgrades &= !(1 << card.index());
        }
        count
    }

    /// Moves every card of `other` here.
    pub fn absorb(&mut self, other: &mut Self) {
        for card in other.kinds() {
            self.add(card, other.remove(card, u16::MAX));
        }
    }
}

impl Default for Pile {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Extend<Card> for Pile {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| self.add(card, 1));
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut pile = Self::EMPTY;
        pile.extend(cards);
        pile
    }
}

impl FromStr for Pile {
    type Err = UnknownName;

    fn from_str(ids: &str) -> Result<Self, UnknownName> {
        ids.split_whitespace().map(str::parse).collect()
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<&str> = self.iter().map(|card| card.face().id.as_str()).collect();
        f.write_str(&ids.join(" "))
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl Serialize for Pile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Card>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[test]
fn the_nth_card_is_the_one_that_iteration_gives() {
    use rand::prelude::*;

    let rng = &mut SmallRng::seed_from_u64(1);
    for most in (0..300).map(|round| [1, 4, 30, 300][round % 4]) {
        let mut pile = Pile::EMPTY;
        for card in Card::all() {
            let is_held = rng.random_bool(if card.has_symbols() { 0.03 } else { 0.7 });
            pile.add(card, u16::from(is_held) * rng.random_range(0..=most));
        }
        assert!(pile.iter().eq((0..pile.len()).map(|index| pile.nth(index))), "{pile}");
    }
}
