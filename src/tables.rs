use std::io::{self, Write};
use std::time::Duration;

use heatkart_server::{ListedTable, Operator, TableFilter};
use heatkart_table::protocol::{SeatKind, TableStage};
use indicatif::{DecimalBytes, HumanDuration};
use miette::{IntoDiagnostic, bail};

use crate::data_folder::DataFolder;

/// List or delete a server's tables, even while it runs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  heatkart tables list --data /var/lib/heatkart
  heatkart tables prune --unplayed              Show those that never got past their first round
  heatkart tables prune --idle 365 --yes        Delete those that nobody has touched for a year")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List tables, the latest first
    List(Choice),
    /// Delete tables, with their races and chat
    Prune {
        #[command(flatten)]
        choice: Choice,
        /// Delete them; without this they are only listed
        #[arg(long)]
        yes: bool,
    },
}

#[derive(clap::Args)]
struct Choice {
    /// Only these tables
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Only this owner's, as `heatkart owners` names them
    #[arg(long)]
    owner: Option<String>,
    /// Only those that have not changed for this long
    #[arg(long, value_name = "DAYS")]
    idle: Option<u32>,
    /// Only those that have not finished
    #[arg(long)]
    unfinished: bool,
    /// Only those in their lobby, or in the first round of their first race
    #[arg(long)]
    unplayed: bool,
    #[command(flatten)]
    data: DataFolder,
}

impl Choice {
    fn open(self) -> miette::Result<(Operator, TableFilter)> {
        let Self { ids, owner, idle, unfinished, unplayed, data } = self;
        let idle = idle.map(|days| Duration::from_secs(u64::from(days) * 24 * 3600));
        Ok((
            Operator::open(&data.path()?).into_diagnostic()?,
            TableFilter { ids, owner, idle, unfinished, unplayed },
        ))
    }
}

pub fn run(args: Args) -> miette::Result<()> {
    match args.command {
        Command::List(choice) => {
            let (operator, filter) = choice.open()?;
            print(&operator.tables(&filter).into_diagnostic()?).ok();
        }
        Command::Prune { choice, yes } => {
            let (mut operator, filter) = choice.open()?;
            if filter == TableFilter::default() {
                bail!("say which tables: by their ids, or with --owner, --idle, --unfinished or --unplayed");
            }
            let tables = operator.tables(&filter).into_diagnostic()?;
            if yes {
                println!("Tables deleted: {}", operator.prune(&tables).into_diagnostic()?);
            } else {
                print(&tables).ok();
                eprintln!("Nothing was deleted. Add --yes to delete these (tables: {}).", tables.len());
            }
        }
    }
    Ok(())
}

/// Fails if the reader has had enough, as `head` does.
fn print(tables: &[ListedTable]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{:12}  {:16}  {:13}  {:10}  {:>10}  Race", "Table", "Owner", "Stage", "Idle", "Size")?;
    for ListedTable { summary, owner, idle, bytes, .. } in tables {
        let stage = match summary.stage {
            TableStage::Lobby => "lobby".to_owned(),
            TableStage::Racing => format!("round {}", summary.round.unwrap_or(0)),
            TableStage::BetweenRaces => "between races".to_owned(),
            TableStage::Finished => "finished".to_owned(),
            TableStage::Damaged => "damaged".to_owned(),
        };
        let people =
            summary.seats.iter().filter(|seat| seat.kind == SeatKind::Person).map(|seat| &*seat.name);
        let race = [&*summary.title].into_iter().chain(people).collect::<Vec<_>>().join(", ");
        let (idle, size) = (HumanDuration(*idle).to_string(), DecimalBytes(*bytes).to_string());
        writeln!(out, "{:12}  {owner:16}  {stage:13}  {idle:10}  {size:>10}  {race}", summary.id)?;
    }
    Ok(())
}
