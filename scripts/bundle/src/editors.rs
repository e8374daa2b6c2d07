//! The two files by which editors know the element: its types and its manifest.
//!
//! What exists comes from the arcade's declarations, and the descriptions from the tables of
//! `docs/embedding.md`.

use crate::{Result, options, read};
use glass_arcade::internals::catalog::GAMES;
use serde_json::{Value, json};

/// `www/glass-arcade.d.ts`, with its two open interfaces filled in.
pub fn types() -> Result<String> {
    let mut types = read("www/glass-arcade.d.ts")? + "\nexport interface GameFields {\n";
    for kind in GAMES {
        types += &format!("  {:?}: {{ {} }};\n", kind.name, kind.field_types);
    }
    types += "}\n\nexport interface ArcadeOptions {\n";
    // Every element has `lang` already.
    for option in options::all().iter().filter(|option| option.name != "lang") {
        types += &format!("  {:?}: {} | null;\n", option.name, option.type_text());
    }
    Ok(types + "}\n")
}

pub fn manifest() -> Result<String> {
    let manual = read("docs/embedding.md")?;
    let element = json!({
        "kind": "class",
        "name": "GlassArcade",
        "customElement": true,
        "tagName": "glass-arcade",
        "superclass": {"name": "HTMLElement"},
        "attributes": attributes(&manual),
        "members": entries(&manual, "Calls").into_iter().map(member).collect::<Value>(),
        "events": entries(&manual, "Events").into_iter().map(event).collect::<Value>(),
        "cssProperties": css_properties(&manual),
        "cssParts": entries(&manual, "Parts"),
    });
    let definition = json!({
        "kind": "custom-element-definition",
        "name": "glass-arcade",
        "declaration": {"name": "GlassArcade"},
    });
    let script = json!({
        "kind": "javascript-module",
        "path": "dist/glass-arcade.js",
        "declarations": [element],
        "exports": [definition],
    });
    Ok(format!("{:#}\n", json!({"schemaVersion": "1.0.0", "modules": [script]})))
}

/// One for each name in the first column of the tables under this heading.
fn entries(manual: &str, heading: &str) -> Vec<Value> {
    let is_heading = |line: &str| line.starts_with("## ");
    let from_heading = manual.lines().skip_while(|line| line.strip_prefix("## ") != Some(heading));
    let section = from_heading.skip(1).take_while(|line| !is_heading(line));
    let mut entries = Vec::new();
    for row in section.filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.trim_matches(['|', ' ']).split(" | ").collect();
        let names = cells[0].split('`').skip(1).step_by(2);
        entries
            .extend(names.map(|name| json!({"name": name, "description": cells[1..].join(": ")})));
    }
    entries
}

fn entry_for<'a>(entries: &'a mut Vec<Value>, name: &str) -> &'a mut Value {
    let place = entries.iter().position(|entry| entry["name"] == name).unwrap_or(entries.len());
    if place == entries.len() {
        entries.push(json!({"name": name}));
    }
    &mut entries[place]
}

fn attributes(manual: &str) -> Vec<Value> {
    let mut attributes = entries(manual, "Options");
    for option in options::all() {
        entry_for(&mut attributes, option.name)["type"] = json!({"text": option.type_text()});
    }
    attributes
}

fn css_properties(manual: &str) -> Vec<Value> {
    let mut properties = entries(manual, "CSS properties");
    for colour in GAMES.iter().flat_map(|kind| kind.colours) {
        entry_for(&mut properties, &format!("--arcade-{}", colour.name()))["syntax"] =
            json!("<color>");
    }
    properties
}

/// `play(move)` is a method, and `state` a field.
fn member(mut entry: Value) -> Value {
    let signature = entry["name"].as_str().unwrap_or_default().to_owned();
    entry["kind"] = json!("field");
    if let Some((name, parameter)) = signature.trim_end_matches(')').split_once('(') {
        let parameters = parameter.split_whitespace().map(|name| json!({"name": name}));
        entry["kind"] = json!("method");
        entry["name"] = json!(name);
        entry["parameters"] = parameters.collect();
    }
    entry
}

fn event(mut entry: Value) -> Value {
    entry["type"] = json!({"text": "CustomEvent"});
    entry
}
