//! A driver's record, cups, the daily race, and trying a decision again.

use heatkart_bots::{Advice, Level};
use heatkart_server::client::Visitor;
use heatkart_table::protocol::ProblemCode::{Forbidden, Illegal, NotFound};
use heatkart_table::protocol::{
    Created, DailyRace, DriverRecord, NewTable, Programme, RaceMark, RaceReview, TableStage,
};
use http::Method;
use serde_json::{Value, json};

use crate::support::*;

/// With every review made.
async fn record(visitor: &Visitor) -> DriverRecord {
    loop {
        let record: DriverRecord = visitor.get("/api/record").await.unwrap();
        if record.unreviewed == 0 {
            return record;
        }
    }
}

async fn sit(visitor: &Visitor, table: NewTable) -> Player {
    Player::at(visitor, &visitor.create(&table).await.unwrap()).await
}

fn full_race(seats: Value) -> NewTable {
    race(seats, json!({"laps": null, "items": true, "spin_boost": true, "shortcuts": true}))
}

fn about_decision(player: &Player, kind: &str) -> Value {
    json!({"type": kind, "seat": 0, "decision": player.cockpits()[0].decision})
}

#[tokio::test]
async fn only_an_unaided_race_under_the_published_rules_sets_a_best_or_a_rating() {
    let server = TestServer::start().await;
    let (ada, seats) = (server.visitor(), json!([person("Ada"), bot()]));
    sit(&ada, race(seats.clone(), json!({"laps": 1}))).await.finishes().await;

    let mut player = sit(&ada, full_race(seats.clone())).await;
    player.does(about_decision(&player, "hint")).await;
    player.does(json!({"type": "hand-over", "seat": 0, "level": "club"})).await;
    player.until(|player| player.table().stage == TableStage::Finished).await;

    let helped = json!([{"type": "person", "name": "Ada", "help": {"heat": 2}}, bot()]);
    let mut player = sit(&ada, full_race(helped)).await;
    player.does(json!({"type": "retire", "seat": 0, "race": 0})).await;
    player.until(|player| player.table().stage == TableStage::Finished).await;

    let aided = record(&ada).await;
    let marks: Vec<_> = aided.history.iter().map(|race| (race.published, &race.marks[..])).collect();
    assert_eq!(
        marks,
        [(false, &[][..]), (true, &[RaceMark::Hints, RaceMark::HandOver]), (true, &[RaceMark::Help])]
    );
    assert_eq!((aided.races, aided.podiums, aided.bests.len(), aided.rating), (3, 2, 0, None));

    let mut player = sit(&ada, full_race(seats)).await;
    player.finishes().await;
    let DriverRecord { bests, rating, slips, history, .. } = record(&ada).await;
    let place = player.view().cars[0].place;
    assert_eq!((&bests[..], bests[0].place), (&history[3..], Some(place)));
    assert_eq!(tables(&ada).await[0].places[0], Some(place));
    assert_eq!(rating.map(|it| (it.races, it.rating > 1500)), Some((1, place == 1)));
    assert!(!slips.is_empty() && slips.is_sorted_by(|a, b| a.rounds >= b.rounds), "{slips:?}");

    assert_eq!(record(&server.visitor()).await.races, 0);
    ada.fetch(Method::DELETE, &format!("/api/tables/{}", player.id), &[], Vec::new()).await.unwrap();
    assert_eq!(record(&ada).await.history, aided.history);
}

#[tokio::test]
async fn of_several_seats_at_one_screen_the_record_has_the_one_that_last_raced_alone() {
    let server = TestServer::start().await;
    let device = server.visitor();
    let mut screen = sit(&device, race(json!([person("Ada"), person("Bo")]), json!({"laps": 1}))).await;
    screen.finishes().await;
    let seats = async || {
        let record: DriverRecord = device.get("/api/record?reviews=false").await.unwrap();
        record.history.iter().map(|race| race.seat).collect::<Vec<_>>()
    };
    assert_eq!(seats().await, [0]);
    device.create(&race(json!([person("Bo"), bot()]), json!({}))).await.unwrap();
    assert_eq!(seats().await, [1]);
}

#[tokio::test]
async fn a_cup_is_four_kart_races_without_a_garage_and_its_podium_gives_a_trophy() {
    let server = TestServer::start().await;
    let seats = [vec![person("Ada")], vec![json!({"type": "bot", "level": "rookie"}); 5]].concat();
    let mut table = full_race(seats.into());
    table.setup.programme = Programme::Cup;
    let mut ada = Player::create(&server, table).await;
    assert_eq!(ada.table().title, "Kart Cup: Rookie class");
    let mut tracks = Vec::new();
    for number in 0..4 {
        let game = ada.race().game;
        assert_eq!((game.options.garage, game.options.event, game.weather), (None, None, None));
        tracks.push(game.track.spec().name.clone());
        while ada.due_move().await.is_some() {
            let mut command = about_decision(&ada, "hint");
            let best = ada.does(command.clone()).await.hint.unwrap().remove(0);
            (command["type"], command["actions"]) = (json!("act"), json!(best.actions));
            ada.does(command).await;
        }
        if number < 3 {
            ada.does(json!({"type": "next-race", "after": number})).await;
        }
    }
    assert_eq!(tracks, ["Baby Park", "Twisty Eight", "Splash Lagoon", "Dare Canyon"]);
    let place = tables(&ada.visitor).await[0].places[0].unwrap();
    let expected = Vec::from_iter((place <= 3).then_some((Level::Rookie, place)));
    for is_rematch in [false, true] {
        if is_rematch {
            ada.does(json!({"type": "rematch", "after": 3})).await;
        }
        let record: DriverRecord = ada.visitor.get("/api/record?reviews=false").await.unwrap();
        let trophies: Vec<_> = record.trophies.iter().map(|it| (it.class, it.place)).collect();
        assert_eq!((record.races, record.unreviewed, &trophies), (4, 4, &expected));
    }
}

#[tokio::test]
async fn a_device_has_one_daily_table_whose_rematches_are_practice() {
    let server = TestServer::start().await;
    let (ada, id) = loop {
        let ada = server.visitor();
        let today = async || ada.get::<DailyRace>("/api/daily").await.unwrap();
        let start = async || ada.post::<Created>("/api/daily", &json!({"name": "Ada"})).await.unwrap().id;
        let (before, (id, again), after) = (today().await, tokio::join!(start(), start()), today().await);
        // Across midnight, a device rightly gets two.
        if before.day == after.day {
            assert_eq!([&again, &after.table.unwrap().id], [&id; 2]);
            break (ada, id);
        }
    };

    let mut player = Player::at(&ada, &id).await;
    for barred in [about_decision(&player, "hint"), json!({"type": "hand-over", "seat": 0, "level": "ace"})] {
        assert_eq!(player.tries(barred).await.unwrap_err().code, Illegal);
    }
    let hand = player.cockpits()[0].mine.hand;
    while player.due_move().await.is_some() {
        assert!(!player.cockpits()[0].can_undo);
        player.moves().await;
    }
    player.does(json!({"type": "rematch", "after": 0})).await;
    assert_eq!(player.cockpits()[0].mine.hand, hand);
    player.finishes().await;
    let record: DriverRecord = ada.get("/api/record?reviews=false").await.unwrap();
    let marks: Vec<_> = record.history.iter().map(|race| &race.marks[..]).collect();
    assert_eq!(marks, [&[][..], &[RaceMark::Practice]]);
}

#[tokio::test]
async fn a_decision_that_is_tried_again_is_judged_as_the_review_judged_it() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, race(json!([person("Ada"), bot()]), kart())).await;
    ada.finishes().await;
    let seat = format!("/api/tables/{}/races/0/seats/0", ada.id);
    let RaceReview { review, .. } = ada.visitor.get(&format!("{seat}/review")).await.unwrap();
    let retry =
        async |who: &Visitor, body: Value| who.post::<Advice>(&format!("{seat}/retries"), &body).await;
    assert!(!review.mistakes.is_empty());
    for mistake in &review.mistakes {
        for advice in [&mistake.chosen, &mistake.better] {
            let body = json!({"decision": mistake.decision, "actions": advice.actions, "deep": mistake.deep});
            assert_eq!(retry(&ada.visitor, body).await.unwrap().loss, advice.loss);
        }
    }
    let made: Value = ada.visitor.get(&format!("{seat}/decisions")).await.unwrap();
    let plan = &made[0]["actions"][0];
    let further = retry(&ada.visitor, json!({"decision": 0, "actions": [plan, {"type": "pass"}]})).await;
    assert_eq!(json!(further.unwrap().actions), json!([plan]));

    let boost = |decision| json!({"decision": decision, "actions": [{"type": "boost"}]});
    assert_eq!(refusal(retry(&ada.visitor, boost(0)).await).code, Illegal);
    assert_eq!(refusal(retry(&ada.visitor, boost(9999)).await).code, NotFound);
    assert!([Forbidden, NotFound].contains(&refusal(retry(&server.visitor(), boost(0)).await).code));
}
