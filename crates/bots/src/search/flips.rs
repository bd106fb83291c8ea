//! What flips can turn up from a car's deck, and how likely each sum is.

use arrayvec::ArrayVec;

use super::{OwnCar, Taken};

/// How many of each Speed card some flips turn up.
pub(super) type Flipped = [u8; 4];
/// Four cards with three flips each.
const MOST_FLIPS: u8 = 12;
/// They can make 37 sums, which are worked out beside the 34 of one flip fewer.
type Odds = ArrayVec<(f32, Flipped), { 37 + 34 }>;

impl OwnCar {
    /// The chance of each sum that `count` flips can make, with the likeliest cards to make it.
    #[inline]
    pub(super) fn flip_odds(&self, count: u8) -> Odds {
        let mut odds = Odds::new();
        odds.push((1.0, [0; 4]));
        for (done, pool) in (0..).zip(self.pools(count)) {
            let (before, each) = (odds.len(), 1.0 / f32::from(count_of(pool) - done));
            for index in 0..before {
                let (chance, flipped) = odds[index];
                for kind in (0..4).filter(|&kind| pool[kind] > flipped[kind]) {
                    let chance = chance * f32::from(pool[kind] - flipped[kind]) * each;
                    let cards = with(flipped, kind);
                    match odds[before..].iter_mut().find(|(_, other)| speed_of(*other) == speed_of(cards)) {
                        Some(same) => *same = (same.0 + chance, if chance > same.0 { cards } else { same.1 }),
                        None => odds.push((chance, cards)),
                    }
                }
            }
            odds.drain(..before);
        }
        odds
    }

    /// One likely way for them to fall: a 3, a 2, and so on in turn, or the nearest there is.
    #[inline]
    pub(super) fn middling_flips(&self, count: u8) -> Flipped {
        let liked = [[2, 1, 3, 0], [1, 2, 0, 3]].into_iter().cycle();
        self.pools(count).zip(liked).fold([0; 4], |flipped, (pool, kinds)| {
            kinds
                .into_iter()
                .find(|&kind| pool[kind] > flipped[kind])
                .map_or(flipped, |kind| with(flipped, kind))
        })
    }

    /// For each of `count` flips, the Speed cards that it and those before it come from.
    #[inline]
    fn pools(&self, count: u8) -> impl Iterator<Item = Flipped> {
        let deck = self.deck.speeds();
        let all: Flipped = std::array::from_fn(|kind| deck[kind] + self.discard.speeds()[kind]);
        (0..count.min(count_of(all)).min(MOST_FLIPS))
            .map(move |done| if done < count_of(deck) { deck } else { all })
    }

    /// Moves flipped cards from the deck into play.
    #[inline(always)]
    pub(super) fn flip(&mut self, flipped: Flipped) {
        self.trail.note(Taken::Flips(flipped));
        let (mut count, mut speeds) = (count_of(flipped), count_of(self.deck.speeds()));
        if count > speeds {
            (count, speeds, self.unflipped) = (count - speeds, count_of(self.discard.speeds()), 1.0);
            self.deck.absorb(&mut self.discard);
        }
        // Any other card is as likely to lie in each of the gaps between Speed cards.
        self.unflipped *= f32::from(speeds + 1 - count) / f32::from(speeds + 1);
        self.deck.give_speeds(flipped, &mut self.played);
    }
}

#[inline]
fn with(cards: Flipped, kind: usize) -> Flipped {
    (u32::from_le_bytes(cards) + (1 << (8 * kind))).to_le_bytes()
}

#[inline]
pub(super) fn count_of(cards: Flipped) -> u8 {
    cards.iter().sum()
}

#[inline]
pub(super) fn speed_of(cards: Flipped) -> u8 {
    cards[0] + 2 * cards[1] + 3 * cards[2] + 4 * cards[3]
}
