//! The parts of an update, each worked out and encoded once however many sockets it goes to.

use heatkart_rules::PublicView;

use crate::protocol::{Cockpit, Encoded, RaceInfo};
use crate::table::{Controls, Table};

#[derive(Default)]
pub(super) struct Scene {
    /// Goes up whenever the table's description may have changed.
    pub arrangement: u32,
    pub race: Option<Encoded<RaceInfo>>,
    pub view: Option<Encoded<PublicView>>,
    /// By seat, for those that a device holds.
    cockpits: Vec<Option<(Controls, Encoded<Cockpit>)>>,
}

impl Scene {
    pub fn new(table: &Table) -> Self {
        let mut scene = Self::default();
        scene.follow(table, true);
        scene
    }

    pub fn follow(&mut self, table: &Table, rearranged: bool) {
        if rearranged {
            self.arrangement = self.arrangement.wrapping_add(1);
            self.race = table.race_info().as_ref().map(Encoded::new);
            self.cockpits = vec![None; table.party.seats.len()];
        }
        let Some(play) = &table.play else { return };
        self.view = Some(Encoded::new(&play.race.public()));
        for (index, seat) in table.party.seats.iter().enumerate().filter(|(_, seat)| seat.device().is_some())
        {
            let controls = play.controls(index);
            if self.cockpits[index].as_ref().is_none_or(|(known, _)| *known != controls) {
                let cockpit = play.cockpit(index, controls.clone(), seat.bot().is_none());
                self.cockpits[index] = Some((controls, Encoded::new(&cockpit)));
            }
        }
    }

    pub fn cockpit(&self, seat: usize) -> Option<Encoded<Cockpit>> {
        self.cockpits.get(seat)?.as_ref().map(|(_, cockpit)| cockpit.clone())
    }
}
