//! The CSV.

use crate::{WIN, check, noughts};
use glass_arcade::Language;
use glass_arcade::internals::classroom::to_csv;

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
