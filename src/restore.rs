use std::path::PathBuf;

use miette::IntoDiagnostic;

use crate::data_folder::DataFolder;

/// Put a backup in place of the database, which is kept
#[derive(clap::Args)]
#[command(after_help = "Examples:
  heatkart restore races.db
  heatkart restore --data /var/lib/heatkart /backups/monday.db

Stop the server first.")]
pub struct Args {
    /// The backup; it is left as it is
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(args: Args) -> miette::Result<()> {
    let restored = heatkart_server::restore(&args.data.path()?, &args.file).into_diagnostic()?;
    println!("Restored {} (tables: {})", args.file.display(), restored.tables);
    if let Some(kept) = restored.kept {
        println!("The database that it replaced is kept as {}", kept.display());
    }
    Ok(())
}
