//! The files that are made of the page and the script, both for the site and for Download.

use crate::{Result, read, replace, split};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use std::path::Path;

/// A file's text is its pieces, with the script between them. The script cannot hold a copy of
/// itself, but it can hold these, and fill in its own source.
pub struct File {
    pub name: &'static str,
    pub pieces: Vec<String>,
}

/// The site links to its icon, since a strict policy forbids `data:`.
pub fn for_site(out: &Path) -> Result<Vec<File>> {
    // Trunk's copy of the page has its reloading script in it while it serves.
    files(&tidy(&read(out.join("index.html"))?))
}

pub fn for_download() -> Result<Vec<File>> {
    files(&with_icon_inside(&tidy(&read("index.html")?))?)
}

fn files(page: &str) -> Result<Vec<File>> {
    let embed = replace(page, r#"data-page="arcade""#, r#"data-page="embed""#)?;
    let single = with_icon_inside(page)?;
    let (before, after) = split(&single, r#" src="glass-arcade.js">"#)?;
    Ok(vec![
        File { name: "glass-arcade.js", pieces: vec![String::new(), String::new()] },
        File { name: "glass-arcade.html", pieces: vec![format!("{before}>"), after.to_owned()] },
        File { name: "embed.html", pieces: vec![embed] },
    ])
}

fn with_icon_inside(page: &str) -> Result<String> {
    let icon = BASE64.encode(read("www/icon.svg")?);
    Ok(page.replacen("icon.svg", &format!("data:image/svg+xml;base64,{icon}"), 1))
}

/// The page without its indentation, or the lines that are meant for Trunk.
fn tidy(page: &str) -> String {
    let is_kept = |line: &&str| !line.is_empty() && !line.starts_with("<link data-trunk");
    page.lines().map(str::trim).filter(is_kept).flat_map(|line| [line, "\n"]).collect()
}
