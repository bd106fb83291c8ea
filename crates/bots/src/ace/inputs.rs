//! The network's inputs: their layout, and those that describe the car and its cards.
//!
//! Nothing names a track or a space. The road is described from the car, so any track will do.

use arrayvec::ArrayVec;
use heatkart_rules::{Card, Game, Numbers};

use super::course::Ahead;
use super::detours::Savings;
use super::traits;
use crate::search::{Cards, NUMBERED, OwnCar, PLAIN, Rest, Slot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Input {
    pub index: u16,
    pub value: f32,
}

/// Inputs that belong together, such as one for each gear.
#[derive(Clone, Copy)]
pub(super) struct Group {
    first: usize,
    rows: i32,
    columns: i32,
}

macro_rules! groups {
    ($first:expr;) => {
        pub(super) const INPUTS: usize = $first;
    };
    ($first:expr; $(#[$doc:meta])* $name:ident: $rows:expr, $columns:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: Group = Group { first: $first, rows: $rows, columns: $columns };
        groups!($name.first + ($name.rows * $name.columns) as usize; $($rest)*);
    };
}

groups! { 0;
    // The table
    BIAS: 1, 1;
    MODULES: 1, 6;
    LANES: 1, 6;
    RULES: 1, traits::OF_RULES as i32;
    RIVALS: 1, 7;
    /// The share of the rivals who are drivers, and Legends of each bonus.
    FIELD: 1, 8;
    LEADER_HEAT: 1, 8;
    /// The quarter of a round in which the first Legend finishes.
    LEGENDS_HOME: 1, 24;
    // The road
    TO_FINISH: 1, 56;
    CORNERS_LEFT: 1, 13;
    /// Plain amounts: par, distances, limits, and the corners left of each kind.
    AMOUNTS: 1, 21;
    /// For each of the next corners.
    GAP: 4, 33;
    LIMIT: 4, 10;
    OVERHEAT: 1, 2;
    TO_SECOND: 1, 32;
    APPROACH: 8, 16;
    /// For this sector and the next.
    SECTOR: 2, 6;
    GROUND: 1, 2;
    /// The share of gravel: on each four spaces ahead, on either side of the next corner, and on the whole lap.
    GRAVEL: 1, 7;
    /// What the next shortcut saves, by its distance; and more of it and of those after it.
    TO_SHORTCUT: 1, 20;
    SHORTCUTS: 1, 6;
    TO_BOX: 1, 14;
    // The rivals, as this round ends
    /// For drivers and for Legends.
    NEIGHBOUR: 2, 36;
    /// Where Legends who move first will stand in the next round.
    NEXT_TOW: 1, 22;
    PLACE: 1, 6;
    ADRENALINE: 1, 1;
    /// The lead in par over the first rival and the second, and over the Legends' own run to the finish.
    LEAD: 3, 21;
    // The cards
    HAND: 8, 4;
    DRAWS: 1, 8;
    DECK_SIZE: 1, 18;
    /// How many of each plain card are expected in the hand, in the draw, in the deck after it, and further back.
    EXPECTED: 4, 8;
    /// What the upgrades do: in the hand, in the draw, and further back. And the slowest speed of each in the hand.
    UPGRADES: 3, traits::OF_CARD as i32;
    UPGRADE_SPEED: 1, 9;
    UPGRADE_SUMS: 2, 5;
    // The car
    MAY_DISCARD: 1, 1;
    GEAR_ENGINE: 4, 9;
    ENGINE: 1, 1;
    GEAR_GAP: 4, 24;
    GEAR_HEAT: 4, 4;
    ENGINE_CORNERS: 4, 7;
    SLOWEST_LIMIT: 7, 7;
    GEAR_LIMIT: 4, 8;
    ENGINE_LIMIT: 6, 8;
    /// Each kind of card in the hand, by the distance to the corner and by its limit.
    CARD_GAP: 7, 20;
    CARD_LIMIT: 7, 8;
    /// How far the next turn can go, beside the corner and beside the finish.
    REACH: 1, 17;
    SPRINT: 1, 22;
    /// The Heat in the hand that this gear and the two below it would cool, beyond what the published numbers do.
    COOLING: 1, 3;
    GEAR_WATER: 1, 4;
    SLOT: 1, traits::OF_ITEM as i32;
    /// How full the purse is, and that times what it buys.
    COINS: 1, 2;
    /// The tokens that can still be used; then what they save, what an item would add, and what the last one saves.
    TOKENS: 1, 4;
    SAVINGS: 1, 3;
    /// For a car that can pay for the next shortcut: what it saves, and what that beats a later use by.
    SHORTCUT_AHEAD: 2, 14;
    ON_ENTRY: 2, 4;
    INK: 1, 4;
    /// For a car whose slot is taken.
    TO_BOX_WHEN_FULL: 1, 14;
    // Traffic, where it counts for more than usual
    /// The neighbours again: on a single lane, and with Spin Boost.
    CROWD: 2, 36;
    /// On a single lane: the place, and the distance to the corner.
    PLACE_IN_FILE: 1, 6;
    GAP_IN_FILE: 1, 24;
    /// How many spaces the rivals ahead would fill, before the next corner and just after it; by its distance.
    QUEUE: 2, 8;
}

/// The inputs that are not zero.
#[derive(Clone, Debug, Default)]
pub(super) struct Inputs(pub ArrayVec<Input, 384>);

impl Inputs {
    /// Past a group's edge, the nearest input stands in.
    #[inline(always)]
    pub fn put(&mut self, group: Group, row: impl Into<i32>, column: impl Into<i32>, value: f32) {
        let offset =
            row.into().clamp(0, group.rows - 1) * group.columns + column.into().clamp(0, group.columns - 1);
        if value != 0.0 {
            _ = self.0.try_push(Input { index: (group.first + offset as usize) as u16, value });
        }
    }

    #[inline(always)]
    pub fn pick(&mut self, group: Group, column: impl Into<i32>) {
        self.put(group, 0, column, 1.0);
    }

    /// Each value that is not zero, in one row.
    #[inline(always)]
    pub fn row(&mut self, group: Group, row: i32, values: impl IntoIterator<Item = f32>) {
        (0..).zip(values).for_each(|(column, value): (i32, _)| self.put(group, row, column, value));
    }

    /// The hand that is kept, and what the deck will add to it now and later.
    pub fn cards(&mut self, car: &OwnCar, hand_size: u8) {
        let OwnCar { hand, deck, discard, unflipped, .. } = car;
        let speeds = f32::from(deck.speeds().iter().sum::<u8>());
        let in_deck = speeds + (deck.len() as f32 - speeds) * unflipped;
        let in_discard = (deck.len() + discard.len()) as f32 - in_deck;
        let draws = u32::from(hand_size).saturating_sub(hand.len()) as f32;
        self.pick(DRAWS, draws as i32);
        self.pick(DECK_SIZE, (in_deck + 0.5) as i32);

        // For a card in the deck and one in the discard pile: its chances to be drawn, and to be in the deck then.
        let (of_deck, of_discard) = if draws < in_deck {
            ([draws / in_deck, 1.0 - draws / in_deck], [0.0; 2])
        } else {
            let drawn = ((draws - in_deck) / in_discard.max(1.0)).min(1.0);
            ([1.0, 0.0], [drawn, 1.0 - drawn])
        };
        let of_unflipped =
            [0, 1].map(|fate| unflipped * of_deck[fate] + (1.0 - unflipped) * of_discard[fate]);
        for (kind, card) in (0..).zip(PLAIN) {
            let (held, decked, discarded) =
                (hand.count(card), f32::from(deck.count(card)), f32::from(discard.count(card)));
            let fates = if card.is_speed() { of_deck } else { of_unflipped };
            let [drawn, next] = [0, 1].map(|fate| decked * fates[fate] + discarded * of_discard[fate]);
            if held > 0 {
                self.put(HAND, kind, i32::from(held) - 1, 1.0);
            }
            let later = if card >= Card::STRESS { (decked + discarded - drawn - next).max(0.0) } else { 0.0 };
            for (row, count) in (0..).zip([held.into(), drawn, 0.5 * next, 0.5 * later]) {
                self.put(EXPECTED, row, kind, 0.6 * count.min(8.0));
            }
        }
        self.upgrades([(hand, 1.0), (deck, of_unflipped[0]), (discard, of_discard[0])]);
    }

    /// Each pile comes with its cards' chance to be in the next hand. The first pile is the hand.
    fn upgrades(&mut self, piles: [(&Cards, f32); 3]) {
        if piles.iter().all(|(cards, _)| cards.upgrades().is_empty()) {
            return;
        }
        let (mut sums, mut rows) = ([[0.0; 5]; 2], [[0.0; traits::OF_CARD]; 3]);
        for (pile, (cards, chance)) in piles.into_iter().enumerate() {
            for card in cards.upgrades() {
                let face = card.face();
                for (index, amount) in traits::of_card(*card).into_iter().enumerate() {
                    rows[usize::from(pile > 0)][index] += chance * amount;
                    rows[2][index] += (1.0 - chance) * amount;
                }
                if pile == 0 {
                    self.pick(UPGRADE_SPEED, card.speed() + 2 * face.flip);
                }
                let speed = f32::from(card.speed()) + 2.5 * f32::from(face.flip);
                let cooling = f32::from(face.cooldown + face.supercool);
                for (index, amount) in
                    [0.5, 0.2 * speed, 0.4 * cooling, 0.5 * f32::from(face.heat), 0.5 * f32::from(face.limit)]
                        .into_iter()
                        .enumerate()
                {
                    sums[0][index] += chance * amount;
                    sums[1][index] += (1.0 - chance) * amount;
                }
            }
        }
        (0..).zip(sums).for_each(|(row, sums)| self.row(UPGRADE_SUMS, row, sums));
        (0..).zip(rows).for_each(|(row, sums)| self.row(UPGRADES, row, sums));
    }

    /// Gear, engine and kit, and how they and the hand suit the road `ahead`.
    pub fn car(&mut self, game: &Game, rest: &Rest, ahead: &Ahead) {
        let OwnCar { gear, engine, hand, .. } = rest.car;
        let (gear, engine) = (i32::from(*gear), i32::from(*engine));
        self.put(MAY_DISCARD, 0, 0, rest.may_discard.into());
        self.put(GEAR_ENGINE, gear - 1, engine, 1.0);
        self.put(ENGINE, 0, 0, 0.3 * engine.min(12) as f32);
        self.put(GEAR_GAP, gear - 1, ahead.gap - 1, 1.0);
        self.put(GEAR_HEAT, gear - 1, hand.count(Card::HEAT), 1.0);
        self.put(ENGINE_CORNERS, ahead.corners, engine, 1.0);
        self.put(GEAR_WATER, 0, gear - 1, ahead.is_flooded.into());
        if game.numbers().cooldown != Numbers::COOLDOWN {
            let cools = |cooldown: [u8; 4], gear: i32| {
                f32::from(cooldown[gear.max(1) as usize - 1].min(hand.count(Card::HEAT)))
            };
            let more = |gear| 0.5 * (cools(game.numbers().cooldown, gear) - cools(Numbers::COOLDOWN, gear));
            self.row(COOLING, 0, [gear, gear - 1, gear - 2].map(more));
        }

        let is_near = ahead.gap <= ahead.limit + 4;
        if is_near {
            self.put(GEAR_LIMIT, gear - 1, ahead.limit - 1, 1.0);
            self.put(ENGINE_LIMIT, engine, ahead.limit - 1, 1.0);
        }
        for (kind, &card) in (0..).zip(&PLAIN[..=Card::STRESS.index()]) {
            let count = 0.5 * f32::from(hand.count(card).min(4));
            if is_near {
                self.put(CARD_LIMIT, kind, ahead.limit - 1, count);
            }
            self.put(CARD_GAP, kind, ahead.gap - 1, count);
        }

        let slowest = NUMBERED.iter().position(|&card| hand.count(card) > 0).unwrap_or(NUMBERED.len());
        self.put(
            SLOWEST_LIMIT,
            slowest as i32,
            if ahead.gap <= ahead.limit + 2 { ahead.limit } else { 0 },
            1.0,
        );
        // The fastest cards for one gear up, with middling ones for those yet to be drawn.
        let (mut wanted, mut reach) = ((gear + 1).min(4), 0);
        for &card in NUMBERED[2..].iter().rev() {
            let count = wanted.min(hand.count(card).into());
            (wanted, reach) = (wanted - count, reach + count * i32::from(card.speed()));
        }
        reach += 5 * wanted / 2;
        self.pick(REACH, reach - ahead.gap + 10);
        if ahead.finish <= reach + 10 {
            self.pick(SPRINT, reach - ahead.finish + 10);
        }
        self.kit(game, rest.car, ahead);
    }

    fn kit(&mut self, game: &Game, car: &OwnCar, ahead: &Ahead) {
        if let Some(rule) = game.ruleset().collected().filter(|_| car.coins > 0) {
            let share = f32::from(car.coins) / f32::from(rule.collect.unwrap_or(1));
            self.row(COINS, 0, [share, 0.3 * share * f32::from(rule.bonus + rule.cooldown + rule.limit)]);
        }
        // A weapon can be thrown at any time, so it costs nothing to keep while the next box is far off.
        let is_in_the_way =
            |&gap: &i32| gap < TO_BOX_WHEN_FULL.columns || !traits::is_only_a_weapon(game, car.slot);
        if let Some(gap) = ahead.item_box.filter(|_| car.slot != Slot::Empty).filter(is_in_the_way) {
            self.pick(TO_BOX_WHEN_FULL, gap - 1);
        }
        self.passes(game, car, &ahead.savings);
        if let Some(ink) = car.ink {
            self.pick(INK, i32::from(ink.speed()) - 1);
        }
    }

    /// The tokens and the item that can pay for shortcuts.
    fn passes(&mut self, game: &Game, car: &OwnCar, savings: &Savings) {
        let tokens = if game.options().shortcuts { usize::from(car.shortcuts) } else { 0 };
        let by_item = car.slot.rule(game).is_some_and(|rule| rule.shortcut);
        let Some(distance) = savings.distance.filter(|_| tokens > 0 || by_item) else { return };
        let nth_best = |index: usize| savings.best.get(index).copied().unwrap_or(0.0);
        let usable = savings.best.iter().take(tokens).filter(|&&saves| saves > 0.0).count();
        if usable > 0 {
            self.pick(TOKENS, usable as i32 - 1);
        }
        let by_tokens: f32 = savings.best.iter().take(tokens).sum();
        let last = nth_best(tokens + usize::from(by_item) - 1);
        self.row(SAVINGS, 0, [0.6 * by_tokens, if by_item { nth_best(tokens) } else { 0.0 }, last]);
        let edge = (savings.next - nth_best(tokens + usize::from(by_item))).max(0.0);
        for (row, saves) in (0..).zip([savings.next, edge]) {
            self.put(SHORTCUT_AHEAD, row, distance, saves.min(1.5));
            self.put(ON_ENTRY, row, car.gear - 1, f32::from(savings.is_on_entry) * saves.min(1.5));
        }
    }
}
