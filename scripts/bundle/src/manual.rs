//! The manual as web pages: one for each page in `docs/` and `docs/zh/`, all in one folder.

use crate::{Result, read, replace};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use std::fs;
use std::path::Path;

const LANGUAGES: [(&str, &str); 2] = [("docs", "en"), ("docs/zh", "zh-CN")];

pub fn write(out: &Path) -> Result<()> {
    fs::create_dir_all(out)?;
    fs::copy("www/manual/manual.css", out.join("manual.css"))?;
    for (folder, language) in LANGUAGES {
        for file in fs::read_dir(folder)? {
            let file = format!("{folder}/{}", file?.file_name().to_string_lossy());
            if file.ends_with(".md") {
                write_page(&file, language, out)?;
            }
        }
    }
    Ok(())
}

/// `source` is the page's path in the repository, from which its links start.
fn write_page(source: &str, language: &str, out: &Path) -> Result<()> {
    let markdown = read(source)?;
    let mut events: Vec<Event> = Parser::new_ext(&markdown, Options::ENABLE_TABLES).collect();
    let title = name_headings(&mut events).unwrap_or_else(|| source.to_owned());
    for event in &mut events {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
            *dest_url = follow(source, dest_url, out)?.into();
        }
    }
    // What scrolls sideways on a phone has to be in reach of the keyboard too.
    let body = to_html(events)
        .replace("<pre>", r#"<pre tabindex="0">"#)
        .replace("<table>", r#"<table tabindex="0">"#);
    // A screen reader needs to know the language of a link to a Chinese page.
    let body = body.replace(r#".zh.html">"#, r#".zh.html" lang="zh-CN">"#);
    let page = read("www/manual/page.html")?;
    let page = replace(&page, "{language}", language)?;
    let page = replace(&page, "{title}", &to_html(vec![Event::Text(title.into())]))?;
    Ok(fs::write(out.join(hosted_name(source)), replace(&page, "{body}", &body)?)?)
}

fn to_html(events: Vec<Event>) -> String {
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    text
}

/// Gives each heading the id that GitHub would, since links use those. Returns the first heading.
fn name_headings(events: &mut [Event]) -> Option<String> {
    let (mut title, mut taken) = (None, Vec::new());
    for place in 0..events.len() {
        let [Event::Start(Tag::Heading { id, .. }), rest @ ..] = &mut events[place..] else {
            continue;
        };
        let heading = text_of_heading(rest);
        let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
        let name = heading.to_lowercase().chars().filter(is_kept).collect::<String>();
        let name = name.replace(' ', "-");
        *id = Some(match taken.iter().filter(|&other| *other == name).count() {
            0 => name.clone().into(),
            repeats => format!("{name}-{repeats}").into(),
        });
        taken.push(name);
        title.get_or_insert(heading);
    }
    title
}

fn text_of_heading(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let pieces = inside.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.as_ref()),
        _ => None,
    });
    pieces.collect()
}

/// Where a link leads in the hosted manual. A picture or a source file is copied there.
fn follow(source: &str, link: &str, out: &Path) -> Result<String> {
    if link.starts_with('#') || link.contains(':') {
        return Ok(link.to_owned());
    }
    let (path, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    let target = resolve(source, path);
    let name = hosted_name(&target);
    if !Path::new(&target).is_file() {
        // A page that is half written should not stop the game from building. A test fails on it.
        eprintln!("warning: {source} links to {link}, which is no file");
    } else if !name.ends_with(".html") {
        let copy = out.join(&name);
        fs::create_dir_all(copy.parent().unwrap_or(out))?;
        fs::copy(&target, copy)?;
    }
    Ok(name + fragment)
}

/// The path in the repository that `path` means when it is written in `source`.
fn resolve(source: &str, path: &str) -> String {
    let mut parts: Vec<&str> = source.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn hosted_name(path: &str) -> String {
    let name = path.strip_prefix("docs/").unwrap_or(path);
    match name.strip_suffix(".md") {
        Some("README") => "index.html".to_owned(),
        Some(page) if !page.contains('/') => format!("{page}.html"),
        Some(page) if page.starts_with("zh/") => page.replacen("zh/", "", 1) + ".zh.html",
        _ if name.starts_with("images/") => name.to_owned(),
        // As text, a source file shows in the browser instead of being run or downloaded.
        _ => format!("files/{path}.txt"),
    }
}
