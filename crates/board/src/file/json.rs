//! JSON that is brought as a track, but is another program's.

use heatkart_messages::{Message, message};
use serde_json::Value;

/// Why a file of heat-track-editor, by w1nterl0ng, is refused, if this is one.
pub fn of_other_editor(file: &Value) -> Option<Message> {
    let is_its_export = file.get("schemaVersion").is_some() && file.get("sectors").is_some();
    is_its_export.then(|| message!("file-other-editor"))
}

/// Why JSON is refused where TOML is wanted.
pub fn in_place_of_toml(text: &str) -> Message {
    let file = serde_json::from_str(text).unwrap_or_default();
    of_other_editor(&file).unwrap_or_else(|| message!("file-json"))
}
