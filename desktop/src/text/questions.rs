//! What a form needs beyond a choice: a text, or the place of a file.

use std::io;
use std::path::PathBuf;

use ahoy_core::{Event, Row};

use super::pace::Pace;
use super::terminal::{Heard, LONGEST_LINE, Terminal};
use crate::files;
use crate::game::{Game, Screen};

/// In bytes.
const LONGEST_LIST: usize = 64 * 1024;

pub struct Asker<'a> {
    pub game: &'a mut Game,
    pub terminal: &'a mut Terminal,
    pub pace: &'a mut Pace,
}

impl Asker<'_> {
    pub fn fill_in(&mut self, id: String) -> io::Result<()> {
        let is_list = |row: &Row| matches!(row, Row::Lines { id: list, .. } if *list == id);
        let is_pin = |row: &Row| matches!(row, Row::Pin { id: pin, .. } if *pin == id);
        let text = match self.game.screen() {
            Screen::Form(form) if form.rows.iter().any(is_pin) => self.ask_for_pin()?,
            Screen::Form(form) if form.rows.iter().any(is_list) => self.ask_for_list()?,
            _ => self.ask("New text, or Enter for none> ")?,
        };
        if let Some(text) = text {
            self.game.send(Event::Edit { id, text });
        }
        Ok(())
    }

    /// It is wiped from a terminal, as an answer is.
    fn ask_for_pin(&mut self) -> io::Result<Option<String>> {
        Ok(self.ask_for_line("PIN> ", true)?.map(|line| line.trim().into()))
    }

    fn ask_for_list(&mut self) -> io::Result<Option<String>> {
        self.terminal
            .say("Type or paste the whole list. End it with a line that holds only a dot.")?;
        let list = gather(|| self.ask_for_line("> ", false))?;
        if list.is_none() {
            self.terminal.say("That list is too long, or has no end. Nothing has changed.")?;
        }
        Ok(list)
    }

    /// If the core has asked for one.
    pub fn exchange_file(&mut self) -> io::Result<()> {
        let Some(request) = self.game.file_request.take() else { return Ok(()) };
        let name = files::name_to_save(&request);
        let prompt = if name.is_some() { "File or folder to save in> " } else { "File to read> " };
        let Some(typed) = self.ask(prompt)?.filter(|typed| !typed.is_empty()) else {
            return Ok(());
        };
        // A file that is dragged onto a terminal arrives in quotes.
        let mut path = PathBuf::from(typed.trim_matches(['"', '\'']));
        if let Some(name) = name {
            path.extend(path.is_dir().then_some(name));
            if path.exists()
                && self.ask("That file exists. Type yes to replace it> ")?.as_deref() != Some("yes")
            {
                return Ok(());
            }
        }
        files::carry_out(&request, &path).into_iter().for_each(|outcome| self.game.send(outcome));
        Ok(())
    }

    fn ask(&mut self, prompt: &'static str) -> io::Result<Option<String>> {
        Ok(self.ask_for_line(prompt, false)?.map(|line| line.trim().into()))
    }

    /// `None` at the end of input.
    fn ask_for_line(
        &mut self,
        prompt: &'static str,
        is_secret: bool,
    ) -> io::Result<Option<String>> {
        self.terminal.prompt(prompt, is_secret)?;
        loop {
            match self.terminal.listen(self.pace.idle_for(self.game))? {
                Heard::Line(line) => match str::from_utf8(&line) {
                    Ok(text) if text.len() <= LONGEST_LINE => return Ok(Some(text.into())),
                    _ => {
                        self.terminal.say("That is too long, or not UTF-8 text.")?;
                        self.terminal.prompt(prompt, is_secret)?;
                    }
                },
                Heard::End => return Ok(None),
                Heard::Nothing => self.pace.keep_up(self.game),
            }
        }
    }
}

/// A pasted list may hold empty lines and empty columns. One that is too long is still read to its
/// end, or its names would be taken for commands.
fn gather(mut next_line: impl FnMut() -> io::Result<Option<String>>) -> io::Result<Option<String>> {
    let mut list = String::new();
    while let Some(line) = next_line()? {
        if line.trim() == "." {
            return Ok((list.len() <= LONGEST_LIST).then_some(list));
        }
        if list.len() <= LONGEST_LIST {
            list.extend([line.trim_end_matches('\r'), "\n"]);
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The list, and the line that is left to read.
    fn paste(text: &str) -> (Option<String>, Option<&str>) {
        let mut lines = text.split('\n');
        (gather(|| Ok(lines.next().map(String::from))).unwrap(), lines.next())
    }

    #[test]
    fn a_list_keeps_its_gaps_and_ends_at_a_dot() {
        assert_eq!(
            paste("\tZoë\r\n\nquit\n.\r\nback"),
            (Some("\tZoë\n\nquit\n".into()), Some("back"))
        );
    }

    #[test]
    fn a_list_that_is_too_long_or_cut_short_is_refused_whole() {
        assert_eq!(paste(&("Ali\n".repeat(LONGEST_LIST) + ".\nback")), (None, Some("back")));
        assert_eq!(paste("Ali"), (None, None));
    }
}
