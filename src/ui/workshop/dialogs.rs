//! The workshop's dialogs.

use super::*;
use crate::catalog::GAMES;
use crate::learn::workshop::download::Flavour;
use crate::learn::workshop::examples::EXAMPLES;
use crate::learn::workshop::{MAX_NAME_CHARACTERS, Symbols};
use crate::play::store::SavedProgram;
use crate::ui::kit::words as page;

/// Of a long console, the text box gets the end.
const MAX_TEXT_ROWS: usize = 1000;
/// Some chat programs cut a longer link short.
const LONG_LINK_BYTES: usize = 4000;
const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// What the open dialog holds.
#[derive(Default)]
pub(super) struct Form {
    pub name: String,
    pub problem: Option<Text>,
    /// The id of the program that will be deleted if the learner says so again.
    pub doomed: Option<String>,
    /// Whether the dialog has done its job, and is to close.
    pub is_done: bool,
    /// Whether that job was to make an empty file, which the learner will want to write in.
    pub has_made_file: bool,
    /// Each saved program with its title and a note on it.
    listed: Vec<(String, Text, Text)>,
    text: String,
}

pub(super) fn title(dialog: Dialog) -> Text {
    match dialog {
        Dialog::Programs => say::programs(),
        Dialog::More => say::this_program(),
        Dialog::NewFile => say::new_file(),
        Dialog::File => say::file(),
        Dialog::Link => page::share(),
        Dialog::ConsoleText => say::console_text(),
    }
}

/// A button that opens source files, or a whole folder.
pub(super) fn chooser(label: Text, takes_folder: bool) -> Node {
    let input = el("input")
        .attr("type", "file")
        .attr("multiple", "")
        .flag("webkitdirectory", takes_folder)
        .attr("data-sources", "");
    el("label.button.file").child(icon(Icon::FOLDER)).text(label).child(input)
}

fn choosers() -> Node {
    el("div.row").child(chooser(say::open_files(), false)).child(chooser(say::open_folder(), true))
}

impl Workshop {
    /// Gets ready what a dialog shows, which would be too slow to make for each frame.
    pub(super) fn prepare(&mut self, dialog: Dialog, cx: &mut Context) {
        self.form = Form::default();
        match dialog {
            Dialog::Programs => {
                let now = cx.env.clock.date();
                self.form.listed =
                    cx.env.store.programs().iter().map(|it| listing(it, now)).collect();
            }
            Dialog::File => self.form.name = self.open_file().name.clone(),
            Dialog::Link => {
                let address =
                    Options::default().with("tool", TOOL).with(CODE.0, self.program().pack());
                self.form.text = cx.link(&self.with_seed(address));
            }
            Dialog::ConsoleText => {
                let rows = self.run.as_ref().map(|run| run.machine().console().screen());
                let rows = rows.unwrap_or_default();
                self.form.text = rows[rows.len().saturating_sub(MAX_TEXT_ROWS)..].join("\n");
            }
            Dialog::More | Dialog::NewFile => {}
        }
    }

    pub(super) fn dialog(&self, dialog: Dialog) -> Node {
        let text = &self.form.text;
        match dialog {
            Dialog::Programs => self.programs(),
            Dialog::More => self.more(),
            Dialog::NewFile => self.file_form(KeepMessage::AddFile, choosers(), say::create()),
            Dialog::File => {
                let delete = tool("button", Icon::CLOSE, say::delete_file())
                    .flag("disabled", self.program().files.len() == 1)
                    .on(KeepMessage::DeleteFile);
                self.file_form(KeepMessage::RenameFile, el("div.row").child(delete), say::rename())
            }
            Dialog::Link => el("div.stack")
                .child(copyable("program-link", say::program_link(), text))
                .child(el("p.note").text(say::link_note()))
                .maybe((text.len() > LONG_LINK_BYTES).then(|| el("p.note").text(say::long_link()))),
            Dialog::ConsoleText => copyable("console-text", say::console(), text),
        }
    }

    fn file_form(&self, message: KeepMessage, other_way: Node, label: Text) -> Node {
        let name = text_input(&self.form.name).attr("placeholder", "game.h");
        let form = el("form.stack")
            .on(message)
            .child(labelled(say::file_name(), name.on(KeepMessage::FileName)))
            .maybe(self.form.problem.as_ref().map(alert))
            .child(el("button.primary").attr("type", "submit").text(label));
        el("div.stack").child(form).child(other_way)
    }

    fn programs(&self) -> Node {
        let examples = EXAMPLES.iter().enumerate().skip(1).map(|(place, example)| {
            button("button", example.title()).on(KeepMessage::Example(place))
        });
        let blank = tool("button.primary", Icon::PLUS, say::new_program()).on(KeepMessage::Blank);
        el("div.stack")
            .child(el("div.row").child(blank).child(choosers()))
            .maybe(self.form.problem.as_ref().map(alert))
            .child(
                el("ul.program-list").children(self.form.listed.iter().map(|it| self.listed(it))),
            )
            .child(el("p.note").text(say::where_saved()))
            .child(el("h3").text(say::examples()))
            .child(el("div.row").children(examples))
    }

    fn listed(&self, (id, title, note): &(String, Text, Text)) -> Node {
        if self.form.doomed.as_ref() == Some(id) {
            return el("li")
                .child(alert(say::really_delete(title)))
                .child(button("button.round", say::spare()).on(KeepMessage::AskToDelete(None)))
                .child(button("button", say::delete()).on(KeepMessage::Delete(id.clone())));
        }
        let open = el("button.listed-program")
            .attr("type", "button")
            .state("aria-current", id == self.draft.id())
            .on(KeepMessage::Resume(id.clone()))
            .child(el("span").text(title))
            .child(el("span.note").text(note));
        let delete = icon_button(Icon::CLOSE, say::delete_program(title));
        el("li").child(open).child(delete.on(KeepMessage::AskToDelete(Some(id.clone()))))
    }

    fn more(&self) -> Node {
        let program = self.program();
        let download =
            |label, flavour| tool("button", Icon::SAVE, label).on(KeepMessage::Download(flavour));
        let ways_out = el("div.row")
            .child(download(say::download_for_windows(), Flavour::Windows))
            .child(download(say::download_as_utf8(), Flavour::Utf8))
            .child(tool("button", Icon::LINK, say::share_link()).on(Dialog::Link));
        let role = |(game, label): (&'static str, Text)| {
            let input = el("input").on(KeepMessage::BotFor(game));
            radio(input, "role", el("span").text(label), program.bot_for == game)
        };
        let bots = GAMES.iter().map(|kind| (kind.name, say::bot_for(kind.title())));
        let roles = [("", say::console_program())].into_iter().chain(bots).map(role).collect();
        let width = |(symbols, label): (Symbols, Text)| {
            let input = el("input").on(KeepMessage::Symbols(symbols));
            radio(input, "symbols", el("span").text(label), program.symbols == symbols)
        };
        let widths = [
            (Symbols::Automatic, page::automatic()),
            (Symbols::Wide, say::two_columns()),
            (Symbols::Narrow, say::one_column()),
        ];
        let name =
            text_input(&program.name).attr("maxlength", MAX_NAME_CHARACTERS).on(KeepMessage::Name);
        el("div.stack")
            .maybe(self.attempt.as_ref().map(exercise::Attempt::ways_to_start_again))
            .child(labelled(say::program_name(), name))
            .child(choosers())
            .child(ways_out)
            .maybe(self.attempt.is_none().then(|| choices(say::runs_as(), roles)))
            .child(choices(say::symbol_width(), widths.map(width).into()))
            .child(keys())
    }
}

fn text_input(value: &str) -> Node {
    let input = el("input").attr("type", "text").attr("autocapitalize", "off");
    input.attr("spellcheck", "false").attr("value", value)
}

fn listing(saved: &SavedProgram, now: u64) -> (String, Text, Text) {
    let mut note = match now.saturating_sub(saved.stamp) {
        ..MINUTE => say::just_now(),
        age @ ..HOUR => say::minutes_ago(age / MINUTE),
        age @ ..DAY => say::hours_ago(age / HOUR),
        age => say::days_ago(age / DAY),
    };
    if saved.is_other_version() {
        note = page::dotted(say::other_version(), note);
    }
    let Ok(program) = Program::unpack(&saved.packed) else {
        return (saved.id.clone(), say::unreadable(), note);
    };
    let lines: usize = program.files.iter().map(|file| file.text.lines().count()).sum();
    (saved.id.clone(), Text::of(program.title()), page::dotted(say::lines(lines), note))
}

fn keys() -> Node {
    let keys = [
        ("Ctrl+Enter", say::run()),
        ("F8", page::pause()),
        ("F9", say::does_breakpoint()),
        ("F7", say::step_back()),
        ("F10", say::step_over()),
        ("F11", say::step_into()),
        ("Shift+F11", say::step_out()),
        ("Ctrl+], Ctrl+[", say::does_indent()),
        ("Tab", say::does_tab()),
    ];
    let row = |(key, does): (&str, Text)| {
        el("div").child(el("dt").child(el("kbd").text(key))).child(el("dd").text(does))
    };
    el("dl.keys").children(keys.map(row))
}
