//! Files that people send. Only a few are received at a time, and no device has them all.

use std::io::{self, Read};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use heatkart_api::fault;
use heatkart_api::shares::{Shares, Slot};
use heatkart_messages::message;
use heatkart_table::Device;
use heatkart_table::protocol::Problem;
use heatkart_table::protocol::ProblemCode::{Invalid, TooLarge};
use http_body_util::BodyExt;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

use super::bodies::{self, SLOWEST_BODY, drain};

/// A long upload earns this much more time with each byte, so it must keep up 200 kB a second.
const TIME_PER_BYTE: Duration = Duration::from_micros(5);

/// A file, as it was sent. It counts against the limit on uploads for as long as it is in memory.
struct Upload {
    bytes: Bytes,
    _place: Slot,
}

impl AsRef<[u8]> for Upload {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub(super) async fn receive(request: Request, uploads: &Shares, limit: usize) -> Result<Bytes, Problem> {
    let (request, place) = admit(request, uploads)?;
    Ok(Bytes::from_owner(Upload { bytes: bodies::read(request, limit).await?, _place: place }))
}

/// An exported race, which may be too large to hold, and is read as it arrives.
pub(super) struct RaceUpload {
    body: Body,
    chunk: Bytes,
    limit: u64,
    received: u64,
    deadline: Instant,
    /// Why reading stopped, if the fault is not in what was read.
    failure: Option<Problem>,
    runtime: Handle,
    _place: Slot,
}

impl RaceUpload {
    pub fn new(request: Request, uploads: &Shares, limit: u64) -> Result<Self, Problem> {
        let (request, place) = admit(request, uploads)?;
        let body = request.into_body();
        if body.size_hint().lower() > limit {
            drain(body);
            return Err(too_large(limit));
        }
        Ok(Self {
            body,
            chunk: Bytes::new(),
            limit,
            received: 0,
            deadline: Instant::now() + SLOWEST_BODY,
            failure: None,
            runtime: Handle::current(),
            _place: place,
        })
    }

    /// On a thread of its own, since it waits for the sender; and one that gives way to races.
    pub async fn read_with<T: Send + 'static>(
        mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (done, outcome) = oneshot::channel();
        let work = move || {
            set_current_thread_priority(ThreadPriority::Min).ok();
            let read = read(&mut self);
            let Self { body, failure, _place: place, .. } = self;
            drop(place);
            done.send((failure.map_or(read, Err), body)).ok();
        };
        std::thread::Builder::new().spawn(work).map_err(fault::internal)?;
        let (read, rest) = outcome.await.map_err(fault::internal)?;
        drain(rest);
        read
    }

    /// Returns false at the end.
    async fn receive(&mut self) -> Result<bool, Problem> {
        let cut_short = || Invalid.because(message!("server-cut-short"));
        let Some(frame) = timeout_at(self.deadline, self.body.frame()).await.map_err(|_| cut_short())? else {
            return Ok(false);
        };
        self.chunk = frame.map_err(|_| cut_short())?.into_data().unwrap_or_default();
        self.received += self.chunk.len() as u64;
        self.deadline =
            (self.deadline + TIME_PER_BYTE * self.chunk.len() as u32).min(Instant::now() + SLOWEST_BODY);
        if self.received > self.limit { Err(too_large(self.limit)) } else { Ok(true) }
    }
}

impl Read for RaceUpload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.is_empty() {
            match self.runtime.clone().block_on(self.receive()) {
                Ok(true) => {}
                Ok(false) => return Ok(0),
                Err(problem) => return Err(io::Error::other(self.failure.insert(problem).clone())),
            }
        }
        (&self.chunk.split_to(buffer.len().min(self.chunk.len()))[..]).read(buffer)
    }
}

fn admit(request: Request, uploads: &Shares) -> Result<(Request, Slot), Problem> {
    let device: Device = *request.extensions().get().expect("the guard names every request's device");
    match uploads.try_take(device) {
        Ok(place) => Ok((request, place)),
        Err(full) => {
            drain(request.into_body());
            Err(full.refusal(message!("server-too-many-uploads")))
        }
    }
}

fn too_large(limit: u64) -> Problem {
    TooLarge.because(message!("server-too-many-megabytes", most = limit >> 20))
}
