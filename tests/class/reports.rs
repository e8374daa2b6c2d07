//! The CSV and the workbook.

use crate::{WIN, check, fill, noughts, record};
use glass_arcade::Language;
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::documents::unpack;
use glass_arcade::internals::classroom::sheet::{self, Cell};
use glass_arcade::internals::classroom::{Row, by_pupil, by_record};
use glass_arcade::internals::task::{Budget, finish};

fn to_csv(rows: &[Row], base: Option<&str>, language: Language) -> String {
    sheet::to_csv(&by_record(rows, base, language))
}

#[test]
fn marks_have_a_row_a_pupil_with_the_id_and_the_best_game() {
    let mines = |moves| record("mines", "board=*../.../...", moves);
    let (won, lost) = (mines(&["3 3"]), mines(&["1 1"]));
    let list = format!(
        "学号,姓名,记录\n007,张三,{lost}\n008,张三,{lost}\n007,张三,{won}\n007,张三,{lost}\n\
         009,李四,"
    );
    let csv = sheet::to_csv(&by_pupil(&check(&list), None, Language::English));
    let starts = [
        "\u{feff}Name,Student ID,Mark,Games,Valid,On task,Result,Moves,Seconds,Assisted,Same as,\
         Problem",
        "张三,=\"007\",100,3,yes,,won,1,",
        "张三,=\"008\",0,1,yes,,lost,1,",
        "李四,=\"009\",0,0,no,,,,",
    ];
    assert_eq!(csv.lines().count(), starts.len());
    for (line, start) in csv.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn ids_and_doubts_follow_the_columns_that_were_always_there() {
    let csv =
        to_csv(&check(&fill("ID,Name,Record\n00123,,{a}\n00124,Bo,")), None, Language::English);
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines[0].ends_with("Same as,Problem,Student ID,In doubt"), "{csv}");
    assert!(lines[1].ends_with(",=\"00123\",\"Check the name: Pasted text, line 2.\""), "{csv}");
}

#[test]
fn a_workbook_keeps_text_as_text() {
    let texts = ["007", "=1+1", "<b>&amp;\"'", "张三", "", "@ROWS", "1E5"];
    let row = texts.map(|text| Cell::Text(text.into())).to_vec();
    let bytes =
        sheet::to_xlsx(&[row, vec![Cell::Number("7.5".into()), Cell::Text("a\u{1}b".into())]]);
    assert!(!bytes.windows(3).any(|tag| tag == b"<f>"));
    let read = finish(unpack(&[File::new("a.xlsx", bytes)], None, &mut Budget::unlimited()));
    assert_eq!(read.documents[0].text, texts.join("\t") + "\n7.5\ta b");
}

#[test]
fn the_csv_suits_excel() {
    let record = noughts(WIN);
    let rows = check(&format!("=1+1,{record}\n\"张,\"\"三\"\"\",{record}\n@Bo,"));
    let csv = to_csv(&rows, Some("https://example.org/a/?game=maze"), Language::English);
    let link = format!("https://example.org/a/#record={record}");
    let expected = [
        "\u{feff}Name,Valid,On task,Result,Score,Moves,Seconds,Assisted,Same as,Problem,Watch",
        &format!("'=1+1,yes,,won,0,5,0.0,no,,,{link}"),
        &format!("\"张,\"\"三\"\"\",yes,,won,0,5,0.0,no,'=1+1,,{link}"),
        "'@Bo,no,,,,,,,,There is no record here. A record starts with “ga1.”.,",
        "",
    ];
    assert_eq!(csv, expected.join("\r\n"));
}

#[test]
fn an_exported_table_can_be_checked_again() {
    let rows = check(&format!("name,record\nAnn,{}\n张三,{}", noughts(WIN), noughts(&["2 2"])));
    for language in [Language::English, Language::Chinese] {
        assert_eq!(check(&to_csv(&rows, Some("https://example.org/"), language)), rows);
    }
}
