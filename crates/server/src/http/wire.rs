//! A WebSocket whose buffers stay small.
//!
//! A socket's write buffer keeps the size of the largest frame that it has held, and a plan's
//! previews are large. So long messages go in fragments, which axum's own socket cannot send.

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

const FRAGMENT: usize = 4096;
/// The default of 128 kB would be most of the server's memory.
const READ_BUFFER: usize = 1024;

pub(super) struct Wire(WebSocketStream<TokioIo<Upgraded>>);

impl Wire {
    /// The answer to a handshake, and the socket once that has been sent, if the client is still there.
    pub fn accept(
        request: Request,
        message_bytes: usize,
    ) -> Result<(Response, impl Future<Output = Option<Self>>), Error> {
        let response = create_response_with_body(&request, Body::empty)?;
        let upgrade = hyper::upgrade::on(request);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(FRAGMENT)
            .max_message_size(Some(message_bytes))
            .max_frame_size(Some(message_bytes));
        Ok((response, async move {
            let stream = TokioIo::new(upgrade.await.ok()?);
            Some(Self(WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await))
        }))
    }

    pub async fn receive(&mut self) -> Option<Result<Message, Error>> {
        self.0.next().await
    }

    pub async fn send(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), Error> {
        for message in messages {
            match message {
                Message::Text(text) if text.len() > FRAGMENT => {
                    for frame in fragments(text.into()) {
                        self.0.feed(Message::Frame(frame)).await?;
                    }
                }
                short => self.0.feed(short).await?,
            }
        }
        self.0.flush().await
    }
}

fn fragments(text: Bytes) -> impl Iterator<Item = Frame> {
    (0..text.len()).step_by(FRAGMENT).map(move |start| {
        let end = text.len().min(start + FRAGMENT);
        let kind = if start == 0 { Data::Text } else { Data::Continue };
        Frame::message(text.slice(start..end), OpCode::Data(kind), end == text.len())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fragments_make_up_the_text_and_only_the_last_ends_it() {
        for (length, count) in [(FRAGMENT + 1, 2), (3 * FRAGMENT, 3)] {
            let text: Bytes = (b'a'..=b'z').cycle().take(length).collect();
            let frames: Vec<Frame> = fragments(text.clone()).collect();
            assert_eq!(frames.len(), count);
            assert_eq!(frames.iter().map(Frame::payload).collect::<Vec<_>>().concat(), text);
            for (index, frame) in frames.iter().enumerate() {
                assert_eq!(frame.header().opcode == OpCode::Data(Data::Text), index == 0);
                assert_eq!(frame.header().is_final, index == count - 1);
            }
        }
    }
}
