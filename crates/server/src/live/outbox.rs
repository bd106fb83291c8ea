//! The messages that wait for one socket. A socket that falls too far behind is dropped, and catches up when it reconnects.

use std::sync::Arc;

use heatkart_table::protocol::{ServerMessage, encode};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

const MESSAGES: usize = 256;
const BYTES: usize = 8 << 20;

/// A message, with the room that it takes.
type Waiting = (String, OwnedSemaphorePermit);

pub(crate) struct Outbox {
    messages: mpsc::Sender<Waiting>,
    room: Arc<Semaphore>,
}

pub(crate) struct Deliveries(mpsc::Receiver<Waiting>);

pub(crate) fn outbox() -> (Outbox, Deliveries) {
    let (messages, deliveries) = mpsc::channel(MESSAGES);
    (Outbox { messages, room: Arc::new(Semaphore::new(BYTES)) }, Deliveries(deliveries))
}

impl Outbox {
    /// Never waits. Returns whether there was room.
    pub fn post(&self, message: &ServerMessage) -> bool {
        let text = encode(message);
        let room = self.room.clone().try_acquire_many_owned(text.len().min(BYTES) as u32);
        room.is_ok_and(|room| self.messages.try_send((text, room)).is_ok())
    }

    pub fn is_closed(&self) -> bool {
        self.messages.is_closed()
    }
}

impl Deliveries {
    /// `None` once the table has dropped this socket.
    pub async fn next(&mut self) -> Option<String> {
        self.0.recv().await.map(|(text, _)| text)
    }

    pub fn next_waiting(&mut self) -> Option<String> {
        self.0.try_recv().ok().map(|(text, _)| text)
    }
}

#[test]
fn a_few_long_messages_fill_it_until_they_are_taken() {
    let problem = heatkart_table::protocol::ProblemCode::Invalid
        .because(heatkart_messages::Message::verbatim("x".repeat(BYTES / 6)));
    let ((outbox, mut deliveries), long) = (outbox(), ServerMessage::Closed { problem });
    assert_eq!([(); 3].map(|()| outbox.post(&long)), [true, true, false]);
    deliveries.next_waiting().unwrap();
    assert!(outbox.post(&long));
}
