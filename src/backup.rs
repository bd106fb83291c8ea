use std::path::PathBuf;

use miette::IntoDiagnostic;

use crate::data_folder::DataFolder;

/// Copy the database to a file, even while the server runs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  heatkart backup races.db
  heatkart backup --data /var/lib/heatkart /backups/monday.db

`heatkart restore` puts a copy back.")]
pub struct Args {
    /// The file to write; it must not exist yet
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(args: Args) -> miette::Result<()> {
    let tables = heatkart_server::backup(&args.data.path()?, &args.file).into_diagnostic()?;
    println!("Copied the database to {} (tables: {tables})", args.file.display());
    Ok(())
}
