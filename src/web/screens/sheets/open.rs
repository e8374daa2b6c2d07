//! Opening a player's own file: a record, a board to play or a position to study.

use crate::decode::decode;
use crate::games::{Opened, Options};
use crate::play::{GAMES, Record};
use crate::text::{Problem, Text, common, page as say};
use crate::web::context::Context;
use crate::web::dom::{Node, alert, el, file_button, labelled};
use crate::web::screen::{Event, Screen};
use crate::web::screens::study::Study;

#[derive(Default)]
pub struct OpenSheet {
    /// The last file, which is tried again once the number of mines has been given.
    file: Option<Vec<u8>>,
    text: String,
    mines: String,
    problem: Option<Text>,
}

#[derive(Clone, Copy)]
enum Action {
    Text,
    Mines,
    Open,
}

/// Opens what was dropped or pasted. If that fails, the sheet comes up and says why.
pub fn open_dropped(bytes: &[u8], cx: &mut Context) {
    let mut sheet = OpenSheet { file: Some(bytes.to_vec()), ..OpenSheet::default() };
    sheet.open(cx);
    if sheet.problem.is_some() {
        // Text is put where it can be corrected, unless it is too much to read.
        const MAX_SHOWN: usize = 100_000;
        let text = str::from_utf8(bytes)
            .ok()
            .filter(|text| text.len() <= MAX_SHOWN && !text.contains('\0'));
        sheet.text = text.unwrap_or_default().replace('\r', "");
        cx.push(Box::new(sheet));
    }
}

impl OpenSheet {
    fn open(&mut self, cx: &mut Context) {
        let mut options = Options::default();
        if !self.mines.is_empty() {
            options.set("mines", &self.mines);
        }
        let bytes = self.file.as_deref().unwrap_or(self.text.as_bytes());
        self.problem = open(bytes, &options, cx).err().map(|problem| problem.text);
    }
}

fn open(bytes: &[u8], options: &Options, cx: &mut Context) -> Result<(), Problem> {
    let text = decode(bytes);
    let reader = GAMES
        .iter()
        .find_map(|&kind| Some((kind, kind.file_reader()?)))
        .filter(|_| !Record::is_in(&text));
    let Some((kind, read)) = reader else {
        cx.go(Options::default().with("record", Record::read(&text)?.to_line()));
        return Ok(());
    };
    match read(bytes, options)? {
        Opened::Playable(options) => cx.go(options.with("game", kind.name())),
        // The game in progress could be pasted here, and its chances read off.
        Opened::Position(_) if !cx.settings.assist => {
            return Err(Problem::new("assist-off", common::assist_off()));
        }
        Opened::Position(game) => cx.push(Box::new(Study::new(kind, game))),
    }
    Ok(())
}

impl Screen for OpenSheet {
    fn view(&self, _cx: &Context) -> Node {
        let text = el("textarea.copyable")
            .attr("rows", 6)
            .attr("spellcheck", "false")
            .attr("value", &self.text);
        let mines = el("input").attr("type", "number").attr("value", &self.mines);
        el("form.stack")
            .on(Action::Open)
            .child(el("p").text(say::open_note()))
            .child(el("div.row").child(file_button(say::choose_file())))
            .child(labelled(say::pasted_text(), text.on(Action::Text)))
            .child(labelled(say::total_mines(), mines.on(Action::Mines)))
            .child(
                el("div.sheet-end")
                    .maybe(self.problem.as_ref().map(alert))
                    .child(el("button.primary").attr("type", "submit").text(say::open())),
            )
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        match (event, event.action()) {
            (_, Some((Action::Text, text))) => (self.text, self.file) = (text.to_owned(), None),
            (_, Some((Action::Mines, mines))) => mines.clone_into(&mut self.mines),
            (_, Some((Action::Open, _))) => self.open(cx),
            (Event::File(bytes), _) => {
                self.file = Some(bytes.clone());
                self.open(cx);
            }
            _ => return false,
        }
        true
    }

    fn title(&self) -> Text {
        say::open_board()
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
