//! Encodings, archives, workbooks, pages and mails.

use crate::{check_with, fill, outline_of, sample};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use encoding_rs::{BIG5, GBK, WINDOWS_1252};
use glass_arcade::Language;
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::Settings;
use glass_arcade::internals::classroom::documents::{MAX_DEPTH, MAX_FILES, Unpacked, unpack};
use glass_arcade::internals::learn::zip;
use glass_arcade::internals::task::{Budget, finish};

pub fn open(name: &str, bytes: impl Into<Vec<u8>>) -> Unpacked {
    finish(unpack(&[File::new(name, bytes)], None, &mut Budget::unlimited()))
}

fn outline(name: &str, bytes: impl Into<Vec<u8>>) -> String {
    outline_of(&check_with(&[File::new(name, bytes)], Settings::default()))
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let filled = files.iter().map(|(name, text)| (*name, fill(text).into_bytes()));
    zip::zip(&filled.collect::<Vec<_>>())
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes.splice(at..at + old.len(), new.iter().copied());
    }
    bytes
}

/// As Excel writes it, with shared strings, and with what other programs add.
pub fn workbook() -> Vec<u8> {
    let sheets = r#"<workbook xmlns:r="r"><sheets><sheet name="一班" r:id="b"/>
        <sheet name="notes" state="veryHidden" r:id="a"/></sheets></workbook>"#;
    let links = r#"<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/>
        <Relationship Id="b" Target="/xl/worksheets/sheet2.xml"/>
        <Relationship Id="c" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>"#;
    let strings = "<sst><si><t>学号</t></si><si><t>姓名</t></si><si><t/></si>
        <si><r><t>张</t></r><r><t>&#19977;</t></r><rPh><t>zhang</t></rPh></si>
        <si><t>{a1}_x000D_\n{a2}</t></si></sst>";
    let cells = r#"<x:worksheet xmlns:x="x"><x:sheetData>
        <x:row r="2"><x:c r="A2" t="s"><x:v>0</x:v></x:c>
          <x:c r="C2" t="s"><x:v>1</x:v></x:c></x:row>
        <x:row r="3"><x:c r="A3"><x:v>2.024001E7</x:v></x:c><x:c r="B3" s="1"/>
          <x:c t="s"><x:v>3</x:v></x:c><x:c r="E3" t="s"><x:v>4</x:v></x:c></x:row>
        <x:row><x:c t="inlineStr"><x:is><x:t>007</x:t></x:is></x:c><x:c/>
          <x:c t="str"><x:f t="shared">A1</x:f><x:v>李四</x:v></x:c>
          <x:c t="str"><x:v>{b}</x:v></x:c></x:row>
        </x:sheetData></x:worksheet>"#;
    zip(&[
        ("xl/workbook.xml", sheets),
        ("xl/_rels/workbook.xml.rels", links),
        ("xl/sharedStrings.xml", strings),
        ("xl/worksheets/sheet1.xml", "<w><row><c><v>1</v></c></row></w>"),
        ("xl/worksheets/sheet2.xml", cells),
    ])
}

pub fn mailbox() -> String {
    let attached = BASE64.encode(GBK.encode(&fill("老师好\n{b}")).0);
    fill(&format!(
        "From a@example.org Mon Mar  2 09:00:00 2026\nFrom: =?utf-8?Q?Zo=C3=AB_M=C3=BCller?=\n \
         <z@example.org>\nContent-Type: multipart/alternative;\n\tboundary=\"=_b\"\n\n\
         --=_b\nContent-Type: text/plain\n\n{{a}}\n--=_b\nContent-Type: text/html\n\
         Content-Transfer-Encoding: quoted-printable\n\n\
         Dear Sir,<br><a href=3D\"https://example.org/?a=3D1&amp;record=3D{{a1}}=\n\
         {{a2}}\">mine</a>\n--=_b--\n\n\
         From b@example.org Mon Mar  2 09:01:00 2026\nFrom: 12345@example.org\n\
         Subject: =?gb2312?B?{}?=\nContent-Type: multipart/mixed; boundary=m\n\n\
         --m\n\nSee the file.\n--m\nContent-Type: image/png\n\nPNG\n--m\n\
         Content-Disposition: attachment; filename*=utf-8''%E4%BD%9C%E4%B8%9A.txt\n\
         Content-Transfer-Encoding: base64\n\n{}\n{}\n--m--\n",
        BASE64.encode(GBK.encode("2024002 李四 作业").0),
        &attached[..76],
        &attached[76..],
    ))
}

#[test]
fn names_tell_their_encoding() {
    let lists = [
        (GBK, "张三 李四 王五 欧阳娜娜 陈晨 刘鑫 黄淼 曹丹 韩冰 吴昊 孙玥"),
        (BIG5, "陳大文 黃小明 林志玲 王小美 李家豪 吳宗憲 蔡依林 張惠妹"),
        (WINDOWS_1252, "José Zoë Müller Lefèvre Conceição Åsa O’Brien Søren Núñez Éloïse Weiß"),
    ];
    for (encoding, names) in lists {
        let names: Vec<&str> = names.split(' ').collect();
        for three in names.windows(3) {
            let text = three.join(",ga1.x\n") + ",ga1.x\n";
            assert_eq!(open("a.csv", encoding.encode(&text).0).documents[0].text, text);
        }
    }
}

#[test]
fn a_workbook_gives_its_visible_sheets() {
    let names: Vec<_> =
        open("a.xlsx", workbook()).documents.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["a.xlsx/一班"]);
    assert_eq!(outline("renamed.csv", workbook()), "张三#20240010:5 李四#007:1");
}

#[test]
fn word_and_opendocument_give_paragraphs_and_tables() {
    let word = "<w:document xmlns:w='w'><w:p><w:r><w:t>张三：</w:t></w:r></w:p>\
        <w:p><w:r><w:t>{a1}</w:t></w:r><w:r><w:t>{a2}</w:t></w:r></w:p></w:document>";
    assert_eq!(outline("a.docx", zip(&[("word/document.xml", word)])), "张三:5");
    let cell = |text: &str| format!("<table-cell><p>{text}</p></table-cell>");
    let content = format!(
        "<d><table><table-row>{}{}{}{}</table-row><table-row>\
         <table-cell number-columns-repeated='2'/>{}{}</table-row></table></d>",
        cell("a"),
        cell("b"),
        cell("Name"),
        cell("Record"),
        cell("Ann"),
        cell("{a}")
    );
    assert_eq!(outline("a.ods", zip(&[("mimetype", ""), ("content.xml", &content)])), "Ann:5");
}

#[test]
fn pages_lose_their_markup() {
    let table = "<!DOCTYPE html><title>Bo Li</title><style>td{}</style><!-- <p>Cy Wu</p> -->\
        <TABLE><tr><th>Name<th>Record<tr><td><p>Ren&eacute;e\n\
        O&#39;Neil</p><td>1 < 2 <b>{a}</b></table>";
    assert_eq!(outline("a.xls", fill(table)), "Renée O'Neil:5");
    let chat = "<html><table><tr><td><div><div>张三</div>9:00:15</div><div>{a1}<wbr>{a2}</div>\
        </td></tr>\
        <tr><td><div><div>李四</div>9:01:15</div><a href='https://example.org/#record={b}'>\
        {a1}…</a></table>";
    assert_eq!(
        outline("a.html", fill(&chat.replace(">{a1}…", ">ga1.tictactoe…"))),
        "张三:5 李四:1"
    );
}

#[test]
fn mails_give_their_bodies_and_attachments_to_their_senders() {
    for mails in [mailbox(), mailbox().replace('\n', "\r\n")] {
        assert_eq!(outline("inbox.mbox", mails), "Zoë Müller:5 李四#2024002:1");
    }
    let list = fill("From: Dev Patel <d@example.org>\nMessage-ID: <1>\n\nAnn Lee: {a}\nBo Li: {b}");
    assert_eq!(outline("a.eml", list), "Ann Lee:5 Bo Li:1");
    let coded = fill("Zo=C3=AB Lee: https://example.org/arcade/#record=3D{a}");
    assert_eq!(
        outline("", format!("{}=\n{}", &coded[..75], &coded[75..].replace(".seed", "=\n.seed"))),
        "Zoë Lee:5"
    );
}

#[test]
fn a_platforms_zip_names_its_pupils_by_their_files() {
    let moodle = zip(&[
        ("Ann Lee_1_assignsubmission_file/Best Try.txt", "Hello\n{a}\n{c}"),
        ("Ann Lee_1_assignsubmission_onlinetext/onlinetext.html", "<p>See the file</p>"),
        ("Bo_2_assignsubmission_onlinetext/onlinetext.html", "<p>I forgot</p>"),
        ("Cy Wu_3_assignsubmission_file/screen.png", "picture"),
        ("__MACOSX/._a", "\0\0\0\0\0"),
    ]);
    assert_eq!(outline("a.zip", moodle), "Ann Lee:5 Ann Lee:2 Bo:bad-record Cy Wu:not-text");
    let canvas = zip(&[
        ("leeann_12_text.html", "<h1>Week 3: Ann Lee</h1><p>{a}</p>"),
        ("stonebob_LATE_13_99_record.txt", "{b}"),
    ]);
    assert_eq!(outline("submissions.zip", canvas), "Ann Lee:5 stonebob?:1");
    // Chaoxing has a zip for each pupil, and Windows writes names in GBK.
    let inner = zip(&[("answer.txt", "{a}")]);
    let outer = zip::zip(&[("007-NAME.zip", inner), ("OTHR_008.txt", fill("{b}").into())]);
    let outer = replaced(&outer, b"NAME", &GBK.encode("张三").0);
    let outer = replaced(&outer, b"OTHR", &GBK.encode("李四").0);
    assert_eq!(outline("作业.zip", outer), "张三#007:5 李四#008:1");
}

#[test]
fn many_files_are_all_read_and_a_bad_one_costs_only_itself() {
    let files = [
        File::new("Ann Lee.txt", fill("{a}")),
        File::new("Cy Wu.xlsx", &workbook()[..500]),
        File::new("Bo Li.txt", fill("{b}")),
    ];
    assert_eq!(
        outline_of(&check_with(&files, Settings::default())),
        "Ann Lee:5 Bo Li:1 Cy Wu:not-text"
    );
}

#[test]
fn what_cannot_be_read_is_named_with_the_reason() {
    let reason = |name: &str, bytes: Vec<u8>| {
        let (_, problem) = open(name, bytes).problems.remove(0);
        assert!(problem.text.get(Language::Chinese).contains(name));
        format!("{} {}", problem.code, problem.text.get(Language::English))
    };
    assert!(reason("a.xls", b"\xd0\xcf\x11\xe0 old".into()).contains("Save an .xls"));
    assert!(reason("a.dat", (0..=255).collect()).contains("not text"));
    let sound = zip(&[("a.txt", "words")]);
    assert!(reason("a.zip", replaced(&sound, b"words", b"wordy")).contains("damaged"));
    assert!(
        reason("a.zip", replaced(&sound, b"\x14\0\0\x08", b"\x14\0\x01\x08")).contains("password")
    );
}

#[test]
fn unpacking_has_limits() {
    let code = |bytes: Vec<u8>| open("a.zip", bytes).problems[0].1.code;
    let nested = (0..=MAX_DEPTH).fold(b"x".to_vec(), |inner, _| zip::zip(&[("a.zip", inner)]));
    assert_eq!(code(nested), "file-too-large");
    assert_eq!(code(zip::zip(&vec![("a", Vec::new()); MAX_FILES + 1])), "file-too-large");

    // An entry may claim too much, or claim little and hold more.
    let moodle = sample("moodle.zip").bytes;
    let directory = moodle.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    let claiming = |size: u32| {
        let mut bytes = moodle.clone();
        bytes[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        open("a.zip", bytes)
    };
    let huge = claiming(2 << 30);
    assert_eq!((huge.problems[0].1.code, huge.documents.len()), ("file-too-large", 2));
    let packed = miniz_oxide::deflate::compress_to_vec(&[b'x'; 100_000], 1);
    let bomb = replaced(&zip::zip(&[("a", packed)]), b"\x14\0\0\x08\0\0", b"\x14\0\0\x08\x08\0");
    assert_eq!(code(bomb), "not-text");
}
