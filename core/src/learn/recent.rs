//! A child's last few facts, which tell a repeat from an answer that they had to find.

use super::Fact;

/// A fact is a repeat until this many other answers have come between. That spans a whole broadside.
const REMEMBERED: usize = 4;

/// The oldest comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent(Vec<Fact>);

impl Recent {
    pub fn facts(&self) -> &[Fact] {
        &self.0
    }

    pub fn contains(&self, fact: Fact) -> bool {
        self.0.contains(&fact)
    }

    pub fn note(&mut self, fact: Fact) {
        self.0.push(fact);
        self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
    }
}
