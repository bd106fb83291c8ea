//! One host of tables: SQLite, HTTP and WebSocket.

mod address;
mod app;
pub mod client;
mod clock;
mod config;
mod connections;
mod devices;
mod door;
mod folder;
mod hosting;
mod http;
mod live;
mod load;
mod operator;
mod private;
mod rates;
mod secret;
mod server;
mod store;
mod workers;

pub use address::{ListenError, PublicUrl};
pub use config::{Capacity, ClientFiles, Config, Limits};
pub use folder::{FolderError, LinkError, operator_link, operator_link_at};
pub use load::{CrowdReport, Load, LoadError, LoadReport, ServerProcess, measure_crowd, measure_largest};
pub use operator::{ListedOwner, ListedTable, Operator, OperatorError, TableFilter};
pub use server::{Server, StartError};
pub use store::{DatabaseError, RestoreError, Restored, backup, restore};
