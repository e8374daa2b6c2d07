//! What lets the hosted page be installed and opened offline: a manifest, icons and a worker.

use crate::{Result, read, replace, shrink};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use serde_json::json;
use sha2::{Digest, Sha256};
use std::fs;
use std::path::Path;

/// In `www/offline/`.
const FILES: [&str; 4] = ["install.js", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

const TAGS: &str = r#"<script src="install.js" defer></script>
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon-192.png">"#;

/// In the reloading script that Trunk puts into a page that it serves.
const SERVING: &str = "__TRUNK_ADDRESS__";

/// Adds to the site in `out`, if it is a release. A worker would outlive a development server,
/// and answer for whatever used its port next.
pub fn add(out: &Path, script: &str) -> Result<()> {
    let page = read(out.join("index.html"))?;
    if !shrink::is_release() || page.contains(SERVING) {
        return Ok(());
    }
    for name in FILES {
        fs::copy(Path::new("www/offline").join(name), out.join(name))?;
    }
    let others = [&FILES[..], &["icon.svg"]].concat();
    let worker = read("www/offline/worker/worker.js")?;

    let mut everything = Sha256::new_with_prefix([script, &page, &worker].concat());
    for name in &others {
        everything.update(fs::read(out.join(name))?);
    }
    let name = format!("{:.16x}", everything.finalize());
    // Embeds ask for the plain name, so the worker never gives them an old script.
    let address = format!("glass-arcade.js?release={name}");
    let integrity = format!("sha256-{}", BASE64.encode(Sha256::digest(script)));
    let release =
        json!({"name": name, "script": address, "integrity": integrity, "others": others});
    fs::write(out.join("offline-worker.js"), format!("const RELEASE = {release};\n\n{worker}"))?;

    let tags = format!("<script src=\"{address}\"></script>\n    {TAGS}");
    let page = replace(&page, r#"<script src="glass-arcade.js"></script>"#, &tags)?;
    Ok(fs::write(out.join("index.html"), page)?)
}
