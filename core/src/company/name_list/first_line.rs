//! Tells a title or unknown headings from the first child, by how the line differs from the rest.

use super::proposal::{Line, Proposal, Question, Reason, Role};
use super::vocabulary::{self, Sense};
use super::{cell, headings, notes};

/// With no known headings, the first line that is left may be a title or headings all the same.
pub fn check(proposal: &mut Proposal) {
    let Some(index) = proposal.lines.iter().position(|line| line.left_out.is_none()) else {
        return;
    };
    let (first, rest) = (&proposal.lines[index], Vec::from_iter(proposal.body().skip(1)));
    if rest.is_empty() {
        return;
    }
    let is_headed = proposal.lines.iter().any(|line| line.left_out == Some(Reason::Headings));
    let (reason, is_sure) = if first.filled().count() > 1 {
        let heads_data = |(column, text): (usize, &str)| {
            !text.contains(char::is_numeric)
                && !text.contains('@')
                && cell::length(text) > 0
                && rest.iter().all(|line| is_data(line.cell(column)))
        };
        match first.filled().any(heads_data) {
            true => (Some(Reason::Headings), rest.len() > 1 || headings::score(first) > 0),
            false if could_be_headings(first) => (None, false),
            false if is_foreign(first, &rest) => (Some(Reason::Headings), false),
            false if ends_as_title(first, &rest) => {
                (Some(Reason::Note), rest.iter().all(|line| line.filled().count() > 1))
            }
            false => return,
        }
    } else if is_headed {
        return;
    } else {
        let Some(doubt) = lone_title(first, &rest) else { return };
        doubt
    };
    proposal.lines[index].left_out = reason;
    if !is_sure {
        proposal.questions.push(Question::Child(index));
    }
}

/// "Oak Hill, Class 2B", above lines that name no class.
fn ends_as_title(first: &Line, rest: &[&Line]) -> bool {
    let names_class = |line: &Line| {
        let words = line.filled().skip(1).flat_map(|(_, cell)| vocabulary::words(cell));
        words.into_iter().any(|word| word.sense == Sense::School && !word.may_be_name)
    };
    names_class(first)
        && !notes::could_be_child(first)
        && !rest.iter().any(|line| names_class(line))
}

/// "Animal  Name" could, and "Paul  Élève" is a child.
fn could_be_headings(line: &Line) -> bool {
    headings::are_headings(line) && !vocabulary::starts_as_given_name(line.cell(0))
}

fn is_data(cell: &str) -> bool {
    !cell.is_empty() && (cell::name_in(cell).is_empty() || cell::is_sex(cell))
}

/// Whether it is in a script whose headings the vocabulary lacks, or in another than the rest.
fn is_foreign(first: &Line, rest: &[&Line]) -> bool {
    let is_latin = |line: &Line| line.text.contains(|letter: char| letter.is_ascii_alphabetic());
    let is_covered = |letter: char| {
        matches!(letter, '\0'..='\u{52f}' | '\u{1e00}'..='\u{1fff}' | '\u{3000}'..='\u{d7ff}')
            || matches!(letter, '\u{590}'..='\u{6ff}')
    };
    let is_alone = !is_latin(first) && rest.len() > 1 && rest.iter().all(|line| is_latin(line));
    is_alone || !first.text.chars().filter(|letter| letter.is_alphabetic()).all(is_covered)
}

/// For a first line of one cell: why it is left out, if it is, and whether that is sure.
fn lone_title(first: &Line, rest: &[&Line]) -> Option<(Option<Reason>, bool)> {
    let is_marked = |line: &Line| !line.text.starts_with(char::is_alphabetic);
    let is_code = |line: &Line| line.text.split_whitespace().next().is_some_and(cell::is_datum);
    let all = |test: &dyn Fn(&Line) -> bool| rest.len() > 1 && rest.iter().all(|line| test(line));
    let is_numbered = cell::number(&rest[0].text.replace(['\t', ';', ','], " ")) == Some(1);
    let is_headline = first.text.starts_with(['#', '*', '=']) && !first.text.starts_with("* ");
    let has_year = first.text.contains(" 20") && !rest.iter().any(|it| it.text.contains("20"));
    let heading = headings::Heading::of(&first.text);
    let is_word = !first.text.contains(' ');
    let starts_alike = |line: &&Line| line.text.chars().next() == first.text.chars().next();
    if (is_numbered && cell::number(&first.text).is_none())
        || (is_headline && !rest.iter().any(starts_alike))
        || (is_code(first) && !rest.iter().any(|line| is_code(line)))
        || (has_year && !first.text.contains(['.', '(']))
    {
        Some((Some(Reason::Note), true))
    } else if is_word && heading.is_known() && heading.role == Some(Role::Whole) {
        // "Kind" is nobody's given name, and "Nomi" is.
        let is_pupil = vocabulary::is_only(&first.text, &[Sense::Pupil]);
        Some((is_pupil.then_some(Reason::Headings), is_pupil))
    } else if (!is_marked(first) && all(&is_marked))
        || (is_word && all(&|line| line.filled().count() > 1))
    {
        Some((Some(Reason::Note), false))
    } else {
        None
    }
}
