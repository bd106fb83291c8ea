//! Places that devices share, so that none can keep the others waiting.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use heatkart_messages::Message;
use heatkart_table::Device;
use heatkart_table::protocol::{Problem, ProblemCode};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A device takes one of its own places before it queues for a common one. So it never has more
/// than its share in the common queue, and devices take turns there.
pub struct Shares {
    common: Arc<Semaphore>,
    devices: Mutex<HashMap<Device, Weak<Semaphore>>>,
    places: usize,
    share: usize,
}

/// Given back when it is dropped.
pub struct Slot {
    _common: OwnedSemaphorePermit,
    _own: OwnedSemaphorePermit,
}

/// The limit that has been reached.
#[derive(Debug, PartialEq, Eq)]
pub enum Full {
    Device(usize),
    Server(usize),
}

impl Full {
    /// `reason` is told `$whose` limit it is, and the `$most` that it allows.
    pub fn refusal(self, reason: Message) -> Problem {
        let (whose, most) = match self {
            Self::Device(most) => ("device", most),
            Self::Server(most) => ("server", most),
        };
        ProblemCode::TooMany.because(reason.with("whose", whose).with("most", most))
    }
}

impl Shares {
    pub fn new(places: usize, share: usize) -> Self {
        Self { common: Arc::new(Semaphore::new(places)), devices: Mutex::default(), places, share }
    }

    /// Each device does one thing at a time, and holds up no other.
    pub fn one_each() -> Self {
        Self::new(Semaphore::MAX_PERMITS, 1)
    }

    pub async fn take(&self, device: Device) -> Slot {
        let open = "the semaphores are never closed";
        let own = self.share_of(device).acquire_owned().await.expect(open);
        Slot { _common: self.common.clone().acquire_owned().await.expect(open), _own: own }
    }

    pub fn try_take(&self, device: Device) -> Result<Slot, Full> {
        let own = self.share_of(device).try_acquire_owned().map_err(|_| Full::Device(self.share))?;
        let common = self.common.clone().try_acquire_owned().map_err(|_| Full::Server(self.places))?;
        Ok(Slot { _common: common, _own: own })
    }

    fn share_of(&self, device: Device) -> Arc<Semaphore> {
        let mut devices = self.devices.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(share) = devices.get(&device).and_then(Weak::upgrade) {
            return share;
        }
        // Those who have left are forgotten only when the map would otherwise grow.
        if devices.len() == devices.capacity() {
            devices.retain(|_, share| share.strong_count() > 0);
        }
        let share = Arc::new(Semaphore::new(self.share));
        devices.insert(device, Arc::downgrade(&share));
        share
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    fn device(letter: &str) -> Device {
        Device::from_bytes([letter.as_bytes()[0]; 16])
    }

    #[tokio::test]
    async fn a_newcomer_goes_before_another_device_s_backlog() {
        let (shares, order) = (Shares::new(1, 1), Mutex::new(String::new()));
        let job = async |letter: &str| {
            let _place = shares.take(device(letter)).await;
            order.lock().unwrap().push_str(letter);
            tokio::task::yield_now().await;
        };
        join_all(["a", "a", "a", "a", "b", "b"].map(job)).await;
        assert_eq!(*order.lock().unwrap(), "ababaa");
    }

    #[test]
    fn a_device_waits_only_for_itself_and_is_then_forgotten() {
        let shares = Shares::one_each();
        let take = |device| shares.take(Device::from_bytes([device; 16])).now_or_never();
        let held = take(1).unwrap();
        assert!(take(2).is_some());
        assert!(take(1).is_none());
        drop(held);
        assert!([1, 3].into_iter().all(|device| take(device).is_some()));
        let room = shares.devices.lock().unwrap().capacity() as u8;
        assert!((4..=room + 1).all(|device| take(device).is_some()));
        assert_eq!(shares.devices.lock().unwrap().len(), 1);
    }

    #[test]
    fn one_device_cannot_take_every_place() {
        let shares = Shares::new(3, 2);
        let held = ["a", "a"].map(|letter| shares.try_take(device(letter)).unwrap());
        assert_eq!(shares.try_take(device("a")).err(), Some(Full::Device(2)));
        let _last = shares.try_take(device("b")).unwrap();
        assert_eq!(shares.try_take(device("c")).err(), Some(Full::Server(3)));
        drop(held);
        assert!(shares.try_take(device("a")).is_ok());
    }
}
