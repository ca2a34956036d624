//! What a column holds, judged by its cells.

use std::collections::BTreeSet;

use super::headings::Heading;
use super::proposal::Proposal;
use super::vocabulary::{self, Sense};
use super::{cell, notes};

/// From so many lines on, a column that keeps repeating itself holds no names.
pub const MANY: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Names,
    /// A few words that come again and again, as the names of classes or of big families do.
    Repeats,
    Initials,
    Particles,
    Other,
}

pub struct Content {
    pub column: usize,
    pub kind: Kind,
    /// From the cells that have one.
    pub names: Vec<String>,
}

impl Content {
    pub fn of(proposal: &Proposal, column: usize) -> Self {
        let cells =
            Vec::from_iter(proposal.body().map(|it| it.cell(column)).filter(|it| !it.is_empty()));
        let names = cells.iter().map(|text| cell::name_in(text)).filter(|name| !name.is_empty());
        let mut content = Self { column, kind: Kind::Other, names: names.collect() };
        let is_capitalised = proposal.body().all(|line| cell::has_capitals(&line.text));
        let is_first = proposal.body().all(|line| line.filled().all(|cell| cell.0 >= column));
        let is_inner = !is_first && column + 1 < proposal.columns.len();
        let is_remark = |name: &str| {
            vocabulary::is_only(name, &[Sense::Value])
                || notes::judge(name).is_some()
                || (is_capitalised && !is_first && cell::is_prose(name))
        };
        let heading = Heading::of(&proposal.columns[column].heading);
        let (count, distinct) = (content.names.len(), content.distinct());
        content.kind = if 2 * count <= cells.len() || (heading.is_known() && !heading.is_of_names())
        {
            Kind::Other
        } else if content.all(|name| {
            cell::is_particle(name)
                || (is_inner
                    && name.starts_with(['V', 'D'])
                    && cell::is_particle(&name.to_lowercase()))
        }) {
            Kind::Particles
        } else if content.all(cell::is_initial) {
            Kind::Initials
        } else if content.most(is_remark) {
            Kind::Other
        } else if (count > 1 && distinct == 1) || (count >= MANY && 3 * distinct <= count) {
            Kind::Repeats
        } else {
            Kind::Names
        };
        content
    }

    pub fn all(&self, test: impl Fn(&str) -> bool) -> bool {
        self.names.iter().all(|name| test(name))
    }

    pub fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.names.iter().filter(|name| test(name)).count() > self.names.len()
    }

    pub fn distinct(&self) -> usize {
        self.names.iter().collect::<BTreeSet<_>>().len()
    }

    /// Whether each cell could be a given and a family name.
    pub fn is_whole(&self) -> bool {
        self.all(|name| cell::length(name) > 1)
    }

    /// How many are known as given names.
    pub fn given_names(&self) -> usize {
        self.names.iter().filter(|name| vocabulary::starts_as_given_name(name)).count()
    }

    /// Whether it plainly has the given names, and the other column has not.
    pub fn outdoes(&self, other: &Self) -> bool {
        3 * self.given_names() >= self.names.len() && self.given_names() > 4 * other.given_names()
    }

    pub fn is_turned(&self) -> bool {
        self.most(|name| name.contains(','))
    }
}
