//! The charts that have a row for each place, corner, shortcut, item or bonus.

use heatkart_rules::{Item, ItemInfo, ItemSet};

use super::Version;
use super::measures::{CornerMeasures, ShortcutMeasures};
use super::stats::{self, Reading};
use super::study::Study;
use super::words::{Unit, count, ordinal};

pub struct Chart {
    id: &'static str,
    pub title: &'static str,
    pub note: &'static str,
    pub unit: Unit,
    even: Even,
    rows: fn(&Study) -> Vec<Row>,
}

/// What an even race would show, which gets a line.
enum Even {
    Unknown,
    Zero,
    Share,
    Place,
}

pub struct Row {
    pub label: String,
    /// What may differ between two versions of the same row.
    pub detail: Option<String>,
    pub item: Option<ItemInfo>,
    /// The id of its range. A corner's is that of all corners.
    pub range: String,
    pub reading: Option<Reading>,
}

impl Chart {
    /// Where bars start, and the value of an even race.
    pub fn marks(&self, version: &Version) -> (f64, Option<f64>) {
        match self.even {
            Even::Unknown => (0.0, None),
            Even::Zero => (0.0, Some(0.0)),
            Even::Share => (0.0, Some(version.even_share())),
            Even::Place => (version.even_place(), Some(version.even_place())),
        }
    }

    /// None where the chart is about something that is not in play.
    pub fn rows(&self, study: &Study) -> Vec<Row> {
        let id = |row: &Row| [self.id, &row.range].join("-").trim_end_matches('-').to_owned();
        (self.rows)(study).into_iter().map(|row| Row { range: id(&row), ..row }).collect()
    }
}

pub const GRID: Chart = Chart {
    id: "grid-wins",
    title: "Wins by grid position",
    note: "The dashed line is an even share.",
    unit: Unit::Percent,
    even: Even::Share,
    rows: |study| {
        by_place(study, |grid| {
            stats::share_of(study.main.iter().filter_map(|race| Some(race.winner()?.grid == grid)))
        })
    },
};
pub const SECOND_HALF: Chart = Chart {
    id: "second-half",
    title: "Places gained in the second half",
    note: "By a car’s place at half distance.",
    unit: Unit::Gain(2),
    even: Even::Zero,
    rows: |study| {
        by_place(study, |place| stats::mean(study.main.iter().filter_map(|race| race.gained_from(place))))
    },
};
pub const CORNER_BITE: Chart = Chart {
    id: "corner-bite",
    title: "How often each corner bites",
    note: "Crossings at the limit or over it.",
    unit: Unit::Percent,
    even: Even::Unknown,
    rows: |study| by_corner(study, |corner| corner.bite),
};
pub const CORNER_HEAT: Chart = Chart {
    id: "corner-heat",
    title: "Heat paid at each corner",
    note: "For each crossing.",
    unit: Unit::Number(2),
    even: Even::Unknown,
    rows: |study| by_corner(study, |corner| corner.heat),
};
pub const CORNER_SPINS: Chart = Chart {
    id: "corner-spins",
    title: "Spin-outs at each corner",
    note: "As a share of crossings.",
    unit: Unit::Percent,
    even: Even::Unknown,
    rows: |study| by_corner(study, |corner| corner.spins),
};
pub const SHORTCUT_TAKEN: Chart = Chart {
    id: "shortcut-taken",
    title: "How often each is taken",
    note: "By a car in a race.",
    unit: Unit::Number(2),
    even: Even::Unknown,
    rows: |study| by_shortcut(study, |shortcut| shortcut.taken),
};
pub const SHORTCUT_ROUNDS: Chart = Chart {
    id: "shortcut-rounds",
    title: "Rounds gained each time",
    note: "From races with only this shortcut open, against races with none.",
    unit: Unit::Gain(2),
    even: Even::Zero,
    rows: |study| by_shortcut(study, |shortcut| shortcut.rounds),
};
pub const SHORTCUT_HEAT: Chart = Chart {
    id: "shortcut-heat",
    title: "Heat spared each time",
    note: "What the corner would have cost at the same speed.",
    unit: Unit::Number(1),
    even: Even::Unknown,
    rows: |study| by_shortcut(study, |shortcut| shortcut.heat),
};
pub const ITEM_DRAWN: Chart = Chart {
    id: "drawn",
    title: "How often each is drawn",
    note: "In a race, by all cars.",
    unit: Unit::Number(1),
    even: Even::Unknown,
    rows: |study| study.items().map(|item| item_row(study, item, study.item_drawn(item))).collect(),
};
pub const ITEM_USED: Chart = Chart {
    id: "used",
    title: "How often each is used",
    note: "Of those drawn. Blocking with one counts.",
    unit: Unit::Percent,
    even: Even::Unknown,
    rows: |study| study.items().map(|item| item_row(study, item, study.item_used(item))).collect(),
};
pub const WORTH_A: Chart = Chart {
    id: "worth-a",
    title: "What Set A’s items are worth",
    note: "Places gained by the finish, against an average draw from the leaders’ pile.",
    unit: Unit::Gain(2),
    even: Even::Zero,
    rows: |study| by_worth(study, ItemSet::A),
};
pub const WORTH_B: Chart = Chart {
    id: "worth-b",
    title: "What Set B’s items are worth",
    note: "Places gained by the finish, against an average draw from the chasers’ pile.",
    unit: Unit::Gain(2),
    even: Even::Zero,
    rows: |study| by_worth(study, ItemSet::B),
};
pub const ITEM_HELP: Chart = Chart {
    id: "item-help",
    title: "Whom items help",
    note: "Places gained in the second half with items, less those gained without, by place at half distance.",
    unit: Unit::Gain(2),
    even: Even::Zero,
    rows: |study| with_items(study, |place| study.effect_of_items(|race| race.gained_from(place))),
};
pub const HITS: Chart = Chart {
    id: "hits",
    title: "Who gets hit",
    note: "Turns in which an item hits, by the car’s place.",
    unit: Unit::Percent,
    even: Even::Unknown,
    rows: |study| {
        with_items(study, |place| {
            stats::share(study.main.iter().map(|race| (race.hits[place], race.turns[place])))
        })
    },
};
pub const ACE: Chart = Chart {
    id: "ace-place",
    title: "Where an ace finishes",
    note: "Among club drivers. If skill did not matter, every place would be on the dashed line.",
    unit: Unit::Percent,
    even: Even::Share,
    rows: |study| {
        by_place(study, |place| stats::share_of(study.ace.iter().map(|race| race.cars[0].place == place)))
    },
};
pub const LEGENDS: Chart = Chart {
    id: "among-legends",
    title: "A club driver among Legends",
    note: "Mean place, by the Legends’ bonus. The dashed line is an even race.",
    unit: Unit::Number(2),
    even: Even::Place,
    rows: |study| {
        let places = study.places_among_legends().into_iter().enumerate();
        places.map(|(bonus, place)| row(format!("Bonus +{bonus}"), bonus, Some(place))).collect()
    },
};

pub const ALL: [&Chart; 16] = [
    &GRID,
    &SECOND_HALF,
    &CORNER_BITE,
    &CORNER_HEAT,
    &CORNER_SPINS,
    &SHORTCUT_TAKEN,
    &SHORTCUT_ROUNDS,
    &SHORTCUT_HEAT,
    &ITEM_DRAWN,
    &ITEM_USED,
    &WORTH_A,
    &WORTH_B,
    &ITEM_HELP,
    &HITS,
    &ACE,
    &LEGENDS,
];

fn row(label: String, range: impl ToString, reading: Option<Reading>) -> Row {
    Row { label, detail: None, item: None, range: range.to_string(), reading }
}

fn item_row(study: &Study, item: Item, reading: Option<Reading>) -> Row {
    let info = study.version.ruleset.info(item);
    Row { item: Some(info.clone()), ..row(info.name, item, reading) }
}

fn by_place(study: &Study, read: impl Fn(usize) -> Option<Reading>) -> Vec<Row> {
    (0..study.version.cars).map(|place| row(ordinal(place), place + 1, read(place))).collect()
}

fn with_items(study: &Study, read: impl Fn(usize) -> Option<Reading>) -> Vec<Row> {
    if study.version.options.items { by_place(study, read) } else { Vec::new() }
}

fn by_worth(study: &Study, set: ItemSet) -> Vec<Row> {
    study.item_worths(set).into_iter().map(|(item, worth)| item_row(study, item, Some(worth))).collect()
}

fn by_corner(study: &Study, read: fn(&CornerMeasures) -> Option<Reading>) -> Vec<Row> {
    let corners = (1..).zip(study.corners()).zip(study.version.track.corners());
    corners
        .map(|((number, measures), corner)| Row {
            detail: Some(format!("limit {}", corner.limit)),
            ..row(format!("Corner {number}"), "", read(&measures))
        })
        .collect()
}

fn by_shortcut(study: &Study, read: fn(&ShortcutMeasures) -> Option<Reading>) -> Vec<Row> {
    (1..)
        .zip(study.shortcuts())
        .map(|(number, measures)| Row {
            detail: Some(format!("cuts {}", count(measures.spaces as usize, "space"))),
            ..row(format!("Shortcut {number}"), "", read(&measures))
        })
        .collect()
}
