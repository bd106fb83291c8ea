use std::path::Path;

use heatkart_server::client::Visitor;
use heatkart_server::{Config, DatabaseError, Server};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

/// A server inside the test's process, on a runtime of its own so that stopping it stops all of it.
pub struct TestServer {
    runtime: Option<Runtime>,
    running: Option<Running>,
    folder: TempDir,
    pub port: u16,
}

struct Running {
    stop: oneshot::Sender<()>,
    stopped: JoinHandle<Result<(), DatabaseError>>,
}

impl TestServer {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let mut server = Self { runtime: None, running: None, folder: tempfile::tempdir().unwrap(), port: 0 };
        server.restart(adjust).await;
        server
    }

    /// Comes back on another port.
    pub async fn restart(&mut self, adjust: impl FnOnce(&mut Config)) {
        self.stop().await;
        let mut config = Config { port: Some(0), ..Config::new(self.folder().to_owned()) };
        // Tests play far faster than people.
        config.limits.device_rate = 100_000;
        adjust(&mut config);
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let server = runtime.spawn(Server::start(config)).await.unwrap().unwrap();
        self.port = server.url().rsplit(':').next().unwrap().parse().unwrap();
        let (stop, asked) = oneshot::channel();
        self.running =
            Some(Running { stop, stopped: runtime.spawn(server.run(async { drop(asked.await) })) });
        self.runtime = Some(runtime);
    }

    pub async fn stop(&mut self) {
        if let Some(Running { stop, stopped }) = self.running.take() {
            drop(stop);
            stopped.await.unwrap().unwrap();
        }
        let runtime = self.runtime.take();
        tokio::task::spawn_blocking(move || drop(runtime)).await.unwrap();
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder().join("heatkart.db")).unwrap()
    }

    pub fn visitor(&self) -> Visitor {
        Visitor::new(self.port)
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        let runtime = self.runtime.take();
        std::thread::spawn(move || drop(runtime)).join().unwrap();
    }
}
