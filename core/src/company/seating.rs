//! What children can do with the boats. None of it loses, merges or doubles a record.

use super::{BERTHS, Berth, Choices, Company, Who};
use crate::pirate::Pirate;
use crate::rules::Strength;

impl Company {
    /// Whether a child would still be aboard without this berth's.
    pub fn can_spare(&self, berth: usize) -> bool {
        self.aboard().any(|other| other != berth && self.berths[other].who.is_child())
    }

    /// The last child stays.
    pub fn set_aboard(&mut self, berth: usize, is_aboard: bool) {
        self.berths[berth].is_aboard = is_aboard || !self.can_spare(berth);
        self.tidy();
    }

    /// Leaves only the first child aboard, in the first berth.
    pub fn keep_one_aboard(&mut self) {
        self.berths.sort_by_key(|berth| !(berth.is_aboard && berth.who.is_child()));
        self.berths[1..].iter_mut().for_each(|berth| berth.is_aboard = false);
        self.tidy();
    }

    /// Seats the players of a game that was stored without its crew. One who looks like a kept
    /// pirate may not be that child, and so plays it out as a guest.
    pub fn seat_strangers(&mut self, pirates: &[Pirate]) {
        self.berths.iter_mut().for_each(|berth| berth.is_aboard = false);
        for (berth, &pirate) in pirates.iter().enumerate().take(BERTHS) {
            self.seat(berth, pirate);
            self.berths[berth].is_aboard = true;
            if self.is_kept(pirate) {
                self.stand_in(berth, Who::Guest(Choices::NONE));
            }
        }
        self.tidy();
    }

    /// A kept pirate seats its child. A free one becomes the pirate of whoever sits in the boat, and
    /// their record moves with them.
    pub fn pick(&mut self, berth: usize, pirate: Pirate) {
        let Berth { pirate: old, who, .. } = self.berths[berth];
        let is_free = !self.is_kept(pirate);
        if is_free
            && who == Who::Kept
            && let Some(child) = self.children.remove(&old)
        {
            self.children.insert(pirate, child);
            self.changed.extend([old, pirate]);
        }
        if is_free && who.is_stand_in() {
            self.berths[berth].pirate = pirate;
        } else {
            self.seat(berth, pirate);
        }
        self.set_aboard(berth, true);
    }

    /// Whoever has no record takes on the pirate that a host gave them, if it is free.
    pub fn adopt(&mut self, berth: usize, given: Pirate) {
        if self.berths[berth].who != Who::Kept && !self.is_kept(given) {
            self.pick(berth, given);
        }
    }

    /// Whether a pirate is left for another child in this boat.
    pub fn can_seat_newcomer(&self, berth: usize) -> bool {
        let is_newcomers = |pirate| {
            let own =
                |other| self.own_pirate(other).filter(|_| !self.berths[other].who.is_stand_in());
            self.aboard().any(|other| other != berth && own(other) == Some(pirate))
        };
        Pirate::all().any(|pirate| !self.is_kept(pirate) && !is_newcomers(pirate))
    }

    /// Hands the boat to a child who is new here. Whoever had it keeps their pirate and record.
    pub fn seat_newcomer(&mut self, berth: usize) {
        if self.can_seat_newcomer(berth) {
            self.berths[berth].who = Who::NEWCOMER;
            self.set_aboard(berth, true);
        }
    }

    /// With `None`, a computer pirate gives the boat back to its child.
    pub fn set_computer(&mut self, berth: usize, strength: Option<Strength>) {
        match (strength, self.berths[berth].who) {
            (Some(strength), _) if self.can_spare(berth) => {
                self.stand_in(berth, Who::Computer(strength))
            }
            (None, Who::Computer(_)) => self.give_back(berth),
            _ => {}
        }
        self.tidy();
    }

    /// With `false`, a guest gives the boat back to its child.
    pub fn set_guest(&mut self, berth: usize, is_guest: bool) {
        match (is_guest, self.berths[berth].who) {
            (false, Who::Guest(_)) => self.give_back(berth),
            (false, _) | (true, Who::Guest(_)) => {}
            (true, _) => self.stand_in(berth, Who::Guest(Choices::NONE)),
        }
        self.tidy();
    }

    pub fn choose(&mut self, berth: usize, choices: Choices) {
        match &mut self.berths[berth] {
            Berth { who: Who::Newcomer(own) | Who::Guest(own), .. } => *own = choices,
            &mut Berth { who: Who::Kept, pirate, .. } => {
                self.change(pirate, |child| child.choices = choices)
            }
            Berth { who: Who::Computer(_), .. } => {}
        }
        self.tidy();
    }

    /// A boat that no child is waiting for goes ashore.
    pub(super) fn dismiss_guests(&mut self) {
        let guests: Vec<usize> = (0..BERTHS).filter(|&berth| self.has_guest(berth)).collect();
        for berth in guests {
            let is_empty = self.berths[berth].waiting.is_none() && self.can_spare(berth);
            self.berths[berth].is_aboard &= !is_empty;
            self.give_back(berth);
        }
        self.tidy();
    }

    /// The pirate of the boat's own child, whether they sit in it or wait for it.
    pub(super) fn own_pirate(&self, berth: usize) -> Option<Pirate> {
        match self.berths[berth] {
            Berth { who: Who::Guest(_) | Who::Computer(_), waiting, .. } => waiting,
            Berth { pirate, .. } => (!self.has_guest(berth)).then_some(pirate),
        }
    }

    pub(super) fn berth_of(&self, pirate: Pirate) -> Option<usize> {
        (0..BERTHS).find(|&berth| self.own_pirate(berth) == Some(pirate))
    }

    /// Seats the child of this pirate. If they had another boat, the two children change places.
    pub(super) fn seat(&mut self, berth: usize, pirate: Pirate) {
        if let Some(other) = self.berth_of(pirate) {
            self.assign(other, self.own_pirate(berth));
        }
        self.berths[berth].who = Who::NEWCOMER;
        self.assign(berth, Some(pirate));
    }

    /// Makes the boat that of this pirate's child, or of a newcomer. A stand-in stays in it.
    pub(super) fn assign(&mut self, berth: usize, own: Option<Pirate>) {
        let is_kept = own.is_some_and(|pirate| self.is_kept(pirate));
        let berth = &mut self.berths[berth];
        if berth.who.is_stand_in() {
            berth.waiting = own;
        } else {
            berth.pirate = own.unwrap_or(berth.pirate);
            berth.who = if is_kept { Who::Kept } else { Who::NEWCOMER };
            berth.waiting = None;
        }
    }

    pub(super) fn stand_in(&mut self, berth: usize, who: Who) {
        self.berths[berth] = Berth { who, waiting: self.own_pirate(berth), ..self.berths[berth] };
    }

    pub(super) fn give_back(&mut self, berth: usize) {
        self.berths[berth].who = Who::NEWCOMER;
        self.assign(berth, self.berths[berth].waiting);
    }
}
