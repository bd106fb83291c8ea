//! The `--data` flag, which the server and its operator's commands share.

use std::path::PathBuf;

use miette::miette;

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
