//! Opens a data folder or a backup as the app would, and lists its children.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use ahoy_core::lab::{self, Backup, Child, LARGEST_BACKUP, Pirate};
use ahoy_io::Storage;
use anyhow::Result;
use serde::Serialize;

use crate::report::{self, BadInput};

#[derive(Serialize)]
struct Line<'a> {
    /// Empty for a child who has none.
    name: &'a str,
    right: u64,
    wrong: u64,
}

pub fn run(path: &Path) -> Result<()> {
    let records = if path.is_dir() { folder(path) } else { backup(path) };
    let Backup { children, classes, .. } =
        records.map_err(|cause| BadInput(format!("{}: {cause}", path.display())))?;
    for group in [&children].into_iter().chain(classes.values().map(|class| &class.pupils)) {
        for child in Pirate::all().filter_map(|pirate| group.get(&pirate)) {
            report::line(&line(child))?;
        }
    }
    Ok(())
}

fn folder(path: &Path) -> Result<Backup, String> {
    lab::open_records(Storage::new(path).read_all().map_err(|error| error.to_string())?)
}

fn backup(path: &Path) -> Result<Backup, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_BACKUP as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    lab::read_backup(&bytes).map_err(|refused| refused.to_string())
}

fn line(child: &Child) -> Line<'_> {
    Line {
        name: child.name().unwrap_or_default(),
        right: child.progress.total(|tally| tally.right),
        wrong: child.progress.total(|tally| tally.wrong),
    }
}
