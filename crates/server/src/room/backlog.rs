//! What a device has missed of a table's log. However long that is, only its end is sent unasked.

use crate::protocol::{Entry, Happening, Problem, ProblemCode};
use crate::store::{Span, Store};
use crate::table::Table;

/// Bytes of log for someone who opens the table; an ordinary race has less than half of this.
const ON_OPENING: usize = 1 << 20;
/// Bytes of log for someone who reconnects.
const ON_RETURN: usize = 5 << 19;

#[derive(Default)]
pub(super) struct Backlog {
    pub entries: Vec<Entry>,
    /// Whether earlier entries that were asked for are left out.
    pub skipped: bool,
}

impl Backlog {
    pub async fn read(store: &Store, table: &Table, since: Option<u32>) -> Result<Self, Problem> {
        // A client ahead of the log has seen a future that a restored backup lacks, and must start over.
        let read = match since.filter(|&since| since <= table.last_entry()) {
            Some(since) if since == table.last_entry() => Ok(Self::default()),
            Some(since) => Self::after(store, table, since).await,
            None => Self::of_race(store, table).await,
        };
        match read {
            // The snapshot holds the whole race, so play can go on without the log.
            Err(problem) if problem.code == ProblemCode::Damaged => {
                Ok(Self { skipped: true, ..Self::default() })
            }
            read => read,
        }
    }

    async fn after(store: &Store, table: &Table, since: u32) -> Result<Self, Problem> {
        let commits = store.tail(&table.id, Span::After(since), ON_RETURN).await?;
        let entries = unbroken_end(unseen(commits, since).collect(), table);
        let first = first_number(&entries, table);
        if first <= since + 1 {
            return Ok(Self { entries, skipped: false });
        }
        let mut chat = store.chat_before(&table.id, first).await?;
        chat.retain(|line| line.n > since);
        Ok(Self { entries: [chat, entries].concat(), skipped: true })
    }

    async fn of_race(store: &Store, table: &Table) -> Result<Self, Problem> {
        let race = Span::Race(table.race_number().unwrap_or(0));
        let entries = unbroken_end(store.tail(&table.id, race, ON_OPENING).await?.concat(), table);
        let first = first_number(&entries, table);
        let from_start = matches!(entries.first(), Some(Entry { happening: Happening::Race { .. }, .. }));
        let chat = store.chat_before(&table.id, first).await?;
        Ok(Self { entries: [chat, entries].concat(), skipped: first > 1 && !from_start })
    }
}

/// The entries of these commits that someone who has had entry `since` lacks.
pub(crate) fn unseen(commits: Vec<Vec<Entry>>, since: u32) -> impl Iterator<Item = Entry> {
    let is_new = move |commit: &Vec<Entry>| commit.last().is_some_and(|last| last.n > since);
    // A secret that opens a commit has the number that ended the commit before.
    let entries = commits.into_iter().filter(is_new).flatten();
    entries.filter(move |entry| entry.n > since || (entry.n == since && entry.reader().is_some()))
}

/// A table at its limit forgets parts of its log, and what is sent must have no hole.
fn unbroken_end(mut entries: Vec<Entry>, table: &Table) -> Vec<Entry> {
    if entries.last().is_some_and(|last| last.n < table.last_entry()) {
        return Vec::new();
    }
    let hole = entries.windows(2).rposition(|pair| pair[1].n > pair[0].n + 1);
    entries.split_off(hole.map_or(0, |before| before + 1))
}

fn first_number(entries: &[Entry], table: &Table) -> u32 {
    entries.iter().find(|entry| entry.reader().is_none()).map_or(table.last_entry() + 1, |entry| entry.n)
}
