//! A pile of cards that is small enough to copy at every step of a search.

use heatkart_rules::{Card, Pile};
use rand::Rng;

/// The kinds of card in a starting deck, in the order of [`Card::index`].
pub(crate) const PLAIN: [Card; 8] = {
    let [one, two, three, four] = Card::SPEEDS;
    [Card::ZERO, one, two, three, four, Card::FIVE, Card::STRESS, Card::HEAT]
};
/// Those with a speed printed on them: 0 to 5.
pub(crate) const NUMBERED: &[Card] = PLAIN.split_at(6).0;
/// More upgrades and sponsor cards than this in one pile are overlooked.
const UPGRADES: usize = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cards {
    /// A byte for each kind. One word is written whole, so a copy that follows does not stall on it.
    plain: u64,
    upgrades: [Card; UPGRADES],
    upgrade_count: u8,
}

impl Cards {
    pub const EMPTY: Self = Self { plain: 0, upgrades: [Card::ZERO; UPGRADES], upgrade_count: 0 };

    /// How many there are of a [`PLAIN`] card.
    #[inline]
    pub fn count(&self, card: Card) -> u8 {
        (self.plain >> shift(card)) as u8
    }

    /// The cards with symbols.
    #[inline]
    pub fn upgrades(&self) -> &[Card] {
        &self.upgrades[..self.upgrade_count.into()]
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.plain.to_le_bytes().into_iter().map(u32::from).sum::<u32>() + u32::from(self.upgrade_count)
    }

    pub fn iter(&self) -> impl Iterator<Item = Card> {
        let plain = PLAIN.into_iter().flat_map(|card| std::iter::repeat_n(card, self.count(card).into()));
        plain.chain(self.upgrades().iter().copied())
    }

    /// One of the cards, each as likely as any other.
    pub fn any(&self, rng: &mut impl Rng) -> Option<Card> {
        self.iter().nth(rng.random_range(0..self.len().max(1)) as usize)
    }

    /// The counts of the Speed cards 1 to 4.
    #[inline]
    pub fn speeds(&self) -> [u8; 4] {
        ((self.plain >> shift(Card::SPEEDS[0])) as u32).to_le_bytes()
    }

    /// Moves so many of each Speed card, which it must hold, to `other`.
    #[inline]
    pub fn give_speeds(&mut self, counts: [u8; 4], other: &mut Self) {
        let moved = u64::from(u32::from_le_bytes(counts)) << shift(Card::SPEEDS[0]);
        (self.plain, other.plain) = (self.plain - moved, other.plain + moved);
    }

    #[inline]
    pub fn add(&mut self, card: Card, count: u8) {
        if card.has_symbols() {
            self.add_upgrade(card, count);
        } else {
            self.plain += u64::from(count.min(u8::MAX - self.count(card))) << shift(card);
        }
    }

    #[inline(never)]
    fn add_upgrade(&mut self, card: Card, count: u8) {
        for slot in self.upgrades.iter_mut().skip(self.upgrade_count.into()).take(count.into()) {
            *slot = card;
            self.upgrade_count += 1;
        }
    }

    /// Takes out up to `count` of a [`PLAIN`] card, and says how many that was.
    #[inline]
    pub fn take(&mut self, card: Card, count: u8) -> u8 {
        let taken = count.min(self.count(card));
        self.plain -= u64::from(taken) << shift(card);
        taken
    }

    /// Moves one `card` to `other`.
    #[inline]
    pub fn give(&mut self, card: Card, other: &mut Self) {
        self.remove(card);
        other.add(card, 1);
    }

    #[inline]
    pub fn remove(&mut self, card: Card) {
        if !card.has_symbols() {
            self.take(card, 1);
        } else if let Some(index) = self.upgrades().iter().position(|&held| held == card) {
            self.upgrade_count -= 1;
            self.upgrades[index] = self.upgrades[usize::from(self.upgrade_count)];
            self.upgrades[usize::from(self.upgrade_count)] = Card::ZERO;
        }
    }

    /// Moves every card of `other` here.
    #[inline(always)]
    pub fn absorb(&mut self, other: &mut Self) {
        /// Below 128 of each kind, no sum carries into the next.
        const LARGE: u64 = u64::from_le_bytes([0x80; 8]);
        if (self.plain | other.plain) & LARGE == 0 && other.upgrade_count == 0 {
            self.plain += std::mem::take(&mut other.plain);
        } else {
            self.absorb_singly(other);
        }
    }

    #[inline(never)]
    fn absorb_singly(&mut self, other: &mut Self) {
        PLAIN.into_iter().for_each(|card| self.add(card, other.count(card)));
        other.upgrades().iter().for_each(|&card| self.add(card, 1));
        *other = Self::EMPTY;
    }
}

/// Where a plain card's count lies.
#[inline(always)]
fn shift(card: Card) -> usize {
    8 * card.index()
}

impl From<&Pile> for Cards {
    fn from(pile: &Pile) -> Self {
        let mut cards = Self::EMPTY;
        let count = |card| u8::try_from(pile.count(card)).unwrap_or(u8::MAX);
        cards.plain = PLAIN.iter().fold(0, |counts, &card| counts | u64::from(count(card)) << shift(card));
        if cards.len() < pile.len() {
            pile.kinds().filter(|card| card.has_symbols()).for_each(|card| cards.add(card, count(card)));
        }
        cards
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(list: I) -> Self {
        let mut cards = Self::EMPTY;
        list.into_iter().for_each(|card| cards.add(card, 1));
        cards
    }
}
