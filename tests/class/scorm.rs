//! The SCORM package. `tests/browser/scorm.spec.js` runs one on a platform.

use glass_arcade::Language;
use glass_arcade::internals::classroom::documents::unescape;
use glass_arcade::internals::classroom::scorm::Package;
use xmlparser::{Token, Tokenizer};

#[test]
fn the_manifest_lists_every_file_and_a_title_stays_text() {
    let title = "</title><script>\"%NAME%\" & 链表";
    let package =
        Package { title: title.into(), assignment: "as1.\"x".into(), language: Language::Chinese };
    let archive = rawzip::ZipArchive::from_slice(package.to_zip("the script")).unwrap();
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    let (names, files): (Vec<String>, Vec<String>) = (archive.entries().flatten())
        .map(|it| {
            (text(it.file_path().as_ref()), text(archive.get_entry(it.wayfinder()).unwrap().data()))
        })
        .unzip();
    let (mut listed, mut titles) = (vec!["imsmanifest.xml"], 0);
    for token in Tokenizer::from(&*files[0]) {
        match token.unwrap() {
            Token::Attribute { local, value, .. } if local == "href" => listed.push(value.as_str()),
            Token::Text { text } => titles += usize::from(unescape(&text) == title),
            _ => {}
        }
    }
    listed.dedup();
    assert_eq!((listed, titles), (names.iter().map(String::as_str).collect(), 2));
    assert_eq!(files[1].matches("<script").count(), 2);
    assert!(files[1].contains("assignment=\"as1.&#34;x\"") && files[1].contains("lang=\"zh-CN\">"));
    assert_eq!(files[3], "the script");
}
