//! The part of a table's log that a viewer lacks.

use crate::protocol::{Entry, LogPage, SeatInfo};

#[derive(Default)]
pub struct Backlog {
    pub entries: Vec<Entry>,
    /// Whether earlier entries that were asked for are left out.
    pub skipped: bool,
}

/// The entries of these commits that someone who has had entry `since` lacks.
pub fn unseen(commits: Vec<Vec<Entry>>, since: u32) -> impl Iterator<Item = Entry> {
    let is_new = move |commit: &Vec<Entry>| commit.last().is_some_and(|last| last.n > since);
    // A secret that opens a commit has the number that ended the commit before.
    let entries = commits.into_iter().filter(is_new).flatten();
    entries.filter(move |entry| entry.n > since || (entry.n == since && entry.reader().is_some()))
}

/// Those of the [`unseen`] entries that a viewer may read, who is shown these `seats`.
pub fn log_page(commits: Vec<Vec<Entry>>, since: u32, seats: &[SeatInfo]) -> LogPage {
    let may_read =
        |entry: &Entry| entry.reader().is_none_or(|seat| seats.get(seat).is_some_and(|it| it.mine));
    let log: Vec<_> = unseen(commits, since).filter(may_read).collect();
    LogPage { last: log.last().map_or(since, |entry| entry.n), log }
}
