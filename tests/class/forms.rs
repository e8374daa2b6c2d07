//! Tables. The layouts are modelled on forms and learning platforms, and are not real exports.

use crate::{assert_outlines, check_with, fill, outline_of, sample};
use glass_arcade::Language;
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::{Checker, Chosen, Settings};

const CHINESE: &str = "张三:5 李四:1";
const ENGLISH: &str = "Ann Lee:5 Bob Stone:1";

#[test]
fn every_sample_gives_its_names() {
    let expected = String::from_utf8(sample("expected.jsonl").bytes).unwrap();
    for line in expected.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows = check_with(&[sample(case["file"].as_str().unwrap())], Settings::default());
        let names = |is_valid: bool| -> serde_json::Value {
            let rows = rows.iter().filter(|row| row.problem.is_none() == is_valid);
            rows.map(|row| row.name.clone()).collect()
        };
        assert_eq!(names(true), case["valid"], "{line}");
        assert!(rows.iter().all(|row| row.problem.is_some() || !row.is_doubtful), "{line}");
        if let Some(absent) = case.get("without_a_record") {
            assert_eq!(&names(false), absent);
        }
    }
}

#[test]
fn the_name_is_found_among_a_forms_columns() {
    assert_outlines(&[
        // Wenjuanxing, Tencent's forms and Chaoxing.
        (
            "序号,来源,1、您的班级名称,2、您的姓名：,3、记录\n1,微信,高一,张三,{a}\n\
             2,微信,高二,李四,{b}",
            CHINESE,
        ),
        (
            "提交者（自动）,提交时间（自动）,姓名（必填）,记录（必填）\n王者,9:00,张三,{a}\n\
             风,9:01,李四,{b}",
            CHINESE,
        ),
        (
            "微信昵称\t家长姓名\t学生姓名\t作业\n花开\t张建国\t张三\t{a}\n云\t李红\t李四\t{b}",
            CHINESE,
        ),
        ("任课教师姓名,你的名字,答案\n王刚,张三,{a}\n王刚,李四,{b}", CHINESE),
        (
            "第一次作业,,,\n课程：C语言 任课教师：王刚,,,\n学号/工号,学生姓名,院系,答案\n\
             0071,张三,信息,{a}\n0072,李四,信息,{b}",
            "张三#0071:5 李四#0072:1",
        ),
        (
            "序号,学号+姓名,记录\n1,2024001 张三,{a}\n2,2024002李四,{b}",
            "张三#2024001:5 李四#2024002:1",
        ),
        ("名,姓,记录\n三,张,{a}\n四,李,{b}", CHINESE),
        ("时间,发送者,内容\n9:00,张三,\"老师好，{a}\"\n9:01,李四,{b}", CHINESE),
        // Google's and Microsoft's forms.
        (
            "Timestamp,Teacher's name,Team name,Q3: Your full name,Link\n\
             1,Mr Grey,Red Fox,Ann Lee,{a}\n2,Mr Grey,Big Owl,Bob Stone,{b}",
            ENGLISH,
        ),
        (
            "Id,Email,Name,Name1,Record\n1,anonymous,,Ann Lee,{a}\n2,b@example.org,Bob Stone,,{b}",
            ENGLISH,
        ),
        (
            "User name,What is your first name?,What is your last name?,Game\nal7,Ann,Lee,{a}\n\
             bs2,Bob,Stone,{b}",
            ENGLISH,
        ),
        ("First and last name,Record\nAnn Lee,{a}\nBob Stone,{b}", ENGLISH),
        ("Name,Surname,Record\nAnn Lee,Lee,{a}\nBob Stone,Stone,{b}", ENGLISH),
        ("Surname,Name,Record\nLee,Ann,{a}\nStone,Bob,{b}", ENGLISH),
        ("Test name,Your name in class,Record\nOne,Ann Lee,{a}\nTwo,Bob Stone,{b}", ENGLISH),
        ("Vorname;Nachname;Spiel\nAnn;Lee;{a}\nBob;Stone;{b}", ENGLISH),
        // Moodle and Canvas.
        (
            "First name,Last name,ID number,Response 1\nAnn,Lee,007,<p>{a1}<wbr>{a2}</p>\n\
             Bob,Stone,008,<p>{b}</p>",
            "Ann Lee#007:5 Bob Stone#008:1",
        ),
        (
            "name,id,sis_id,section,12: Paste your record\nAnn Lee,41,,Intro C,{a}\n\
             Bob Stone,42,,Intro C,{b}",
            ENGLISH,
        ),
        (
            "Student,ID,SIS User ID,Text\nAnn Lee,41234,S1,{a}\nBob Stone,41235,S2,{b}",
            "Ann Lee#S1:5 Bob Stone#S2:1",
        ),
        // No header.
        ("Blue,Ann Lee,{a}\nBlue,Bob Stone,{b}", ENGLISH),
        ("高一3班,2024001,张三,{a}\n高一3班,2024002,李四,{b}", "张三#2024001:5 李四#2024002:1"),
        ("a@example.org,Ann Lee,{a},Very Good\nb@example.org,Bob Stone,{b},Too Slow", ENGLISH),
        ("Name,Records\nAnn Lee,\"{a}\n{c}\"\nBob Stone,{b}", "Ann Lee:5 Ann Lee:2 Bob Stone:1"),
    ]);
}

#[test]
fn a_column_that_could_be_another_is_in_doubt() {
    assert_outlines(&[
        ("Ann,Lee,{a}\nBob,Stone,{b}", "Ann?:5 Bob?:1"),
        (
            "Name,Your name,Record\nAnn Lee,Ann Lee,{a}\nAnn Lee,Bob Stone,{b}",
            "Ann Lee:5 Ann Lee?:1",
        ),
        ("Name,Class,Record\n,Blue,{a}", "Blue?:5"),
        ("Name,Record\n,{a}\nBob Stone,{b}", "?:5 Bob Stone:1"),
    ]);
}

#[test]
fn the_teacher_can_choose_the_columns_and_the_encoding() {
    let file = [File::new("a.csv", fill("Name,Given,Last,Seat,Record\nx,Ann,Lee,7,{a}"))];
    let with = |name: &str, id: &str| Settings {
        columns: Chosen { name: name.into(), id: id.into() },
        ..Settings::default()
    };
    for (name, id) in [("B+C", "D"), ("2+3", "4"), ("given + last", "seat")] {
        assert_eq!(outline_of(&check_with(&file, with(name, id))), "Ann Lee#7:5");
    }
    let refusal = Checker::new(file.into(), with("Pupil", "")).finish().unwrap_err();
    assert!(
        refusal.text.get(Language::English).contains("no column “Pupil”. There are: A Name, B")
    );

    let list = fill("Иван Петров,{a}");
    let file = [File::new("a.csv", encoding_rs::WINDOWS_1251.encode(&list).0)];
    let settings = Settings { encoding: Some("windows-1251"), ..Settings::default() };
    assert_eq!(outline_of(&check_with(&file, settings)), "Иван Петров:5");
}

#[test]
fn it_says_how_each_kind_of_file_was_read() {
    let files = ["gbk-spaced-header.csv", "moodle.zip"].map(sample);
    let mut checker = Checker::new(files.into(), Settings::default());
    while checker.is_busy() {
        checker.advance().unwrap();
    }
    let said: Vec<_> = checker.readings().iter().map(|reading| reading.describe()).collect();
    let said: Vec<_> = said.iter().map(|text| text.get(Language::English)).collect();
    assert_eq!(said[0], "gbk-spaced-header.csv: Read as GBK. Names from column B 姓 名.");
    assert!(said[1].contains("onlinetext.html and 2 more: Read as UTF-8."), "{said:?}");
}
