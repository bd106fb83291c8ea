//! Racing: decisions, their ids, undo, standing orders and seasons.

use heatkart_rules::{Action, Event, Step};
use heatkart_table::protocol::ProblemCode::{Forbidden, Illegal, Invalid, Stale};
use heatkart_table::protocol::{
    Cockpit, Command, Decision, Happening, NewTable, Programme, Replay, TableStage,
};
use serde_json::{Value, json};

use crate::support::*;

fn act(cockpit: &Cockpit, actions: &[Action]) -> Value {
    json!(Command::Act { seat: cockpit.seat, decision: cockpit.decision, actions: actions.to_vec() })
}

fn undo(cockpit: &Cockpit) -> Value {
    json!(Command::Undo { seat: cockpit.seat, decision: cockpit.decision })
}

/// A lone car, which always has adrenaline, at its first chance to boost, and too slow to reach a corner.
async fn reacting(server: &TestServer) -> (Player, Cockpit) {
    let mut table = race(json!([person("Ada")]), json!({"laps": 1}));
    table.setup.programme = Programme::Race { track: "usa".to_owned() };
    let mut ada = Player::create(server, table).await;
    let planning = ada.cockpits().remove(0);
    let mut plans = planning.prompt.iter().flat_map(|prompt| &prompt.offers).map(|offer| offer.action);
    let first_gear = plans.find(|plan| matches!(plan, Action::Plan { cards } if cards.len() == 1)).unwrap();
    ada.does(act(&planning, &[first_gear])).await;
    let cockpit = ada.cockpits().remove(0);
    assert_eq!(cockpit.mine.step, Some(Step::React));
    (ada, cockpit)
}

#[tokio::test]
async fn people_on_one_screen_race_bots_and_legends_to_the_end_with_every_module() {
    let server = TestServer::start().await;
    let seats =
        json!([person("Ada"), bot(), {"type": "legend"}, person("Bo"), {"type": "bot", "level": "random"}]);
    let mut screen = Player::create(&server, race(seats, everything())).await;
    while let Some(command) = screen.due_move().await {
        // The stop for a held item is made even with one choice, so that it tells nothing.
        for prompt in screen.cockpits().into_iter().filter_map(|cockpit| cockpit.prompt) {
            let has_choice =
                prompt.offers.len() > 1 || prompt.cooling.is_some() || prompt.offers[0].discards.is_some();
            let holds_item = screen.view().cars.iter().any(|car| car.holds_item || car.coins == 3);
            assert!(has_choice || holds_item || prompt.step == Step::Plan, "{prompt:?}");
        }
        screen.does(json!(command)).await;
    }
    assert_eq!(screen.table().stage, TableStage::Finished);
}

#[tokio::test]
async fn a_set_up_that_cannot_be_raced_is_refused_with_the_reason() {
    let server = TestServer::start().await;
    let sound = json!(race(json!([person("Ada")]), kart()));
    for (field, value, reason) in [
        ("/setup/programme/track", json!("moon"), "the known ones are"),
        ("/setup/programme/track", json!("usa"), "has no shortcuts"),
        ("/setup/programme", json!({"type": "season", "id": "1066"}), "1961"),
        ("/setup/programme", json!({"type": "random-season", "races": 1000}), "1 to 20 races, not 1000"),
        ("/setup/options", json!({"jetpacks": true}), "unknown field `jetpacks`"),
        ("/setup/options/laps", json!(0), "1 to 99 laps"),
        ("/setup/clock", json!(1), "5 seconds to 14 days"),
        ("/seats", json!([]), "1 to 12 cars"),
        ("/seats", json!(vec![bot(); 13]), "12 seats at most"),
        ("/seats", json!([{"type": "open"}]), "Only an online table"),
        ("/seats", json!([{"type": "bot", "level": "exec:ls"}]), "club"),
    ] {
        let mut table = sound.clone();
        *table.pointer_mut(field).unwrap() = value;
        let problem = refusal(server.visitor().post::<Value>("/api/tables", &table).await);
        assert!(problem.code == Invalid && problem.message.contains(reason), "{field}: {problem}");
    }
}

#[tokio::test]
async fn an_illegal_late_or_repeated_action_changes_nothing_and_only_its_sender_hears() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = racers(&server, json!({})).await;
    let plan = json!(ada.next_move());
    ada.does(plan.clone()).await;
    bo.catch_up().await;
    let (cockpit, before, heard) = (ada.cockpits().remove(0), ada.picture(), bo.wire.len());

    for (command, code) in [
        (plan, Stale),
        (act(&Cockpit { decision: cockpit.decision + 1, ..cockpit.clone() }, &[Action::TakeBack]), Stale),
        (act(&cockpit, &[Action::Boost]), Illegal),
        (act(&cockpit, &[]), Invalid),
        (act(&Cockpit { seat: 99, ..cockpit.clone() }, &[Action::Pass]), Invalid),
        (undo(&cockpit), Illegal),
        (json!(bo.next_move()), Forbidden),
    ] {
        assert_eq!(ada.tries(command.clone()).await.unwrap_err().code, code, "{command}");
    }
    assert_eq!(Player::at(&ada.visitor, &ada.id).await.picture(), before);
    bo.catch_up().await;
    assert_eq!(bo.wire.len(), heard + 1, "Bo heard more than the answer to Bo's own message");
}

#[tokio::test]
async fn a_list_of_actions_is_taken_whole_or_not_at_all() {
    let server = TestServer::start().await;
    let (mut ada, cockpit) = reacting(&server).await;
    let before = ada.picture();
    for first in [Action::Adrenaline, Action::Boost] {
        assert_eq!(ada.tries(act(&cockpit, &[first, first])).await.unwrap_err().code, Illegal);
        assert_eq!(Player::at(&ada.visitor, &ada.id).await.picture(), before);
    }
    let at = ada.view().cars[0].at;
    ada.does(act(&cockpit, &[Action::Adrenaline, Action::Pass])).await;
    assert_eq!(ada.view().cars[0].at, at + 1);
}

#[tokio::test]
async fn a_refused_list_tells_nothing_of_the_cards_to_come() {
    let server = TestServer::start().await;
    let (mut ada, cockpit) = reacting(&server).await;
    // Each list ends the turn, draws, and guesses at the new hand.
    let mut answers = Vec::new();
    for card in heatkart_rules::Card::SPEEDS {
        let cards = heatkart_rules::Plan::new([card; 2]).unwrap();
        answers.push(ada.tries(act(&cockpit, &[Action::Pass, Action::Pass, Action::Plan { cards }])).await);
    }
    assert!(answers.iter().all(|answer| answer.is_err() && *answer == answers[0]), "{answers:?}");
}

#[tokio::test]
async fn simultaneous_plans_are_all_accepted() {
    let server = TestServer::start().await;
    let mut players: [_; 4] = racers(&server, kart()).await;
    futures_util::future::join_all(players.iter_mut().map(Player::moves)).await;
    players[0].catch_up().await;
    assert_eq!(players[0].events().filter(|event| matches!(event, Event::Shifted { .. })).count(), 4);
}

#[tokio::test]
async fn a_plan_can_be_taken_back_until_the_last_driver_commits() {
    let server = TestServer::start().await;
    let [mut ada, mut bo] = racers(&server, json!({})).await;
    ada.moves().await;
    ada.does(act(&ada.cockpits()[0], &[Action::TakeBack])).await;
    assert_eq!(ada.state().waiting, [0, 1]);

    ada.moves().await;
    let too_late = act(&ada.cockpits()[0], &[Action::TakeBack]);
    bo.moves().await;
    assert!(ada.tries(too_late).await.is_err());
    assert!(!ada.cockpits()[0].can_take_back);
}

#[tokio::test]
async fn undo_goes_back_within_a_turn_but_never_past_a_flip() {
    let server = TestServer::start().await;
    let (mut ada, first) = reacting(&server).await;
    let (view, last) = (ada.view(), ada.state().last);
    assert!(!first.can_undo);
    ada.does(act(&first, &[Action::Adrenaline])).await;
    let going_back = undo(&ada.cockpits()[0]);
    ada.does(going_back.clone()).await;

    let again = ada.cockpits().remove(0);
    assert_eq!((ada.view(), &again.prompt), (view, &first.prompt));
    assert!(again.decision > first.decision && !again.can_undo);
    assert!(matches!(ada.log.last().unwrap().happening, Happening::Undo { back_to, .. } if back_to == last));
    assert_eq!(ada.tries(going_back).await.unwrap_err().code, Stale);

    ada.does(act(&again, &[Action::Boost])).await;
    assert_eq!(ada.tries(undo(&ada.cockpits()[0])).await.unwrap_err().code, Illegal);

    // Neither the replay nor the driver's record keeps what was undone.
    let moves = ada.finishes().await;
    let path = format!("/api/tables/{}/races/0", ada.id);
    let replay: Replay = ada.visitor.get(&path).await.unwrap();
    assert!(
        replay.log.iter().any(|entry| entry.n == last) && replay.log.iter().all(|entry| entry.n != last + 1)
    );
    let decisions: Vec<Decision> = ada.visitor.get(&format!("{path}/seats/0/decisions")).await.unwrap();
    assert_eq!((decisions.len(), &decisions[1].actions[..]), (moves + 2, &[Action::Boost][..]));
    assert_eq!(decisions[1].view.mine, first.mine);
}

#[tokio::test]
async fn with_standing_orders_a_plain_turn_needs_only_its_plan() {
    let server = TestServer::start().await;
    let (mut ada, _) = reacting(&server).await;
    let orders = json!({"cool": true, "never_boost": true, "free_adrenaline": true, "never_discard": true});
    ada.does(json!({"type": "orders", "seat": 0, "orders": orders})).await;
    assert_eq!((ada.round(), ada.cockpits()[0].mine.step), (2, Some(Step::Plan)));
    assert!(
        ada.events().any(|event| matches!(event, Event::Moved { why: heatkart_rules::Move::Adrenaline, .. }))
    );
}

#[tokio::test]
async fn a_season_is_saved_between_races_and_ends_with_standings() {
    let mut server = TestServer::start().await;
    let races = [("baby-park", "strike"), ("usa", "corruption")]
        .map(|(track, event)| json!({"track": track, "event": event}));
    let mut table = json!(race(json!([person("Ada"), bot()]), json!({"items": true, "laps": 1})));
    table["setup"]["programme"] = json!({"type": "custom-season", "races": races});
    let mut ada = Player::create(&server, serde_json::from_value::<NewTable>(table).unwrap()).await;
    let next = |after| json!({"type": "next-race", "after": after});
    assert_eq!(ada.tries(next(0)).await.unwrap_err().code, Illegal);
    ada.finishes().await;

    server.restart(|_| {}).await;
    ada = ada.again_at(server.port).await;
    let points =
        |ada: &Player| ada.table().season.iter().flat_map(|it| &it.standings).map(|it| it.points).collect();
    let after_one: Vec<_> = points(&ada);
    assert_eq!((ada.table().stage, after_one), (TableStage::BetweenRaces, vec![11, 6]));
    ada.does(next(0)).await;
    assert_eq!(ada.tries(next(0)).await.unwrap_err().code, Stale);
    assert_eq!(ada.race().game.track.spec().name, "USA");
    ada.finishes().await;
    assert_eq!((ada.table().stage, points(&ada).iter().sum::<u16>()), (TableStage::Finished, 34));

    ada.does(json!({"type": "rematch", "after": 1})).await;
    assert_eq!((ada.race().number, points(&ada)), (2, vec![0, 0]));
}
