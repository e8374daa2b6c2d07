//! Opening a player's own file: a record, a board to play or a position to study.

use crate::catalog::{GAMES, HAS_FILES};
use crate::decode::decode;
use crate::game::{FileFormat, Kind, Opened, Options};
use crate::play::{Record, words::assist_off};
use crate::text::{Problem, Text};
use crate::ui::kit::message::DialogMessage;
use crate::ui::kit::{words as say, *};
use crate::ui::viewers::Study;

/// A longer text is too much to read, let alone to correct.
const MAX_SHOWN_BYTES: usize = 100_000;

#[derive(Default)]
pub struct OpenDialog {
    /// The last file, which is tried again once what it leaves out has been given.
    file: Option<Vec<u8>>,
    text: String,
    missing: String,
    problem: Option<Text>,
}

/// Opens what was dropped or pasted. If that fails, the dialog comes up and says why.
pub fn open_dropped(bytes: &[u8], cx: &mut Context) {
    let mut dialog = OpenDialog { file: Some(bytes.to_vec()), ..OpenDialog::default() };
    dialog.submit(cx);
    if dialog.problem.is_some() {
        let text = str::from_utf8(bytes).unwrap_or_default();
        if text.len() <= MAX_SHOWN_BYTES && !text.contains('\0') {
            dialog.text = text.replace('\r', "");
        }
        cx.push(dialog);
    }
}

/// The games that have board files.
fn formats() -> impl Iterator<Item = (&'static Kind, &'static FileFormat)> {
    GAMES.iter().filter_map(|&kind| Some((kind, kind.files.as_ref()?)))
}

impl OpenDialog {
    fn submit(&mut self, cx: &mut Context) {
        let bytes = self.file.as_deref().unwrap_or(self.text.as_bytes());
        self.problem = self.open(bytes, cx).err().map(|problem| problem.text);
    }

    /// Each game has a try in turn. If none can read it, the first one says why.
    fn open(&self, bytes: &[u8], cx: &mut Context) -> Result<(), Problem> {
        let text = decode(bytes);
        let mut refusal = None;
        if HAS_FILES && !Record::is_in(&text) {
            for (kind, format) in formats() {
                let mut options = Options::default();
                if !self.missing.is_empty() {
                    options.set(format.missing.name, &self.missing);
                }
                match (format.read)(bytes, &options) {
                    Ok(opened) => return show(kind, opened, cx),
                    Err(problem) => refusal = refusal.or(Some(problem)),
                }
            }
        }
        let record = refusal.map_or_else(|| Record::read(&text), Err)?;
        cx.go(Options::default().with("record", record.to_line()));
        Ok(())
    }
}

fn show(kind: &'static Kind, opened: Opened, cx: &mut Context) -> Result<(), Problem> {
    match opened {
        Opened::Playable(options) => cx.go(options.with("game", kind.name)),
        // The game in progress could be pasted here, and its chances read off.
        Opened::Position(_) if !cx.env.allows_assist => {
            return Err(Problem::new("assist-off", assist_off()));
        }
        Opened::Position(game) => cx.push(Study::new(kind, game)),
    }
    Ok(())
}

impl Screen for OpenDialog {
    fn view(&self, _cx: &Context) -> Node {
        let text = el("textarea.copyable")
            .attr("rows", 6)
            .attr("spellcheck", "false")
            .attr("value", &self.text);
        let note = formats().map(|(_, format)| (format.note)()).reduce(Text::then);
        let missing = formats().next().map(|(_, format)| {
            let input = el("input").attr("type", "number").attr("value", &self.missing);
            labelled((format.missing.label)(), input.on(DialogMessage::Number))
        });
        el("form.stack")
            .on(DialogMessage::Submit)
            .child(el("p").text(note.unwrap_or_else(say::open_record_note)))
            .child(el("div.row").child(file_button(say::choose_file())))
            .child(labelled(say::pasted_text(), text.on(DialogMessage::Text)))
            .maybe(missing)
            .child(form_end(self.problem.as_ref(), say::open()))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Dialog(DialogMessage::Text), text) => {
                (self.text, self.file) = (text.to_owned(), None);
            }
            Event::Message(Message::Dialog(DialogMessage::Number), number) => {
                number.clone_into(&mut self.missing);
            }
            Event::Message(Message::Dialog(DialogMessage::Submit), _) => self.submit(cx),
            Event::File(bytes) => {
                self.file = Some(bytes.to_vec());
                self.submit(cx);
            }
            _ => return Change::None,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::open_board()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
