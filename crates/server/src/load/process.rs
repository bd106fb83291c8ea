//! `heatkart serve` as a child process.

use std::io;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// A server on a free loopback port. Dropping it kills it.
pub struct ServerProcess {
    child: Child,
    port: u16,
    system: System,
}

impl ServerProcess {
    /// Returns once it is listening.
    pub async fn start(program: &Path, data: &Path) -> io::Result<Self> {
        Self::start_with(Command::new(program), data).await
    }

    /// Adds the arguments to `serve`, which is the program or something that becomes it.
    pub async fn start_with(mut serve: Command, data: &Path) -> io::Result<Self> {
        serve.args(["serve", "--no-open", "--port", "0", "--data"]).arg(data);
        let mut child = serve.stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
        let mut greeting = String::new();
        if let Some(output) = &mut child.stdout {
            BufReader::new(output).read_line(&mut greeting).await?;
        }
        let port = greeting.trim().rsplit(':').next().and_then(|port| port.parse().ok());
        let port = port.ok_or_else(|| io::Error::other("it stopped before giving its address"))?;
        Ok(Self { child, port, system: System::new().map_err(io::Error::other)? })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap_or_default()
    }

    /// Waits for it to end by itself.
    pub async fn wait(mut self) -> io::Result<ExitStatus> {
        self.child.wait().await
    }

    /// Ends it with no chance to tidy up: SIGKILL, where there are signals.
    pub async fn kill(mut self) -> io::Result<()> {
        self.child.kill().await
    }

    /// Its resident memory in bytes, and the processor time that it has used.
    pub(super) fn usage(&mut self) -> (u64, Duration) {
        let pid = Pid::from_u32(self.id());
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
        let usage = |it: &sysinfo::Process| (it.memory(), Duration::from_millis(it.accumulated_cpu_time()));
        self.system.process(pid).map(usage).unwrap_or_default()
    }
}
