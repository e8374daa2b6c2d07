use super::*;
use glass_arcade::internals::c::{Encoding, File};
use glass_arcade::internals::learn::workshop::{Document, Program};
use glass_arcade::internals::ui::kit::Effect;

const MAIN: &str =
    "#include \"game.h\"\r\nint main() { printf(\"%d %s\", (int)strlen(NAME), NAME); }\r\n";
const HEADER: &str = "#include <stdio.h>\n#include <string.h>\n#define NAME \"扫雷\"\n";

fn drop_files(tab: &mut Tab, files: &[(&str, &[u8])]) {
    let files = files.iter().map(|&(name, bytes)| File::new(name, bytes)).collect();
    tab.send(KeepMessage::Receive(files), "");
}

fn downloaded(tab: &mut Tab, button: &str) -> (String, Vec<u8>) {
    tab.click("More").click(button).click("Close");
    let file = |effect: &Effect| match effect {
        Effect::DownloadBytes(name, bytes) => Some((name.clone(), bytes.clone())),
        _ => None,
    };
    let (name, bytes) = tab.effects.iter().rev().find_map(file).unwrap();
    // A browser may drop the file in silence, so the page says what was to be saved.
    tab.shows(&name);
    (name, bytes)
}

#[test]
fn a_visual_studio_folder_opens_without_its_clutter_and_keeps_its_bytes() {
    let mut tab = with_code("int main() { return 1; }");
    let gbk = Encoding::Gbk.encode_all(HEADER);
    let files: [(&str, &[u8]); 6] = [
        ("扫雷/扫雷.sln", b"Microsoft"),
        ("扫雷/.vs/v17/old.c", b"junk"),
        ("扫雷/Project1/x64/Debug/made.c", b"junk"),
        ("扫雷/Project1/Project1.vcxproj", b"<Project>"),
        ("扫雷/Project1/game.h", &gbk),
        ("扫雷/Project1/测试.c", MAIN.as_bytes()),
    ];
    drop_files(&mut tab, &files);
    tab.shows("扫雷 Run Debug 测试.c game.h 1");
    tab.reload();
    assert_eq!(tab.click("Run").console(), "4 扫雷");
    tab.send(Dialog::Programs, "").click("My program 1 line · just now");
    assert_eq!(tab.code(), "int main() { return 1; }");
}

#[test]
fn a_missing_header_can_be_chosen_or_written() {
    let utf16 = [0xfeff].into_iter().chain(HEADER.encode_utf16()).flat_map(u16::to_le_bytes);
    let mut tab = with_code(MAIN);
    tab.click("Run").shows("Choose game.h");
    drop_files(&mut tab, &[("Game.h", &utf16.collect::<Vec<u8>>())]);
    assert_eq!(tab.click("Run").console(), "6 扫雷");

    let mut tab = with_code(MAIN);
    assert_eq!(
        tab.click("Run").click("Write game.h").write(HEADER).click("Run").console(),
        "6 扫雷"
    );
}

#[test]
fn what_is_no_program_is_refused_by_name() {
    let mut tab = with_code("int kept;");
    for (name, bytes, refusal) in [
        ("game.zip", &b"PK"[..], "unpack it first"),
        ("photo.c", b"\x89PNG\0\0\0", "“photo.c” is not text"),
        ("big.c", &[b'x'; 700_000], "too large"),
    ] {
        drop_files(&mut tab, &[(name, bytes)]);
        tab.shows(refusal);
        assert_eq!(tab.code(), "int kept;");
    }
    for (name, refusal) in [("../a.c", "cannot be"), ("notes", "cannot be"), ("MAIN.C", "already")]
    {
        tab.click("Add a file").fill("File name", Some(name)).click("Create").shows(refusal);
        tab.click("Close");
    }
}

#[test]
fn a_deleted_file_can_be_taken_back() {
    let mut tab = with_code(MAIN);
    tab.click("Run").click("Write game.h").write(HEADER);
    tab.click("game.h").fill("File name", Some("other.h")).click("Rename");
    assert!(!tab.click("other.h").click("Delete this file").has("other.h"));
    assert_eq!(tab.click("Undo").click("other.h").code(), HEADER);
}

#[test]
fn a_download_is_gbk_unless_that_would_lose_a_character() {
    const WINDOWS: &str = "Download for Visual Studio or Dev-C++";
    let mut tab = with_code("// 扫雷\n");
    assert_eq!(downloaded(&mut tab, WINDOWS), ("main.c".into(), b"// \xc9\xa8\xc0\xd7\r\n".into()));
    assert_eq!(downloaded(&mut tab, "Download as UTF-8").1, "\u{feff}// 扫雷\r\n".as_bytes());
    assert_eq!(downloaded(tab.write("// 😀"), WINDOWS).1, "\u{feff}// 😀".as_bytes());
    tab.shows("GBK lacks a character");
}

#[test]
fn several_files_download_as_a_zip_that_python_reads() {
    let mut tab = with_code(MAIN.replace('\r', "").as_str());
    drop_files(&mut tab, &[("头文件.h", HEADER.as_bytes())]);
    let (name, bytes) = downloaded(&mut tab, "Download for Visual Studio or Dev-C++");
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, bytes).unwrap();
    let script = "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); \
        sys.stdout.buffer.write(''.join(n + z.read(n).decode('gbk') for n in z.namelist()).encode())";
    let read =
        std::process::Command::new("python3").args(["-c", script]).arg(path).output().unwrap();
    let expected = format!("main.c{MAIN}头文件.h{}", HEADER.replace('\n', "\r\n"));
    assert_eq!(String::from_utf8(read.stdout).unwrap(), expected);
}

#[test]
fn a_packed_program_is_refused_wherever_it_is_cut_short() {
    let packed = Program::of(vec![Document::new("a.c", HEADER), Document::new("b.h", "")]).pack();
    assert_eq!(Program::unpack(&packed).unwrap().files[0].text, HEADER);
    for length in 3..packed.len() {
        assert_eq!(Program::unpack(&packed[..length]).unwrap_err().code, "bad-program");
    }
}

/// Links and saves of this form are out in the world.
#[test]
fn the_first_format_is_still_read() {
    let program = Program::unpack(
        "c1.eJx7MbudqzgvMTuVqzwzJZUrPSlbwVwht1IhPTE3VS-ZS19f4QVQRUFOYmaegqFCol4GVwUA4RURWg",
    )
    .unwrap();
    assert_eq!((program.title(), program.bot_for.as_str()), ("蛇", "snake"));
    let [main, header] = &program.files[..] else { panic!() };
    assert_eq!((&*main.name, &*main.text, main.encoding), ("my game.c", "// 蛇\n", Encoding::Gbk));
    assert_eq!((&*header.name, &*header.text), ("a.h", "x"));
}
