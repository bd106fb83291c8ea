//! The guided race.

use heatkart_rules::{Action, Cost, Event, Move, Seat};
use heatkart_table::protocol::ProblemCode::Illegal;
use heatkart_table::protocol::{Command, Created, Guidance, RaceReview, TableStage};
use serde_json::json;

use crate::support::*;

const LEARNER: Seat = Seat(0);

async fn learner(server: &TestServer) -> Player {
    let visitor = server.visitor();
    let Created { id } = visitor.post("/api/lessons", &()).await.unwrap();
    Player::at(&visitor, &id).await
}

fn guidance(player: &Player) -> Option<Guidance> {
    player.cockpits().remove(0).guidance
}

#[tokio::test]
async fn the_lesson_has_the_learner_do_each_thing_and_then_lets_go() {
    let server = TestServer::start().await;
    let mut you = learner(&server).await;
    let steps = guidance(&you).unwrap().steps;
    for step in 1..steps {
        let command = you.due_move().await.unwrap();
        let (guidance, prompt) = (guidance(&you).unwrap(), you.cockpits().remove(0).prompt.unwrap());
        assert_eq!(guidance.step, step);
        let offered: Vec<_> = prompt.offers.iter().map(|offer| Some(offer.action)).collect();
        assert_eq!(offered, [guidance.choose], "at {}", guidance.title);
        you.does(json!(command)).await;
    }

    let lesson = |event| match event {
        Event::Shifted { seat: LEARNER, from: 1, gear: 2 } => Some("shift up"),
        Event::Moved { seat: LEARNER, why: Move::Slipstream, .. } => Some("slipstream"),
        Event::CornerTaken { seat: LEARNER, speed: 5, limit: 3, heat: 2, .. } => Some("pay 2 Heat"),
        Event::Cooled { seat: LEARNER, heat: 2, engine: 4 } => Some("cool to a full engine"),
        Event::ItemUsed { seat: LEARNER, item, .. } if item.as_str() == "mushroom" => Some("mushroom"),
        Event::HeatPaid { seat: LEARNER, why: Cost::Boost, .. } => Some("boost"),
        Event::Averted { seat: LEARNER, item, by: Some(by) }
            if [item.as_str(), by.as_str()] == ["red-shell", "banana"] =>
        {
            Some("block")
        }
        Event::CornerTaken { seat: LEARNER, cost: 5, heat: 3, .. } => Some("run 2 Heat short"),
        Event::SpunOut { seat: LEARNER, .. } => Some("spin out"),
        Event::Moved { seat: LEARNER, why: Move::Adrenaline, .. } => Some("adrenaline"),
        _ => None,
    };
    assert_eq!(
        you.events().filter_map(lesson).collect::<Vec<_>>(),
        [
            "shift up",
            "slipstream",
            "pay 2 Heat",
            "cool to a full engine",
            "shift up",
            "mushroom",
            "boost",
            "block",
            "run 2 Heat short",
            "spin out",
            "adrenaline"
        ]
    );

    you.due_move().await.unwrap();
    assert_eq!(guidance(&you).unwrap().choose, None);
    you.finishes().await;
    assert_eq!(you.table().stage, TableStage::Finished);
    you.does(json!({"type": "rematch", "after": 0})).await;
    assert_eq!(guidance(&you).unwrap().step, 1);
}

#[tokio::test]
async fn another_choice_is_refused_with_the_task_and_the_lesson_outlives_a_restart() {
    let mut server = TestServer::start().await;
    let mut you = learner(&server).await;
    let other: Action = serde_json::from_value(json!({"type": "plan", "cards": ["1"]})).unwrap();
    let command = Command::Act { seat: 0, decision: you.cockpits()[0].decision, actions: vec![other] };
    let problem = you.tries(json!(command)).await.unwrap_err();
    assert_eq!(problem.code, Illegal);
    assert!(problem.message.contains("Pick a 3 and a 4"), "{}", problem.message);

    you.moves_when_due().await;
    server.restart(|_| {}).await;
    let mut you = you.again_at(server.port).await;
    you.moves_when_due().await;
    you.due_move().await.unwrap();
    assert_eq!(guidance(&you).unwrap().title, "Stress");
}

#[tokio::test]
async fn a_bot_can_take_over_from_a_learner() {
    let server = TestServer::start().await;
    let mut you = learner(&server).await;
    you.does(json!({"type": "hand-over", "seat": 0, "level": "club"})).await;
    you.until(|you| you.table().stage == TableStage::Finished).await;
    assert!(guidance(&you).is_none());
}

#[tokio::test]
async fn the_review_judges_only_what_the_learner_chose() {
    let server = TestServer::start().await;
    let mut players = [learner(&server).await];
    let led = guidance(&players[0]).unwrap().steps - 1;
    let moves = play_to_the_end(&mut players).await[0];
    let path = format!("/api/tables/{}/races/0/seats/0/review", players[0].id);
    let RaceReview { review, .. } = players[0].visitor.get(&path).await.unwrap();
    assert_eq!((review.led as usize, review.decisions as usize), (led, moves - led));
    // The lesson spins the car in round 7, and lets go during round 8.
    assert!(review.rounds[..8].iter().all(|tally| tally.loss == 0.0 && tally.luck == 0.0), "{review:?}");
    assert!(review.mistakes.iter().all(|mistake| mistake.view.public.round >= 8));
}
