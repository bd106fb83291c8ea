//! What only a server's operator can do: see every table and owner, prune, and recover a lost device.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use heatkart_table::protocol::{Belongings, TableStage, TableSummary};
use heatkart_table::{Caller, Device, Millis};

use crate::clock;
use crate::folder::{self, LinkError};
use crate::secret::{self, Fingerprint};
use crate::store::{DatabaseError, Inventory, Link, StoredTable};

#[derive(Debug, thiserror::Error)]
pub enum OperatorError {
    #[error(transparent)]
    Database(#[from] DatabaseError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("there is no owner `{0}`; `heatkart owners` lists them")]
    NoOwner(String),
    #[error("there is no table `{0}`; `heatkart tables list` lists them")]
    NoTable(String),
}

pub struct Operator {
    inventory: Inventory,
    folder: PathBuf,
}

/// The tables that meet every condition given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableFilter {
    pub ids: Vec<String>,
    pub owner: Option<String>,
    /// Unchanged for at least this long.
    pub idle: Option<Duration>,
    pub unfinished: bool,
    /// In its lobby, or in the first round of its first race.
    pub unplayed: bool,
}

pub struct ListedTable {
    pub summary: TableSummary,
    pub owner: String,
    pub idle: Duration,
    pub bytes: u64,
    updated: Millis,
}

pub struct ListedOwner {
    pub id: String,
    pub belongings: Belongings,
    pub idle: Duration,
    /// The names that it has raced under, and then those of its tracks and variants.
    pub names: Vec<String>,
}

impl Operator {
    /// How long a link for a lost device works.
    pub const LINK_LIFE: Duration = Link::life(true);

    pub fn open(folder: &Path) -> Result<Self, OperatorError> {
        Ok(Self { inventory: Inventory::open(folder)?, folder: folder.to_owned() })
    }

    /// The latest first.
    pub fn tables(&self, filter: &TableFilter) -> Result<Vec<ListedTable>, OperatorError> {
        filter.owner.iter().try_for_each(|owner| self.find(owner).map(drop))?;
        let (mut tables, mut unknown) = (Vec::new(), filter.ids.clone());
        self.inventory.each_table(|StoredTable { id, owner, bytes, snapshot }| {
            unknown.retain(|wanted| *wanted != id);
            let (summary, updated) = (snapshot.summary(id, &Caller::local(owner), true), snapshot.updated);
            let table = ListedTable { summary, owner: name_of(owner), idle: since(updated), bytes, updated };
            tables.extend(filter.admits(&table).then_some(table));
        })?;
        unknown.pop().map_or(Ok(tables), |id| Err(OperatorError::NoTable(id)))
    }

    /// Deletes those that have not changed since they were listed, and returns how many.
    pub fn prune(&mut self, tables: &[ListedTable]) -> Result<usize, OperatorError> {
        let tables: Vec<_> = tables.iter().map(|table| (table.summary.id.as_str(), table.updated)).collect();
        Ok(self.inventory.delete_tables(&tables)?)
    }

    /// The latest first.
    pub fn owners(&self) -> Result<Vec<ListedOwner>, OperatorError> {
        let mut drivers: HashMap<Device, Vec<String>> = HashMap::new();
        self.inventory.each_table(|StoredTable { id, snapshot, .. }| {
            for seat in snapshot.restore(id).iter().flat_map(|table| &table.roster().seats) {
                if let Some(names) = seat.device().map(|device| drivers.entry(device).or_default())
                    && !names.contains(&seat.name)
                {
                    names.push(seat.name.clone());
                }
            }
        })?;
        let owners = self.inventory.owners()?.into_iter().map(|owner| ListedOwner {
            id: name_of(owner.device),
            belongings: owner.belongings,
            idle: since(owner.updated),
            names: [drivers.remove(&owner.device).unwrap_or_default(), owner.titles].concat(),
        });
        Ok(owners.collect())
    }

    /// A link that brings an owner's work to whoever accepts it, and shuts out the devices that had it.
    pub fn link_for_lost(&self, owner: &str) -> Result<String, OperatorError> {
        let (device, address) = (self.find(owner)?, folder::running_address(&self.folder)?);
        let code = secret::token();
        self.inventory.issue_link_for_lost(device, Fingerprint::of(&code))?;
        Ok(secret::device_link(&address, &code))
    }

    fn find(&self, owner: &str) -> Result<Device, OperatorError> {
        let devices = self.inventory.owners()?.into_iter().map(|owner| owner.device);
        let found = devices.chain([secret::OPERATOR]).find(|&device| name_of(device) == owner);
        found.ok_or_else(|| OperatorError::NoOwner(owner.to_owned()))
    }
}

impl TableFilter {
    fn admits(&self, ListedTable { summary, owner, idle, .. }: &ListedTable) -> bool {
        let is_unplayed = match summary.stage {
            TableStage::Lobby => true,
            TableStage::Racing => summary.race == Some(0) && summary.round <= Some(1),
            _ => false,
        };
        (self.ids.is_empty() || self.ids.contains(&summary.id))
            && self.owner.as_ref().is_none_or(|wanted| wanted == owner)
            && self.idle.is_none_or(|least| *idle >= least)
            && (!self.unfinished || summary.stage != TableStage::Finished)
            && (!self.unplayed || is_unplayed)
    }
}

/// The name that the operator's commands use. It gives no access.
fn name_of(device: Device) -> String {
    let number = u128::from_be_bytes(device.to_bytes());
    if device == secret::OPERATOR { "operator".to_owned() } else { format!("{:016x}", number >> 64) }
}

fn since(time: Millis) -> Duration {
    Duration::from_millis((clock::now() - time).try_into().unwrap_or(0))
}
