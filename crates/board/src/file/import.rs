//! A track that was read from a file, finished or not, with notes on what did not come through.

use heatkart_messages::{Message, message};
use heatkart_rules::TrackSpec;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Import {
    /// Ready to race if nothing is `missing`, and otherwise a draft.
    pub spec: TrackSpec,
    /// What the file has that a track of ours cannot, in English.
    pub left_out: Vec<String>,
    /// What the file still needs, in English.
    pub missing: Vec<String>,
    /// Both lists as sentences, with what is missing first.
    pub notes: Vec<Message>,
}

/// The notes so far.
#[derive(Default)]
pub struct Notes {
    pub left_out: Vec<Note>,
    pub missing: Vec<Note>,
}

pub struct Note {
    /// A part of the track.
    what: Message,
    /// A sentence.
    why: Option<Message>,
}

impl Notes {
    pub fn leave_out(&mut self, what: Message) {
        self.left_out.push(Note { what, why: None });
    }

    pub fn miss(&mut self, what: Message) {
        self.missing.push(Note { what, why: None });
    }

    pub fn on(self, spec: TrackSpec) -> Import {
        let missing = self.missing.iter().map(|note| note.under(message!("import-missing")));
        let left_out = self.left_out.iter().map(|note| note.under(message!("import-left-out")));
        Import {
            spec,
            notes: missing.chain(left_out).collect(),
            left_out: self.left_out.iter().map(Note::english).collect(),
            missing: self.missing.iter().map(Note::english).collect(),
        }
    }
}

impl Note {
    pub fn because(what: Message, why: Message) -> Self {
        Self { what, why: Some(why) }
    }

    fn under(&self, heading: Message) -> Message {
        let note = heading.with("what", self.what.clone());
        self.why.iter().fold(note, |note, why| message!("import-because", note, why = why.clone()))
    }

    fn english(&self) -> String {
        self.why.as_ref().map_or_else(|| self.what.to_string(), |why| format!("{}. {why}", self.what))
    }
}
