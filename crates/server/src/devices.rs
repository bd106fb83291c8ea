//! One person's devices acting as one, so that no single cookie is the only key to their work.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use tokio::sync::{Mutex, OnceCell};

use crate::app::App;
use crate::clock;
use crate::protocol::ProblemCode::{Damaged, Forbidden, NotFound};
use crate::protocol::{LinkPreview, Problem};
use crate::room::Door;
use crate::secret::{self, Device, Fingerprint};
use crate::store::{Link, Merge, Store};

/// By then no request that began before a merge can still store something under the old name.
const SETTLING: Duration = Duration::from_secs(600);

/// Which device each linked token acts as.
#[derive(Default)]
pub(crate) struct Devices {
    linked: OnceCell<RwLock<HashMap<Fingerprint, Device>>>,
    merging: Mutex<()>,
}

impl Devices {
    pub async fn of(&self, store: &Store, token: Fingerprint) -> Result<Device, Problem> {
        let linked = self.linked(store).await?.read().unwrap_or_else(PoisonError::into_inner);
        Ok(linked.get(&token).copied().unwrap_or(token.own_device()))
    }

    async fn linked(&self, store: &Store) -> Result<&RwLock<HashMap<Fingerprint, Device>>, Problem> {
        self.linked.get_or_try_init(async || store.linked_tokens().await.map(RwLock::new)).await
    }

    /// Every token that acts as `device`.
    async fn tokens(&self, store: &Store, device: Device) -> Result<Vec<Fingerprint>, Problem> {
        let linked = self.linked(store).await?.read().unwrap_or_else(PoisonError::into_inner);
        let joined = linked.iter().filter(|(_, acts_as)| **acts_as == device).map(|(token, _)| *token);
        Ok(joined.chain(device.first_token().filter(|token| !linked.contains_key(token))).collect())
    }
}

/// Whoever has the data folder's key is its operator.
pub(crate) async fn present_key(app: Arc<App>, token: Fingerprint, key: &str) -> Result<(), Problem> {
    let known = crate::folder::operator_key(&app.config.data).map_err(Problem::internal)?;
    if !secret::matches(&known, key) {
        return Forbidden.refuse("That key is not this server's. `heatkart link` prints the right link.");
    }
    merge(app, token, None).await
}

pub(crate) async fn preview(app: &App, device: Device, code: &str) -> Result<LinkPreview, Problem> {
    let link = app.store.link(code).await?;
    let (theirs, mine) = (app.store.belongings(link.device).await?, app.store.belongings(device).await?);
    Ok(LinkPreview { theirs, mine, same: link.device == device && !link.lost, lost: link.lost })
}

pub(crate) async fn accept(app: Arc<App>, token: Fingerprint, code: &str) -> Result<(), Problem> {
    let link = app.store.link(code).await?;
    merge(app, token, Some(link)).await
}

/// Joins the token's device to that of the link, or to the operator's.
async fn merge(app: Arc<App>, token: Fingerprint, link: Option<Link>) -> Result<(), Problem> {
    // A task of its own, since a caller who leaves must not stop it halfway.
    let task = tokio::spawn(async move {
        let (devices, store) = (&app.devices, &app.store);
        let one_at_a_time = devices.merging.lock().await;
        let (mine, theirs) =
            (devices.of(store, token).await?, link.map_or(Device::OPERATOR, |link| link.device));
        let is_lost = link.is_some_and(|link| link.lost);
        if mine == theirs && !is_lost {
            return Ok(());
        }
        let (from, to) = if mine == Device::OPERATOR { (theirs, mine) } else { (mine, theirs) };
        let mut tokens: HashMap<_, _> =
            devices.tokens(store, from).await?.into_iter().map(|it| (it, to)).collect();
        if is_lost {
            tokens.extend(
                devices.tokens(store, theirs).await?.into_iter().map(|it| (it, Device::unheard_of())),
            );
        }
        tokens.insert(token, to);

        store.merge(Merge { from, to, tokens: tokens.clone(), link }).await?;
        devices.linked(store).await?.write().unwrap_or_else(PoisonError::into_inner).extend(tokens);
        drop(one_at_a_time);
        if from != to { transfer_tables(&app, from, to).await } else { Ok(()) }
    });
    task.await.map_err(Problem::internal)?
}

/// A table's seats are in its snapshot, which only its own task may change.
async fn transfer_tables(app: &Arc<App>, from: Device, to: Device) -> Result<(), Problem> {
    for id in app.store.table_ids_of(from).await? {
        match Door::open(app, &id).transfer(from, to).await {
            Err(problem) if problem.code == Damaged => app.store.transfer_damaged(&id, from, to).await?,
            Err(problem) if problem.code == NotFound => {}
            outcome => outcome?,
        }
    }
    Ok(())
}

/// Moves whatever a merge left behind: because the server stopped, or a request overtook it.
pub(crate) async fn settle_merges(app: &Arc<App>) -> Result<(), Problem> {
    let before = app.started.max(clock::now() - clock::millis(SETTLING));
    for (from, to) in app.store.merges_made_before(before).await? {
        transfer_tables(app, from, to).await?;
        app.store.settle_merge(from, to).await?;
    }
    Ok(())
}
