//! What the routes need of a worker. It is off the page's thread already, so work is done on the spot.

use std::io::{self, BufReader, Read, Write};
use std::sync::Arc;

use async_trait::async_trait;
use axum::body::Bytes;
use axum::extract::Request;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use futures_util::future::BoxFuture;
use heatkart_api::fault;
use heatkart_api::host::{self, Host, Progress, Reader, Spool, Work};
use heatkart_api::routes::extract::parse_json;
use heatkart_messages::message;
use heatkart_table::protocol::{NewPlaytest, Problem, ProblemCode, encode};
use heatkart_table::workshop::{Trial, TrialOutcome};
use heatkart_table::{Device, Millis, Seed};
use js_sys::Date;
use send_wrapper::SendWrapper;
use tokio::sync::Mutex;
use wasm_bindgen::prelude::*;

use crate::browser::{Browser, Source, TrialWorker, settled};

/// Everything in a browser's store is this one's.
pub(crate) const DEVICE: Device = Device::from_bytes([1; 16]);

pub(crate) fn now() -> Millis {
    Date::now() as Millis
}

pub(crate) fn seed(browser: &Browser) -> Seed {
    let mut seed = Seed::default();
    browser.randomize(&mut seed);
    seed
}

pub(crate) struct Hosting {
    browser: SendWrapper<Browser>,
    /// Held by the one playtest that runs.
    trial: Mutex<()>,
}

impl Hosting {
    pub fn new(browser: Browser) -> Self {
        Self { browser: SendWrapper::new(browser), trial: Mutex::default() }
    }
}

#[async_trait]
impl Host for Hosting {
    fn now(&self) -> Millis {
        now()
    }

    fn seed(&self) -> Seed {
        seed(&self.browser)
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        wasm_bindgen_futures::spawn_local(task);
    }

    async fn work(&self, kind: Work, _: Device, job: Box<dyn FnOnce() + Send>) -> Result<(), Problem> {
        if matches!(kind, Work::Review) {
            SendWrapper::new(self.browser.load_networks()).await?;
        }
        job();
        Ok(())
    }

    async fn run_trial(
        &self,
        _: Device,
        wanted: &NewPlaytest,
        _: Trial,
        progress: Arc<Progress>,
    ) -> Result<TrialOutcome, Problem> {
        let _turn = self.trial.lock().await;
        SendWrapper::new(async {
            let report = Closure::<dyn Fn(JsValue)>::new(move |news: JsValue| match news.as_string() {
                Some(findings) => {
                    parse_json(findings.as_bytes()).into_iter().for_each(|it| progress.find(it))
                }
                None => progress.reach(news.as_f64().unwrap_or(0.0)),
            });
            let worker =
                StopOnDrop(self.browser.start_trial(&encode(wanted), report.as_ref().unchecked_ref()));
            let outcome = settled(worker.0.outcome()).await?.as_string().unwrap_or_default();
            serde_json::from_str(&outcome).map_err(fault::internal)?
        })
        .await
    }

    async fn receive(&self, request: Request, limit: usize) -> Result<Bytes, Problem> {
        let source = source_of(&request);
        if source.size() > limit as f64 {
            return Err(host::too_large(limit));
        }
        source.read(0.0, source.size()).map(Bytes::from).map_err(|_| cut_short())
    }

    async fn receive_file(&self, request: Request, limit: usize) -> Result<Bytes, Problem> {
        self.receive(request, limit).await
    }

    async fn read_through(&self, request: Request, reader: Reader) -> Result<Box<dyn Spool>, Problem> {
        reader(&mut BufReader::with_capacity(1 << 20, Reading { source: source_of(&request), done: 0.0 }))
    }

    fn spool(&self, _: Device) -> Result<Box<dyn Spool>, Problem> {
        Ok(Box::new(HeldAnswer(Vec::new())))
    }
}

struct StopOnDrop(TrialWorker);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

fn source_of(request: &Request) -> Source {
    Source::clone(request.extensions().get::<SendWrapper<Source>>().expect("every request is given a source"))
}

fn cut_short() -> Problem {
    ProblemCode::Invalid.because(message!("server-cut-short"))
}

struct Reading {
    source: Source,
    done: f64,
}

impl Read for Reading {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let part = self.source.read(self.done, self.done + buffer.len() as f64);
        let part = part.map_err(|_| io::Error::other(cut_short()))?;
        self.done += part.len() as f64;
        part.as_slice().read(buffer)
    }
}

struct HeldAnswer(Vec<u8>);

impl Write for HeldAnswer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Spool for HeldAnswer {
    fn into_response(self: Box<Self>, _: &HeaderMap) -> Result<Response, Problem> {
        Ok(([(header::CONTENT_TYPE, "application/json")], self.0).into_response())
    }
}
