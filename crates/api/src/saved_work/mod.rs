//! The lines of a file of saved work. docs/contributors/formats.md describes the file.
//!
//! Anyone can write one, so a line is checked like any other input, and what is stored is written anew.

mod piece;
mod table;

use heatkart_messages::message;
use heatkart_table::protocol::{Imported, Problem, ProblemCode};
use heatkart_table::{Device, workshop};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::piece::CheckedPiece;
use self::table::CheckedTable;
use crate::limits::RouteLimits;
use crate::playtests::FinishedPlaytest;
use crate::shelf::hash;
use crate::state::Api;

pub use self::piece::WholePiece;
pub use self::table::WholeTable;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = SavedWorkLine)]
pub enum Line {
    Table(WholeTable),
    Piece(Box<WholePiece>),
    Playtest(Box<FinishedPlaytest>),
}

pub(crate) enum Checked {
    Table(Box<CheckedTable>),
    Piece(Box<CheckedPiece>),
    Playtest(Box<FinishedPlaytest>),
}

impl Line {
    /// This takes a while.
    pub(crate) fn check(self, device: Device, limits: &RouteLimits) -> Result<Checked, Problem> {
        Ok(match self {
            Self::Table(table) => Checked::Table(table.check(device)?.into()),
            Self::Piece(piece) => Checked::Piece(piece.check(limits)?.into()),
            Self::Playtest(playtest) => {
                playtest.subject.iter().try_for_each(|subject| workshop::check_plain("id", subject))?;
                Checked::Playtest(playtest)
            }
        })
    }
}

pub(crate) async fn keep(api: &Api, device: Device, checked: Checked) -> Result<Imported, Problem> {
    match checked {
        Checked::Table(table) => table.keep(&*api.tables, device).await,
        Checked::Piece(piece) => piece.keep(&*api.designs.shelves, device, api.limits).await,
        Checked::Playtest(playtest) => keep_playtest(api, device, *playtest).await,
    }
}

async fn keep_playtest(
    api: &Api,
    device: Device,
    mut playtest: FinishedPlaytest,
) -> Result<Imported, Problem> {
    let (reports, most) = (&api.playtests.reports, api.limits.device_reports);
    let held = reports.playtests(device, None, None).await?;
    let copy = own_id(device, &playtest.kept.id);
    if held.iter().any(|kept| kept.id == playtest.kept.id || kept.id == copy) {
        return Ok(Imported::Known);
    }
    // Keeping it would push out one of the device's own.
    if held.len() >= most {
        return ProblemCode::TooMany.refuse(message!("server-too-many-reports", most));
    }
    playtest.kept.id = copy;
    reports.keep_playtest(device, playtest, most).await.map(|()| Imported::Added)
}

/// An id that is the same each time that this device imports this thing, and that no other device gets.
fn own_id(device: Device, thing: &str) -> String {
    hash([&device.to_bytes(), thing.as_bytes()].concat())[..16].to_owned()
}
