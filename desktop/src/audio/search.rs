//! Looks for a voice on a thread of its own, since a program may take a second to answer.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use ahoy_core::Event;

use super::voices::{Engine, SYSTEM};

const PATIENCE: Duration = Duration::from_secs(5);

pub struct VoiceSearch {
    /// Of the latest search. An earlier one's answer is of no use.
    answer: Option<Receiver<Event>>,
    nudge: Arc<dyn Fn() + Send + Sync>,
}

impl VoiceSearch {
    /// `nudge` is called from another thread when [`Self::poll`] has an answer.
    pub fn new(nudge: impl Fn() + Send + Sync + 'static) -> Self {
        Self { answer: None, nudge: Arc::new(nudge) }
    }

    pub fn start(&mut self, language: String) {
        let ((sender, answer), nudge) = (channel(), Arc::clone(&self.nudge));
        self.answer = Some(answer);
        thread::spawn(move || {
            let found = Engine::find(&language).is_some();
            let _ = sender.send(Event::VoiceSought { language, found, system: SYSTEM });
            nudge();
        });
    }

    pub fn poll(&mut self) -> Option<Event> {
        self.answer.as_ref()?.try_recv().ok()
    }

    /// Waits for the answer, if one is to come. A program that hangs is left behind.
    pub fn wait(&mut self) -> Option<Event> {
        self.answer.take()?.recv_timeout(PATIENCE).ok()
    }
}
