//! What is to be printed, and on what.

use std::str::FromStr;

use heatkart_messages::Language;
use heatkart_rules::UnknownName;
use kurbo::Size;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug)]
pub struct Order<'a> {
    pub paper: Paper,
    pub parts: &'a [Part],
    pub language: Language,
    /// Without scenery, and with outlines in place of colour.
    pub low_ink: bool,
    /// The file of the picture that the track's `art` names.
    pub picture: Option<&'a [u8]>,
}

/// All that a race needs, in English.
impl From<Paper> for Order<'_> {
    fn from(paper: Paper) -> Self {
        Self { paper, parts: &Part::KIT, language: Language::English, low_ink: false, picture: None }
    }
}

impl Order<'_> {
    pub(super) fn has(&self, part: Part) -> bool {
        self.parts.contains(&part)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PrintPart")]
#[schema(as = PrintPart)]
pub enum Part {
    /// With a cover that shows how to put it together.
    Board,
    /// Items, shortcut tokens and the lap counter.
    Tokens,
    /// Only those that an owner of the published ones lacks.
    NewTokens,
    Guide,
    /// Item tokens to draw on.
    Blanks,
}

impl Part {
    pub const KIT: [Self; 3] = [Self::Board, Self::Tokens, Self::Guide];
}

impl FromStr for Part {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let parts = [
            ("board", Self::Board),
            ("tokens", Self::Tokens),
            ("new-tokens", Self::NewTokens),
            ("guide", Self::Guide),
            ("blanks", Self::Blanks),
        ];
        UnknownName::find("part", name, parts)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
    /// The board on one page of its own size, for a print shop. The other pages are A4.
    Single,
}

impl Paper {
    /// Upright, in millimetres.
    pub(super) fn size(self) -> Size {
        match self {
            Self::A4 | Self::Single => Size::new(210.0, 297.0),
            Self::Letter => Size::new(215.9, 279.4),
            Self::A3 => Size::new(297.0, 420.0),
        }
    }
}

impl FromStr for Paper {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let papers = [("a4", Self::A4), ("letter", Self::Letter), ("a3", Self::A3), ("single", Self::Single)];
        UnknownName::find("paper", name, papers)
    }
}
