//! What is said at a table: by its people, and by the table itself.

use heatkart_messages::{Message, message};

use super::Change;
use super::seating::UNNAMED;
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
            None if roster.is_host(device) => ("Host".to_owned(), None),
            None => return Forbidden.refuse(message!("table-chat-barred")),
        };
        if self.table.chat_lines >= MAX_CHAT_LINES {
            return TooMany.refuse(message!("table-chat-full", most = MAX_CHAT_LINES));
        }
        self.table.chat_lines += 1;
        self.log(Happening::Chat { name, colour, text: text::chat(text)? });
        Ok(())
    }

    /// Tells the table something about a seat, in a message that is given its `$name`.
    pub(super) fn notice(&mut self, seat: usize, message: Message) {
        let name = &self.table.roster.seats[seat].name;
        self.announce(message.with("name", name).with("you", name == UNNAMED), Some(seat));
    }

    pub(super) fn announce(&mut self, message: Message, seat: Option<usize>) {
        self.log(Happening::Notice {
            text: message.to_string(),
            message: Some(message),
            seat,
            at: Some(self.now),
        });
    }
}
