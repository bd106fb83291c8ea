//! What the build asks of the machine.

use serde_json::Value;

#[test]
fn the_stated_versions_of_node_are_those_that_the_locked_bundler_needs() {
    let read = |json| serde_json::from_str::<Value>(json).unwrap();
    let (stated, lock) =
        (read(include_str!("../web/package.json")), read(include_str!("../web/package-lock.json")));
    assert!(stated["engines"]["node"].is_string());
    for package in ["", "node_modules/vite", "node_modules/rolldown"] {
        assert_eq!(lock["packages"][package]["engines"], stated["engines"], "{package}");
    }
}
