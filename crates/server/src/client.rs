//! A client for a server on this computer, as the load generator and the tests use it.

use std::net::{Ipv4Addr, SocketAddr};

use axum::body::Bytes;
use axum::http::{Method, Request, Response, header};
use futures_util::{SinkExt, StreamExt};
use heatkart_table::protocol::{
    ClientMessage, Command, Created, NewTable, Problem, Receipt, ServerMessage, Update, encode,
};
use http_body_util::{BodyExt, Full};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use crate::secret;

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("the server refused: {0}")]
    Refused(#[from] Problem),
    #[error("the connection failed: {0}")]
    Connection(String),
    #[error("the server's answer could not be read: {0}")]
    Unreadable(#[from] serde_json::Error),
}

fn broken(error: impl std::fmt::Display) -> ClientError {
    ClientError::Connection(error.to_string())
}

/// One device. It takes a port and no host, so it can only ever reach loopback.
#[derive(Clone)]
pub struct Visitor {
    address: SocketAddr,
    authorization: String,
    http: Client<HttpConnector, Full<Bytes>>,
}

impl Visitor {
    pub fn new(port: u16) -> Self {
        Self::with_token(port, &secret::token())
    }

    pub fn with_token(port: u16, token: &str) -> Self {
        Self {
            address: (Ipv4Addr::LOCALHOST, port).into(),
            authorization: format!("Bearer {token}"),
            http: Client::builder(TokioExecutor::new()).build_http(),
        }
    }

    /// Another device, which shares this one's HTTP connections.
    pub fn another(&self) -> Self {
        Self { http: self.http.clone(), ..Self::new(self.address.port()) }
    }

    /// The same device, at a server on another port.
    pub fn moved_to(&self, port: u16) -> Self {
        Self { authorization: self.authorization.clone(), ..Self::new(port) }
    }

    /// Sends any request, with the device's token unless `headers` names an authorization.
    pub async fn fetch(
        &self,
        method: Method,
        path: &str,
        headers: &[(&str, &str)],
        body: Vec<u8>,
    ) -> Result<Response<Bytes>, ClientError> {
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let mut request = request.body(Full::from(body)).map_err(broken)?;
        request
            .headers_mut()
            .entry(header::AUTHORIZATION)
            .or_insert(self.authorization.parse().map_err(broken)?);
        let (head, body) = self.http.request(request).await.map_err(broken)?.into_parts();
        Ok(Response::from_parts(head, body.collect().await.map_err(broken)?.to_bytes()))
    }

    /// Sends a request and reads its JSON answer. No content reads as `()`.
    pub async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Vec<u8>,
    ) -> Result<T, ClientError> {
        let response = self.fetch(method, path, &[], body).await?;
        let json: &[u8] = if response.body().is_empty() { b"null" } else { response.body() };
        if response.status().is_success() {
            Ok(serde_json::from_slice(json)?)
        } else {
            Err(ClientError::Refused(serde_json::from_slice(json)?))
        }
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ClientError> {
        self.call(Method::GET, path, Vec::new()).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, ClientError> {
        self.call(Method::POST, path, encode(body).into_bytes()).await
    }

    pub async fn put(&self, path: &str, body: &impl Serialize) -> Result<(), ClientError> {
        self.call(Method::PUT, path, encode(body).into_bytes()).await
    }

    pub async fn delete(&self, path: &str) -> Result<(), ClientError> {
        self.call(Method::DELETE, path, Vec::new()).await
    }

    /// Returns the table's id.
    pub async fn create(&self, table: &NewTable) -> Result<String, ClientError> {
        self.post("/api/tables", table).await.map(|Created { id }| id)
    }

    pub async fn command(&self, table: &str, command: Command) -> Result<Receipt, ClientError> {
        self.post(&format!("/api/tables/{table}/commands"), &command).await
    }

    pub async fn connect(&self, table: &str, since: Option<u32>) -> Result<Socket, ClientError> {
        let since = since.map(|since| format!("?since={since}")).unwrap_or_default();
        let url = format!("ws://{}/api/tables/{table}/socket{since}", self.address);
        let mut request = url.into_client_request().map_err(broken)?;
        request.headers_mut().insert(header::AUTHORIZATION, self.authorization.parse().map_err(broken)?);
        let stream = TcpStream::connect(self.address).await.map_err(broken)?;
        stream.set_nodelay(true).map_err(broken)?;
        let config = WebSocketConfig::default().read_buffer_size(16 << 10);
        let connected = tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await;
        Ok(Socket { stream: connected.map_err(broken)?.0, state: Update::default(), sent: 0 })
    }
}

/// A WebSocket to a table.
pub struct Socket {
    stream: WebSocketStream<TcpStream>,
    /// Every update so far, merged, with the latest one's log.
    pub state: Update,
    sent: u32,
}

impl Socket {
    /// Returns the id that the answer will carry.
    pub async fn send(&mut self, command: Command) -> Result<u32, ClientError> {
        self.sent += 1;
        self.send_text(encode(&ClientMessage { id: self.sent, command })).await?;
        Ok(self.sent)
    }

    pub async fn send_text(&mut self, text: String) -> Result<(), ClientError> {
        self.stream.send(Message::text(text)).await.map_err(broken)
    }

    /// The next message, and its text as it came.
    pub async fn receive(&mut self) -> Result<(ServerMessage, Utf8Bytes), ClientError> {
        let text = loop {
            match self.stream.next().await.transpose().map_err(broken)? {
                Some(Message::Text(text)) => break text,
                Some(Message::Close(Some(frame))) => return Err(broken(frame.reason)),
                Some(Message::Close(None)) | None => return Err(broken("the server closed it")),
                Some(_) => {}
            }
        };
        if !text.starts_with(r#"{"type":"update""#) {
            return Ok((serde_json::from_str(&text)?, text));
        }
        let new: Update = serde_json::from_str(&text)?;
        let (old, merged) = (std::mem::take(&mut self.state), new.clone());
        self.state = Update {
            table: merged.table.or(old.table),
            race: merged.race.or(old.race),
            view: merged.view.or(old.view),
            cockpits: merged.cockpits.or(old.cockpits),
            ..merged
        };
        Ok((ServerMessage::Update(new.into()), text))
    }
}
