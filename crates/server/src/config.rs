//! What a server is started with.

use std::borrow::Cow;
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::time::Duration;

use heatkart_api::RouteLimits;
use heatkart_table::TableLimits;

use crate::address::{PublicUrl, network_address};
use crate::store::TEXT_PER_WEIGHT;

/// Looks up a file of the browser client by its path, such as `index.html`.
pub type ClientFiles = fn(&str) -> Option<Cow<'static, [u8]>>;

#[derive(Clone)]
pub struct Config {
    pub data: PathBuf,
    pub host: IpAddr,
    /// `None` is the default port, or a free one if that is busy.
    pub port: Option<u16>,
    pub public_url: Option<PublicUrl>,
    /// Finds this computer's address on the local network, when its operator lets phones join.
    pub network: fn() -> Option<IpAddr>,
    pub client: ClientFiles,
    pub limits: Limits,
}

impl Config {
    /// A server on loopback, without the browser client.
    pub fn new(data: PathBuf) -> Self {
        Self {
            data,
            host: Ipv4Addr::LOCALHOST.into(),
            port: None,
            public_url: None,
            network: network_address,
            client: |_| None,
            limits: Limits::default(),
        }
    }
}

/// When a server counts as full: so many moves come within a spell, and over a tenth of them are slow.
/// It goes by what players feel, since a count of tables would fit only one machine.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub moves: u32,
    pub spell: Duration,
    pub slow: Duration,
}

impl Default for Capacity {
    fn default() -> Self {
        Self { moves: 500, spell: Duration::from_secs(5), slow: Duration::from_millis(20) }
    }
}

const TABLE_WEIGHT: u64 = 120_000_000;

/// Bounds well above real use. docs/hosts/hosting.md lists them.
#[derive(Clone, Debug)]
pub struct Limits {
    /// Those that hold on every host.
    pub routes: RouteLimits,
    /// Bytes in an uploaded race, which is never held whole. It is more than any table can export.
    pub race_file_bytes: u64,
    /// Uploaded files that are being received or read. One device may have a quarter of them.
    pub uploads: usize,
    /// What a table's history may weigh before it keeps only the end of each race. At a third of this it
    /// starts no rematch, which leaves room for the longest season that bots can drive.
    pub table_weight: u64,
    /// Requests and commands a second from one device. Ten seconds' worth may come at once.
    pub device_rate: u32,
    /// HTTP requests a second from one address, which may be a proxy's. The same burst is allowed.
    pub address_rate: u32,
    /// Tables that one device owns, finished ones included.
    pub device_tables: u32,
    /// How long one playtest may run.
    pub playtest_time: Duration,
    /// Unfinished tables on the server, apart from those that have not changed for `dormancy`.
    pub open_tables: u32,
    pub dormancy: Duration,
    /// When new tables are refused, so that those in play stay quick.
    pub capacity: Capacity,
    /// Sockets at one table, apart from its drivers'; and sockets of one device there.
    pub table_sockets: usize,
    /// Sockets on the server.
    pub sockets: usize,
    /// Plain HTTP connections on the server, and how long one may keep it waiting.
    pub connections: usize,
    pub connection_patience: Duration,
    /// The size at which the database counts as full.
    pub database_bytes: u64,
    /// The waits that a table keeps to.
    pub table: TableLimits,
    /// How long a table stays in memory with nobody connected.
    pub idle: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            routes: RouteLimits::default(),
            race_file_bytes: (TABLE_WEIGHT * TEXT_PER_WEIGHT).next_power_of_two(),
            uploads: 16,
            table_weight: TABLE_WEIGHT,
            device_rate: 100,
            address_rate: 2_000,
            device_tables: 1_000,
            playtest_time: Duration::from_secs(600),
            open_tables: 20_000,
            dormancy: Duration::from_secs(30 * 24 * 3600),
            capacity: Capacity::default(),
            table_sockets: 200,
            sockets: 15_000,
            connections: 2_000,
            connection_patience: Duration::from_secs(30),
            database_bytes: 64 << 30,
            table: TableLimits::default(),
            idle: Duration::from_secs(30),
        }
    }
}
