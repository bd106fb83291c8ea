//! The other host: the routes of `heatkart_api` in a browser's worker, on IndexedDB.
//!
//! A site has one device and one thread, but any number of tabs. Each tab has its own [`Site`], so every write
//! names what it expects to replace, and is tried afresh if another tab was first.
//!
//! The host's traits ask for `Send`, which JavaScript's values are not. `SendWrapper` vouches for the one thread.

mod browser;
mod export;
mod hosting;
mod site;
mod store;
mod tables;
mod trial;

pub use browser::Browser;
pub use site::Site;
pub use trial::run_trial;
