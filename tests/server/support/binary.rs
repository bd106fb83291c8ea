//! The real binary, on a data folder.

use std::path::{Path, PathBuf};

use heatkart_server::ServerProcess;
use heatkart_server::client::Visitor;
use serde_json::json;

use super::{BINARY, Player, heatkart, kart, person, race};

pub async fn serve_on(folder: &Path) -> ServerProcess {
    ServerProcess::start(BINARY.as_ref(), folder).await.unwrap()
}

/// Runs `backup` or `restore`, and returns all that it printed.
pub fn on_folder(command: &str, file: &Path, folder: &Path) -> Result<String, String> {
    let (succeeded, said) = heatkart(&[command, file.to_str().unwrap(), "--data", folder.to_str().unwrap()]);
    if succeeded { Ok(said) } else { Err(said) }
}

/// A database that release 0.1.0 wrote.
pub fn first_release() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0/heatkart.db")
}

/// The device that owns everything in the stored databases.
pub fn fixture_owner(port: u16) -> Visitor {
    Visitor::with_token(port, "fixturefixturefixturefixture")
}

impl Player {
    /// Ada, on a new device, in a race of her own.
    pub async fn alone_at(port: u16) -> Self {
        let visitor = Visitor::new(port);
        let id = visitor.create(&race(json!([person("Ada")]), kart())).await.unwrap();
        Self::at(&visitor, &id).await
    }

    /// The same device at the same table, after a restart.
    pub async fn again_at(&self, port: u16) -> Self {
        Self::at(&self.visitor.moved_to(port), &self.id).await
    }
}
