//! An assignment as a SCORM 1.2 package, which learning platforms import.
//!
//! It holds a page, the arcade's script, and `www/scorm/report.js`, which talks to the platform.

use super::sheet::escape;
use crate::board::hash;
use crate::learn::zip::zip;
use crate::text::Language;

/// The arcade's own file that goes into the package.
pub const SCRIPT: &str = "glass-arcade.js";
/// The standard asks no platform to keep more.
const MAX_TITLE_CHARACTERS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Package {
    pub title: String,
    /// The value of the element's `assignment`.
    pub assignment: String,
    pub language: Language,
}

impl Package {
    pub fn to_zip(&self, script: &str) -> Vec<u8> {
        let title: String = self.title.trim().chars().take(MAX_TITLE_CHARACTERS).collect();
        // Platforms refuse an empty title.
        let title = if title.is_empty() { "Glass Arcade" } else { &title };
        let name = ["scorm-", &hash(self.assignment.as_bytes()).to_string()].concat();
        // One pass, so that a title which reads like a slot stays as it is.
        let fill = |template: &str| {
            let pieces = template.split('%').map(|piece| match piece {
                "TITLE" => escape(title),
                "NAME" => name.clone(),
                "LANGUAGE" => self.language.tag().to_owned(),
                "ASSIGNMENT" => escape(&self.assignment),
                text => text.to_owned(),
            });
            pieces.collect::<String>().into_bytes()
        };
        zip(&[
            ("imsmanifest.xml", fill(include_str!("../../www/scorm/imsmanifest.xml"))),
            ("index.html", fill(include_str!("../../www/scorm/index.html"))),
            ("report.js", include_str!("../../www/scorm/report.js").into()),
            (SCRIPT, script.into()),
        ])
    }
}
