//! The state of a game, as programs receive it.

use super::Session;
use crate::json::Json;
use crate::text::{Language, Problem};

impl Session {
    pub fn state(&self, language: Language) -> Json {
        let mut fields = self.brief_state(language);
        fields.insert(7, ("board", Json::rows(self.game().board())));
        Json::Object(fields)
    }

    /// Everything but `board`, which can be a megabyte.
    pub fn brief_state(&self, language: Language) -> Vec<(&'static str, Json)> {
        let mut fields = vec![
            ("game", Json::text(self.recipe().kind.name())),
            ("status", Json::text(self.status().name())),
            ("seed", Json::text(&self.recipe().seed)),
            ("moves", Json::count(self.moves())),
            ("score", Json::count(self.game().score())),
            ("millis", Json::Number(self.millis() as i64)),
            ("assisted", Json::Bool(self.is_assisted())),
        ];
        fields.extend(self.game().fields());
        if let Some(hint) = self.hint() {
            let next = hint.moves.first().map_or(Json::Null, |next| Json::String(next.to_string()));
            let text = Json::text(hint.text.get(language));
            fields.push((
                "hint",
                Json::Object(vec![
                    ("move", next),
                    ("certain", Json::Bool(hint.certain)),
                    ("text", text),
                ]),
            ));
        }
        fields
    }
}

impl Problem {
    pub fn to_json(&self, language: Language) -> Json {
        Json::Object(vec![
            ("error", Json::text(self.text.get(language))),
            ("code", Json::text(self.code)),
        ])
    }
}
