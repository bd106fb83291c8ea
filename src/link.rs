use heatkart_server::{Operator, operator_link};
use miette::IntoDiagnostic;

use crate::data_folder::DataFolder;

/// Print the link to your own races and tracks, or one for someone who has lost their device
#[derive(clap::Args)]
#[command(after_help = "Examples:
  heatkart link                                             Open it in any browser to see your work
  heatkart link --data /var/lib/heatkart 3f9c0a51d27be846   Send it to that owner")]
pub struct Args {
    /// Whose device is lost, as `heatkart owners` names them
    owner: Option<String>,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(args: Args) -> miette::Result<()> {
    let folder = args.data.path()?;
    let Some(owner) = args.owner else {
        println!("{}", operator_link(&folder).into_diagnostic()?);
        return Ok(());
    };
    let link = Operator::open(&folder).and_then(|operator| operator.link_for_lost(&owner));
    println!("{}", link.into_diagnostic()?);
    eprintln!(
        "It works once, within {} hours. Whoever accepts it gets all that {owner} has, and the devices that had it are shut out.",
        Operator::LINK_LIFE.as_secs() / 3600
    );
    Ok(())
}
