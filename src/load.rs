use std::path::PathBuf;

use clap::value_parser;
use heatkart_server::{Load, measure_crowd, measure_largest};
use miette::IntoDiagnostic;

/// Measure a server under load; it starts one of its own, on loopback
#[derive(clap::Args)]
#[command(after_help = "Examples:
  heatkart load                          1,000 tables for a minute
  heatkart load --tables 20 --stored 0   A quiet server's answer time
  heatkart load --crowd 200              One person's race, alone and beside 200 tables of bots
  heatkart load --largest                What the longest races store, send and hold")]
pub struct Args {
    /// Tables of four connected people, each table acting once a second
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=3750))]
    tables: u32,
    /// How long to measure for
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(1..=600))]
    seconds: u32,
    /// Races to store first, to time a start with them
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(0..=15_000))]
    stored: u32,
    /// Instead, time one person's race beside this many tables of bots that nobody watches
    #[arg(long, value_name = "TABLES", value_parser = value_parser!(u32).range(1..=5000), conflicts_with_all = ["tables", "seconds", "stored"])]
    crowd: Option<u32>,
    /// Instead, run the longest races that can be set up, and measure their sizes and the server's memory
    #[arg(long, conflicts_with_all = ["tables", "seconds", "stored", "crowd"])]
    largest: bool,
    /// Where to make the temporary database; it should be on the disk that you will serve from
    #[arg(long, value_name = "DIR", default_value = ".")]
    scratch: PathBuf,
}

// One thread, to leave the server as much of the machine as possible.
#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { tables, seconds, stored, crowd, largest, scratch }: Args) -> miette::Result<()> {
    let program = std::env::current_exe().into_diagnostic()?;
    let measure = async {
        if largest {
            return measure_largest(&program, &scratch).await;
        }
        if let Some(crowd) = crowd {
            return measure_crowd(crowd, &program, &scratch).await.map(|report| report.to_string());
        }
        eprintln!("Storing {stored} races, then playing at {tables} tables for {seconds} s...");
        Load { tables, seconds, stored }.run(&program, &scratch).await.map(|report| report.to_string())
    };
    tokio::select! {
        report = measure => println!("{}", report.into_diagnostic()?),
        // Leaving by this way, and not by the signal, stops the server and deletes its folder.
        _ = tokio::signal::ctrl_c() => miette::bail!("interrupted"),
    }
    Ok(())
}
