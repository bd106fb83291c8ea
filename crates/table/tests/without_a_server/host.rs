use std::ops::ControlFlow;

use heatkart_table::protocol::{Command, Problem, Update, encode};
use heatkart_table::updates::{Backlog, Broadcast, LastSent, UpdateParts};
use heatkart_table::{Caller, Change, Context, Device, Millis, Table};
use serde_json::{Value, from_value, json};

pub const ADA: Device = Device::from_bytes([1; 16]);
pub const BO: Device = Device::from_bytes([2; 16]);
pub const CY: Device = Device::from_bytes([3; 16]);
pub const DI: Device = Device::from_bytes([4; 16]);

/// The least that can run a table.
pub struct Host {
    pub table: Table,
    pub now: Millis,
    pub seed: u8,
    pub context: Context,
    /// Every change so far, as it would be stored.
    pub history: Vec<String>,
    pub backlog: Backlog,
}

impl Host {
    /// A lobby of Ada's.
    pub fn open(seed: u8, setup: Value, seats: Value) -> Self {
        let new = json!({"online": true, "setup": setup, "seats": seats});
        let context = Context::default();
        let Change { table, .. } =
            Table::create("t".into(), ADA, from_value(new).unwrap(), 0, [seed; 32], &context).unwrap();
        Self { table, now: 0, seed, context, history: Vec::new(), backlog: Backlog::default() }
    }

    /// Ada, Bo and a bot on the grid, with half a minute for each turn.
    pub fn start(seed: u8) -> Self {
        let mut host = Self::open(
            seed,
            json!({"programme": {"type": "race", "track": "baby-park"}, "options": {"laps": 1, "items": true}, "clock": 30}),
            json!([{"type": "person", "name": "Ada"}, {"type": "open"}, {"type": "bot", "level": "rookie"}]),
        );
        host.send(BO, json!({"type": "join", "name": "Bo"})).unwrap();
        host.send(ADA, json!({"type": "start"})).unwrap();
        host
    }

    pub fn luck(&self) -> [u8; 32] {
        let mut luck = [self.seed; 32];
        luck[..4].copy_from_slice(&(self.history.len() as u32).to_le_bytes());
        luck
    }

    pub fn send(&mut self, who: Device, command: Value) -> Result<(), Problem> {
        let command = from_value(command).unwrap();
        let change = self.table.apply(&Caller::local(who), command, self.now, self.luck(), &self.context)?;
        self.keep(change);
        self.let_time_pass(0);
        Ok(())
    }

    pub fn let_time_pass(&mut self, time: Millis) {
        self.now += time;
        while self.table.wake(&self.context.limits).is_some_and(|wake| wake <= self.now) {
            self.keep(
                self.table.let_bots_drive(self.now, self.luck(), || ControlFlow::Continue(())).unwrap(),
            );
        }
    }

    pub fn keep(&mut self, Change { table, entries, rounds, choices, receipt, .. }: Change) {
        self.history.push(encode(&(table.snapshot(), &entries, rounds, choices, receipt)));
        self.backlog.entries.extend(entries);
        self.table = table;
    }

    pub fn look(&self, who: Device) -> Update {
        let parts = UpdateParts::new(&self.table);
        let broadcast = Broadcast::new(&self.table, &parts, &self.backlog, self.now);
        broadcast.update(&Caller::local(who), &mut LastSent::default(), &[]).unwrap()
    }

    pub fn due_move(&self, who: Device) -> Option<Command> {
        self.look(who).cockpits?.first()?.decode().unwrap().plain_move()
    }

    /// Plays that many decisions at most, a second apart.
    pub fn play(&mut self, decisions: usize) {
        for _ in 0..decisions {
            let due = [ADA, BO].into_iter().find_map(|who| Some((who, self.due_move(who)?)));
            let Some((who, command)) = due else { return };
            self.let_time_pass(1000);
            self.send(who, json!(command)).unwrap();
        }
    }
}
