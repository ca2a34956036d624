//! Sounds and speech. Where the system has no means for one, that one is silent.

#[cfg_attr(target_os = "linux", path = "clips_by_command.rs")]
#[cfg_attr(not(target_os = "linux"), path = "clips_by_rodio.rs")]
mod clips;
#[cfg(test)]
#[cfg(unix)]
mod fake;
mod search;
mod speech;
mod voices;

use clips::Clips;
pub use search::VoiceSearch;
use speech::{Speech, Utterance};

/// Text mode passes a whole throw in one step, and its knocks would all sound together.
const MOST_CLIPS_AT_ONCE: usize = 3;

/// Gathers what the core asks for, until [`Self::sound_out`]. Nothing starts before it is needed.
#[derive(Default)]
pub struct Audio {
    due_clips: Vec<(u32, f32)>,
    /// `Some(None)` only cuts off.
    due_speech: Option<Option<Utterance>>,
    clips: Option<Clips>,
    speech: Option<Speech>,
}

impl Audio {
    pub fn play(&mut self, clip: u32, volume: f32) {
        if self.due_clips.len() == MOST_CLIPS_AT_ONCE {
            self.due_clips.remove(0);
        }
        self.due_clips.push((clip, volume.clamp(0.0, 1.0)));
    }

    pub fn speak(&mut self, text: String, language: String) {
        self.due_speech = Some(Some(Utterance { text, language }));
    }

    pub fn hush(&mut self) {
        self.due_speech = Some(None);
    }

    /// Never blocks.
    pub fn sound_out(&mut self) {
        for (clip, volume) in self.due_clips.drain(..) {
            self.clips.get_or_insert_with(Clips::start).play(clip as usize, volume);
        }
        if let Some(utterance) = self.due_speech.take() {
            self.speech.get_or_insert_with(|| Speech::start(voices::installed())).say(utterance);
        }
    }
}
