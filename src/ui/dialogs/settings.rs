//! Language, theme and sound, and the player's data.

use crate::catalog::GAMES;
use crate::game::Word;
use crate::play::store::words::{imported, parted_on_import};
use crate::scene::Theme;
use crate::text::{Language, Text};
use crate::ui::kit::message::DialogMessage;
use crate::ui::kit::settings::{CELL_SIZE, EFFECTS, LANG, MUSIC, THEME};
use crate::ui::kit::{words as say, *};

const LANGUAGES: [(Language, &str); 2] =
    [(Language::English, "English"), (Language::Chinese, "简体中文")];

pub struct SettingsDialog {
    /// Whether music plays in the game below while the player has not said.
    has_music_by_default: bool,
    import: Option<Result<Text, Text>>,
}

impl SettingsDialog {
    pub fn new(has_music_by_default: bool) -> Self {
        Self { has_music_by_default, import: None }
    }

    fn import(&mut self, bytes: &[u8], cx: &mut Context) {
        let result = cx.env.store.import(bytes).map(|done| match done.parted {
            0 => imported(done.entries),
            parted => imported(done.entries).then(parted_on_import(parted)),
        });
        if let Ok(done) = &result {
            cx.announce(done);
            cx.navigate(Navigation::ReadSettings);
        }
        self.import = Some(result.map_err(|problem| problem.text));
    }
}

fn choose(message: DialogMessage, cx: &mut Context) {
    let (name, word) = match message {
        DialogMessage::Language(language) => {
            cx.env.language = language;
            (LANG.0, language.tag())
        }
        DialogMessage::Theme(theme) => {
            cx.settings.theme = theme;
            (THEME.name, THEME.word(theme))
        }
        DialogMessage::CellSize(size) => {
            cx.settings.cell_size = size;
            (CELL_SIZE.name, CELL_SIZE.word(size))
        }
        DialogMessage::Effects(is_on) => {
            cx.settings.effects = is_on;
            (EFFECTS.name, EFFECTS.word(is_on))
        }
        DialogMessage::Music(is_on) => {
            cx.settings.music = Some(is_on);
            (MUSIC.name, MUSIC.word(is_on))
        }
        _ => return,
    };
    cx.env.store.set_setting(name, word);
    cx.overruled.push(if [EFFECTS.name, MUSIC.name].contains(&name) { "sound" } else { name });
}

fn cell_sizes(cx: &Context) -> Option<Node> {
    let games = crate::catalog::GAMES.iter().filter(|kind| kind.takes_cell_size);
    let games = games.map(|kind| kind.title()).reduce(|all, next| Text::list([all, next]))?;
    let size = |&Word(_, size, label): &Word<Option<u8>>| {
        let input = el("input").on(DialogMessage::CellSize(size));
        radio(input, CELL_SIZE.name, el("span").text(label()), size == cx.settings.cell_size)
    };
    let label = say::dotted((CELL_SIZE.label)(), games);
    Some(choices(label, CELL_SIZE.words.iter().map(size).collect()))
}

impl Screen for SettingsDialog {
    fn view(&self, cx: &Context) -> Node {
        let language = |(language, name): (Language, &str)| {
            let label = el("span").attr("lang", language.tag()).text(name);
            let input = el("input").on(DialogMessage::Language(language));
            radio(input, "language", label, language == cx.language())
        };
        let theme = |&Word(_, theme, label): &Word<Option<Theme>>| {
            let input = el("input").on(DialogMessage::Theme(theme));
            radio(input, THEME.name, el("span").text(label()), theme == cx.settings.theme)
        };
        let has_effects = cx.settings.effects;
        let has_music = cx.settings.music.unwrap_or(self.has_music_by_default);
        let musical =
            Text::list(GAMES.iter().filter(|kind| kind.has_music).map(|kind| kind.title()));
        let music_note = (cx.settings.music.is_none() && !musical.is_empty())
            .then(|| el("p.note").text(say::music_by_default(musical)));
        let transfer = el("div.row")
            .child(tool("button", Icon::SHARE, say::export()).on(DialogMessage::Save))
            .child(file_button(say::import()));
        let import = self.import.as_ref().map(|result| match result {
            Ok(done) => el("p").text(done),
            Err(reason) => alert(reason),
        });
        el("div.stack")
            .child(choices(say::language(), LANGUAGES.map(language).into()))
            .child(choices((THEME.label)(), THEME.words.iter().map(theme).collect()))
            .maybe(cell_sizes(cx))
            .child(switch(
                el("input").on(DialogMessage::Effects(!has_effects)),
                (EFFECTS.label)(),
                has_effects,
            ))
            .child(switch(
                el("input").on(DialogMessage::Music(!has_music)),
                (MUSIC.label)(),
                has_music,
            ))
            .maybe(music_note)
            .child(el("p.note").text(say::your_data()))
            .child(transfer)
            .maybe(import)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::File(bytes) => self.import(bytes, cx),
            Event::Message(Message::Dialog(DialogMessage::Save), _) => {
                let data = cx.env.store.export();
                cx.perform(Effect::Download("glass-arcade-data.txt".to_owned(), data));
            }
            Event::Message(Message::Dialog(message), _) => choose(*message, cx),
            _ => return Change::None,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::settings()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
