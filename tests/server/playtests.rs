//! The queue of playtests, and `heatkart playtest`.

use std::time::Duration;

use heatkart_server::client::{ClientError, Visitor};
use heatkart_table::protocol::PlaytestStage::{Balanced, Done, Failed, Queued, Running};
use heatkart_table::protocol::ProblemCode::{Illegal, Invalid, NotFound, TooMany};
use heatkart_table::protocol::{PlaytestStage, PlaytestStatus};
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

fn short() -> Value {
    json!({"track": {"name": "<Ring>", "length": 8, "laps": 1}, "races": 10})
}

/// Minutes of work.
fn long() -> Value {
    let track = json!({"length": 50, "laps": 5, "corners": [{"at": 9, "limit": 2}]});
    json!({"track": track, "options": {"items": true}, "against": {"track": track}})
}

async fn start(visitor: &Visitor, wanted: &Value) -> Result<String, ClientError> {
    visitor
        .post("/api/playtests", wanted)
        .await
        .map(|PlaytestStatus { id, .. }| format!("/api/playtests/{id}"))
}

async fn stage(visitor: &Visitor, path: &str) -> PlaytestStage {
    visitor.get::<PlaytestStatus>(path).await.unwrap().stage
}

#[tokio::test]
async fn playtests_wait_their_turn_while_races_go_on_and_a_cancelled_one_makes_way() {
    let server = TestServer::start().await;
    let (ada, bo) = (server.visitor(), server.visitor());
    let first = start(&ada, &long()).await.unwrap();
    eventually(async || matches!(stage(&ada, &first).await, Running { done, .. } if done > 0.0)).await;
    let second = start(&bo, &short()).await.unwrap();
    let report = format!("{second}/report");

    play_to_the_end(&mut [
        Player::create(&server, race(json!([person("Cy"), bot()]), json!({"laps": 1}))).await
    ])
    .await;
    assert_eq!(stage(&bo, &second).await, Queued { ahead: 1 });
    assert_eq!(refusal(bo.get::<Value>(&report).await).code, Illegal);

    ada.delete(&first).await.unwrap();
    assert_eq!(refusal(ada.get::<Value>(&first).await).code, NotFound);
    eventually(async || matches!(stage(&bo, &second).await, Done { findings, .. } if !findings.is_empty()))
        .await;
    let page = bo.fetch(Method::GET, &report, &[], Vec::new()).await.unwrap();
    assert_eq!(page.headers()["content-type"], "text/html; charset=utf-8");
    assert!(String::from_utf8_lossy(page.body()).contains("<h1>&lt;Ring&gt;</h1>"));

    for path in [&second, &report] {
        assert_eq!(refusal(ada.get::<Value>(path).await).code, NotFound);
    }
    assert_eq!(refusal(ada.delete(&second).await).code, NotFound);
}

#[tokio::test]
async fn the_latest_runs_outlast_a_restart_under_their_subject() {
    let mut server = TestServer::with(|config| config.limits.routes.device_reports = 2).await;
    let (ada, mut paths) = (server.visitor(), Vec::new());
    for (subject, hand_size) in [("bombs", 5), ("bombs", 6), ("other", 7)] {
        let variant = json!({"track": "baby-park", "rules": {"laps": 1, "hand_size": hand_size}});
        let path = start(&ada, &json!({"variant": variant, "cars": 2, "races": 10, "subject": subject}))
            .await
            .unwrap();
        eventually(async || matches!(stage(&ada, &path).await, Done { .. })).await;
        paths.push(path);
    }
    server.restart(|_| {}).await;
    let ada = ada.moved_to(server.port);

    let runs: Vec<Value> = ada.get("/api/playtests?subject=bombs").await.unwrap();
    assert_eq!(
        (runs.len(), &runs[0]["cars"], &runs[0]["version"]["variant"]["rules"]["hand_size"]),
        (1, &json!(2), &json!(6))
    );
    assert!(matches!(stage(&ada, &paths[1]).await, Done { conclusions, .. } if !conclusions.is_empty()));
    let report = async |path| {
        ada.fetch(Method::GET, &format!("{path}/report"), &[("accept", "text/html")], Vec::new())
            .await
            .unwrap()
    };
    assert!(String::from_utf8_lossy(report(&paths[1]).await.body()).contains("of 2 cars"));
    assert_eq!(report(&paths[0]).await.headers()["location"], "/workshop/no-report");
    assert_eq!(server.visitor().get::<Value>("/api/playtests").await.unwrap(), json!([]));
    ada.delete(&paths[1]).await.unwrap();
    assert_eq!(ada.get::<Vec<Value>>("/api/playtests").await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_goal_gives_a_proposal_and_needs_items() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    let wanted = |items: bool| {
        let variant = json!({"track": "baby-park", "rules": {"laps": 1, "items": items}});
        json!({"variant": variant, "races": 20, "goal": {"type": "comeback", "places": 9}})
    };
    assert!(refusal(start(&ada, &wanted(false)).await).message.contains("no items to balance"));
    let path = start(&ada, &wanted(true)).await.unwrap();
    eventually(async || matches!(stage(&ada, &path).await, Balanced { proposal } if !proposal.is_met)).await;
}

#[tokio::test]
async fn findings_come_while_the_races_go_on() {
    let server = TestServer::start().await;
    let ada = server.visitor();
    let path = start(&ada, &json!({"track": {"length": 30, "laps": 2}})).await.unwrap();
    eventually(async || match stage(&ada, &path).await {
        Running { early: Some(early), .. } => {
            early.races < 2000 && early.findings[0].headline.contains("rounds")
        }
        _ => false,
    })
    .await;
}

#[tokio::test]
async fn the_queue_is_bounded_for_each_device_and_for_all() {
    let server = TestServer::with(|config| config.limits.routes.playtests = 3).await;
    let (ada, bo) = (server.visitor(), server.visitor());
    start(&ada, &long()).await.unwrap();
    let second = start(&ada, &long()).await.unwrap();
    let own = refusal(start(&ada, &short()).await);
    assert!(own.code == TooMany && own.message.contains("one device may have 2"), "{own:?}");
    start(&bo, &long()).await.unwrap();
    let full = refusal(start(&bo, &short()).await);
    assert!(full.code == TooMany && full.message.contains("it holds 3"), "{full:?}");
    ada.delete(&second).await.unwrap();
    let last = start(&bo, &short()).await.unwrap();
    assert_eq!(stage(&bo, &last).await, Queued { ahead: 2 });
}

#[tokio::test]
async fn a_playtest_that_runs_too_long_is_stopped() {
    let server = TestServer::with(|config| config.limits.playtest_time = Duration::ZERO).await;
    let ada = server.visitor();
    let path = start(&ada, &long()).await.unwrap();
    eventually(
        async || matches!(stage(&ada, &path).await, Failed { message, .. } if message.contains("allows 0 seconds")),
    )
    .await;
}

#[tokio::test]
async fn what_cannot_be_playtested_is_refused_at_once_with_its_cause() {
    let server = TestServer::start().await;
    for (wanted, cause) in [
        (json!({"track": {"length": 20, "corners": [{"at": 30, "limit": 3}]}}), "off the track"),
        (json!({"track": {"length": 20}, "options": {"shortcuts": true}}), "no shortcuts"),
        (json!({"track": {"length": 5, "lanes": 1}}), "too small for 6 cars"),
        (json!({"track": {"length": 20}, "cars": 13}), "2 to 12 cars"),
        (json!({"variant": {"rules": {"hand_size": 3}}}), "hand_size"),
        (json!({"variant": {}}), "No track is named"),
        (json!({"track": {"length": 1000, "laps": 99}}), "fewer laps"),
        (json!({"track": {"length": 20}, "races": 2001}), "10 to 2000 races"),
        (json!({"track": {"length": 20}, "against": {"track": {"length": 2}}}), "5 to 1000"),
    ] {
        let problem = refusal(start(&server.visitor(), &wanted).await);
        assert!(problem.code == Invalid && problem.message.contains(cause), "{problem:?}");
    }
}

#[test]
fn the_command_sets_two_files_side_by_side_and_names_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let [new, old, report, nowhere] = ["new.toml", "old.toml", "report.html", "no/report.html"]
        .map(|name| folder.path().join(name).display().to_string());
    let track = "name = 'Ring'\nlength = 16\nlaps = 1\ncorners = [{ at = 8, limit = 2 }]\n";
    std::fs::write(&old, track).unwrap();
    std::fs::write(&new, format!("{track}shortcuts = [{{ entry = [4, 5], exit = 10 }}]")).unwrap();

    let (ok, said) = heatkart(&["playtest", &new, "--against", &old, "--races", "10", "-o", &report]);
    assert!(ok, "{said}");
    let page = std::fs::read_to_string(&report).unwrap();
    assert!(["new.toml", "old.toml", "Shortcut 1", "Difference"].iter().all(|part| page.contains(part)));

    for (args, cause) in [
        (["usa", "--rules", "jetpacks", "-o", &report], "jetpacks"),
        (["usa", "--rules", "shortcuts", "-o", &report], "no shortcuts"),
        (["usa", "--races", "1", "-o", &report], "10 to 100000 races"),
        (["usa", "--seed", "2", "-o", &nowhere], "a folder that exists"),
    ] {
        let (ok, said) = heatkart(&[&["playtest"], &args[..]].concat());
        assert!(!ok && said.contains(cause), "{said}");
    }
}
