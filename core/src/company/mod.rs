//! The children of this device: their records, and who sits in the four boats.

mod berth;
mod child;
mod class;
mod name;
pub mod name_list;
mod seating;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::{BTreeMap, BTreeSet};

pub use berth::{BERTHS, Berth, Who};
pub use child::{Child, Choices};
pub use class::{Class, School, Terms};

use crate::pirate::Pirate;

/// Always: the berths' pirates differ, a child is aboard, a kept child has a record and at most one
/// boat, and nobody else looks like a kept pirate while another is free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Company {
    children: BTreeMap<Pirate, Child>,
    berths: [Berth; BERTHS],
    /// The kept pirates that have changed or gone since this was last taken.
    changed: BTreeSet<Pirate>,
    /// While this holds, the seats of a game go by the order of those aboard.
    is_playing: bool,
    has_played: bool,
}

impl Company {
    /// With no `berths`, the first four children are aboard, or two newcomers if there is none.
    pub fn new(children: BTreeMap<Pirate, Child>, berths: Option<[Berth; BERTHS]>) -> Self {
        let berths = berths.unwrap_or_else(|| first_berths(&children));
        let changed = BTreeSet::new();
        let mut company = Self { children, berths, changed, is_playing: false, has_played: false };
        company.tidy();
        company
    }

    pub fn children(&self) -> &BTreeMap<Pirate, Child> {
        &self.children
    }

    pub fn berths(&self) -> &[Berth; BERTHS] {
        &self.berths
    }

    /// The boats as they will be once the guests have left, for a backup.
    pub fn berths_without_guests(&self) -> [Berth; BERTHS] {
        let mut later = self.clone();
        later.dismiss_guests();
        later.berths
    }

    /// The numbers of the berths that are aboard, clockwise.
    pub fn aboard(&self) -> impl Iterator<Item = usize> + Clone {
        (0..BERTHS).filter(|&berth| self.berths[berth].is_aboard)
    }

    pub fn pirates_aboard(&self) -> Vec<Pirate> {
        self.aboard().map(|berth| self.berths[berth].pirate).collect()
    }

    pub fn choices(&self, berth: usize) -> Choices {
        match self.berths[berth].who {
            Who::Newcomer(choices) | Who::Guest(choices) => choices,
            _ => self.keeper(berth).map_or(Choices::NONE, |child| child.choices),
        }
    }

    /// The record of the child who sits in the boat.
    pub fn keeper(&self, berth: usize) -> Option<&Child> {
        let Berth { pirate, who, .. } = self.berths[berth];
        self.children.get(&pirate).filter(|_| who == Who::Kept)
    }

    /// Whether a child sits in the boat whose answers will not be kept.
    pub fn has_guest(&self, berth: usize) -> bool {
        match self.berths[berth] {
            Berth { who: Who::Newcomer(_), pirate, .. } => self.is_kept(pirate),
            Berth { who, .. } => matches!(who, Who::Guest(_)),
        }
    }

    /// Tells whether those in the boats are in a game or a linked crew.
    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
        self.has_played |= is_playing;
    }

    /// Guests who have played leave here, so that no child's later games go unrecorded.
    pub fn come_home(&mut self) {
        if !self.is_playing && std::mem::take(&mut self.has_played) {
            self.dismiss_guests();
        }
    }

    /// Gives a newcomer a record, unless their pirate is borrowed.
    pub fn enrol(&mut self, berth: usize) {
        if let Berth { pirate, who: Who::Newcomer(choices), .. } = self.berths[berth]
            && !self.is_kept(pirate)
        {
            self.children.entry(pirate).or_default().choices = choices;
            self.changed.insert(pirate);
            self.berths[berth].who = Who::Kept;
        }
    }

    pub fn change(&mut self, pirate: Pirate, change: impl FnOnce(&mut Child)) {
        if let Some(child) = self.children.get_mut(&pirate) {
            change(child);
            self.changed.insert(pirate);
        }
    }

    /// A child who is in a game plays on as a guest, so that no new record takes the old one's place.
    pub fn delete(&mut self, pirate: Pirate) {
        let is_theirs = |&berth: &usize| {
            self.berths[berth].pirate == pirate && self.berths[berth].who == Who::Kept
        };
        let seated = self.aboard().find(is_theirs);
        if let Some(berth) = seated.filter(|_| self.is_playing) {
            self.stand_in(berth, Who::Guest(self.choices(berth)));
        }
        self.children.remove(&pirate);
        self.changed.insert(pirate);
        self.tidy();
    }

    /// Brings a deleted child back: to the pirate that they had and a boat that still shows it, or
    /// else to a free pirate. Gives that pirate, or `None` if all are kept.
    pub fn add(&mut self, wanted: Pirate, child: Child) -> Option<Pirate> {
        let free = Pirate::all().filter(|&pirate| !self.is_kept(pirate));
        let pirate =
            free.min_by_key(|&pirate| (pirate != wanted, self.berth_of(pirate).is_some()))?;
        let berth = self.berth_of(pirate);
        self.children.insert(pirate, child);
        self.changed.insert(pirate);
        if let Some(berth) = berth {
            let Berth { who, is_aboard, .. } = self.berths[berth];
            let is_in_game = self.is_playing && is_aboard && !who.is_stand_in();
            self.assign(berth, (pirate == wanted && !is_in_game).then_some(pirate));
        }
        self.tidy();
        Some(pirate)
    }

    /// Takes a backup's children and boats, as [`Company::new`] does. A game in hand keeps its seats:
    /// whoever is not certainly a child of the backup plays it out as a guest.
    pub fn replace(&mut self, children: BTreeMap<Pirate, Child>, berths: Option<[Berth; BERTHS]>) {
        let before = std::mem::replace(self, Self::new(children, berths));
        self.dismiss_guests();
        self.changed.extend(before.children.keys().chain(self.children.keys()));
        self.changed.extend(&before.changed);
        if before.is_playing {
            self.set_playing(true);
            self.keep_seats(&before);
        }
    }

    pub fn take_changes(&mut self) -> BTreeSet<Pirate> {
        std::mem::take(&mut self.changed)
    }

    /// The berths, unless a start without them would seat the same.
    pub fn worth_storing(&self) -> Option<[Berth; BERTHS]> {
        // A game that is stored without its crew counts for no kept child.
        let is_needed = self.is_playing && !self.children.is_empty();
        (is_needed || self.berths != first_berths(&self.children)).then_some(self.berths)
    }

    fn is_kept(&self, pirate: Pirate) -> bool {
        self.children.contains_key(&pirate)
    }

    /// Puts those who were aboard `before` a restore back in their places.
    fn keep_seats(&mut self, before: &Self) {
        let is_same_child = |&berth: &usize| {
            let restored = self.children.get(&before.berths[berth].pirate);
            before.keeper(berth).zip(restored).is_some_and(|(old, new)| old.is_same_as(new))
        };
        let (same, others): (Vec<_>, Vec<_>) = before.aboard().partition(is_same_child);
        for berth in same {
            self.seat(berth, before.berths[berth].pirate);
        }
        for berth in others {
            let old = before.berths[berth];
            let who = if old.who.is_child() { Who::Guest(before.choices(berth)) } else { old.who };
            let waiting = self
                .own_pirate(berth)
                .filter(|&pirate| self.is_kept(pirate) || self.berths[berth].is_aboard);
            self.berths[berth] = Berth { who, waiting, ..old };
        }
        for (berth, old) in self.berths.iter_mut().zip(before.berths) {
            berth.is_aboard = old.is_aboard;
        }
        self.tidy();
    }
}

fn first_berths(children: &BTreeMap<Pirate, Child>) -> [Berth; BERTHS] {
    let pirates =
        |is_kept| Pirate::all().filter(move |pirate| children.contains_key(pirate) == is_kept);
    let mut pirates = pirates(true).chain(pirates(false));
    let aboard = if children.is_empty() { 2 } else { children.len() };
    std::array::from_fn(|index| Berth {
        pirate: pirates.next().expect("there are more pirates than berths"),
        who: if index < children.len() { Who::Kept } else { Who::NEWCOMER },
        is_aboard: index < aboard,
        waiting: None,
    })
}
