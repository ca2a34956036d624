//! The real program at the other end of a pipe.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

pub fn ahoy() -> Command {
    // `.ci/package` names an installed one.
    let program = env::var_os("AHOY_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_ahoy").into());
    let mut command = Command::new(program);
    command.current_dir(env::temp_dir());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // No test reaches this computer's Bluetooth.
    let no_bus = concat!("unix:path=", env!("CARGO_TARGET_TMPDIR"), "/no-bus");
    command.env("LANGUAGE", "en").env("LC_ALL", "C").env("DBUS_SYSTEM_BUS_ADDRESS", no_bus);
    command
}

pub fn text_mode(folder: &Path) -> Command {
    let mut command = ahoy();
    command.args(["--text", "--seed", "3", "--data-dir"]).arg(folder);
    command
}

pub fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

pub struct Pipe {
    game: Child,
    output: BufReader<ChildStdout>,
    /// All that was printed since the last line was typed.
    pub page: String,
}

impl Pipe {
    pub fn open(folder: &Path) -> Self {
        Self::to(&mut text_mode(folder))
    }

    pub fn to(command: &mut Command) -> Self {
        let mut game = command.spawn().unwrap();
        let output = BufReader::new(game.stdout.take().unwrap());
        let mut pipe = Self { game, output, page: String::new() };
        pipe.read_page();
        pipe
    }

    pub fn enter(&mut self, line: impl AsRef<[u8]>) -> &str {
        let input = self.game.stdin.as_mut().unwrap();
        input.write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        self.read_page();
        &self.page
    }

    /// What to type for each listed choice whose name starts so.
    pub fn keys_for(&self, name: &str) -> Vec<String> {
        let choices = self.page.lines().filter_map(|line| line.trim().split_once(") "));
        let named = choices.filter(|(_, label)| label.starts_with(name));
        named.map(|(key, _)| key.to_owned()).collect()
    }

    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &str {
        let Some(key) = self.keys_for(name).into_iter().next() else {
            panic!("{name:?} is not offered on:\n{}", self.page);
        };
        self.enter(key)
    }

    pub fn line_with(&self, words: &str) -> Option<&str> {
        self.page.lines().find(|line| line.contains(words))
    }

    pub fn end_input(self) -> Output {
        self.game.wait_with_output().unwrap()
    }

    /// Closes the program's output, and types until the program leaves.
    pub fn stop_reading(mut self) -> Output {
        drop(self.output);
        let input = self.game.stdin.as_mut().unwrap();
        while writeln!(input, "help").is_ok() {}
        self.game.wait_with_output().unwrap()
    }

    pub fn read_page(&mut self) {
        let mut page = Vec::new();
        while !page.ends_with(b"> ") {
            let read = self.output.read_until(b' ', &mut page).unwrap();
            assert!(read > 0, "the program ended after:\n{}", text(&page));
        }
        self.page = text(&page).to_owned();
    }
}
