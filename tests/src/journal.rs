//! What a shell has been through, so that a test can branch off from any moment of a tour.

use std::cell::Cell;
use std::collections::BTreeMap;

use ahoy_core::{Device, Event, Viewport};

use crate::Shell;

thread_local! {
    static ARE_KEPT: Cell<bool> = const { Cell::new(false) };
}

/// Every shell that is launched during `work` can be forked. Others are spared the memory.
pub fn with_journals(work: impl FnOnce()) {
    ARE_KEPT.set(true);
    work();
    ARE_KEPT.set(false);
}

pub(crate) struct Journal {
    launch: (i64, Viewport, Device, u64, BTreeMap<String, Vec<u8>>),
    /// Each with its time. `None` is a frame.
    calls: Vec<(u64, Option<Event>)>,
}

impl Journal {
    pub fn begin(
        wall_time: i64,
        viewport: Viewport,
        device: &Device,
        seed: u64,
        files: &BTreeMap<String, Vec<u8>>,
    ) -> Option<Self> {
        let launch = || (wall_time, viewport, device.clone(), seed, files.clone());
        ARE_KEPT.get().then(|| Self { launch: launch(), calls: Vec::new() })
    }

    pub fn note(&mut self, now: u64, event: Option<&Event>) {
        // A fork's own disk answers its storage jobs.
        if !matches!(event, Some(Event::Stored { .. })) {
            self.calls.push((now, event.cloned()));
        }
    }
}

impl Shell {
    /// A second device in this very state, but out of any room's reach.
    #[must_use]
    pub fn fork(&self) -> Self {
        let journal = self.journal.as_ref().expect("it was launched in `with_journals`");
        let (wall_time, viewport, device, seed, files) = journal.launch.clone();
        let mut fork = Self::launch_at(wall_time, (viewport, device), seed, files, false);
        for (now, event) in &journal.calls {
            fork.now = *now;
            match event {
                Some(event) => fork.send_unseen(event.clone()),
                None => fork.draw(),
            }
        }
        fork.now = self.now;
        assert_eq!((&fork.nodes, &fork.form), (&self.nodes, &self.form), "the fork differs");
        fork
    }
}
