//! The programs that speak. The text goes to one as data, and no shell ever parses it.

use std::env::consts::OS;
use std::process::{Command, Stdio};

use ahoy_core::OperatingSystem;

use super::speech::Utterance;

pub const SYSTEM: OperatingSystem = match OS.as_bytes() {
    b"windows" => OperatingSystem::Windows,
    b"macos" => OperatingSystem::MacOs,
    _ => OperatingSystem::Linux,
};

/// It picks a voice for the language, and fails without one.
const POWERSHELL: &str = "Add-Type -AssemblyName System.Speech; \
    $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $voice = $speaker.GetInstalledVoices() | Where-Object { $_.Enabled -and \
    $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:AHOY_LANGUAGE } | Select-Object -First 1; \
    if (-not $voice) { exit 1 }; \
    if ($env:AHOY_TEXT) { $speaker.SelectVoice($voice.VoiceInfo.Name); $speaker.Speak($env:AHOY_TEXT) }";

/// The rest of macOS's list begins with joke voices.
const PLAIN_VOICES: [&str; 6] = ["Samantha", "Anna", "Thomas", "Mónica", "Alice", "Xander"];

pub struct Voice {
    /// It runs for as long as it speaks.
    pub speak: Command,
    /// For a voice that speaks on after `speak` is killed.
    pub stop: Option<Command>,
}

/// A program that has a voice for some language.
#[derive(Debug, PartialEq)]
pub enum Engine {
    PowerShell,
    Say { voice: String },
    Espeak,
    SpeechDispatcher,
}

impl Engine {
    /// The first that works and has a voice for this BCP 47 tag. It blocks while it asks them.
    pub fn find(tag: &str) -> Option<Self> {
        Self::find_on(SYSTEM, language_of(tag), |mut query| {
            let output = query.stdin(Stdio::null()).output().ok()?;
            output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
        })
    }

    /// `ask` gives what a command prints, if it succeeds.
    fn find_on(
        system: OperatingSystem,
        language: &str,
        ask: impl Fn(Command) -> Option<String>,
    ) -> Option<Self> {
        match system {
            OperatingSystem::Windows => ask(powershell(language, "")).map(|_| Self::PowerShell),
            OperatingSystem::MacOs => {
                let list = ask(command("say", &["-v", "?"]))?;
                Some(Self::Say { voice: mac_voice(&list, language)?.into() })
            }
            _ if ask(command("espeak-ng", &["-q", "-v", language, ""])).is_some() => {
                Some(Self::Espeak)
            }
            // Stopping Speech Dispatcher also cuts off a screen reader, so it comes second.
            _ => {
                let list = ask(command("spd-say", &["--list-synthesis-voices"]))?;
                // Each line ends with a voice's language and its variant.
                let mut tags = list.lines().filter_map(|line| line.split_whitespace().nth_back(1));
                tags.any(|tag| language_of(tag) == language).then_some(Self::SpeechDispatcher)
            }
        }
    }

    pub fn voice(&self, Utterance { text, language }: &Utterance) -> Voice {
        let language = language_of(language);
        let speak = match self {
            Self::PowerShell => powershell(language, text),
            Self::Say { voice } => command("say", &["-v", voice, "--", text]),
            Self::Espeak => command("espeak-ng", &["-v", language, "--", text]),
            Self::SpeechDispatcher => {
                command("spd-say", &["--wait", "--language", language, "--", text])
            }
        };
        let stop = (*self == Self::SpeechDispatcher).then(|| command("spd-say", &["--stop"]));
        Voice { speak, stop }
    }
}

/// Gives the way to say each utterance. An engine that was found is kept until the language changes.
pub fn installed() -> impl FnMut(&Utterance) -> Option<Voice> {
    let mut found: Option<(String, Engine)> = None;
    move |utterance| {
        let tag = &utterance.language;
        found.take_if(|(language, _)| language != tag);
        found = found.take().or_else(|| Some((tag.clone(), Engine::find(tag)?)));
        found.as_ref().map(|(_, engine)| engine.voice(utterance))
    }
}

fn language_of(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or_default()
}

fn powershell(language: &str, text: &str) -> Command {
    let mut speak =
        command("powershell", &["-NoProfile", "-NonInteractive", "-Command", POWERSHELL]);
    speak.env("AHOY_LANGUAGE", language).env("AHOY_TEXT", text);
    speak
}

fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

/// Each line of `list` has a name, a locale, `#` and a sample.
fn mac_voice<'a>(list: &'a str, language: &str) -> Option<&'a str> {
    let voices =
        list.lines().filter_map(|line| line.split_once('#')?.0.trim_end().rsplit_once(' '));
    let fitting = voices.filter(|(_, locale)| language_of(locale) == language);
    let names = fitting.map(|(name, _)| name.trim_end());
    names.min_by_key(|name| !PLAIN_VOICES.iter().any(|plain| name.starts_with(plain)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn linux_takes_the_next_engine_when_one_fails_or_lacks_the_voice() {
        let ask = |query: Command| match query.get_program().to_str() {
            Some("espeak-ng") => query.get_args().any(|word| word == "en").then(String::new),
            _ => Some("NAME  LANGUAGE  VARIANT\nDutch (Belgium)  nl-BE  none".into()),
        };
        let find = |language| Engine::find_on(OperatingSystem::Linux, language, ask);
        assert_eq!(
            ["en", "nl", "de"].map(find),
            [Some(Engine::Espeak), Some(Engine::SpeechDispatcher), None]
        );
    }

    #[test]
    fn a_mac_speaks_with_a_plain_voice_of_the_language_or_not_at_all() {
        let list = "Bad News  en_US  # Hello\nEddy (Dutch (Belgium)) nl_BE # Hallo\nSamantha  en_US  # Hello";
        let voices = ["en", "nl", "de"].map(|language| mac_voice(list, language));
        assert_eq!(voices, [Some("Samantha"), Some("Eddy (Dutch (Belgium))"), None]);
    }
}
