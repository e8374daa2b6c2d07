//! The school's own list of a class, and pupils' names in the names of files.

use crate::documents::{open, workbook};
use glass_arcade::internals::classroom::roster::{self, Pupil, pupil_in_path};
use glass_arcade::internals::task::{Budget, finish};

fn outline(pupil: &Pupil) -> String {
    format!("{}#{}", pupil.name, pupil.id)
}

fn read(bytes: impl Into<Vec<u8>>) -> String {
    let pupils = finish(roster::read(&open("a", bytes).documents, &mut Budget::unlimited()));
    pupils.unwrap().iter().map(outline).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_roster_gives_names_and_ids_in_any_layout() {
    for list in [
        "学号,姓名\n007,张三\n008,李四",
        "2026级1班名单,,\n\n序号,姓 名,性别,学号\n1,张三,男,=\"007\"\n2,李四,女,'008\n共 2 人,,,",
        "007\t张三\n008\t李四\n",
        "1,张三,007,男\n2,李四,008,女",
        "一班名单\n007 张三\n008 李四",
        "学号 姓名\n007 张三\n008 李四",
        "张三（007）\n李四 008",
        "序号,学号,姓名,序号,学号,姓名\n1,007,张三,2,008,李四\n任课教师签名：,,,,,",
        "学号\t姓名\n007\t张三\n008 李四",
    ] {
        assert_eq!(read(list), "张三#007 李四#008", "{list}");
    }
    assert_eq!(read("张三、李四、王五"), "张三# 李四# 王五#");
    assert_eq!(read("张三 李四 王五 赵六 迟七"), "张三# 李四# 王五# 赵六# 迟七#");
    assert_eq!(read("1001,Ann Lee\n1002,Bo"), "Ann Lee#1001 Bo#1002");
    assert_eq!(read("1,Ann Lee\n2,Bo"), "Ann Lee# Bo#");
    assert_eq!(read("Lee, Ann\nWu, Bo"), "Lee, Ann# Wu, Bo#");
    for ids_alone in ["007\n008", "学号\n007\n008", "序号,学号,姓名\n1,007,\n2,008,"] {
        assert_eq!(read(ids_alone), "#007 #008", "{ids_alone}");
    }
    assert_eq!(read("Name\nAnn Lee\nBo"), "Ann Lee# Bo#");
    assert_eq!(read("Student ID;First name;Surname\n7;Ann;Lee"), "Ann Lee#7");
    let canvas = "Student,ID,SIS User ID,Section,Quiz (12)\n    Points Possible,,,,10.00\n";
    assert_eq!(read([canvas, "\"Lee, Ann\",51,007,C1,9"].concat()), "Lee, Ann#007");
    assert_eq!(read(workbook()), "张三#20240010 李四#007");
    assert!(finish(roster::read(&[], &mut Budget::unlimited())).is_err());
}

#[test]
fn a_path_names_its_pupil() {
    for (path, pupil) in [
        ("class/2024001_张三.c", "张三#2024001"),
        ("作业.zip/张三-2024001/src/main.c", "张三#2024001"),
        ("计科1班+张三+第一次作业.c", "张三#"),
        ("a.zip/Ann Lee_100_assignsubmission_file/sum.c", "Ann Lee#"),
        ("leeann_1234_5678_sum.c", "leeann#"),
        ("class/Ann_Lee_S12345_hw1.c", "Ann Lee#S12345"),
        ("class/ann/main.c", "ann#"),
        ("Dana Cole/class/ann/main.c", "ann#"),
        ("作业/2024001张三/Project1/Project1/源.c", "张三#2024001"),
        ("class/2024001.c", "2024001#2024001"),
    ] {
        assert_eq!(outline(&pupil_in_path(path).unwrap()), pupil, "{path}");
    }
    assert_eq!(pupil_in_path("src/main.c"), None);
}
