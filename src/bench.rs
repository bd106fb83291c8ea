use miette::IntoDiagnostic;

const RACES_PER_TRACK: u32 = 10_000;

/// Measure the engine's speed on a fixed workload, on one thread
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  heatkart bench\n  heatkart bench --json")]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> miette::Result<()> {
    let bench = heatkart_lab::bench::run(RACES_PER_TRACK);
    if args.json {
        println!("{}", serde_json::to_string(&bench).into_diagnostic()?);
    } else {
        println!(
            "{} races, {} car turns, {} decisions in {:.2} s",
            bench.races, bench.car_turns, bench.decisions, bench.seconds
        );
        println!("{:.2} million car turns a second", bench.car_turns_per_second / 1e6);
    }
    Ok(())
}
