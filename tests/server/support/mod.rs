mod binary;
mod player;
mod test_server;

use std::fmt::Debug;
use std::time::Duration;

use heatkart_server::client::{ClientError, Visitor};
use heatkart_table::protocol::{Entry, Happening, NewTable, Problem, TableSummary};
use serde_json::{Value, json};

pub use binary::*;
pub use player::Player;
pub use test_server::TestServer;

pub const BINARY: &str = env!("CARGO_BIN_EXE_heatkart");

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Runs the binary, and returns whether it succeeded and all that it printed, on one line.
pub fn heatkart(args: &[&str]) -> (bool, String) {
    let output = std::process::Command::new(BINARY).args(args).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let words: Vec<_> = said.split_whitespace().filter(|word| !["│", "|"].contains(word)).collect();
    (output.status.success(), words.join(" "))
}

pub fn person(name: &str) -> Value {
    json!({"type": "person", "name": name})
}

pub fn bot() -> Value {
    json!({"type": "bot", "level": "club"})
}

pub fn join(name: &str) -> Value {
    json!({"type": "join", "name": name})
}

pub fn kart() -> Value {
    json!({"items": true, "spin_boost": true, "shortcuts": true})
}

/// Super Kart Mode with a draft and weather.
pub fn everything() -> Value {
    let mut options = kart();
    options["garage"] = json!({});
    options["weather"] = json!(true);
    options
}

/// Two laps of Baby Park, on one screen.
pub fn race(seats: Value, mut options: Value) -> NewTable {
    options.as_object_mut().unwrap().entry("laps").or_insert(json!(2));
    let setup = json!({"programme": {"type": "race", "track": "baby-park"}, "options": options});
    serde_json::from_value(json!({"setup": setup, "seats": seats})).unwrap()
}

/// Ada's online table, with some seats open.
pub fn lobby(open: usize, options: Value) -> NewTable {
    let seats = [vec![person("Ada")], vec![json!({"type": "open"}); open]].concat();
    NewTable { online: true, ..race(seats.into(), options) }
}

/// Ada, Bo and so on, each on a device of their own, at the start of an online race.
pub async fn racers<const N: usize>(server: &TestServer, options: Value) -> [Player; N] {
    gather(server, lobby(N - 1, options)).await
}

pub async fn gather<const N: usize>(server: &TestServer, lobby: NewTable) -> [Player; N] {
    let mut players = vec![Player::create(server, lobby).await];
    for name in &["Bo", "Cy", "Di"][..N - 1] {
        let mut player = Player::at(&server.visitor(), &players[0].id).await;
        player.does(join(name)).await;
        players.push(player);
    }
    players[0].does(json!({"type": "start"})).await;
    for player in &mut players {
        player.catch_up().await;
    }
    players.try_into().ok().unwrap()
}

/// Everyone plays at once until the race ends. Returns how many moves each made.
pub async fn play_to_the_end(players: &mut [Player]) -> Vec<usize> {
    futures_util::future::join_all(players.iter_mut().map(Player::finishes)).await
}

pub async fn tables(visitor: &Visitor) -> Vec<TableSummary> {
    visitor.get("/api/tables").await.unwrap()
}

pub fn is_secret(entry: &Entry) -> bool {
    matches!(entry.happening, Happening::Secret { .. })
}

#[track_caller]
pub fn refusal<T: Debug>(outcome: Result<T, ClientError>) -> Problem {
    match outcome {
        Err(ClientError::Refused(problem)) => problem,
        other => panic!("expected a refusal, not {other:?}"),
    }
}

pub async fn eventually(holds: impl AsyncFn() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.expect("it never came true");
}
