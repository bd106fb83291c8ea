//! Drivers that choose from a seat's view.
