//! Importing what a site has exported.

use std::fs::File;
use std::io;

use flate2::read::GzDecoder;
use heatkart_api::stored::{StoredSnapshot, Stretch};
use heatkart_server::client::{ClientError, Visitor};
use heatkart_table::protocol::Imported::{self, Added, Known};
use heatkart_table::protocol::ProblemCode::{Invalid, NotFound, TooMany};
use heatkart_table::protocol::{TableStage, TableSummary};
use heatkart_table::{Context, Device, Table};
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

/// The lines of one kind.
fn lines(kind: &str) -> Vec<Value> {
    let file =
        File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/web/e2e/stored/1/saved-work.heatkart")).unwrap();
    let text = io::read_to_string(GzDecoder::new(file)).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .filter(|line: &Value| line.get(kind).is_some())
        .collect()
}

fn finished_table() -> Value {
    lines("table").into_iter().find(|line| line["table"]["races"][0]["finished"].is_object()).unwrap()
}

async fn import(visitor: &Visitor, line: &Value) -> Result<Imported, ClientError> {
    visitor.post("/api/saved-work", line).await
}

#[tokio::test]
async fn two_devices_that_import_one_file_each_get_their_own_once() {
    let server = TestServer::start().await;
    let (ada, bo) = (server.visitor(), server.visitor());
    let all = ["piece", "playtest", "table"].map(lines).concat();
    for (visitor, expected) in [(&ada, Added), (&bo, Added), (&ada, Known), (&bo, Known)] {
        for line in &all {
            assert_eq!(import(visitor, line).await.unwrap(), expected);
        }
    }
    for (owner, other) in [(&ada, &bo), (&bo, &ada)] {
        let tables: Vec<TableSummary> = owner.get("/api/tables").await.unwrap();
        assert_eq!(
            tables.iter().map(|table| table.stage).collect::<Vec<_>>(),
            [TableStage::Racing, TableStage::Finished]
        );
        let race = format!("/api/tables/{}/races/0", tables[1].id);
        let export: Value = owner.get(&format!("{race}/export")).await.unwrap();
        let reopened: Value = other.post("/api/replays", &export).await.unwrap();
        assert_eq!(reopened, owner.get::<Value>(&race).await.unwrap());
        assert_eq!(refusal(other.get::<Value>(&race).await).code, NotFound);

        let playtests: Value = owner.get("/api/playtests?subject=kitchen").await.unwrap();
        let report = format!("/api/playtests/{}/report", playtests[0]["id"].as_str().unwrap());
        let page = owner.fetch(Method::GET, &report, &[], Vec::new()).await.unwrap();
        assert!(page.headers().get_all("content-security-policy").iter().any(|policy| policy == "sandbox"));
    }
}

#[tokio::test]
async fn a_piece_that_differs_is_kept_beside_the_devices_own_and_within_its_limit() {
    let server = TestServer::with(|config| config.limits.routes.device_designs = 2).await;
    let ada = server.visitor();
    let track = lines("piece").into_iter().find(|line| line["piece"]["kind"] == "track").unwrap();
    let named = |name| serde_json::from_str(&track.to_string().replace("Kitchen", name)).unwrap();
    for (name, expected) in [("Kitchen", Added), ("Garden", Added), ("Garden", Known)] {
        assert_eq!(import(&ada, &named(name)).await.unwrap(), expected);
    }
    assert_eq!(refusal(import(&ada, &named("Attic")).await).code, TooMany);
    for (id, name) in [("kitchen", "Kitchen Ring"), ("kitchen-copy-1", "Garden Ring")] {
        let piece: Value = ada.get(&format!("/api/pieces/track/{id}")).await.unwrap();
        assert_eq!(
            (&piece["saved"]["work"]["name"], &piece["tracing"]),
            (&json!(name), &track["piece"]["tracing"])
        );
    }
}

#[tokio::test]
async fn a_line_that_no_site_could_have_written_is_refused_and_leaves_nothing() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    let (table, piece) = (finished_table(), lines("piece").remove(0));
    let faults = [
        (&table, "/table/id", json!("../other")),
        (&table, "/table/snapshot/checksum", json!(0)),
        (&table, "/table/snapshot/version", json!(99)),
        (&table, "/table/races", json!([])),
        (&table, "/table/races/0/race", json!(1)),
        (&table, "/table/races/0/finished", Value::Null),
        (&table, "/table/races/0/finished/drivers", json!([])),
        (&table, "/table/races/0/rows/0/last", json!(u32::MAX)),
        (&table, "/table/races/0/rows/0/entries", json!([{"type": "nothing"}])),
        (&piece, "/piece/id", json!("baby-park")),
        (&piece, "/piece/saved/json", json!("{}")),
        (&piece, "/piece/picture", json!("PHN2Zz48L3N2Zz4=")),
        (&piece, "/piece/picture", Value::Null),
        (&piece, "/piece/tracing/picture", json!("another")),
    ];
    for (line, place, value) in faults {
        let mut line = line.clone();
        *line.pointer_mut(place).unwrap() = value;
        assert_eq!(refusal(import(&ada, &line).await).code, Invalid, "{place}");
    }
    for list in ["/api/tables", "/api/pieces"] {
        assert_eq!(ada.get::<Value>(list).await.unwrap(), json!([]));
    }
}

#[tokio::test]
async fn a_table_that_was_left_in_its_draft_is_taken() {
    let new = race(json!([person("Ada"), bot()]), json!({"garage": {}}));
    let made =
        Table::create("draft".into(), Device::from_bytes([1; 16]), new, 0, [1; 32], &Context::default());
    let change = made.unwrap();
    assert!(change.rounds.is_empty());
    let table = json!({"id": "draft", "snapshot": StoredSnapshot::of(&change.table), "races": [Stretch::of(&change)]});
    let server = TestServer::start().await;
    assert_eq!(import(&server.visitor(), &json!({"table": table})).await.unwrap(), Added);
}
