//! Tables, storage, HTTP and WebSocket.

mod address;
mod app;
mod caller;
pub mod client;
mod clock;
mod config;
mod connections;
mod devices;
mod folder;
mod http;
mod load;
mod operator;
mod playtests;
mod private;
pub mod protocol;
mod rates;
mod replay;
mod room;
mod secret;
mod server;
mod shares;
mod store;
mod table;
mod tracks;
mod workers;
mod workshop;

pub use address::PublicUrl;
pub use config::{ClientFiles, Config, Limits};
pub use folder::{LinkError, operator_link, operator_link_at};
pub use load::{CrowdReport, Load, LoadError, Report, ServerProcess, measure_crowd};
pub use operator::{ListedOwner, ListedTable, Operator, OperatorError, TableFilter};
pub use server::{Server, StartError};
pub use store::{DatabaseError, RestoreError, Restored, backup, restore};
