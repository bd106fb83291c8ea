//! What the largest tables that can be set up store, send and hold in memory.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use axum::http::Method;
use heatkart_table::protocol::{Command, Created, TableStage, TableSummary};
use serde_json::{Value, json};

use super::{LoadError, ServerProcess, scratch_folder};
use crate::client::{ClientError, Visitor};

/// Each is 99 laps of 100 spaces, with twelve cars and as many corners of limit 1 as it says.
fn tables() -> [(&'static str, Value); 3] {
    let table = |seats: Vec<Value>, corners: usize, heat: u8, stress: u8, rules: Value| {
        let corners: Vec<_> =
            (0..100).step_by(100 / corners).map(|at| json!({"at": at, "limit": 1})).collect();
        let track = json!({"name": "Slow", "length": 100, "laps": 99, "lanes": 6, "heat": heat, "stress": stress, "corners": corners});
        json!({"setup": {"variant": {"track": track, "rules": rules}}, "seats": seats})
    };
    let bots = vec![json!({"type": "bot", "level": "club"}); 12];
    let legends =
        [vec![json!({"type": "person", "name": "Ada"})], vec![json!({"type": "legend"}); 11]].concat();
    let everything = json!({"items": true, "garage": true, "weather": true, "hand_size": 10});
    [
        ("Bots, 10 corners, 2 Heat", table(bots.clone(), 10, 2, 3, json!({}))),
        ("Bots, 100 corners, no Heat, 50 Stress", table(bots, 100, 0, 50, everything)),
        ("Legends, 100 corners, in one change", table(legends, 100, 6, 3, json!({}))),
    ]
}

/// A line for each table. `program` is the heatkart binary, and `scratch` a folder on the disk to be measured.
pub async fn measure_largest(program: &Path, scratch: &Path) -> Result<String, LoadError> {
    let mut report = String::new();
    for (name, table) in tables() {
        let folder = scratch_folder(scratch)?;
        let mut server = ServerProcess::start(program, folder.path()).await?;
        let (visitor, mut peak) = (Visitor::new(server.port()), 0);
        let watch = async {
            loop {
                peak = peak.max(server.usage().0);
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        let (rounds, opening, export) = tokio::select! { sizes = play_and_read(&visitor, &table) => sizes?, () = watch => unreachable!() };
        server.kill().await?;
        let files = std::fs::read_dir(folder.path())?.flatten();
        let database = files.filter(|file| file.file_name().to_string_lossy().starts_with("heatkart.db"));
        let stored: u64 = database.flat_map(|file| file.metadata()).map(|file| file.len()).sum();
        let [stored, opening, export, peak] = [stored, opening, export, peak].map(|bytes| bytes as f64 / 1e6);
        _ = writeln!(
            report,
            "{name}: {rounds} rounds; {stored:.1} MB stored, {opening:.1} MB to open, {export:.0} MB as a file; \
             {peak:.0} MB of memory at most"
        );
    }
    Ok(report.trim_end().to_owned())
}

/// Races to the end, then opens, replays, exports and imports. Gives the rounds, and the bytes of opening and export.
async fn play_and_read(visitor: &Visitor, table: &Value) -> Result<(u32, u64, u64), ClientError> {
    let Created { id } = visitor.post("/api/tables", table).await?;
    if table["seats"][0]["type"] == "person" {
        visitor.command(&id, Command::Retire { seat: 0, race: 0 }).await?;
    }
    let rounds = loop {
        let summaries: Vec<TableSummary> = visitor.get("/api/tables").await?;
        if let Some(finished) = summaries.iter().find(|table| table.stage == TableStage::Finished) {
            break finished.round.unwrap_or(0);
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    };
    let send = async |method, path: String, body| {
        let answer = visitor.fetch(method, &path, &[], body).await?;
        if !answer.status().is_success() {
            return Err(ClientError::Refused(serde_json::from_slice(answer.body())?));
        }
        Ok(answer.into_body())
    };
    let get = async |rest| send(Method::GET, format!("/api/tables/{id}{rest}"), Vec::new()).await;
    let opening = get("?since=0").await?.len() as u64;
    get("/races/0").await?;
    let export = get("/races/0/export").await?;
    let exported = export.len() as u64;
    send(Method::POST, "/api/replays".to_owned(), export.into()).await?;
    Ok((rounds, opening, exported))
}
