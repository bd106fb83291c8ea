//! Races without people.
