//! Storage jobs, done in order on a thread of their own so that a slow disk never stalls a frame.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use ahoy_core::{Event, StorageJob};
use ahoy_io::Storage;

/// The last job for some document failed.
#[derive(Debug, PartialEq, Eq)]
pub struct Unsaved;

pub struct Saves {
    jobs: Sender<StorageJob>,
    outcomes: Receiver<Event>,
    pending: usize,
    failed: BTreeSet<String>,
}

impl Saves {
    /// `wake` is called, on the other thread, whenever an outcome is ready.
    pub fn start(storage: Arc<Storage>, wake: impl Fn() + Send + 'static) -> Self {
        let (jobs, queue) = channel();
        let (report, outcomes) = channel();
        thread::spawn(move || {
            for job in queue {
                let _ = report.send(storage.run(&job));
                wake();
            }
        });
        Self { jobs, outcomes, pending: 0, failed: BTreeSet::new() }
    }

    pub fn push(&mut self, job: StorageJob) {
        self.pending += 1;
        let _ = self.jobs.send(job);
    }

    /// The next outcome, if it is ready.
    pub fn poll(&mut self) -> Option<Event> {
        let outcome = self.outcomes.try_recv().ok()?;
        Some(self.note(outcome))
    }

    /// The next outcome, however long it takes. `None` once every job is done.
    pub fn wait(&mut self) -> Option<Event> {
        let outcome = (self.pending > 0).then(|| self.outcomes.recv().ok())??;
        Some(self.note(outcome))
    }

    pub fn verdict(&self) -> Result<(), Unsaved> {
        if self.pending == 0 && self.failed.is_empty() { Ok(()) } else { Err(Unsaved) }
    }

    fn note(&mut self, outcome: Event) -> Event {
        self.pending -= 1;
        if let Event::Stored { name, succeeded } = &outcome {
            if *succeeded {
                self.failed.remove(name);
            } else {
                self.failed.insert(name.clone());
            }
        }
        outcome
    }
}

impl Drop for Saves {
    /// Even a panic lets the moves before it reach the disk.
    fn drop(&mut self) {
        while self.wait().is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn write(text: &str) -> StorageJob {
        ahoy_core::StorageChange::Write { name: "game".into(), bytes: text.into() }.into()
    }

    #[test]
    fn queued_jobs_are_done_in_order_before_the_program_ends() {
        let folder = tempfile::tempdir().unwrap();
        let mut saves = Saves::start(Storage::new(folder.path()).into(), || ());
        (1..=20).for_each(|number| saves.push(write(&number.to_string())));
        drop(saves);
        assert_eq!(fs::read_to_string(folder.path().join("game.json")).unwrap(), "20");
    }

    #[test]
    fn a_failed_save_counts_until_a_later_one_succeeds() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("saves");
        fs::write(&folder, "a file is in the way").unwrap();
        let mut saves = Saves::start(Storage::new(&folder).into(), || ());
        saves.push(write("1"));
        saves.wait();
        assert_eq!(saves.verdict(), Err(Unsaved));

        fs::remove_file(&folder).unwrap();
        saves.push(write("2"));
        saves.wait();
        assert_eq!(saves.verdict(), Ok(()));
    }
}
