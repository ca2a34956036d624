//! The replay of the last crash, from when it is found among the documents until it is deleted.

use super::Replay;
use crate::api::{Effect, FileRequest, StorageChange, StoredFile};
use crate::screens::World;

pub struct StoredCopy {
    exists: bool,
}

impl StoredCopy {
    pub fn open(files: Vec<StoredFile>, world: &mut World) -> Self {
        let file = files.into_iter().find(|file| file.name == Replay::DOCUMENT);
        world.replay = file.and_then(|file| file.bytes);
        Self { exists: world.replay.is_some() }
    }

    /// It holds the children's tallies, so it also goes when any of theirs do.
    pub fn job(&mut self, world: &mut World) -> Option<Effect> {
        if world.file_request == Some(FileRequest::Forget) {
            world.replay = None;
        }
        let existed = std::mem::replace(&mut self.exists, world.replay.is_some());
        let job = || Effect::Store {
            job: StorageChange::Remove { name: Replay::DOCUMENT.into() }.into(),
        };
        (existed && !self.exists).then(job)
    }
}
