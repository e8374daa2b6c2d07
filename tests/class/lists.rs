//! Lists as spreadsheets and chat apps give them.

use crate::{WIN, check, checker, code, fill, noughts};
use glass_arcade::internals::board::Random;
use glass_arcade::internals::classroom::documents::MAX_ROWS;
use glass_arcade::internals::decode;

/// Each row as `name:moves`, or `name:code` if it is not valid.
fn outline(list: &str) -> Vec<String> {
    let rows = check(list).into_iter();
    rows.map(|row| match &row.played {
        Some(played) => format!("{}:{}", row.name, played.moves),
        None => format!("{}:{}", row.name, code(&row)),
    })
    .collect()
}

#[test]
fn every_form_reads_as_the_clean_list() {
    for form in [
        "Ann Lee,{a}\n张三,{b}\n",
        "Ann Lee;{a}\r\n张三;{b}",
        "Ann Lee\t{a}\r张三\t{b}\r",
        "Ann Lee，{a}\n张三，{b}",
        "Ann Lee；{a}\n张三、{b}",
        "Ann Lee,{a}\n张三，{b}。",
        "Ann Lee {a}\n张三　{b}",
        "Ann Lee: {a}\n张三：{b}",
        "Ann Lee - {a}.\n张三{b}",
        "{a},Ann Lee\n{b},张三",
        "{a} Ann Lee\n{b} 张三",
        "\"Ann Lee\",\"{a}\"\n\"张三\", \"{b}\"",
        " Ann Lee , {a} \n\n,,\n张三,{b},,\n\n",
        "name,record\nAnn Lee,{a}\nname,record\n张三,{b}",
        "sep=;\nAnn Lee;{a}\n张三;{b}",
        "七年级二班作业\n\n序号，班级，姓名，对局记录\n1，二班，Ann Lee，{a}\n2，二班，张三，{b}",
        "Names and records, week 3,,\nClass,Link,Student name\nBlue,{a},Ann Lee\nBlue,{b},张三",
        "Class 7B homework,\nAnn Lee,{a}\n张三,{b}",
        "Homework\nAnn Lee,{a}\n张三,{b}",
        "First name,Last name,Record\nAnn,Lee,{a}\n张三,,{b}",
        "1,2024-03-01,Ann Lee,7B,{a},late\n2,2024-03-02,张三,7B,{b},\"good,\nbut slow\"",
        "Ann Lee;{a};1,5;a, b, c\n张三;{b};2,5;d, e, f",
        "| Name | Record |\n|---|---|\n| Ann Lee | {a} |\n| 张三 | {b} |",
        "```\nAnn Lee,{a}\n张三,{b}\n```",
        "#接龙\n1. Ann Lee {a}\n2、张三 {b}",
        "[10:32] Ann Lee: here is mine {a} thanks\n[10:40] 张三: {b}",
        "Ann Lee:\n{a}\n\n张三\n{b}",
        "Ann Lee,https://example.org/?at=5,5#record={a}\n张三,file:///C:/a.html#record={b}&from=x",
        "Ann Lee https://example.org/#record={a}\n张三 example.org/#record={b}",
        "Ann Lee,https://example.org/?url=https%3A%2F%2Fa%23record%3D{a}&data=1\n张三,{b}",
        "Ann Lee,\"{a1}\n{a2}\"\n张三,{b}",
        "Ann Lee,{a1}\n{a2}\n张三,{b}",
        "Ann Lee,{a1},{a2}\n张三,{b}",
        "Ann Lee,{a1} {a2}\n张三,{b}",
        "\"Ann Lee,{a}\n张三,{b}",
        "Ann Lee,\"{a}\n\"张三\",{b}",
    ] {
        assert_eq!(outline(&fill(form)), ["Ann Lee:5", "张三:1"], "{form}");
    }
}

#[test]
fn every_encoding_reads_alike() {
    let list = fill("姓名,记录\r\n张三,{a}\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| list.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [
        [b"\xef\xbb\xbf", list.as_bytes()].concat(),
        [&b"\xff\xfe"[..], &utf16(u16::to_le_bytes)].concat(),
        utf16(u16::to_be_bytes),
        encoding_rs::GBK.encode(&list).0.into_owned(),
    ] {
        assert_eq!(outline(&decode(&bytes)), ["张三:5"]);
    }
}

#[test]
fn names_are_kept_as_written() {
    let list = fill("\"Lee, \"\"Ann\"\"\",{a}\n=1+1,{a}\n<b>,{a}\n20240107,{a}\nOlga1.,{a}\n,{a}");
    let names: Vec<String> = check(&list).into_iter().map(|row| row.name).collect();
    assert_eq!(names, ["Lee, \"Ann\"", "=1+1", "<b>", "20240107", "Olga1.", ""]);
}

#[test]
fn a_phone_may_capitalise_a_record() {
    assert_eq!(outline(&format!("Ann\nG{}", &noughts(WIN)[1..])), ["Ann:5"]);
}

#[test]
fn bad_rows_are_reported_and_stop_nothing() {
    let damaged = noughts(WIN).replace("seed-7", "seed-8");
    let list = fill(&format!("Al,\nBo,I forgot\nCy,{{a1}}\nDi,{damaged}\nEd\nFay,{{a}}"));
    let expected =
        "Al:bad-record Bo:bad-record Cy:record-cut-off Di:record-damaged Ed:bad-record Fay:5";
    assert_eq!(outline(&list).join(" "), expected);
}

#[test]
fn a_record_cut_anywhere_is_called_cut_off() {
    let record = noughts(WIN);
    for length in 3..record.len() {
        let list = format!("Ann,{},late\nBo,{record}", &record[..length]);
        assert_eq!(outline(&list), ["Ann:record-cut-off", "Bo:5"], "{length}");
    }
}

#[test]
fn rubbish_never_hides_the_row_after_it() {
    let pieces =
        ["\"", ",", "\n", "\r", "\t", "，", "ga1.", "record=", "://", "名", " ", "\x1f", "x"];
    let (mut random, last) = (Random::new("rubbish"), fill("\nYu,{a}\nZoe,{b}\n"));
    for _ in 0..2000 {
        let rubbish: String = (0..12).map(|_| pieces[random.below(pieces.len())]).collect();
        let found = outline(&(rubbish.clone() + &last));
        assert_eq!(found.last().unwrap(), "Zoe:1", "{rubbish:?}");
    }
}

#[test]
fn an_empty_or_endless_list_is_refused() {
    let refusal = |list: String| checker(&list).finish().unwrap_err().code;
    assert_eq!(refusal("name,record\n\n".into()), "empty-list");
    assert_eq!(refusal("x\n".repeat(MAX_ROWS + 1)), "list-too-long");
    assert_eq!(refusal(format!("x{}\n", ",".repeat(250)).repeat(8000)), "list-too-long");
}
