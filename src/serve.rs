pub const EXAMPLES: &str = "Examples:
  heatkart    Play on this computer";

/// Serve the game and open it in the browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

pub fn run(_: Args) -> miette::Result<()> {
    miette::bail!("this build has no server")
}
