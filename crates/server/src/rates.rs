//! How fast one device, or one address, may ask.

use std::net::IpAddr;
use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::Limits;
use crate::protocol::{Problem, ProblemCode};
use crate::secret::Device;

const BURST_SECONDS: u32 = 10;

pub(crate) struct Rates {
    devices: DefaultKeyedRateLimiter<Device>,
    /// Devices cost nothing to make up, so addresses are limited too.
    addresses: DefaultKeyedRateLimiter<IpAddr>,
}

impl Rates {
    pub fn new(limits: &Limits) -> Self {
        let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        let quota = |rate: u32| {
            Quota::per_second(positive(rate)).allow_burst(positive(rate.saturating_mul(BURST_SECONDS)))
        };
        Self {
            devices: RateLimiter::keyed(quota(limits.device_rate)),
            addresses: RateLimiter::keyed(quota(limits.address_rate)),
        }
    }

    pub fn admit_device(&self, device: Device) -> Result<(), Problem> {
        self.devices.check_key(&device).map_err(|_| too_fast())
    }

    pub fn admit_address(&self, address: IpAddr) -> Result<(), Problem> {
        self.addresses.check_key(&address).map_err(|_| too_fast())
    }

    /// Forgets those who have been quiet, so that memory does not grow.
    pub fn tidy(&self) {
        self.devices.retain_recent();
        self.addresses.retain_recent();
    }
}

fn too_fast() -> Problem {
    ProblemCode::TooMany.because("That is too many requests at once. Wait a moment, then try again.")
}
