//! Super Kart Mode: Spin Boost, shortcuts and items.

mod aim;
mod banana;
mod bullet;
mod hit;
mod item;
mod lapped;
mod piles;
mod shortcut;
mod spin_boost;
mod using;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use banana::{Banana, Bananas};
pub use item::{Item, ItemInfo, ItemUse, Shield};
pub(crate) use piles::ItemPiles;
pub use piles::{ItemCount, ItemMix, ItemSet, Token};
pub use shortcut::{Attempt, Bypass};

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Card, MAX_CARS, Options, Refusal, Seats, State};

pub(crate) const SHORTCUT_TOKENS: u8 = 2;
/// The coins that fill the item slot and are spent together.
pub(crate) const PURSE: usize = 3;
/// Between two turns of a car, every car has two at most.
pub(crate) const QUEUE: usize = 2 * MAX_CARS;

/// What a driver has of Super Kart Mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Kit {
    pub item: Option<Token>,
    pub coins: ArrayVec<Token, PURSE>,
    /// Items aimed at this car, oldest first.
    pub incoming: ArrayVec<Token, QUEUE>,
    pub ink: Option<Card>,
    /// False for a card that was inked after this round's plan was made.
    pub ink_is_planned: bool,
    pub shortcuts: u8,
    /// Bullet Bills received for being lapped.
    pub bullets: u8,
}

impl Kit {
    pub fn new() -> Self {
        Self {
            item: None,
            coins: ArrayVec::new(),
            incoming: ArrayVec::new(),
            ink: None,
            ink_is_planned: false,
            shortcuts: SHORTCUT_TOKENS,
            bullets: 0,
        }
    }

    #[inline]
    pub fn slot_is_full(&self) -> bool {
        self.item.is_some() || self.coins.is_full()
    }

    /// What is in the slot: the held item, or the coins once there are three.
    pub fn usable(&self) -> Option<Item> {
        self.item.map(|token| token.item).or(self.coins.is_full().then_some(Item::Coin))
    }

    #[inline]
    pub fn take_planned_ink(&mut self) -> Option<Card> {
        if std::mem::take(&mut self.ink_is_planned) { self.ink.take() } else { None }
    }
}

/// What Super Kart Mode adds to a [`Turn`](crate::Turn).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct KartTurn {
    /// The pile that an item box gives from, by the car's place as its turn began.
    pub set: Option<ItemSet>,
    /// The inked card among the played ones.
    pub ink: Option<Card>,
    /// The item spent this turn. Whatever is in the slot now has only just come.
    pub used: Option<Item>,
    /// Speed from a mushroom, a star or coins.
    pub bonus: u8,
    /// The item that hit, and the speed that it really took.
    pub hit: Option<Item>,
    pub lost: i32,
    /// A shortcut that is declared and not yet reached.
    pub attempt: Option<Attempt>,
    pub bypass: Option<Bypass>,
    /// Whether a hit spoiled the shortcut.
    pub spoiled: bool,
    /// The banana to be dropped after the corner check.
    pub banana: Option<Token>,
    /// The cars that have served for a Spin Boost.
    pub served: Seats,
}

impl State {
    #[inline]
    pub(crate) fn start_kart_turn(&mut self, options: &Options, ink: Option<Card>) {
        self.turn.kart.ink = ink;
        self.turn.kart.set = options.items.then(|| self.set_for_place(options));
    }

    /// What bars a boost and adrenaline's extra space.
    #[inline]
    pub(crate) fn check_free_to_speed_up(&self) -> Check {
        require(self.turn.kart.used != Some(Item::BulletBill), Refusal::BulletBill)?;
        require(!self.on_banana(), Refusal::OnBanana)
    }

    #[inline]
    pub(crate) fn end_kart_turn(&mut self, cx: &mut Context) {
        if self.turn.kart.hit.is_some() && cx.game.options().hit_drops_gear {
            self.car_mut().gear = 1;
        }
        // A car that left the race never dropped it.
        if let Some(banana) = self.turn.kart.banana.take() {
            self.items.put_back(banana);
        }
        self.wear_out_bananas(cx);
    }
}
