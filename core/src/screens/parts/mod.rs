//! The things that screens are made of.

pub mod boat;
pub mod button;
pub mod chest;
pub mod coin;
pub mod counters;
pub mod die;
pub mod disk;
pub mod flag;
pub mod fleet;
pub mod form;
pub mod hint_card;
pub mod loot;
pub mod outcome;
pub mod page;
pub mod pirate;
pub mod plaque;
pub mod record;
pub mod ring;
pub mod sea;
pub mod sky;
pub mod sums_form;
pub mod tally;
pub mod tiles;
pub mod track;
pub mod wheel;
