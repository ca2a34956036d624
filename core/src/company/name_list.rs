//! The names in what a teacher types, or pastes from a list or a spreadsheet.

use super::Class;
use super::name::{identity, numbered, tidy_name};
use crate::pirate::Pirate;

/// In bytes. A class with twenty columns of a school's register takes a quarter of it.
pub const LONGEST_LIST: usize = 64_000;

/// Headings in the game's six languages, as [`plain`] writes them.
const GIVEN: &str = "firstname first forename givenname preferredname vorname rufname prénom prenom nombre nome voornaam roepnaam";
const FAMILY: &str = "lastname last surname familyname nachname familienname nom nomdefamille apellido apellidos cognome achternaam";
const WHOLE: &str = "name names fullname pupil pupils student students studentname child children namen schüler schülerin kind kinder élève élèves alumno alumnos alumna alunno alunni naam leerling leerlingen";
const NAME: &str = "name names namen vorname nom noms prénom nombre nombres nome nomi naam";
const ALSO_SURNAMES: &str = "kind kinder child last first";
const INFIX: &str = "tussenvoegsel voorvoegsel";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadList {
    TooLong,
    NoNames,
    TooMany { found: usize, room: usize },
}

type Line = Vec<String>;

/// The names to add to `class`. One that comes again gets a number.
pub fn read_names(text: &str, class: &Class) -> Result<Vec<String>, BadList> {
    if text.len() > LONGEST_LIST {
        return Err(BadList::TooLong);
    }
    let names = find_names(text);
    let (found, room) = (names.len(), Pirate::all().count() - class.pupils.len());
    match found {
        0 => Err(BadList::NoNames),
        _ if found > room => Err(BadList::TooMany { found, room }),
        _ => Ok(told_apart(names, class)),
    }
}

fn find_names(text: &str) -> Vec<String> {
    let text =
        text.replace(['\u{feff}', '\u{200b}'], "").replace(['\u{2028}', '\u{b}', '\u{85}'], "\n");
    let rows = rows(&text);
    // One in a single name is no delimiter.
    let is_usual =
        |&mark: &char| 2 * rows.iter().filter(|row| row.contains(mark)).count() >= rows.len();
    let delimiter = ['\t', ';', '|'].into_iter().find(is_usual).unwrap_or(',');
    let mut lines = split(&rows, delimiter);
    // What Excel writes first, to name the delimiter.
    lines.retain(|line| !line[0].starts_with("sep=") && line.iter().any(|cell| has_letters(cell)));
    // A title may stand above the headings.
    let headed = lines
        .iter()
        .take(3)
        .enumerate()
        .find_map(|(index, line)| Some((index, named_columns(line)?)));
    // As people type them, and not as a spreadsheet writes its columns.
    let is_run_on = (lines.len() == 1 || (delimiter == ',' && text.contains(", ")))
        && lines.iter().any(|line| line.iter().filter(|cell| is_name(cell)).count() > 2);
    let names: Vec<String> = match headed {
        // Under a single heading, a comma is part of the name.
        Some((index, _)) if delimiter == ',' && lines[index].len() == 1 => {
            lines[index + 1..].iter().map(|line| upright(&line.join(","))).collect()
        }
        Some((index, columns)) => {
            lines[index + 1..].iter().map(|line| joined(line, &columns)).collect()
        }
        None if is_run_on => {
            lines.iter().flatten().filter(|cell| is_name(cell)).map(|cell| upright(cell)).collect()
        }
        None => {
            let columns = likely_columns(&lines);
            let name = |line: &Line| match delimiter {
                ',' => upright(&cells(line, &columns).take(2).collect::<Vec<_>>().join(",")),
                _ => joined(line, &columns),
            };
            lines.iter().map(name).collect()
        }
    };
    names.iter().map(|name| tidy_name(name)).filter(|name| has_letters(name)).collect()
}

/// A quoted cell may run on to the next line, and no further, so that a stray quote can't swallow
/// the children after it.
fn rows(text: &str) -> Vec<String> {
    let is_open = |line: &&str| line.matches('"').count() % 2 == 1;
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).peekable();
    let row = || {
        let line = lines.next()?;
        Some(
            lines
                .next_if(|next| is_open(&line) && is_open(next))
                .map_or(line.into(), |rest| format!("{line} {rest}")),
        )
    };
    std::iter::from_fn(row).collect()
}

fn split(rows: &[String], delimiter: char) -> Vec<Line> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let cells = |line: &String| {
        let record = format.from_reader(line.as_bytes()).into_records().next()?.ok()?;
        Some(record.iter().map(|cell| unnumbered(cell).to_owned()).collect())
    };
    rows.iter().filter_map(cells).collect()
}

/// Without "12.", "3)" or a bullet in front.
fn unnumbered(cell: &str) -> &str {
    let cell = cell.trim();
    let (before, rest) = cell.split_at(cell.find(char::is_alphabetic).unwrap_or(cell.len()));
    // "3a" is a class, and no numbered "a".
    if before.ends_with(char::is_numeric) && rest.chars().count() < 3 { cell } else { rest }
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// No date, address, class or letter for a sex.
fn is_name(cell: &str) -> bool {
    let is_initial = cell.len() == 1;
    cell.starts_with(char::is_alphabetic) && !is_initial && !cell.contains('@')
}

/// The given name's column comes first.
fn named_columns(headings: &Line) -> Option<Vec<usize>> {
    let find = |words: &str| headings.iter().position(|cell| is_among(words, &plain(cell)));
    if matches!(&headings[..], [family, given] if is_among(ALSO_SURNAMES, &plain(family)) && !is_among(GIVEN, &plain(given)) && !is_among(FAMILY, &plain(given)))
    {
        return None;
    }
    // Such as "Child's name" or "Nom et prénom".
    let speaks_of_names = |cell: &String| cell.split(' ').any(|word| is_among(NAME, &plain(word)));
    let columns: Vec<usize> = match (find(GIVEN), find(FAMILY), find(WHOLE)) {
        // Beside "Vorname", "Name" is the family's.
        (Some(given), family, whole) => {
            [Some(given), find(INFIX), family.or(whole)].into_iter().flatten().collect()
        }
        (None, None, None) => headings.iter().position(speaks_of_names).into_iter().collect(),
        (None, family, whole) => whole.into_iter().chain(family).collect(),
    };
    (!columns.is_empty()).then_some(columns)
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn plain(heading: &str) -> String {
    heading.chars().filter(|letter| letter.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// With no headings, the first two that hold names. One that says only two things in a whole
/// class, such as "boy" and "girl", doesn't.
fn likely_columns(lines: &[Line]) -> Vec<usize> {
    let holds_names = |&column: &usize| {
        let mut names: Vec<&String> =
            lines.iter().filter_map(|line| line.get(column)).filter(|cell| is_name(cell)).collect();
        let count = names.len();
        names.sort_unstable();
        names.dedup();
        count > 0 && (count < 6 || names.len() > 2)
    };
    let width = lines.iter().map(Vec::len).max().unwrap_or(0);
    if width == 1 { vec![0] } else { (0..width).filter(holds_names).take(2).collect() }
}

fn cells<'a>(line: &'a Line, columns: &'a [usize]) -> impl Iterator<Item = &'a str> {
    columns
        .iter()
        .filter_map(|&column| line.get(column))
        .map(String::as_str)
        .filter(|cell| has_letters(cell))
}

fn joined(line: &Line, columns: &[usize]) -> String {
    match cells(line, columns).collect::<Vec<_>>()[..] {
        [first, ..] if first.contains(',') => upright(first),
        ref parts => parts.join(" "),
    }
}

/// "Last, First" as "First Last".
fn upright(name: &str) -> String {
    name.split_once(',')
        .map_or(name.into(), |(family, given)| format!("{} {}", given.trim(), family.trim()))
}

fn told_apart(names: Vec<String>, class: &Class) -> Vec<String> {
    let mut taken: Vec<String> =
        class.pupils.values().filter_map(|child| Some(identity(child.name()?))).collect();
    let own_name = |name: String| {
        let mut others = (2..).map(|number| numbered(&name, number));
        let is_free = |name: &String| !taken.contains(&identity(name));
        let name = if is_free(&name) { name } else { others.find(is_free).unwrap_or_default() };
        taken.push(identity(&name));
        name
    };
    names.into_iter().map(own_name).collect()
}
