//! The item slot, as a search follows it.

use heatkart_rules::{Game, ItemRule, View};

/// What is in the item slot. Coins count once they fill it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Empty,
    /// `index` is among the ruleset's items, and `uses` are those that it has left.
    Held {
        index: u8,
        uses: u8,
    },
    /// An item that is yet to be drawn or stolen.
    Unseen,
}

impl Slot {
    pub fn seen(game: &Game, view: &View) -> Self {
        let (car, items) = (view.car(), game.ruleset().items());
        let coins = || game.ruleset().collected().filter(|_| game.ruleset().fills_slot(car.coins.into()));
        let held = view.mine.item.or_else(|| coins().map(|rule| rule.id));
        let index = held.and_then(|item| items.iter().position(|rule| rule.id == item));
        index.map_or(Self::Empty, |index| Self::Held {
            index: index as u8,
            uses: items[index].uses - car.used,
        })
    }

    /// The item, if it is known.
    #[inline]
    pub fn rule(self, game: &Game) -> Option<&ItemRule> {
        let Self::Held { index, .. } = self else { return None };
        Some(&game.ruleset().items()[usize::from(index)])
    }
}
