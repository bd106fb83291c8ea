//! Plain HTTP connections that keep the server waiting.

use std::time::Duration;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use crate::support::*;

const BRIEF: Duration = Duration::from_secs(1);
const GET: &str = "GET /api/openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n";
const HALF_A_POST: &str = "POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\
                           Authorization: Bearer aaaaabbbbbcccccddddd\r\n\r\n{";

async fn impatient() -> TestServer {
    TestServer::with(|config| config.limits.connection_patience = BRIEF).await
}

async fn saying(port: u16, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// All that the server sends before it closes the connection.
async fn last_words(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    timeout(PATIENCE, stream.read_to_end(&mut bytes)).await.expect("it is still open").ok();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Sends `drip` again and again, until the connection breaks.
async fn drip_until_closed(stream: &mut TcpStream, drip: &str) {
    let drips = async {
        while stream.write_all(drip.as_bytes()).await.is_ok() {
            sleep(BRIEF / 20).await;
        }
    };
    timeout(PATIENCE, drips).await.expect("it is still open");
}

#[tokio::test]
async fn a_connection_that_is_silent_idle_or_stuck_is_closed_and_a_websocket_is_not() {
    let server = impatient().await;
    let mut ada = Player::alone_at(server.port).await;
    let (silent, idle) = (saying(server.port, "").await, saying(server.port, GET).await);
    let stuck = saying(server.port, HALF_A_POST).await;
    drip_until_closed(&mut saying(server.port, "GET / HTTP/1.1\r\nSlow: ").await, "z").await;
    assert_eq!(last_words(silent).await + &last_words(stuck).await, "");
    assert!(last_words(idle).await.starts_with("HTTP/1.1 200"));
    ada.moves().await;
}

#[tokio::test]
async fn a_client_that_never_reads_its_answers_is_closed() {
    let server = impatient().await;
    drip_until_closed(&mut saying(server.port, &GET.repeat(200)).await, GET).await;
}

#[tokio::test]
async fn a_slow_upload_is_not_cut_off() {
    let server = impatient().await;
    let mut upload = saying(server.port, HALF_A_POST).await;
    for _ in 0..49 {
        sleep(BRIEF / 20).await;
        upload.write_all(b"  ").await.unwrap();
    }
    assert!(last_words(upload).await.contains("could not be read"));
}

#[tokio::test]
async fn a_write_waits_for_another_programs_lock_and_its_connection_is_kept_meanwhile() {
    let server = TestServer::with(|config| {
        (config.limits.connection_patience, config.limits.connections) = (BRIEF, 2)
    })
    .await;
    let (ada, shell) = (server.visitor(), server.database());
    shell.execute_batch("BEGIN IMMEDIATE; CREATE TABLE notes (text)").unwrap();
    let crowd_then_let_go = async {
        sleep(BRIEF).await;
        for stream in [saying(server.port, "").await, saying(server.port, "").await] {
            last_words(stream).await;
        }
        shell.execute_batch("COMMIT").unwrap();
    };
    let table = race(json!([person("Ada")]), json!({}));
    tokio::join!(ada.create(&table), crowd_then_let_go).0.unwrap();
}

#[tokio::test]
async fn a_crowd_of_silent_connections_from_the_same_address_locks_nobody_out() {
    let server = TestServer::with(|config| {
        (config.limits.connections, config.limits.connection_patience) = (50, 100 * PATIENCE);
    })
    .await;
    let mut crowd = Vec::new();
    for text in ["", "GET / HT", HALF_A_POST].repeat(50) {
        crowd.push(saying(server.port, text).await);
    }
    timeout(PATIENCE, Player::alone_at(server.port)).await.unwrap().moves().await;
    for oldest in crowd.drain(..50) {
        assert_eq!(last_words(oldest).await, "");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn silent_connections_leave_file_handles_for_the_database_and_for_websockets() {
    let folder = tempfile::tempdir().unwrap();
    let mut limited = tokio::process::Command::new("sh");
    limited.args(["-c", r#"ulimit -n 256 && exec "$0" "$@""#, BINARY]);
    let server = heatkart_server::ServerProcess::start_with(limited, folder.path()).await.unwrap();
    let mut crowd = Vec::new();
    for _ in 0..260 {
        crowd.push(saying(server.port(), "").await);
    }
    // The oldest has made way, where it would otherwise have been waited for as long as the newest.
    last_words(crowd.remove(0)).await;
    Player::alone_at(server.port()).await.moves().await;
    let mut newest = crowd.pop().unwrap();
    newest.write_all(GET.as_bytes()).await.unwrap();
    assert_eq!(newest.read_u8().await.unwrap(), b'H');
}
