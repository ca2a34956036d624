//! Restores what always holds of a [`Company`], after a change or in what was read.

use super::{BERTHS, Berth, Choices, Company, Who};
use crate::pirate::Pirate;

impl Company {
    pub(super) fn tidy(&mut self) {
        if !self.berths.iter().any(|berth| berth.is_aboard && berth.who.is_child()) {
            self.berths[0].is_aboard = true;
            if !self.berths[0].who.is_child() {
                self.give_back(0);
            }
        }
        for index in 0..BERTHS {
            let berth = self.berths[index];
            let is_twin = self.berths[..index]
                .iter()
                .any(|other| (other.who, other.pirate) == (Who::Kept, berth.pirate));
            if berth.who == Who::Kept && (is_twin || !self.is_kept(berth.pirate)) {
                self.berths[index].who = Who::NEWCOMER;
            }
        }
        self.share_out_pirates();
        for index in 0..BERTHS {
            let Berth { who, waiting, .. } = self.berths[index];
            let has_other_boat =
                (0..BERTHS).any(|other| other != index && self.own_pirate(other) == waiting);
            if has_other_boat || !who.is_stand_in() {
                self.berths[index].waiting = None;
            }
            if matches!(who, Who::Newcomer(choices) if choices != Choices::NONE) {
                self.enrol(index);
            }
        }
    }

    /// Kept children have their own. The free ones go first to the newcomers aboard, who need one
    /// for a record.
    fn share_out_pirates(&mut self) {
        let mut order: [usize; BERTHS] = std::array::from_fn(|index| index);
        order.sort_by_key(|&index| {
            let Berth { pirate, who, is_aboard, .. } = self.berths[index];
            (who != Who::Kept, !is_aboard, who.is_stand_in(), self.is_kept(pirate))
        });
        for (rank, &index) in order.iter().enumerate() {
            let Berth { pirate, who, .. } = self.berths[index];
            let is_taken =
                |pirate| order[..rank].iter().any(|&other| self.berths[other].pirate == pirate);
            if who != Who::Kept && (is_taken(pirate) || self.is_kept(pirate)) {
                let left = Pirate::all().filter(|&other| !is_taken(other));
                let best = left.min_by_key(|&other| self.drawbacks(other, pirate));
                self.berths[index].pirate = best.expect("there are more pirates than berths");
            }
        }
    }

    /// What speaks against `pirate` in place of `old`, the weightiest first.
    fn drawbacks(&self, pirate: Pirate, old: Pirate) -> [bool; 6] {
        let any = |is_so: &dyn Fn(&Berth) -> bool| self.berths.iter().any(is_so);
        [
            self.is_kept(pirate),
            pirate != old,
            any(&|berth| berth.pirate == pirate),
            any(&|berth| berth.waiting == Some(pirate)),
            any(&|berth| berth.pirate.animal == pirate.animal),
            pirate.colour != old.colour,
        ]
    }
}
