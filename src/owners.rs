use std::io::{self, Write};

use heatkart_server::{ListedOwner, Operator};
use heatkart_table::protocol::Belongings;
use indicatif::HumanDuration;
use miette::IntoDiagnostic;

use crate::data_folder::DataFolder;

/// Enough to know someone by.
const NAMES_SHOWN: usize = 6;

/// List who has races or tracks on a server
#[derive(clap::Args)]
#[command(after_help = "Examples:
  heatkart owners --data /var/lib/heatkart
  heatkart owners | grep Ada

`heatkart link OWNER` brings an owner's work to a new device.")]
pub struct Args {
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(args: Args) -> miette::Result<()> {
    let owners = Operator::open(&args.data.path()?).and_then(|operator| operator.owners());
    print(&owners.into_diagnostic()?).ok();
    Ok(())
}

/// Fails if the reader has had enough, as `head` does.
fn print(owners: &[ListedOwner]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{:16}  Tables  Tracks  Variants  Drafts  {:10}  Names", "Owner", "Idle")?;
    for ListedOwner { id, belongings: Belongings { tables, tracks, variants, drafts }, idle, names } in owners
    {
        let (idle, names) =
            (HumanDuration(*idle).to_string(), names[..names.len().min(NAMES_SHOWN)].join(", "));
        writeln!(out, "{id:16}  {tables:6}  {tracks:6}  {variants:8}  {drafts:6}  {idle:10}  {names}")?;
    }
    Ok(())
}
