use heatkart_rules::{Event, PublicView};
use heatkart_server::client::{ClientError, Socket, Visitor};
use heatkart_table::protocol::{
    Cockpit, Command, Entry, Happening, NewTable, Problem, RaceInfo, Receipt, ServerMessage, TableInfo,
    TableStage, Update,
};
use serde_json::{Value, json};

use super::{PATIENCE, TestServer};

/// One browser tab at a table.
pub struct Player {
    pub visitor: Visitor,
    pub id: String,
    pub socket: Socket,
    pub log: Vec<Entry>,
    /// Every message that it has received, as it came.
    pub wire: Vec<String>,
}

impl Player {
    pub async fn create(server: &TestServer, table: NewTable) -> Self {
        let visitor = server.visitor();
        Self::at(&visitor, &visitor.create(&table).await.unwrap()).await
    }

    async fn knock(visitor: &Visitor, id: &str) -> Self {
        let socket = visitor.connect(id, None).await.unwrap();
        Self { visitor: visitor.clone(), id: id.to_owned(), socket, log: Vec::new(), wire: Vec::new() }
    }

    pub async fn at(visitor: &Visitor, id: &str) -> Self {
        let mut player = Self::knock(visitor, id).await;
        player.welcomed().await;
        player
    }

    pub async fn turned_away(visitor: &Visitor, id: &str) -> Problem {
        match Self::knock(visitor, id).await.hear().await {
            ServerMessage::Closed { problem } | ServerMessage::Refused { problem, .. } => problem,
            welcome => panic!("it was let in: {welcome:?}"),
        }
    }

    /// Drops the socket with whatever is unread on it, and asks for what was missed.
    pub async fn reconnect(&mut self) {
        self.socket = self.visitor.connect(&self.id, Some(self.state().last)).await.unwrap();
        self.welcomed().await;
    }

    async fn welcomed(&mut self) {
        let first = self.hear().await;
        assert!(matches!(first, ServerMessage::Update(_)), "{first:?}");
    }

    pub async fn try_hear(&mut self) -> Result<ServerMessage, ClientError> {
        let news = async {
            loop {
                match self.socket.receive().await {
                    Ok((ServerMessage::Ping, _)) => {}
                    other => return other,
                }
            }
        };
        let (message, text) = tokio::time::timeout(PATIENCE, news).await.expect("silence")?;
        if let ServerMessage::Update(update) = &message {
            self.log.extend(update.log.iter().map(|entry| entry.decode().unwrap()));
        }
        self.wire.push(text.to_string());
        Ok(message)
    }

    pub async fn hear(&mut self) -> ServerMessage {
        self.try_hear().await.unwrap()
    }

    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let wait = async {
            while !holds(self) {
                self.hear().await;
            }
        };
        tokio::time::timeout(PATIENCE, wait).await.expect("it never came true");
    }

    pub async fn closed(&mut self) -> Problem {
        loop {
            if let ServerMessage::Closed { problem } = self.hear().await {
                return problem;
            }
        }
    }

    /// The outer error is the connection's.
    pub async fn attempt(&mut self, command: Value) -> Result<Result<Receipt, Problem>, ClientError> {
        let sent = self.socket.send(serde_json::from_value(command).unwrap()).await?;
        loop {
            match self.try_hear().await? {
                ServerMessage::Done { id, receipt } if id == sent => return Ok(Ok(receipt)),
                ServerMessage::Refused { id, problem } if id == Some(sent) => return Ok(Err(problem)),
                ServerMessage::Update(_) => {}
                other => panic!("an answer to something else: {other:?}"),
            }
        }
    }

    pub async fn tries(&mut self, command: Value) -> Result<Receipt, Problem> {
        self.attempt(command).await.unwrap()
    }

    pub async fn does(&mut self, command: Value) -> Receipt {
        self.tries(command.clone()).await.unwrap_or_else(|problem| panic!("{command} was refused: {problem}"))
    }

    /// Reads all that has been sent so far, since any answer comes after it.
    pub async fn catch_up(&mut self) {
        self.tries(json!({"type": "claim", "key": ""})).await.unwrap_err();
    }

    /// One of the offers in a prompt, if a decision is due here.
    pub fn next_move(&self) -> Option<Command> {
        self.cockpits().iter().find_map(Cockpit::plain_move)
    }

    /// Waits for a decision, or the end of the race.
    pub async fn due_move(&mut self) -> Option<Command> {
        self.until(|player| player.next_move().is_some() || player.table().stage != TableStage::Racing).await;
        self.next_move()
    }

    pub async fn moves(&mut self) {
        self.does(json!(self.next_move().expect("no decision is due"))).await;
    }

    pub async fn moves_when_due(&mut self) {
        self.due_move().await;
        self.moves().await;
    }

    /// Plays until the race ends. Returns how many moves that took.
    pub async fn finishes(&mut self) -> usize {
        let mut moves = 0;
        while let Some(command) = self.due_move().await {
            self.does(json!(command)).await;
            moves += 1;
        }
        assert_ne!(self.table().stage, TableStage::Racing);
        moves
    }

    pub fn state(&self) -> &Update {
        &self.socket.state
    }

    pub fn table(&self) -> &TableInfo {
        self.state().table.as_ref().unwrap()
    }

    pub fn names(&self) -> Vec<&str> {
        self.table().seats.iter().map(|seat| seat.name.as_str()).collect()
    }

    pub fn race(&self) -> RaceInfo {
        self.state().race.as_ref().unwrap().decode().unwrap()
    }

    pub fn view(&self) -> PublicView {
        self.state().view.as_ref().unwrap().decode().unwrap()
    }

    pub fn round(&self) -> u32 {
        self.view().round
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.log.iter().filter_map(|entry| match entry.happening {
            Happening::Event { event } => Some(event),
            _ => None,
        })
    }

    pub fn notices(&self) -> Vec<&str> {
        let notices = self.log.iter().filter_map(|entry| match &entry.happening {
            Happening::Notice { text, .. } => Some(text.as_str()),
            _ => None,
        });
        notices.collect()
    }

    pub fn cockpits(&self) -> Vec<Cockpit> {
        self.state().cockpits.iter().flatten().map(|cockpit| cockpit.decode().unwrap()).collect()
    }

    /// All that the race screen shows.
    pub fn picture(&self) -> Value {
        let state = self.state();
        json!([state.race, state.view, state.cockpits, state.waiting, state.last])
    }
}
