//! The state of a game, as programs receive it.

use super::Session;
use crate::game::notation::write_move;
use crate::json::Json;
use crate::text::{Language, Problem};

impl Session {
    pub fn state(&self, language: Language) -> Json {
        let mut fields = self.fields(language);
        fields.insert(7, ("board", Json::rows(self.game().board())));
        Json::Object(fields)
    }

    /// The same, but a board that could be a megabyte is given as the position that shows it.
    pub fn light_state(&self, language: Language) -> Json {
        const MAX_CELLS: usize = 10_000;
        if self.game().size().count() <= MAX_CELLS {
            return self.state(language);
        }
        let mut fields = self.fields(language);
        fields.push(("board", Json::count(self.position())));
        Json::Object(fields)
    }

    /// Everything but `board`.
    fn fields(&self, language: Language) -> Vec<(&'static str, Json)> {
        let mut fields = vec![
            ("game", Json::text(self.recipe().kind.name)),
            ("status", Json::text(self.status().name())),
            ("seed", Json::text(&self.recipe().seed)),
            ("moves", Json::count(self.moves())),
            ("score", Json::count(self.game().facts().score)),
            ("millis", Json::Number(self.millis() as i64)),
            ("assisted", Json::Bool(self.is_assisted())),
        ];
        fields.extend(self.game().fields());
        if let Some(hint) = self.hint() {
            let next = self.hinted_move().map_or(Json::Null, Json::String);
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

    /// The move that the hint suggests, as it would be typed.
    pub fn hinted_move(&self) -> Option<String> {
        Some(write_move(*self.hint()?.moves.first()?, self.recipe().kind.actions))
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
