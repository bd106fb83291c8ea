//! The network's inputs, and their layout. `field`, `course`, `detours`, `cards` and `car` fill them in.
//!
//! Nothing names a track or a space. The road is described from the car, so any track will do.

use arrayvec::ArrayVec;

use super::traits;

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
    pub columns: i32,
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
}
