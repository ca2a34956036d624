//! Several changes that a kill, a power cut or a full disk can't split.
//!
//! First every new document is written as a draft, which is all that takes room. Then a list of the
//! renames and removals is put in the file `commit`. From that moment the job counts as done: whoever
//! finds the list finishes it. A job of one change needs no list, since a rename is atomic.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use ahoy_core::{SET_ASIDE, StorageChange};

use super::{EXTENSION, MAX_BYTES, is_valid};

pub const DRAFT: &str = ".draft";
const LIST: &str = "commit";

pub struct Commit(Vec<Step>);

/// A rename, or with nowhere to go a removal. Taking it twice does no more than taking it once.
struct Step {
    from: String,
    to: Option<String>,
}

impl Commit {
    /// Writes the drafts. No document changes yet.
    pub fn prepare(folder: &Path, changes: &[StorageChange]) -> io::Result<Self> {
        let step = |change: &StorageChange| {
            let file = file_of(change.name())?;
            Ok(match change {
                StorageChange::Write { name, bytes } => {
                    let from = format!("{name}{DRAFT}");
                    write(&folder.join(&from), bytes)?;
                    Step { from, to: Some(file) }
                }
                StorageChange::Remove { .. } => Step { from: file, to: None },
                StorageChange::Rename { to, .. } => {
                    let to = file_of(to)?;
                    fs::create_dir_all(folder.join(SET_ASIDE))?;
                    if folder.join(&to).try_exists()? {
                        return Err(io::ErrorKind::AlreadyExists.into());
                    }
                    Step { from: file, to: Some(to) }
                }
            })
        };
        changes.iter().map(step).collect::<io::Result<_>>().map(Self)
    }

    /// After an error nothing has changed. Otherwise it tells whether the job is also finished.
    pub fn make(&self, folder: &Path) -> io::Result<bool> {
        if self.0.len() < 2 {
            return self.take_steps(folder).map(|()| true);
        }
        let line = |Step { from, to }: &Step| format!("{from} {}\n", to.as_deref().unwrap_or(""));
        let draft = folder.join(format!("{LIST}{DRAFT}"));
        write(&draft, self.0.iter().map(line).collect::<String>().as_bytes())?;
        sync(folder);
        fs::rename(draft, folder.join(LIST))?;
        sync(folder);
        Ok(self.finish(folder).is_ok())
    }

    /// The job that was committed and not finished, if there is one.
    pub fn unfinished(folder: &Path) -> io::Result<Option<Self>> {
        let list = match fs::read_to_string(folder.join(LIST)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            list => list?,
        };
        let ours = |file: &str| {
            let name = file.strip_suffix(EXTENSION).or(file.strip_suffix(DRAFT));
            name.is_some_and(is_valid).then(|| file.to_owned())
        };
        let step = |line: &str| {
            let (from, to) = line.split_once(' ')?;
            Some(Step { from: ours(from)?, to: if to.is_empty() { None } else { Some(ours(to)?) } })
        };
        let steps = list.lines().map(step).collect::<Option<_>>();
        Ok(Some(Self(steps.ok_or(io::ErrorKind::InvalidData)?)))
    }

    pub fn finish(&self, folder: &Path) -> io::Result<()> {
        self.take_steps(folder)?;
        fs::remove_file(folder.join(LIST))?;
        sync(folder);
        Ok(())
    }

    /// `places` has each file's path, and where its content lies. This makes the first as they will be.
    pub fn foresee(&self, places: &mut BTreeMap<String, String>) {
        for Step { from, to } in &self.0 {
            places.extend(to.clone().zip(places.get(from).cloned()));
            places.remove(from);
        }
    }

    fn take_steps(&self, folder: &Path) -> io::Result<()> {
        for Step { from, to } in &self.0 {
            let from = folder.join(from);
            match to {
                _ if !from.try_exists()? => {}
                Some(to) => fs::rename(from, folder.join(to))?,
                None => fs::remove_file(from)?,
            }
        }
        sync(folder);
        Ok(())
    }
}

fn file_of(name: &str) -> io::Result<String> {
    let file = is_valid(name).then(|| format!("{name}{EXTENSION}"));
    file.ok_or(io::ErrorKind::InvalidFilename.into())
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Makes renames durable where a folder can be opened, which is not on Windows.
fn sync(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
