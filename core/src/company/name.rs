//! The one form in which a child's or a class's name is kept.

pub(super) const LONGEST_NAME: usize = 40;

/// Any script will do. It is put on one line, and cut to a length that forms have room for.
pub(super) fn tidy_name(typed: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
    let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").chars().take(LONGEST_NAME).collect();
    name.trim_end().into()
}
