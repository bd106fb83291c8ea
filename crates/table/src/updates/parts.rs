//! The parts of an update, each worked out and encoded once however many viewers it goes to.

use heatkart_rules::PublicView;

use crate::protocol::{Cockpit, Encoded, RaceInfo};
use crate::table::{Controls, Table};

#[derive(Default)]
pub struct UpdateParts {
    /// Goes up whenever the table's description may have changed.
    pub(super) arrangement: u32,
    pub(super) race: Option<Encoded<RaceInfo>>,
    pub(super) view: Option<Encoded<PublicView>>,
    /// By seat, for those that a device holds.
    cockpits: Vec<Option<(Controls, Encoded<Cockpit>)>>,
}

impl UpdateParts {
    pub fn new(table: &Table) -> Self {
        let mut parts = Self::default();
        parts.refresh(table, true);
        parts
    }

    /// Keeps up with a change. Returns whether it was more than a move, and so may have shut someone out.
    pub fn follow(&mut self, before: &Table, table: &Table) -> bool {
        let rearranged = table.differs_in_more_than_play(before);
        self.refresh(table, rearranged);
        rearranged
    }

    fn refresh(&mut self, table: &Table, rearranged: bool) {
        if rearranged {
            self.arrangement = self.arrangement.wrapping_add(1);
            self.race = table.race_info().as_ref().map(Encoded::new);
            self.cockpits = vec![None; table.roster().seats.len()];
        }
        let Some(play) = &table.play else { return };
        self.view = Some(Encoded::new(&play.race.public()));
        for (index, seat) in
            table.roster().seats.iter().enumerate().filter(|(_, seat)| seat.device().is_some())
        {
            let controls = play.controls(index);
            if self.cockpits[index].as_ref().is_none_or(|(known, _)| *known != controls) {
                let cockpit = play.cockpit(index, controls.clone(), seat.bot().is_none());
                self.cockpits[index] = Some((controls, Encoded::new(&cockpit)));
            }
        }
    }

    pub(super) fn cockpit(&self, seat: usize) -> Option<Encoded<Cockpit>> {
        self.cockpits.get(seat)?.as_ref().map(|(_, cockpit)| cockpit.clone())
    }
}
