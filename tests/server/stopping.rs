//! However the server is asked to stop, the database is left whole in its one file.

use std::fs;
use std::process::Stdio;

use heatkart_server::ServerProcess;
use heatkart_server::client::Visitor;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::process::Command;
use tokio::signal::unix::SignalKind;

use crate::support::*;

async fn signal(server: &ServerProcess, name: &str) {
    let kill = format!("kill -s {name} {}", server.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
}

async fn stop(server: ServerProcess, name: &str) {
    signal(&server, name).await;
    let status = tokio::time::timeout(PATIENCE, server.wait()).await.unwrap().unwrap();
    assert!(status.success(), "{name}: {status}");
}

#[tokio::test]
async fn a_busy_server_stops_at_a_signal_and_leaves_one_whole_file() {
    // Were these tests run under `nohup`, the server would inherit its deafness. A handler is not inherited.
    let _handler = tokio::signal::unix::signal(SignalKind::hangup()).unwrap();
    // Elsewhere a hang-up is heard only from a terminal.
    for name in ["INT", "TERM"].into_iter().chain(cfg!(target_os = "linux").then_some("HUP")) {
        let folder = tempfile::tempdir().unwrap();
        let server = serve_on(folder.path()).await;
        let mut ada = Player::alone_at(server.port()).await;
        ada.moves().await;
        let other = Visitor::new(server.port());
        other.create(&race(json!([bot(), bot(), bot(), bot()]), json!({"laps": 99}))).await.unwrap();
        let track = json!({"length": 50, "laps": 5, "corners": [{"at": 9, "limit": 2}]});
        let minutes_of_work =
            json!({"track": track, "options": {"items": true}, "against": {"track": track}});
        other.post::<serde_json::Value>("/api/playtests", &minutes_of_work).await.unwrap();
        let _silent = TcpStream::connect(("127.0.0.1", server.port())).await.unwrap();

        stop(server, name).await;
        assert!(!folder.path().join("heatkart.db-wal").exists(), "{name}");
        let elsewhere = tempfile::tempdir().unwrap();
        fs::copy(folder.path().join("heatkart.db"), elsewhere.path().join("heatkart.db")).unwrap();
        let server = serve_on(elsewhere.path()).await;
        assert_eq!(ada.again_at(server.port()).await.picture(), ada.picture());
    }
}

#[tokio::test]
async fn a_backup_can_be_copied_over_the_database_of_a_stopped_server() {
    let (folder, safe) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = serve_on(folder.path()).await;
    let mut ada = Player::alone_at(server.port()).await;
    let (then, copy) = (ada.picture(), safe.path().join("monday.db"));
    on_folder("backup", &copy, folder.path()).unwrap();
    ada.moves().await;
    stop(server, "TERM").await;
    on_folder("backup", &safe.path().join("tuesday.db"), folder.path()).unwrap();
    assert!(!folder.path().join("heatkart.db-wal").exists());

    fs::copy(copy, folder.path().join("heatkart.db")).unwrap();
    let server = serve_on(folder.path()).await;
    assert_eq!(ada.again_at(server.port()).await.picture(), then);
}

#[tokio::test]
async fn under_nohup_the_server_outlives_its_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let mut nohup = Command::new("nohup");
    nohup.arg(BINARY).stdin(Stdio::null());
    let server = ServerProcess::start_with(nohup, folder.path()).await.unwrap();
    signal(&server, "HUP").await;
    Player::alone_at(server.port()).await.moves().await;
    stop(server, "TERM").await;
}
