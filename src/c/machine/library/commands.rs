//! `system`, which knows the few commands that console games use, and starts nothing.

use crate::c::console::PLAIN_COLOURS;
use crate::c::machine::{Flow, MILLISECOND, Machine};
use crate::c::problem::Code;
use crate::c::words::running as say;
use crate::text::{Language, excerpt};

/// Windows starts a whole program for each call, and some games have no other delay.
const COMMAND_TIME: u64 = 30 * MILLISECOND;
const MAX_COMMAND_BYTES: u64 = 8191;

/// The number after a word, as in `cols=80`.
fn setting(text: &str, word: &str) -> Option<usize> {
    let after = text.split_once(word)?.1.trim_start_matches(|it: char| !it.is_ascii_digit());
    after.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u16>().ok().map(usize::from)
}

impl Machine {
    pub(super) fn system(&mut self, pointer: i64) -> Flow<i64> {
        if pointer == 0 {
            return Ok(1);
        }
        let line = self.read_text(pointer, MAX_COMMAND_BYTES)?;
        let mut status = 0;
        for command in line.split('&').skip(self.state.library.commands_done) {
            // In `cls || clear` the first always works.
            status = self.command(
                command.split("||").next().unwrap_or_default().trim_start_matches([' ', '@']),
            )?;
            self.state.library.commands_done += 1;
        }
        self.state.library.commands_done = 0;
        self.state.work += 32 + self.state.console.row_count() as u64;
        self.take_time(COMMAND_TIME);
        Ok(status)
    }

    /// The console speaks the program's language, whatever language its problems are shown in.
    pub(super) fn console_language(&self) -> Language {
        if self.program.has_chinese { Language::Chinese } else { Language::English }
    }

    fn command(&mut self, command: &str) -> Flow<i64> {
        let (command, is_silent) =
            command.split_once('>').map_or((command, false), |(it, _)| (it, true));
        let (name, rest) = command
            .split_at(command.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(command.len()));
        let (lower, console) = (rest.to_ascii_lowercase(), &mut self.state.console);
        match &*name.to_ascii_lowercase() {
            "cls" | "clear" => console.clear(),
            "title" => rest.trim().clone_into(&mut console.title),
            "color" => {
                let colours = if lower.trim().is_empty() {
                    Ok(PLAIN_COLOURS)
                } else {
                    u8::from_str_radix(lower.trim(), 16)
                };
                let Some(colours) = colours.ok().filter(|colours| colours >> 4 != colours & 0xf)
                else {
                    return Ok(1);
                };
                console.repaint(colours);
            }
            "mode" if !lower.contains("cp") => {
                let (before, after) = lower.split_once(',').unwrap_or_default();
                let columns = setting(&lower, "col")
                    .or(before.trim().parse().ok())
                    .unwrap_or(console.columns);
                let height =
                    setting(&lower, "line").or(after.trim().parse().ok()).unwrap_or(console.height);
                console.window = (
                    columns.max(1),
                    if height == console.height { console.window.1 } else { height.max(1) },
                );
                console.set_size(columns, height);
                console.clear();
            }
            "pause" if self.settings.skips_pauses => {}
            "pause" if is_silent => drop(self.prompt("")?),
            "pause" => {
                self.prompt(say::press_any_key().get(self.console_language()))?;
                self.print("\n")?;
            }
            "echo" if !is_silent && lower.trim() != "off" => {
                self.print(&format!("{}\n", rest.strip_prefix([' ', '.']).unwrap_or(rest)))?;
            }
            "echo" | "mode" | "chcp" | "exit" => {}
            "" if rest.trim().is_empty() => {}
            _ => {
                return self
                    .report(Code::UnknownCommand, &|_| say::unknown_command(excerpt(command)))
                    .map(|()| 1);
            }
        }
        Ok(0)
    }
}
