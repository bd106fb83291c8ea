//! Which of a game's items the networks learnt. They know an item by what it does, whatever its name and its counts.

use arrayvec::ArrayVec;
use heatkart_rules::{Game, ItemCount, ItemRule, Ruleset};

use super::inputs::{self as group, Inputs};
use crate::club::{CLUB, SPACES_A_ROUND};
use crate::search::{OwnCar, Slot};

pub(super) struct KnownItems<'a> {
    game: &'a Game,
    /// For each of the ruleset's items, the place of the published one that does the same.
    twins: ArrayVec<Option<u8>, { Ruleset::MAX_ITEMS }>,
    /// The chance that a box puts each published item in the slot, and that it gives one that is not known.
    odds: [f32; Ruleset::MAX_ITEMS],
    unknown_odds: f32,
    knows_coins: bool,
}

impl<'a> KnownItems<'a> {
    pub fn new(game: &'a Game) -> Self {
        let (published, ruleset) = (Ruleset::published(), game.ruleset());
        let twin =
            |rule| published.items().iter().position(|known| does_the_same(known, rule)).map(|at| at as u8);
        let twins = ruleset.items().iter().map(twin).collect();
        let knows_coins = ruleset.collected().and_then(twin).is_some();
        let mut known = Self { game, twins, odds: [0.0; _], unknown_odds: 0.0, knows_coins };
        let piled =
            || ruleset.piled(game.options()).map(|(rule, ItemCount { a, b })| (rule, f32::from(a + b)));
        let total: f32 = piled().map(|(_, count)| count).sum();
        for (rule, count) in piled().filter(|(rule, _)| rule.collect.is_none()) {
            *twin(rule).map_or(&mut known.unknown_odds, |twin| &mut known.odds[usize::from(twin)]) +=
                count / total;
        }
        known
    }

    /// An item that is not known looks like an empty slot.
    pub fn describe(&self, car: &OwnCar, inputs: &mut Inputs) {
        match car.slot {
            Slot::Held { index, .. } if let Some(twin) = self.twins[usize::from(index)] => {
                inputs.pick(group::ITEM, twin)
            }
            Slot::Unseen => inputs.row(group::ITEM, 0, self.odds),
            _ => {}
        }
        if car.coins > 0 && self.knows_coins {
            inputs.pick(group::COINS, car.coins - 1);
        }
    }

    /// What `club` thinks that the slot is worth beyond what [`Self::describe`] shows, in rounds.
    pub fn undescribed(&self, slot: Slot) -> f32 {
        let spaces = match (slot, slot.rule(self.game)) {
            (Slot::Held { index, uses }, Some(rule)) if self.twins[usize::from(index)].is_none() => {
                f32::from(uses) * CLUB.item_worth(self.game, rule)
            }
            (Slot::Unseen, _) => self.unknown_odds * CLUB.unseen_item_worth(),
            _ => 0.0,
        };
        spaces / SPACES_A_ROUND
    }
}

fn does_the_same(known: &ItemRule, rule: &ItemRule) -> bool {
    // The first test is only to spare most of the copies.
    (known.aim, known.bonus, &known.powers) == (rule.aim, rule.bonus, &rule.powers)
        && *known == ItemRule { id: known.id, a: known.a, b: known.b, ..rule.clone() }
}
