//! Hints and reviews.

use heatkart_table::protocol::ProblemCode::{Forbidden, Illegal, NotFound, Stale};
use heatkart_table::protocol::{Decision, Happening, RaceReview, TableStage};
use serde_json::{Value, json};

use crate::support::*;

fn hint(player: &Player) -> Value {
    let cockpit = &player.cockpits()[0];
    json!({"type": "hint", "seat": cockpit.seat, "decision": cockpit.decision})
}

fn hints_heard(player: &Player) -> Vec<usize> {
    let seat =
        |happening: &Happening| if let Happening::Hint { seat } = *happening { Some(seat) } else { None };
    player.log.iter().filter_map(|entry| seat(&entry.happening)).collect()
}

#[tokio::test]
async fn a_hint_goes_to_the_asker_alone_and_the_table_hears_of_it_once() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = racers(&server, kart()).await;
    let (asked, before) = (hint(&ada), ada.cockpits()[0].decision);
    let first = ada.does(asked.clone()).await;
    assert_eq!(first.hint.as_ref().unwrap().len(), 3);
    assert_eq!(ada.does(asked.clone()).await, first);
    assert_eq!(ada.cockpits()[0].decision, before);

    assert_eq!(bo.tries(asked.clone()).await.unwrap_err().code, Forbidden);
    assert_eq!(hints_heard(&bo), [0]);
    let advice = &first.hint.as_ref().unwrap()[0].reason;
    let has_advice = |text: &String| text.contains("\"hint\":") || text.contains(advice);
    assert!(ada.wire.iter().any(has_advice) && !bo.wire.iter().any(has_advice));

    ada.moves().await;
    assert_eq!(ada.tries(asked).await.unwrap_err().code, Stale);
    assert_eq!(ada.tries(hint(&ada)).await.unwrap_err().message, "No decision is due from you.");
    assert_eq!(hints_heard(&ada), [0]);
}

#[tokio::test]
async fn a_table_without_hints_refuses_them_and_still_reviews() {
    let server = TestServer::start().await;
    let mut table = race(json!([person("Ada"), bot()]), json!({"laps": 1}));
    table.setup.hints = false;
    let mut players = [Player::create(&server, table).await];
    let problem = players[0].tries(hint(&players[0])).await.unwrap_err();
    assert_eq!((problem.code, &*problem.message), (Illegal, "Hints are switched off at this table."));
    assert_eq!(hints_heard(&players[0]), [0; 0]);

    let moves = play_to_the_end(&mut players).await[0];
    let path = format!("/api/tables/{}/races/0/seats/0/review", players[0].id);
    let RaceReview { review, .. } = players[0].visitor.get(&path).await.unwrap();
    assert_eq!(review.decisions as usize, moves);
}

#[tokio::test]
async fn a_race_driven_by_hints_alone_loses_nothing_in_its_review() {
    let server = TestServer::start().await;
    let mut options = everything();
    options["memory_aid"] = json!(false);
    let mut ada = Player::create(&server, race(json!([person("Ada"), bot(), bot()]), options)).await;
    let mut moves = 0;
    while ada.due_move().await.is_some() {
        let mut command = hint(&ada);
        let best = ada.does(command.clone()).await.hint.unwrap().remove(0);
        (command["type"], command["actions"]) = (json!("act"), json!(best.actions));
        ada.does(command).await;
        moves += 1;
    }
    assert_eq!(ada.table().stage, TableStage::Finished);
    assert_eq!(hints_heard(&ada).len(), moves);

    let path = format!("/api/tables/{}/races/0/seats/0/review", ada.id);
    let RaceReview { review, .. } = ada.visitor.get(&path).await.unwrap();
    assert_eq!((review.sound as usize, review.mistakes.len()), (moves, 0));
    assert_eq!(review.rounds.last().unwrap().loss, 0.0);
    // Every round but the first follows a draw, and only one that empties the deck has no luck in it.
    let with_luck = review.rounds.windows(2).filter(|pair| pair[0].luck != pair[1].luck).count();
    assert!(2 * with_luck > review.rounds.len(), "{:?}", review.rounds);
}

#[tokio::test]
async fn a_review_waits_for_the_finish_and_holds_only_its_own_drivers_views() {
    let server = TestServer::start().await;
    let mut players: [Player; 2] = racers(&server, kart()).await;
    let seat = format!("/api/tables/{}/races/0/seats/1", players[0].id);
    let path = format!("{seat}/review");
    assert_eq!(refusal(players[1].visitor.get::<Value>(&path).await).code, NotFound);

    play_to_the_end(&mut players).await;
    let [ada, bo] = &players;
    for stranger in [&ada.visitor, &server.visitor()] {
        assert_eq!(refusal(stranger.get::<Value>(&path).await).code, Forbidden);
    }
    let RaceReview { review, .. } = bo.visitor.get(&path).await.unwrap();
    let decisions: Vec<Decision> = bo.visitor.get(&format!("{seat}/decisions")).await.unwrap();
    assert!(!review.mistakes.is_empty(), "aimless driving has mistakes");
    for mistake in &review.mistakes {
        let was_made = |made: &Decision| made.view == mistake.view && made.actions == mistake.chosen.actions;
        assert!(decisions.iter().any(was_made));
    }
    assert_eq!(bo.visitor.get::<RaceReview>(&path).await.unwrap().review, review);
}
