//! Starting and running the server.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use crate::app::App;
use crate::folder::Folder;
use crate::store::Store;
use crate::{Config, DatabaseError, address, http};

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("heatkart is already running at {url}")]
    AlreadyRunning { url: String },
    #[error("another heatkart holds {0}; stop it, or name another folder with --data")]
    FolderBusy(PathBuf),
    #[error("cannot write to the data folder {path}; name another with --data")]
    Folder { path: PathBuf, source: io::Error },
    #[error("cannot use {path}; move it away, and heatkart makes a new key")]
    Key { path: PathBuf, source: io::Error },
    #[error("port {0} is in use; choose another, or leave out --port to get a free one")]
    PortBusy(u16),
    #[error("cannot listen on {address}")]
    Listen { address: SocketAddr, source: io::Error },
    #[error(transparent)]
    Database(#[from] DatabaseError),
}

/// A server that holds its data folder and its port.
pub struct Server {
    app: Arc<App>,
    listener: TcpListener,
    _folder: Folder,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let folder = Folder::claim(&config.data).await?;
        folder.cut_key()?;
        let store = Store::open(&config.data, config.limits.database_bytes)?;
        let (listener, bound) = address::listen(config.host, config.port)?;
        // Many systems start a process with room for only 256 or 1,024 sockets.
        if let Err(error) = rlimit::increase_nofile_limit(config.limits.sockets as u64 + 4096) {
            tracing::warn!("could not raise the limit on open files: {error}");
        }
        let app = Arc::new(App::new(config, store, bound));
        folder.announce(&app.url, app.config.public_url.as_ref())?;
        Ok(Self { app, listener, _folder: folder })
    }

    /// The address for a browser on this computer.
    pub fn url(&self) -> &str {
        &self.app.url
    }

    /// The address for other devices, or the same again if none can get in.
    pub fn shared_url(&self) -> &str {
        self.app.shared_url.as_ref().unwrap_or(&self.app.url)
    }

    /// Serves until dropped. Whatever was answered is on the disk, so there is nothing to shut down.
    pub async fn run(self) -> io::Result<()> {
        let listener = self.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let routes = http::router(self.app.clone()).into_make_service_with_connect_info::<SocketAddr>();
        // The first screen needs the tracks' pictures, so they are drawn while the browser opens.
        if (self.app.config.client)("index.html").is_some() {
            let app = self.app.clone();
            tokio::spawn(async move { app.pictures.list(&app.artists).await });
        }
        tokio::select! {
            stopped = axum::serve(listener, routes) => stopped,
            never = self.app.keep_house() => match never {},
        }
    }
}
