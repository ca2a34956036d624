//! The children of this device: the pirates that they keep, and who sits in the four boats.

mod child;
mod class;
mod name;
mod name_list;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub use child::{Child, Choices};
pub use class::{Class, School, Terms};
pub use name_list::{BadList, LONGEST_LIST, read_names};

use crate::pirate::Pirate;
use crate::rules::Strength;

pub const BERTHS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Berth {
    pub pirate: Pirate,
    pub who: Who,
    /// One that is ashore keeps its pirate.
    pub is_aboard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// Nothing of theirs is stored beyond the game in hand.
    Visitor(Choices),
    /// The child who keeps the berth's pirate.
    Keeper,
    Computer(Strength),
}

impl Who {
    pub const STRANGER: Self = Self::Visitor(Choices::NONE);

    pub fn is_child(self) -> bool {
        !matches!(self, Self::Computer(_))
    }
}

/// Always: the berths' pirates differ, a child is aboard, every keeper is among the children, and
/// nobody else looks like a kept pirate while another is free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Company {
    children: BTreeMap<Pirate, Child>,
    berths: [Berth; BERTHS],
    /// The kept pirates that have changed or gone since this was last taken.
    changed: BTreeSet<Pirate>,
}

impl Company {
    /// With no `berths`, two strangers are aboard.
    pub fn new(children: BTreeMap<Pirate, Child>, berths: Option<[Berth; BERTHS]>) -> Self {
        let berths =
            berths.unwrap_or_else(|| std::array::from_fn(|index| stranger(index, index < 2)));
        let mut company = Self { children, berths, changed: BTreeSet::new() };
        company.tidy(0);
        company
    }

    pub fn children(&self) -> &BTreeMap<Pirate, Child> {
        &self.children
    }

    pub fn berths(&self) -> &[Berth; BERTHS] {
        &self.berths
    }

    /// The numbers of the berths that are aboard, clockwise.
    pub fn aboard(&self) -> impl Iterator<Item = usize> + Clone {
        (0..BERTHS).filter(|&berth| self.berths[berth].is_aboard)
    }

    pub fn pirates_aboard(&self) -> Vec<Pirate> {
        self.aboard().map(|berth| self.berths[berth].pirate).collect()
    }

    pub fn choices(&self, berth: usize) -> Choices {
        match self.berths[berth] {
            Berth { who: Who::Visitor(choices), .. } => choices,
            _ => self.keeper(berth).map_or(Choices::NONE, |child| child.choices),
        }
    }

    pub fn keeper(&self, berth: usize) -> Option<&Child> {
        let Berth { pirate, who, .. } = self.berths[berth];
        self.children.get(&pirate).filter(|_| who == Who::Keeper)
    }

    /// Whether a child would still be aboard without this berth's.
    pub fn can_spare(&self, berth: usize) -> bool {
        self.aboard().any(|other| other != berth && self.berths[other].who.is_child())
    }

    /// The last child stays.
    pub fn set_aboard(&mut self, berth: usize, is_aboard: bool) {
        self.berths[berth].is_aboard = is_aboard || !self.can_spare(berth);
    }

    /// Leaves only the first child aboard, in the first berth.
    pub fn keep_one_aboard(&mut self) {
        self.berths.sort_by_key(|berth| !(berth.is_aboard && berth.who.is_child()));
        self.berths[1..].iter_mut().for_each(|berth| berth.is_aboard = false);
    }

    /// Seats strangers who look so, and nobody else.
    pub fn seat_strangers(&mut self, pirates: &[Pirate]) {
        self.berths = std::array::from_fn(|index| match pirates.get(index) {
            Some(&pirate) => Berth { pirate, ..stranger(index, true) },
            None => stranger(index, false),
        });
        self.tidy(0);
    }

    /// A kept pirate brings its child along, and any other a visitor.
    pub fn pick(&mut self, berth: usize, pirate: Pirate) {
        let who = match self.berths[berth].who {
            _ if self.children.contains_key(&pirate) => Who::Keeper,
            Who::Keeper => Who::STRANGER,
            who => who,
        };
        self.berths[berth] = Berth { pirate, who, is_aboard: true };
        self.tidy(berth);
    }

    /// With `None`, a computer pirate gives way to a child.
    pub fn set_computer(&mut self, berth: usize, strength: Option<Strength>) {
        self.berths[berth].who = match (strength, self.berths[berth].who) {
            (Some(strength), _) if self.can_spare(berth) => Who::Computer(strength),
            (None, Who::Computer(_)) => Who::STRANGER,
            (_, who) => who,
        };
        self.tidy(berth);
    }

    pub fn choose(&mut self, berth: usize, choices: Choices) {
        match &mut self.berths[berth] {
            Berth { who: Who::Visitor(own), .. } => *own = choices,
            &mut Berth { who: Who::Keeper, pirate, .. } => {
                self.change(pirate, |child| child.choices = choices)
            }
            Berth { who: Who::Computer(_), .. } => {}
        }
    }

    /// Whether the berth's child could make its pirate their own.
    pub fn can_keep(&self, berth: usize) -> bool {
        let Berth { pirate, who, .. } = self.berths[berth];
        matches!(who, Who::Visitor(_)) && !self.children.contains_key(&pirate)
    }

    pub fn keep(&mut self, berth: usize) {
        if self.can_keep(berth) {
            let (pirate, choices) = (self.berths[berth].pirate, self.choices(berth));
            self.children.entry(pirate).or_default().choices = choices;
            self.changed.insert(pirate);
            self.berths[berth].who = Who::Keeper;
        }
    }

    pub fn change(&mut self, pirate: Pirate, change: impl FnOnce(&mut Child)) {
        if let Some(child) = self.children.get_mut(&pirate) {
            change(child);
            self.changed.insert(pirate);
        }
    }

    pub fn delete(&mut self, pirate: Pirate) {
        self.children.remove(&pirate);
        self.changed.insert(pirate);
        self.tidy(0);
    }

    /// A child in a boat plays on as a visitor, unless their pirate still goes by their name.
    pub fn replace_children(&mut self, children: BTreeMap<Pirate, Child>) {
        self.changed.extend(self.children.keys().chain(children.keys()));
        let before = std::mem::replace(&mut self.children, children);
        for berth in self.berths.iter_mut().filter(|berth| berth.who == Who::Keeper) {
            let [old, new] =
                [&before, &self.children].map(|all| all.get(&berth.pirate).map(Child::name));
            if old != new {
                berth.who = Who::STRANGER;
            }
        }
        self.tidy(0);
    }

    /// Also what an unreadable document may hold of a child.
    pub fn erase_all(&mut self) {
        self.replace_children(BTreeMap::new());
        self.changed.extend(Pirate::all());
    }

    pub fn take_changes(&mut self) -> BTreeSet<Pirate> {
        std::mem::take(&mut self.changed)
    }

    /// The berths, if there is anything to remember of them. Visitors count only during a game.
    pub fn worth_storing(&self, is_playing: bool) -> Option<[Berth; BERTHS]> {
        let berths = std::array::from_fn(|index| match self.berths[index] {
            Berth { who: Who::Visitor(_), is_aboard, .. } if !is_playing => {
                stranger(index, is_aboard)
            }
            berth => berth,
        });
        berths.iter().any(|berth| berth.who != Who::STRANGER).then_some(berths)
    }

    /// Restores what always holds. In a clash over a pirate, a keeper wins and then `favourite`.
    fn tidy(&mut self, favourite: usize) {
        for berth in &mut self.berths {
            if berth.who == Who::Keeper && !self.children.contains_key(&berth.pirate) {
                berth.who = Who::STRANGER;
            }
        }
        let mut order: [usize; BERTHS] = std::array::from_fn(|index| index);
        order.sort_by_key(|&berth| (self.berths[berth].who != Who::Keeper, berth != favourite));
        for (rank, &index) in order.iter().enumerate() {
            let Berth { pirate, who, .. } = self.berths[index];
            let is_twin = order[..rank].iter().any(|&other| self.berths[other].pirate == pirate);
            if is_twin || (who != Who::Keeper && self.children.contains_key(&pirate)) {
                self.disguise(index, is_twin);
            }
        }
        if !self.berths.iter().any(|berth| berth.is_aboard && berth.who.is_child()) {
            self.berths[0] = Berth { who: Who::STRANGER, is_aboard: true, ..self.berths[0] };
        }
    }

    /// Gives the berth a pirate that is in no boat: one that nobody keeps, or if it `must`, any.
    fn disguise(&mut self, index: usize, must: bool) {
        let Berth { pirate: old, who, is_aboard } = self.berths[index];
        let is_kept = |pirate: &Pirate| self.children.contains_key(pirate);
        let unseated =
            Pirate::all().filter(|&pirate| self.berths.iter().all(|berth| berth.pirate != pirate));
        let best = unseated.min_by_key(|pirate| {
            let has_twin = self.berths.iter().any(|berth| berth.pirate.animal == pirate.animal);
            (is_kept(pirate), has_twin, pirate.colour != old.colour)
        });
        if let Some(pirate) = best.filter(|pirate| must || !is_kept(pirate)) {
            let who = if who == Who::Keeper { Who::STRANGER } else { who };
            self.berths[index] = Berth { pirate, who, is_aboard };
        }
    }
}

fn stranger(index: usize, is_aboard: bool) -> Berth {
    let pirate = Pirate::all().nth(index).expect("there are more pirates than berths");
    Berth { pirate, who: Who::STRANGER, is_aboard }
}
