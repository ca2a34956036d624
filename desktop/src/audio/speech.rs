//! One utterance at a time, on a thread of its own.

use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use super::voices::Voice;

pub struct Utterance {
    pub text: String,
    /// A BCP 47 tag.
    pub language: String,
}

/// Dropping it cuts off what is being said.
pub struct Speech(Option<(Sender<Option<Utterance>>, JoinHandle<()>)>);

impl Speech {
    pub fn start(mut voice: impl FnMut(&Utterance) -> Option<Voice> + Send + 'static) -> Self {
        let (sender, wanted) = channel::<Option<Utterance>>();
        let thread = thread::spawn(move || {
            let mut speaking = None;
            while let Ok(next) = wanted.recv() {
                drop(speaking.take());
                if let Some(utterance) = wanted.try_iter().last().unwrap_or(next) {
                    speaking = voice(&utterance).and_then(Speaking::start);
                }
            }
        });
        Self(Some((sender, thread)))
    }

    /// Cuts off what is being said, and says this if it is something.
    pub fn say(&self, utterance: Option<Utterance>) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(utterance);
        }
    }
}

impl Drop for Speech {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

struct Speaking {
    child: Child,
    stop: Option<Command>,
}

impl Speaking {
    fn start(Voice { mut speak, stop }: Voice) -> Option<Self> {
        Some(Self { child: quietly(&mut speak).spawn().ok()?, stop })
    }
}

impl Drop for Speaking {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
            let _ = self.stop.as_mut().map(|stop| quietly(stop).status());
        }
    }
}

fn quietly(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null())
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::super::fake::Fakes;
    use super::*;

    #[test]
    fn an_utterance_is_cut_off_by_the_next_and_by_the_end() {
        let fakes = Fakes::new();
        let voice = fakes.program("voice", r#"printf $$ > draft; mv draft "$1"; exec sleep 100"#);
        let speech = Speech::start(move |utterance| {
            let mut speak = Command::new(&voice);
            speak.arg(&utterance.text);
            Some(Voice { speak, stop: None })
        });
        let say = |text: &str| {
            speech.say(Some(Utterance { text: text.into(), language: "en".into() }));
            String::from_utf8(fakes.wait_for(text)).unwrap()
        };
        let is_running = |id: &str| {
            let mut probe = Command::new("sh");
            quietly(probe.args(["-c", r#"kill -0 "$0""#, id])).status().unwrap().success()
        };

        let (first, second) = (say("one"), say("two"));
        assert!(!is_running(&first) && is_running(&second));
        drop(speech);
        assert!(!is_running(&second));
    }
}
