//! How a program fared in an exercise's checks.

use super::{Case, Picture, words as say};
use crate::json::Json;
use crate::text::{Language, Text};

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub checks: Vec<Checked>,
}

#[derive(Clone, Debug)]
pub struct Checked {
    pub name: Text,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, Default)]
pub struct Failure {
    pub message: Text,
    /// The smallest case that fails, unless the fault shows without a run.
    pub case: Option<Case>,
    pub yours: Option<Picture>,
    pub right: Option<Picture>,
    /// Whether the machine stopped the program, so that there is a very step to go to.
    pub is_crash: bool,
}

impl Report {
    pub fn passed(&self) -> bool {
        self.first_failure().is_none()
    }

    pub fn count_passed(&self) -> usize {
        self.checks.iter().filter(|check| check.failure.is_none()).count()
    }

    pub fn first_failure(&self) -> Option<&Failure> {
        self.checks.iter().find_map(|check| check.failure.as_ref())
    }

    pub fn to_json(&self, language: Language) -> Json {
        let checks = self.checks.iter().map(|check| check.to_json(language)).collect();
        Json::Object(vec![("passed", Json::Bool(self.passed())), ("checks", Json::List(checks))])
    }
}

impl Failure {
    /// The board that was given and what was typed, with their captions.
    pub fn given_pictures(&self) -> Vec<(Text, Picture)> {
        let case = self.case.as_ref();
        let typed = case.filter(|case| !case.input.trim().is_empty());
        // A board that was only to be printed is shown once, as the right result.
        let given = case.map(|case| &case.picture).filter(|&given| *given != self.right);
        captioned([
            (say::given(), given.cloned().flatten()),
            (say::typed(), typed.map(|case| Picture::console(&case.input))),
        ])
    }

    pub fn result_pictures(&self) -> Vec<(Text, Picture)> {
        captioned([(say::yours(), self.yours.clone()), (say::right(), self.right.clone())])
    }
}

fn captioned(pictures: [(Text, Option<Picture>); 2]) -> Vec<(Text, Picture)> {
    pictures.into_iter().filter_map(|(caption, picture)| Some((caption, picture?))).collect()
}

impl Checked {
    fn to_json(&self, language: Language) -> Json {
        let mut fields = vec![
            ("name", Json::text(self.name.get(language))),
            ("passed", Json::Bool(self.failure.is_none())),
        ];
        if let Some(Failure { message, case, yours, right, .. }) = &self.failure {
            let rows = |it: Option<&Picture>| it.map_or(Json::Null, |it| Json::rows(it.lines()));
            let case = case.as_ref();
            fields.extend([
                ("message", Json::text(message.get(language))),
                ("call", case.map_or(Json::Null, |case| Json::text(&case.call))),
                ("input", case.map_or(Json::Null, |case| Json::text(&case.input))),
                ("given", rows(case.and_then(|case| case.picture.as_ref()))),
                ("yours", rows(yours.as_ref())),
                ("right", rows(right.as_ref())),
            ]);
        }
        Json::Object(fields)
    }
}
