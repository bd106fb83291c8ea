//! Variants: checked, saved and shared.

use std::collections::BTreeMap;

use heatkart_messages::{Fault, Message};
use heatkart_rules::{ItemInfo, ItemMix, Numbers, Options, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A sound variant, spelt out.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct VariantInfo {
    /// For a set-up's `variant`.
    pub variant: Variant,
    /// The options, numbers and items that it makes of the published ones.
    pub options: Options,
    pub numbers: Numbers,
    pub items: Vec<ItemInfo>,
    /// A sentence for each number that it changes.
    pub changes: Vec<Message>,
    /// By id, what the keys say of each item that has a text of its own, which may say otherwise.
    pub effects: BTreeMap<String, Vec<Message>>,
}

/// What a variant file holds.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum VariantFile {
    Sound(Box<VariantInfo>),
    Faulty { faults: Vec<VariantFileFault> },
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct VariantFileFault {
    /// Counted from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    pub fault: Fault,
    /// The same in English.
    pub text: String,
}

/// What there is to say of a variant that is being edited.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum VariantInspection {
    Sound { info: Box<VariantInfo>, road: SampleRoad },
    Faulty { faults: Vec<KeyFault> },
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct KeyFault {
    /// Such as `items.bomb.hit`.
    pub path: String,
    pub fault: Fault,
}

/// A few cars on a straight, to show whom each item would find.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SampleRoad {
    pub spaces: u16,
    /// The first space after the corner's line.
    pub corner: u16,
    /// The space of each car.
    pub cars: Vec<u16>,
    /// The index of the car that uses the item.
    pub user: usize,
    /// By an item's id, the indexes of the cars that it finds, or that its user may choose among.
    pub found: BTreeMap<String, Vec<usize>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SavedVariant {
    pub id: String,
    pub variant: Variant,
}

/// An address that holds a whole variant, after its `#`.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct VariantLink {
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedMix {
    pub name: String,
    pub mix: ItemMix,
}

/// The counts of a saved variant. A set-up takes them as the option `item_mix`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct MixInfo {
    pub id: String,
    pub name: String,
    pub mix: ItemMix,
}
