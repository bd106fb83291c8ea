use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr};

use heatkart_server::{Config, FolderError, PublicUrl, Server, StartError};
use miette::IntoDiagnostic;

use crate::data_folder::DataFolder;
use crate::signals;

pub const EXAMPLES: &str = "Examples:
  heatkart                                                  Play on this computer
  heatkart serve --host 0.0.0.0                             Let friends on your network join
  heatkart serve --no-open --public-url https://example.org Run behind a reverse proxy";

/// Serve the game and open it in the browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// The port to listen on [default: 4328, or a free one if that is busy]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    data: DataFolder,
    /// The address that players use, when a proxy stands in front
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Client;

pub fn run(args: Args) -> miette::Result<()> {
    let runtime = tokio::runtime::Runtime::new().into_diagnostic()?;
    let outcome = runtime.block_on(serve(args));
    // Bots, playtests and PDFs that are under way have nobody left to answer.
    runtime.shutdown_background();
    outcome
}

async fn serve(args: Args) -> miette::Result<()> {
    // A log that cannot be written, on a full disk or a closed terminal, must not end a thread.
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false).init();
    let data = args.data.path()?;
    let show = |mut greeting: String, url: &str| {
        let link = heatkart_server::operator_link_at(url, &data).ok();
        // Anything but a terminal may be a log, which the key must stay out of.
        greeting += &match &link {
            Some(link) if io::stdout().is_terminal() => {
                format!("Your own races and tracks are at {link} (keep this link to yourself)\n")
            }
            _ => "`heatkart link` prints the link to your own races and tracks.\n".to_owned(),
        };
        io::stdout().write_all(greeting.as_bytes()).ok();
        if !args.no_open && open::that_detached(link.as_deref().unwrap_or(url)).is_err() {
            eprintln!("No browser could be opened, so open the link yourself.");
        }
    };
    let names_an_address = !args.host.is_loopback() || args.port.is_some() || args.public_url.is_some();
    let config = Config {
        host: args.host,
        port: args.port,
        public_url: args.public_url,
        client: |path| Client::get(path).map(|file| file.data),
        ..Config::new(data.clone())
    };
    match Server::start(config).await {
        Ok(server) => {
            let stop = signals::stop_request().into_diagnostic()?;
            let mut greeting = format!("heatkart is at {}\n", server.url());
            if server.shared_url() != server.url() {
                greeting += &format!("Friends join at {}\n", server.shared_url());
            }
            show(greeting, server.url());
            server.run(stop).await.into_diagnostic()
        }
        Err(StartError::Folder(FolderError::AlreadyRunning { url })) => {
            show(format!("heatkart is already running at {url}\n"), &url);
            if names_an_address {
                eprintln!("It keeps its address. To use --host, --port or --public-url, stop it first.");
            }
            Ok(())
        }
        Err(error) => Err(error).into_diagnostic(),
    }
}
