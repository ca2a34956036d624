//! A grown-up's PIN.

use crate::calendar::Day;

/// Its digits are kept from a glance at the file. No checksum could keep so few from a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    pub salt: u32,
    pub check: u32,
    pub set_on: Day,
    /// When somebody said that it was forgotten, if it has not been typed since.
    pub forgotten_on: Option<Day>,
}

impl Pin {
    pub const DIGITS: usize = 4;

    pub fn new(digits: &str, salt: u32, today: Day) -> Self {
        Self { salt, check: check(salt, digits), set_on: today, forgotten_on: None }
    }

    pub fn is_possible(typed: &str) -> bool {
        typed.len() == Self::DIGITS && typed.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn matches(self, typed: &str) -> bool {
        Self::is_possible(typed) && check(self.salt, typed) == self.check
    }

    /// The same PIN with other digits, which are made from its own.
    pub fn masked(self, mask: impl FnOnce(&str) -> String) -> Self {
        let width = Self::DIGITS;
        let mut all = (0..10_u32.pow(width as u32)).map(|number| format!("{number:0width$}"));
        let masked = all.find(|digits| self.matches(digits)).map(|digits| mask(&digits));
        Self { check: check(self.salt, &masked.unwrap_or_default()), ..self }
    }
}

fn check(salt: u32, digits: &str) -> u32 {
    crc32fast::hash(&[&salt.to_le_bytes(), digits.as_bytes()].concat())
}
