use glass_arcade::internals::games::mines::bbbv::bbbv;
use glass_arcade::internals::games::mines::files::{BoardFile, read};

/// Each line holds a `board` and its `bbbv`. Returns how many there were.
fn check(lines: &str) -> usize {
    for line in lines.lines() {
        let Ok(BoardFile::Layout(layout)) = read(line.as_bytes()) else { panic!("{line}") };
        let expected: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(expected["bbbv"], bbbv(&layout), "{line}");
    }
    lines.lines().count()
}

#[test]
fn it_agrees_with_ms_toollib() {
    assert_eq!(check(include_str!("../data/mine-3bv.jsonl")), 20);
}

#[test]
#[ignore = "needs ARCADE_REFERENCE_DATA"]
fn it_agrees_with_the_replays_in_the_reference_data() {
    let folder = std::path::PathBuf::from(std::env::var_os("ARCADE_REFERENCE_DATA").unwrap());
    assert_eq!(check(&std::fs::read_to_string(folder.join("replay-3bv.jsonl")).unwrap()), 5);
}
