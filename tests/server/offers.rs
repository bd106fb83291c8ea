//! A program that knows only the manual: it sends the `path` of an offer as it is.

use heatkart_rules::{Action, Step};
use heatkart_table::protocol::ProblemCode::Invalid;
use heatkart_table::protocol::{Command, Created, TableStage};
use rand::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn act(player: &Player, actions: Vec<Action>) -> Value {
    json!(Command::Act { seat: 0, decision: player.cockpits()[0].decision, actions })
}

/// Races to the end on offers picked by chance. Returns how many of the paths were empty.
async fn race_by_paths(player: &mut Player, rng: &mut SmallRng) -> usize {
    let mut empty = 0;
    while player.due_move().await.is_some() {
        let prompt = player.cockpits().remove(0).prompt.unwrap();
        let declined = prompt.cooling.iter().flat_map(|cooling| &cooling.declined);
        let path = prompt.offers.iter().chain(declined).choose(rng).unwrap().path.clone();
        empty += usize::from(path.is_empty());
        player.does(act(player, path)).await;
    }
    assert_eq!(player.table().stage, TableStage::Finished);
    empty
}

#[tokio::test]
async fn any_offer_s_path_can_be_sent_as_it_is() {
    let (server, rng) = (TestServer::start().await, &mut SmallRng::seed_from_u64(1));
    for options in [json!({}), everything()] {
        let mut ada = Player::create(&server, race(json!([person("Ada"), bot()]), options)).await;
        assert!(race_by_paths(&mut ada, rng).await > 0);
    }
    let visitor = server.visitor();
    let Created { id } = visitor.post("/api/lessons", &()).await.unwrap();
    race_by_paths(&mut Player::at(&visitor, &id).await, rng).await;
}

#[tokio::test]
async fn an_empty_list_passes_only_the_discard_step() {
    let server = TestServer::start().await;
    let mut ada = Player::create(&server, race(json!([person("Ada")]), json!({}))).await;
    loop {
        ada.due_move().await.unwrap();
        let mut prompt = ada.cockpits().remove(0).prompt.unwrap();
        if prompt.step == Step::Discard {
            break;
        }
        assert_eq!(ada.tries(act(&ada, Vec::new())).await.unwrap_err().code, Invalid);
        ada.does(act(&ada, prompt.offers.pop().unwrap().path)).await;
    }
    let round = ada.round();
    ada.does(act(&ada, Vec::new())).await;
    ada.until(|ada| ada.round() == round + 1).await;
}
