//! A child's progress for a grown-up, at home or in a class.

pub mod child;
pub mod grid;
pub mod owner;
pub mod spreadsheet;
