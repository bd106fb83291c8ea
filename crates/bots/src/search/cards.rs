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
    plain: [u8; PLAIN.len()],
    upgrades: [Card; UPGRADES],
    upgrade_count: u8,
}

impl Cards {
    pub const EMPTY: Self =
        Self { plain: [0; PLAIN.len()], upgrades: [Card::ZERO; UPGRADES], upgrade_count: 0 };

    /// How many there are of a [`PLAIN`] card.
    #[inline]
    pub fn count(&self, card: Card) -> u8 {
        self.plain[card.index()]
    }

    /// The cards with symbols.
    #[inline]
    pub fn upgrades(&self) -> &[Card] {
        &self.upgrades[..self.upgrade_count.into()]
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.plain.iter().map(|&count| u32::from(count)).sum::<u32>() + u32::from(self.upgrade_count)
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
        Card::SPEEDS.map(|card| self.count(card))
    }

    #[inline]
    pub fn add(&mut self, card: Card, count: u8) {
        if let Some(held) = self.plain.get_mut(card.index()) {
            *held = held.saturating_add(count);
            return;
        }
        for slot in self.upgrades.iter_mut().skip(self.upgrade_count.into()).take(count.into()) {
            *slot = card;
            self.upgrade_count += 1;
        }
    }

    /// Takes out up to `count` of a [`PLAIN`] card, and says how many that was.
    #[inline]
    pub fn take(&mut self, card: Card, count: u8) -> u8 {
        let taken = count.min(self.count(card));
        self.plain[card.index()] -= taken;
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
    #[inline]
    pub fn absorb(&mut self, other: &mut Self) {
        self.plain = std::array::from_fn(|kind| self.plain[kind].saturating_add(other.plain[kind]));
        other.upgrades().iter().for_each(|&card| self.add(card, 1));
        *other = Self::EMPTY;
    }
}

impl From<&Pile> for Cards {
    fn from(pile: &Pile) -> Self {
        let mut cards = Self::EMPTY;
        pile.kinds().for_each(|card| cards.add(card, pile.count(card).try_into().unwrap_or(u8::MAX)));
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
