//! A file system that is truly full: a small one in memory, in a namespace of the test's own.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::Stdio;

use heatkart_server::ServerProcess;
use heatkart_server::client::Visitor;
use heatkart_table::protocol::ProblemCode::Storage;
use serde_json::json;
use tempfile::TempDir;
use tokio::io::AsyncReadExt;
use tokio::process::{Child, Command};

use crate::support::*;

struct Disk {
    /// The mount lasts as long as this process.
    holder: Child,
    mount: TempDir,
}

impl Disk {
    /// `None` where the system allows no such namespace.
    async fn new(megabytes: u32) -> Option<Self> {
        let mount = tempfile::tempdir().unwrap();
        let script = format!(r#"mount -t tmpfs -o size={megabytes}m tmpfs "$0" && echo && exec cat"#);
        let mut unshare = Command::new("unshare");
        unshare.args(["--map-root-user", "--mount", "sh", "-c", &script]).arg(mount.path());
        let mut holder =
            unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn().ok()?;
        holder.stdout.as_mut()?.read_u8().await.ok()?;
        Some(Self { holder, mount })
    }

    fn path(&self, name: &str) -> PathBuf {
        format!("/proc/{}/root{}/{name}", self.holder.id().unwrap(), self.mount.path().display()).into()
    }

    fn fill(&self) {
        let mut filler = File::options().create(true).append(true).open(self.path("filler")).unwrap();
        let error = io::copy(&mut io::repeat(1).take(1 << 30), &mut filler).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }

    async fn serve(&self) -> ServerProcess {
        let mut inside = Command::new("nsenter");
        let target = format!("--target={}", self.holder.id().unwrap());
        inside.args([&target, "--user", "--mount", "--preserve-credentials", BINARY]);
        inside.env("SQLITE_TMPDIR", self.mount.path());
        ServerProcess::start_with(inside, self.mount.path()).await.unwrap()
    }
}

async fn delete(player: &Player) {
    player.visitor.delete(&format!("/api/tables/{}", player.id)).await.unwrap();
    assert!(tables(&player.visitor).await.is_empty());
}

#[tokio::test]
async fn on_a_full_disk_the_server_starts_and_deleting_makes_room_to_play_on() {
    let Some(disk) = Disk::new(48).await else { return eprintln!("skipped: no file system can be mounted") };
    let mut server = TestServer::start().await;
    let (mut large, small) = (Player::alone_at(server.port).await, Player::alone_at(server.port).await);
    let ada = Player::alone_at(server.port).await;
    server.stop().await;
    // Twice the size of the room that the server holds back on this disk.
    let database = server.database();
    let copy = "CREATE TEMP TABLE more AS SELECT * FROM history WHERE table_id = ?";
    database.execute(copy, [&large.id]).unwrap();
    database.execute_batch("UPDATE more SET id = NULL, race = 1, last = 0; BEGIN").unwrap();
    while database.pragma_query_value(None, "page_count", |row| row.get::<_, u32>(0)).unwrap() < 6000 {
        database.execute("INSERT INTO history SELECT * FROM more", []).unwrap();
    }
    database.execute_batch("COMMIT").unwrap();
    drop(database);
    fs::copy(server.folder().join("heatkart.db"), disk.path("heatkart.db")).unwrap();

    let mut server = disk.serve().await;
    let chat = json!({"type": "chat", "text": "Vroom! ".repeat(140)});
    let chat_until_refused = async |ada: &mut Player| {
        disk.fill();
        loop {
            if let Err(problem) = ada.tries(chat.clone()).await {
                break assert!(problem.code == Storage && problem.message.contains("full"), "{problem}");
            }
        }
    };
    chat_until_refused(&mut ada.again_at(server.port()).await).await;
    delete(&small.again_at(server.port()).await).await;

    server.kill().await.unwrap();
    fs::remove_file(disk.path("heatkart.db-shm")).unwrap();
    disk.fill();
    server = disk.serve().await;
    let mut ada = ada.again_at(server.port()).await;
    chat_until_refused(&mut ada).await;
    large.visitor = large.visitor.moved_to(server.port());
    delete(&large).await;
    assert!(fs::metadata(disk.path("heatkart.db")).unwrap().len() < 1 << 20);
    for _ in 0..20 {
        ada.does(chat.clone()).await;
    }
    ada.moves().await;
}

#[tokio::test]
async fn a_disk_that_the_server_fills_is_full_of_races_and_not_of_its_log() {
    let Some(disk) = Disk::new(1).await else { return eprintln!("skipped: no file system can be mounted") };
    let server = disk.serve().await;
    let (ada, table) = (Visitor::new(server.port()), race(json!([person("Ada")]), json!({})));
    while ada.create(&table).await.is_ok() {}
    assert_eq!(refusal(ada.create(&table).await).code, Storage);
    assert!(fs::metadata(disk.path("heatkart.db")).unwrap().len() > 1 << 19);
}
