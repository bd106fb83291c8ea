//! How fast one device, or one address, may ask.

use std::net::IpAddr;
use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use heatkart_messages::message;
use heatkart_table::Device;
use heatkart_table::protocol::{Problem, ProblemCode};

use crate::config::Limits;

const BURST_SECONDS: u32 = 10;

pub(crate) struct Rates {
    devices: DefaultKeyedRateLimiter<Device>,
    /// Devices cost nothing to make up, so addresses are limited too.
    addresses: DefaultKeyedRateLimiter<IpAddr>,
    device_rate: u32,
    address_rate: u32,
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
            device_rate: limits.device_rate,
            address_rate: limits.address_rate,
        }
    }

    pub fn admit_device(&self, device: Device) -> Result<(), Problem> {
        self.devices.check_key(&device).map_err(|_| too_fast("device", self.device_rate))
    }

    pub fn admit_address(&self, address: IpAddr) -> Result<(), Problem> {
        self.addresses.check_key(&address).map_err(|_| too_fast("address", self.address_rate))
    }

    /// Forgets those who have been quiet, so that memory does not grow.
    pub fn tidy(&self) {
        self.devices.retain_recent();
        self.addresses.retain_recent();
    }
}

fn too_fast(whose: &str, rate: u32) -> Problem {
    ProblemCode::TooMany.because(message!("server-too-fast", whose, rate))
}
