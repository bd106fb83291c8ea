//! Letting each device do one thing at a time, without holding up any other.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError};

use heatkart_table::Device;
use tokio::sync::{Mutex, OwnedMutexGuard};

#[derive(Default)]
pub(crate) struct DeviceLocks(std::sync::Mutex<BTreeMap<Device, Arc<Mutex<()>>>>);

impl DeviceLocks {
    pub async fn lock(&self, device: Device) -> OwnedMutexGuard<()> {
        self.of(device).lock_owned().await
    }

    /// Forgets the locks that nobody holds or waits for.
    fn of(&self, device: Device) -> Arc<Mutex<()>> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        locks.retain(|_, lock| Arc::strong_count(lock) > 1);
        locks.entry(device).or_default().clone()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_device_waits_only_for_itself_and_is_then_forgotten() {
        let locks = DeviceLocks::default();
        let try_lock = |device| locks.lock(Device::from_bytes([device; 16])).now_or_never();
        let held = try_lock(1).unwrap();
        assert!(try_lock(2).is_some());
        assert!(try_lock(1).is_none());
        drop(held);
        assert!([1, 3].into_iter().all(|device| try_lock(device).is_some()));
        assert_eq!(locks.0.lock().unwrap().len(), 1);
    }
}
