//! The command line. Each subcommand has a file, with its `Args` and a `run`.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

mod backup;
mod bench;
mod completions;
mod data_folder;
mod double_click;
mod gauntlet;
mod link;
mod load;
mod output;
mod owners;
mod playtest;
mod print;
mod referee;
mod restore;
mod rules;
mod serve;
mod signals;
mod simulate;
mod tables;
mod track;
mod train;
mod variant;

/// Heat: Pedal to the Metal and its fan expansion Super Kart Mode, in a browser.
///
/// With no command, serves the game and opens it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = serve::EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Track(track::Args),
    Variant(variant::Args),
    Playtest(playtest::Args),
    Print(print::Args),
    Simulate(simulate::Args),
    Gauntlet(gauntlet::Args),
    Train(train::Args),
    Referee(referee::Args),
    Link(link::Args),
    Owners(owners::Args),
    Tables(tables::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Load(load::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

fn main() -> miette::Result<ExitCode> {
    match run(Cli::parse()) {
        Err(failure) if std::env::args_os().len() == 1 => Ok(double_click::show_failure(&failure)),
        outcome => outcome.map(|()| ExitCode::SUCCESS),
    }
}

fn run(cli: Cli) -> miette::Result<()> {
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Track(args) => track::run(args),
        Command::Variant(args) => variant::run(args),
        Command::Playtest(args) => playtest::run(args),
        Command::Print(args) => print::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Gauntlet(args) => gauntlet::run(args),
        Command::Train(args) => train::run(args),
        Command::Referee(args) => referee::run(args),
        Command::Link(args) => link::run(args),
        Command::Owners(args) => owners::run(args),
        Command::Tables(args) => tables::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Restore(args) => restore::run(args),
        Command::Load(args) => load::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Completions(args) => completions::run(args),
    }
}
