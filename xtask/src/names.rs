//! `cargo xtask names`: what the check page first shows for a pasted class list.

use std::fs;
use std::path::Path;

use ahoy_core::lab::name_list::{BadList, Checklist, Status};
use ahoy_core::lab::{self, Class};
use anyhow::Result;
use serde::Serialize;

use crate::report::{self, BadInput};

#[derive(Serialize)]
struct Page<'a> {
    names: Vec<String>,
    skipped: Vec<&'a str>,
    asks: Option<String>,
    /// How many of the names a class has no place for.
    too_many: usize,
}

pub fn run(file: &Path) -> Result<()> {
    let bad = |cause: &str| BadInput(format!("{}: {cause}", file.display()));
    let bytes = fs::read(file).map_err(|error| bad(&error.to_string()))?;
    // UTF-16 with no byte order mark passes for UTF-8, with a zero in every letter.
    let text = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| bad("it is not UTF-8 text; save it as UTF-8"))?;
    let list = Checklist::new(text).map_err(|fault| match fault {
        BadList::TooLong => bad("it is too long for a class list; keep only one class's names"),
        BadList::NoNames => bad("it holds no names"),
    })?;
    let class = Class::default();
    let (names, lines) =
        (list.names(&class), list.proposal().lines.iter().zip(list.entries(&class)));
    let skipped = lines.filter(|(_, entry)| matches!(entry.status, Status::LeftOut(_)));
    report::line(&Page {
        too_many: names.len().saturating_sub(Checklist::room(&class)),
        names,
        skipped: skipped.map(|(line, _)| line.text.as_str()).collect(),
        asks: lab::list_question(&list),
    })
}
