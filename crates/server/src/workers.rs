//! Work for the processor, kept off the async threads.

use heatkart_api::fault;
use heatkart_api::shares::Shares;
use heatkart_messages::message;
use heatkart_table::Device;
use heatkart_table::protocol::Problem;

/// A few threads' worth of work at a time, with a bounded queue in which devices take turns.
/// Each kind of work has its own, so that a long queue of one kind never holds up another.
pub(crate) struct Workers {
    running: Shares,
    admitted: Shares,
}

impl Workers {
    /// One device may fill a quarter of the `queue`.
    pub fn new(threads: usize, queue: usize) -> Self {
        Self {
            running: Shares::new(threads, threads),
            admitted: Shares::new(threads + queue, threads + queue / 4),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        device: Device,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let admitted =
            self.admitted.try_take(device).map_err(|full| full.refusal(message!("server-too-many-jobs")))?;
        let running = self.running.take(device).await;
        // The places go with the work, which carries on even if its caller has left.
        let job = move || {
            let _places = (admitted, running);
            work()
        };
        tokio::task::spawn_blocking(job).await.map_err(fault::internal)
    }
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// For work that no race waits on.
pub(crate) fn half_the_cores() -> usize {
    cores().div_ceil(2)
}
