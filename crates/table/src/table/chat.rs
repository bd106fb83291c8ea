//! What is said at a table: by its people, and by the table itself.

use super::Change;
use crate::caller::Device;
use crate::protocol::ProblemCode::{Forbidden, TooMany};
use crate::protocol::{Happening, Problem};
use crate::text;

const MAX_CHAT_LINES: u32 = 10_000;

impl Change {
    pub(super) fn chat(&mut self, device: Device, text: &str) -> Result<(), Problem> {
        let roster = &self.table.roster;
        let (name, colour) = match roster.seats_of(device).next().map(|seat| &roster.seats[seat]) {
            Some(seat) => (seat.name.clone(), Some(seat.colour)),
            None if device == roster.host => ("Host".to_owned(), None),
            None => return Forbidden.refuse("Only the drivers and the host can chat."),
        };
        if self.table.chat_lines >= MAX_CHAT_LINES {
            return TooMany
                .refuse(format!("This table's chat has reached its limit of {MAX_CHAT_LINES} lines."));
        }
        self.table.chat_lines += 1;
        self.log(Happening::Chat { name, colour, text: text::chat(text)? });
        Ok(())
    }

    /// Tells the table something about a seat, in a sentence that starts with its name.
    pub(super) fn notice(&mut self, seat: usize, rest: &str) {
        self.announce(&format!("{} {rest}", self.table.roster.seats[seat].name));
    }

    pub(super) fn announce(&mut self, text: &str) {
        self.log(Happening::Notice { text: text.to_owned() });
    }
}
