//! Where luck comes from.

use rand::{Rng, RngCore};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Card, Dealt, Item, Pile, PowerUp, Seat};

/// Why a card is taken at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Draw {
    /// For Stress, a `flip` symbol or an unpaid card.
    Flip,
    Boost,
    Ink,
    Scrap,
    /// Into the hand.
    Refill,
    /// From the sponsor deck.
    Sponsor,
    /// From the upgrade deck.
    Upgrade,
}

/// Settles every matter of luck. Any [`rand`] generator is one; a script overrides the other methods.
///
/// The race never asks for a pick from nothing, and each answer must be among those offered.
///
/// ```
/// # use heatkart_rules::*;
/// struct Lowest;
///
/// impl Chance for Lowest {
///     fn below(&mut self, _count: u32) -> u32 {
///         0
///     }
/// }
///
/// let game = Game::deal(Track::built_in("usa").unwrap(), Options::default(), &mut Lowest)?;
/// let race = Race::start(game, &[Entrant::Driver], &mut Lowest, &mut ())?;
/// assert_eq!(race.view(Seat(0)).mine.hand.to_string(), "0 1 1 1 2 2 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Chance {
    /// A number from 0 to `count - 1`, each as likely.
    fn below(&mut self, count: u32) -> u32;

    /// A card that `from` holds.
    fn card(&mut self, _seat: Seat, _why: Draw, from: &Pile) -> Card {
        from.nth(self.below(from.len()))
    }

    /// Tells of a card that came off a deck without luck, because it was known to be on top.
    fn known_card(&mut self, _seat: Seat, _card: Card) {}

    /// `from` has each item of the pile with its count.
    fn item(&mut self, _seat: Seat, from: &[(Item, u8)]) -> Item {
        let total = from.iter().map(|&(_, count)| u32::from(count)).sum();
        let mut items = from.iter().flat_map(|&(item, count)| std::iter::repeat_n(item, count.into()));
        items.nth(self.below(total) as usize).expect("the number is below the total")
    }

    /// One of the speeds that a Legend without a level has left.
    fn legend_speed(&mut self, _seat: Seat, from: &[u8]) -> u8 {
        from[self.below(from.len() as u32) as usize]
    }

    /// What the turned card of a level's deck shows for a Legend. A script may say otherwise, with [`Game::dealt`](crate::Game::dealt).
    fn legend_dealt(&mut self, _seat: Seat, turned: Dealt) -> Dealt {
        turned
    }

    /// The same for the Power Up card.
    fn power_up(&mut self, turned: PowerUp) -> PowerUp {
        turned
    }

    /// The holder whom the ghost of `seat` robs.
    fn victim(&mut self, _seat: Seat, from: &[Seat]) -> Seat {
        from[self.below(from.len() as u32) as usize]
    }
}

impl<R: RngCore> Chance for R {
    #[inline]
    fn below(&mut self, count: u32) -> u32 {
        self.random_range(0..count)
    }
}

pub(crate) fn shuffle<T>(things: &mut [T], chance: &mut dyn Chance) {
    for last in (1..things.len()).rev() {
        things.swap(last, chance.below(last as u32 + 1) as usize);
    }
}

/// Always the first of what is offered, for where the answer does not matter.
pub(crate) struct NoLuck;

impl Chance for NoLuck {
    fn below(&mut self, _: u32) -> u32 {
        0
    }
}
