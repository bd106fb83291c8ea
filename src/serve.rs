use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use heatkart_server::{Config, PublicUrl, Server, StartError};
use miette::{IntoDiagnostic, miette};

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

#[derive(clap::Args)]
pub struct DataFolder {
    /// The folder that holds the races [default: heatkart in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(self) -> miette::Result<PathBuf> {
        self.data
            .or_else(|| Some(dirs::data_local_dir()?.join("heatkart")))
            .ok_or_else(|| miette!("this user has no data folder; name one with --data"))
    }
}

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Client;

#[tokio::main]
pub async fn run(args: Args) -> miette::Result<()> {
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
    let show = |url: &str| {
        if !args.no_open && open::that_detached(url).is_err() {
            eprintln!("No browser could be opened, so open that address yourself.");
        }
    };
    let names_an_address = !args.host.is_loopback() || args.port.is_some() || args.public_url.is_some();
    let config = Config {
        host: args.host,
        port: args.port,
        public_url: args.public_url,
        client: |path| Client::get(path).map(|file| file.data),
        ..Config::new(args.data.path()?)
    };
    match Server::start(config).await {
        Ok(server) => {
            println!("heatkart is at {}", server.url());
            if server.shared_url() != server.url() {
                println!("Friends join at {}", server.shared_url());
            }
            show(server.url());
            server.run().await.into_diagnostic()
        }
        Err(StartError::AlreadyRunning { url }) => {
            println!("heatkart is already running at {url}");
            if names_an_address {
                eprintln!("It keeps its address. To use --host, --port or --public-url, stop it first.");
            }
            show(&url);
            Ok(())
        }
        Err(error) => Err(error).into_diagnostic(),
    }
}
