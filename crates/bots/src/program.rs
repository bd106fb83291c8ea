//! An outside program that drives, over JSON Lines. `docs/contributors/bot-protocol.md` describes the messages.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use heatkart_rules::{Action, Game, GameFacts, GameSpec, PublicView, Seat, View};
use serde::Serialize;

const PROTOCOL_VERSION: u32 = 1;
/// An answer is a few dozen bytes. A line that passes this is cut, and then fails to parse.
const LONGEST_ANSWER: u64 = 4096;
/// How long a program may take to end by itself once its input or output is closed.
const GRACE: Duration = Duration::from_millis(500);

/// Why an outside program could not drive.
#[derive(Debug, thiserror::Error)]
pub enum ProgramError {
    #[error("its command is empty, or has an unclosed quote")]
    Command,
    #[error("it could not be started: {0}")]
    Start(io::Error),
    #[error("it gave no answer within {0:?}; does it flush its output after each line?")]
    Slow(Duration),
    #[error("it stopped without an answer ({0})")]
    Stopped(String),
    #[error("its answer `{answer}` is not an action ({cause}); print anything else to standard error")]
    Garbled { answer: String, cause: serde_json::Error },
    #[error("its answer `{answer}` is not among the legal actions, which are {legal}")]
    Illegal { answer: String, legal: String },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Message<'a> {
    Start { version: u32, seat: Seat, seed: u32, game: &'a GameSpec, facts: &'a GameFacts },
    Decide { view: &'a View, actions: &'a [Action] },
    End { public: &'a PublicView },
}

/// A running program. It drives one seat in one race after another, and is ended when dropped.
pub struct Program {
    child: Child,
    /// Threads do the reading and writing, so that a program that hangs cannot hang the race.
    messages: Option<Sender<String>>,
    answers: Receiver<String>,
    patience: Duration,
}

impl Program {
    /// Starts `command`, split into words as a shell would, but run without one.
    pub fn start(command: &str, patience: Duration) -> Result<Self, ProgramError> {
        // A backslash separates folders on Windows.
        let command = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
        let words = shlex::split(&command).unwrap_or_default();
        let (name, args) = words.split_first().ok_or(ProgramError::Command)?;
        let spawned =
            Command::new(locate(name)).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(ProgramError::Start)?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((messages, to_write), (read, answers)) = (mpsc::channel(), mpsc::sync_channel(1));
        thread::spawn(move || write_lines(input, &to_write));
        thread::spawn(move || read_lines(output, &read));
        Ok(Self { child, messages: Some(messages), answers, patience })
    }

    /// `seed` lets a program that uses chance repeat its races.
    pub fn begin_race(&mut self, game: &Game, seat: Seat, seed: u32) {
        self.send(&Message::Start {
            version: PROTOCOL_VERSION,
            seat,
            seed,
            game: game.spec(),
            facts: game.facts(),
        });
    }

    pub fn choose(&mut self, view: &View, legal: &[Action]) -> Result<Action, ProgramError> {
        self.send(&Message::Decide { view, actions: legal });
        let answer = self.answers.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => ProgramError::Slow(self.patience),
            RecvTimeoutError::Disconnected => {
                ProgramError::Stopped(self.await_exit().unwrap_or_else(|| "it closed its output".into()))
            }
        })?;
        let parsed = serde_json::from_str(&answer);
        let answer = answer.chars().take(200).filter(|character| !character.is_control()).collect();
        match parsed {
            Ok(action) if legal.contains(&action) => Ok(action),
            Ok(_) => Err(ProgramError::Illegal { answer, legal: to_json(&legal) }),
            Err(cause) => Err(ProgramError::Garbled { answer, cause }),
        }
    }

    pub fn end_race(&mut self, public: &PublicView) {
        self.send(&Message::End { public });
    }

    /// A program that no longer reads is found out at its next decision.
    fn send(&self, message: &Message) {
        self.messages.iter().for_each(|messages| _ = messages.send(to_json(message) + "\n"));
    }

    /// How the program ended, if it does so soon.
    fn await_exit(&mut self) -> Option<String> {
        let deadline = Instant::now() + GRACE;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status.to_string());
            }
            thread::sleep(Duration::from_millis(2));
        }
        None
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.messages = None;
        if self.await_exit().is_none() && self.child.kill().is_ok() {
            _ = self.child.wait();
        }
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("messages are plain data")
}

/// Left to itself, Windows looks only for `.exe`, and `npx` and its like are `.cmd` files.
fn locate(name: &str) -> PathBuf {
    #[cfg(windows)]
    if let Ok(found) = which::which(name) {
        return found;
    }
    name.into()
}

fn write_lines(mut input: ChildStdin, lines: &Receiver<String>) -> io::Result<()> {
    lines.iter().try_for_each(|line| input.write_all(line.as_bytes()))
}

/// Passes on each line that is not blank, without a byte-order mark.
fn read_lines(output: ChildStdout, lines: &SyncSender<String>) {
    let (mut output, mut bytes) = (BufReader::new(output), Vec::new());
    while output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut bytes).is_ok_and(|count| count > 0) {
        let line = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
        if !line.is_empty() && lines.send(line).is_err() {
            return;
        }
        bytes.clear();
    }
}
