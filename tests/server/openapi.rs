//! The API's description of itself.

use serde_json::{Value, json};

use crate::support::*;

/// The description, and every object in it with its path.
async fn description() -> (Value, Vec<(String, Value)>) {
    let server = TestServer::start().await;
    let description: Value = server.visitor().get("/api/openapi.json").await.unwrap();
    let (mut objects, mut unvisited) = (Vec::new(), vec![(String::new(), &description)]);
    while let Some((path, value)) = unvisited.pop() {
        match value {
            Value::Array(items) => unvisited.extend(items.iter().map(|item| (path.clone(), item))),
            Value::Object(fields) => {
                unvisited.extend(fields.iter().map(|(key, field)| (format!("{path}/{key}"), field)));
                objects.push((path, value.clone()));
            }
            _ => {}
        }
    }
    (description, objects)
}

#[tokio::test]
async fn every_type_that_is_mentioned_is_defined() {
    let (description, objects) = description().await;
    assert!(description["paths"]["/api/tables/{id}/commands"]["post"].is_object());
    let mentions: Vec<_> = objects.iter().filter_map(|(_, object)| object["$ref"].as_str()).collect();
    assert!(mentions.contains(&"#/components/schemas/Command"));
    let undefined: Vec<_> = mentions.iter().filter(|it| description.pointer(&it[1..]).is_none()).collect();
    assert!(undefined.is_empty(), "{undefined:?}");
}

#[tokio::test]
async fn no_object_is_left_bare_and_an_enum_lists_its_values() {
    let (description, objects) = description().await;
    let is_bare = |schema: &Value| {
        let is_object = [json!("object"), json!(["object", "null"])].contains(&schema["type"]);
        let says_what_it_holds = ["properties", "additionalProperties"]
            .iter()
            .any(|key| schema[key].as_object().is_some_and(|inner| !inner.is_empty()));
        (is_object && !says_what_it_holds) || schema["items"] == json!({})
    };
    let bare: Vec<_> = objects.iter().filter(|(_, object)| is_bare(object)).map(|(path, _)| path).collect();
    assert!(bare.is_empty(), "{bare:?}");
    for (name, value) in [("Level", "club"), ("Paper", "a4")] {
        assert!(
            description["components"]["schemas"][name]["enum"].as_array().unwrap().contains(&json!(value))
        );
    }
}
