//! What one child knows: a tally for each fact, so it stays small however much they play.

use std::collections::BTreeMap;

use super::{Fact, Slip};
use crate::rules::{Answer, Problem, Sign};

/// A fact is known after this many right answers in a row that needed no help.
const KNOWN_AFTER: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub BTreeMap<Fact, Tally>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub right: u32,
    /// "Show me" too.
    pub wrong: u32,
    /// Right answers without help since the last wrong one.
    pub run: u32,
    /// Of the wrong ones.
    pub swapped: u32,
    pub off_by_one: u32,
    pub wrong_sign: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotMet,
    Learning,
    Known,
}

impl Tally {
    pub fn standing(self) -> Standing {
        match self {
            Self { right: 0, wrong: 0, .. } => Standing::NotMet,
            Self { run: KNOWN_AFTER.., .. } => Standing::Known,
            _ => Standing::Learning,
        }
    }

    /// Whether it has gone wrong, and has not been learnt since.
    pub fn is_missed(self) -> bool {
        self.wrong > 0 && self.standing() != Standing::Known
    }
}

impl Progress {
    /// Help is counters, or having just seen the answer.
    pub fn note(&mut self, problem: Problem, answer: Answer, was_helped: bool) {
        let tally = self.0.entry(Fact::of(problem)).or_default();
        let count = |counter: &mut u32| *counter = counter.saturating_add(1);
        if answer == Answer::Number(problem.result()) {
            count(&mut tally.right);
            if !was_helped {
                count(&mut tally.run);
            }
            return;
        }
        count(&mut tally.wrong);
        tally.run = 0;
        match answer.number().and_then(|number| Slip::of(problem, number)) {
            Some(Slip::Swapped) => count(&mut tally.swapped),
            Some(Slip::OffByOne) => count(&mut tally.off_by_one),
            Some(Slip::WrongSign(_)) => count(&mut tally.wrong_sign),
            None => {}
        }
    }

    pub fn standing(&self, problem: Problem) -> Standing {
        self.0.get(&Fact::of(problem)).copied().unwrap_or_default().standing()
    }

    /// How many of a sign's facts stand so, among those met.
    pub fn count(&self, sign: Sign, standing: Standing) -> usize {
        let of_sign = self.0.iter().filter(|(fact, _)| fact.problem().sign() == sign);
        of_sign.filter(|(_, tally)| tally.standing() == standing).count()
    }

    pub fn count_all(&self, standing: Standing) -> usize {
        self.0.values().filter(|tally| tally.standing() == standing).count()
    }

    pub fn total(&self, counter: impl Fn(&Tally) -> u32) -> u64 {
        self.0.values().map(|tally| u64::from(counter(tally))).sum()
    }
}
