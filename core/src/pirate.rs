//! Who a child is, on the screen and on the air: an animal in a colour.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Animal {
    Fox,
    Bear,
    Cat,
    Rabbit,
    Frog,
    Owl,
    Pig,
    Mouse,
}

impl Animal {
    pub const ALL: [Self; 8] = [
        Self::Fox,
        Self::Bear,
        Self::Cat,
        Self::Rabbit,
        Self::Frog,
        Self::Owl,
        Self::Pig,
        Self::Mouse,
    ];
}

/// Each is drawn with a shape of its own, for children who can't tell red from green.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Red,
    Blue,
    Green,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Green, Self::Purple];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pirate {
    pub colour: Colour,
    pub animal: Animal,
}

impl Pirate {
    pub fn are_distinct(pirates: &[Self]) -> bool {
        (1..pirates.len()).all(|index| !pirates[..index].contains(&pirates[index]))
    }

    /// All 32, in an order in which no animal comes again before all eight have, and no colour
    /// before all four.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..32).map(|index| Self {
            animal: Animal::ALL[index % 8],
            colour: Colour::ALL[(index + index / 8) % 4],
        })
    }
}

/// Any of the 32 pirates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PirateSet(u32);

impl PirateSet {
    pub fn contains(self, pirate: Pirate) -> bool {
        self.0 & Self::bit(pirate) != 0
    }

    #[must_use]
    pub fn with(self, pirate: Pirate) -> Self {
        Self(self.0 | Self::bit(pirate))
    }

    pub fn iter(self) -> impl Iterator<Item = Pirate> {
        Pirate::all().filter(move |&pirate| self.contains(pirate))
    }

    fn bit(pirate: Pirate) -> u32 {
        1 << (pirate.colour as usize * Animal::ALL.len() + pirate.animal as usize)
    }
}
