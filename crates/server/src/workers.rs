//! Work for the processor, kept off the async threads.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::protocol::{Problem, ProblemCode};

/// A few threads' worth of work at a time, with a bounded queue. Each kind of work has its own, so
/// that a long queue of one kind never holds up another.
pub(crate) struct Workers {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
}

impl Workers {
    pub fn new(threads: usize, queue: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(threads)),
            admitted: Arc::new(Semaphore::new(threads + queue)),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let busy = |_| ProblemCode::TooMany.because("The server is busy. Wait a moment, then try again.");
        let admitted = self.admitted.clone().try_acquire_owned().map_err(busy)?;
        let running = self.running.clone().acquire_owned().await.map_err(Problem::internal)?;
        // The permits go with the work, which carries on even if its caller has left.
        let job = move || {
            let _permits = (admitted, running);
            work()
        };
        tokio::task::spawn_blocking(job).await.map_err(Problem::internal)
    }
}
