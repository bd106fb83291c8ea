use std::io::Write;

use clap::CommandFactory;
use miette::IntoDiagnostic;

const EXAMPLES: &str = "Examples:
  source <(heatkart completions bash)
  heatkart completions fish > ~/.config/fish/completions/heatkart.fish";

/// Print a script that completes commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> miette::Result<()> {
    // Written in one go, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    std::io::stdout().write_all(&script).into_diagnostic()
}
