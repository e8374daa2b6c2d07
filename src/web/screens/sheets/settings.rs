//! Language, theme and sound, and the player's data.

use crate::games::options::word_for;
use crate::text::{Language, Text, page as say, storage};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, alert, choices, el, file_button, radio, switch, tool};
use crate::web::platform::download;
use crate::web::screen::{Event, Screen};
use crate::web::settings::{THEMES, Theme};

pub struct SettingsSheet {
    /// Whether music plays in the game below while the player has not said.
    usually_has_music: bool,
    import: Option<Result<Text, Text>>,
}

#[derive(Clone, Copy)]
enum Action {
    Language(Language),
    Theme(Theme),
    Effects(bool),
    Music(bool),
    Export,
}

impl SettingsSheet {
    pub fn new(usually_has_music: bool) -> Self {
        Self { usually_has_music, import: None }
    }
}

impl Screen for SettingsSheet {
    fn view(&self, cx: &Context) -> Node {
        let settings = cx.settings;
        let language = |(language, name): (Language, &str)| {
            let label = el("span").attr("lang", language.tag()).text(name);
            radio(
                el("input").on(Action::Language(language)),
                "language",
                label,
                language == settings.language,
            )
        };
        let theme = |(&(_, theme), name): (&(&str, Theme), Text)| {
            radio(
                el("input").on(Action::Theme(theme)),
                "theme",
                el("span").text(name),
                theme == settings.theme,
            )
        };
        let languages = [(Language::English, "English"), (Language::Chinese, "简体中文")];
        let themes = THEMES.iter().zip([
            say::automatic(),
            say::light(),
            say::dark(),
            say::contrast(),
            say::console(),
        ]);
        let has_music = settings.music.unwrap_or(self.usually_has_music);
        let transfer = el("div.row")
            .child(tool("button", Icon::SHARE, say::export()).on(Action::Export))
            .child(file_button(say::import()));
        el("div.stack")
            .child(choices(say::language(), languages.map(language).into()))
            .child(choices(say::theme(), themes.map(theme).collect()))
            .child(switch(
                el("input").on(Action::Effects(!settings.effects)),
                say::effects(),
                settings.effects,
            ))
            .child(switch(el("input").on(Action::Music(!has_music)), say::music(), has_music))
            .child(el("p.note").text(say::your_data()))
            .child(transfer)
            .maybe(
                self.import
                    .as_ref()
                    .map(|result| result.as_ref().map_or_else(alert, |done| el("p").text(done))),
            )
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        if let Event::File(bytes) = event {
            let result = cx.store.import(bytes).map(storage::imported);
            if let Ok(done) = &result {
                cx.announce(done);
                cx.read_settings();
            }
            self.import = Some(result.map_err(|problem| problem.text));
            return true;
        }
        let Some((action, _)) = event.action() else { return false };
        let word = |is_on| if is_on { "on" } else { "off" };
        match action {
            Action::Language(language) => {
                cx.settings.language = language;
                cx.store.set_setting("lang", language.tag());
            }
            Action::Theme(theme) => {
                cx.settings.theme = theme;
                cx.store.set_setting("theme", word_for(THEMES, &theme));
            }
            Action::Effects(is_on) => {
                cx.settings.effects = is_on;
                cx.store.set_setting("effects", word(is_on));
            }
            Action::Music(is_on) => {
                cx.settings.music = Some(is_on);
                cx.store.set_setting("music", word(is_on));
            }
            Action::Export => download("glass-arcade-data.txt", &cx.store.export()),
        }
        true
    }

    fn title(&self) -> Text {
        say::settings()
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
