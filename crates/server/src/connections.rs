//! Plain HTTP connections: how many are open, and how long each may keep the server waiting.
//!
//! One that becomes a WebSocket leaves this file's care, and has limits of its own.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::Request;
use hyper::body::{Body, Frame, Incoming, SizeHint};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, Id, JoinError, JoinSet};
use tokio_util::io::InspectWriter;

use crate::config::Limits;

/// Even in a crowd, a client has this long to say what it wants.
const GRACE: Duration = Duration::from_millis(250);
/// The most that a request's headers, or an answer that has not been read, may hold in memory.
const BUFFER: usize = 64 << 10;
/// File handles for the database, the listener and the runtime.
const OWN_FILES: usize = 64;

/// Raises the limit on open files. If the system allows too few, lowers our limits to fit.
pub(crate) fn fit_open_files(limits: &mut Limits) {
    // A plain connection may be sending a temporary file.
    let wanted = limits.sockets + 2 * limits.connections;
    match rlimit::increase_nofile_limit((wanted + OWN_FILES) as u64) {
        Ok(allowed) if allowed < (wanted + OWN_FILES) as u64 => {
            let share = |limit: usize| (limit * (allowed as usize).saturating_sub(OWN_FILES) / wanted).max(1);
            (limits.sockets, limits.connections) = (share(limits.sockets), share(limits.connections));
            tracing::warn!("the system allows {allowed} open files: room for {} WebSockets", limits.sockets);
        }
        Ok(_) => {}
        Err(error) => tracing::warn!("could not raise the limit on open files: {error}"),
    }
}

/// Serves until dropped, which closes the connections.
pub(crate) async fn serve(mut listener: TcpListener, routes: Router, limits: &Limits) -> Infallible {
    let mut crowd = Crowd { patience: limits.connection_patience, ..Crowd::default() };
    let mut rounds = tokio::time::interval(limits.connection_patience / 10);
    loop {
        tokio::select! {
            // This waits out an error, such as a lack of file handles.
            (stream, peer) = Listener::accept(&mut listener) => {
                while crowd.tasks.len() >= limits.connections {
                    crowd.make_room().await;
                }
                crowd.admit(stream, peer, routes.clone());
            }
            Some(ended) = crowd.tasks.join_next_with_id() => crowd.forget(ended),
            _ = rounds.tick() => crowd.close_silent(),
        }
    }
}

#[derive(Default)]
struct Crowd {
    patience: Duration,
    tasks: JoinSet<()>,
    open: HashMap<Id, Connection>,
    per_address: HashMap<IpAddr, usize>,
}

struct Connection {
    address: IpAddr,
    watch: Watch,
    task: AbortHandle,
}

impl Crowd {
    fn admit(&mut self, stream: TcpStream, peer: SocketAddr, routes: Router) {
        let watch = Watch::new();
        let task = self.tasks.spawn(converse(stream, peer, routes, watch.clone()));
        *self.per_address.entry(peer.ip()).or_default() += 1;
        self.open.insert(task.id(), Connection { address: peer.ip(), watch, task });
    }

    fn forget(&mut self, ended: Result<(Id, ()), JoinError>) {
        let id = ended.map_or_else(|error| error.id(), |(id, ())| id);
        if let Some(Connection { address, .. }) = self.open.remove(&id)
            && let Some(count @ 2..) = self.per_address.remove(&address)
        {
            self.per_address.insert(address, count - 1);
        }
    }

    fn close_silent(&self) {
        for connection in self.open.values() {
            let state = connection.watch.state();
            if state.awaits_client() && state.progressed.elapsed() > self.patience {
                connection.task.abort();
            }
        }
    }

    /// Closes the few connections that have been waited for longest, of the address that has the most.
    /// Turning the newcomer away would let silent connections lock everyone out, as would a limit
    /// for each address behind a proxy.
    async fn make_room(&mut self) {
        if let Some(ended) = self.tasks.try_join_next_with_id() {
            return self.forget(ended);
        }
        let now = Instant::now();
        let awaited = self.open.values().filter_map(|connection| {
            let state = connection.watch.state();
            let waited = now.saturating_duration_since(state.began);
            state.awaits_client().then(|| (self.per_address[&connection.address], waited, connection))
        });
        let mut awaited: Vec<_> = awaited.collect();
        awaited.sort_unstable_by_key(|&(count, waited, _)| Reverse((count, waited)));
        // Several, so that a flood does not cost a search for each arrival.
        let few = awaited.iter().take(self.open.len().div_ceil(32));
        few.take_while(|(_, waited, _)| *waited >= GRACE)
            .for_each(|(.., connection)| connection.task.abort());
        if let Ok(Some(ended)) = tokio::time::timeout(GRACE / 10, self.tasks.join_next_with_id()).await {
            self.forget(ended);
        }
    }
}

async fn converse(stream: TcpStream, peer: SocketAddr, routes: Router, watch: Watch) {
    stream.set_nodelay(true).ok();
    let writes = watch.clone();
    let stream = InspectWriter::new(stream, move |_: &[u8]| writes.note(|_| {}));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<Incoming>| {
        watch.note(|state| *state = State { working: true, ..State::new() });
        request.extensions_mut().insert(ConnectInfo(peer));
        let answer = routes.call(request.map(|body| watch.over(body, |state, slow| state.starved = slow)));
        let watch = watch.clone();
        async move {
            let response = answer.await?;
            watch.note(|state| *state = State::new());
            Ok::<_, Infallible>(response.map(|body| watch.over(body, |state, slow| state.working = slow)))
        }
    });
    let connection =
        http1::Builder::new().max_buf_size(BUFFER).serve_connection(TokioIo::new(stream), service);
    connection.with_upgrades().await.ok();
}

/// Who is keeping whom waiting on one connection.
struct State {
    /// The server is preparing an answer, or its next part.
    working: bool,
    /// The request's body has run dry.
    starved: bool,
    /// When the present request, or its answer, began.
    began: Instant,
    /// When a body last moved. Headers do not count, so that they cannot be dripped.
    progressed: Instant,
}

impl State {
    fn new() -> Self {
        Self { working: false, starved: false, began: Instant::now(), progressed: Instant::now() }
    }

    fn awaits_client(&self) -> bool {
        !self.working || self.starved
    }
}

#[derive(Clone)]
struct Watch(Arc<Mutex<State>>);

impl Watch {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(State::new())))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state();
        state.progressed = Instant::now();
        change(&mut state);
    }

    fn over<B>(&self, body: B, report: fn(&mut State, bool)) -> Watched<B> {
        Watched { body, watch: self.clone(), report }
    }
}

/// A body that reports whether its next part is slow to come.
struct Watched<B> {
    body: B,
    watch: Watch,
    report: fn(&mut State, bool),
}

impl<B: Body + Unpin> Body for Watched<B> {
    type Data = B::Data;
    type Error = B::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<B::Data>, B::Error>>> {
        let frame = Pin::new(&mut self.body).poll_frame(context);
        self.watch.note(|state| (self.report)(state, frame.is_pending()));
        frame
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
