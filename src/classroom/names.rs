//! Works out which part of a row is the pupil's name.

use super::table::Line;
use crate::game::options::tidy;
use crate::play::finder;

/// Longer names are cut short.
const MAX_LENGTH: usize = 200;
/// Headings, from the surest to the least sure. Those of the second kind are joined.
const WHOLE_NAME: &str = "name,full name,student name,pupil name,姓名,名字,学生姓名";
const PART_OF_NAME: &str = "first name,given name,forename,last name,family name,surname,姓,名";
const PERSON: &str = "student,pupil,player,who,names,username,nickname,学生,昵称";
const RECORD: &str = "record,records,link,url,hand in,submission,记录,对局记录,链接";

/// The columns that hold the name, if `line` is a header. There may be none.
pub fn header_columns(line: &Line) -> Option<Vec<usize>> {
    let plain = |cell: &String| tidy(cell).replace(['_', '-'], " ");
    let headings: Vec<String> = line.cells.iter().map(plain).collect();
    let columns = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..headings.len()).filter(|&column| fits(&headings[column])).collect()
    };
    let among = |known: &str| columns(&|heading| known.split(',').any(|word| word == heading));
    let asks_for_name = |heading: &str| {
        heading.contains("姓名") || heading.split([' ', '?', ':']).any(|word| word == "name")
    };
    let first = |columns: Vec<usize>| columns.into_iter().take(1).collect();
    let kinds: [Vec<usize>; 4] = [
        first(among(WHOLE_NAME)),
        among(PART_OF_NAME),
        first(among(PERSON)),
        first(columns(&asks_for_name)),
    ];
    let found = kinds.into_iter().find(|columns| !columns.is_empty());
    found.or_else(|| (!among(RECORD).is_empty()).then(Vec::new))
}

/// The name in a row whose record, if it has one, is in the column `record`.
pub fn name_in(line: &Line, record: Option<usize>, headed: &[usize]) -> String {
    let cells = &line.cells[..];
    let fits = |&column: &usize| column < cells.len() && Some(column) != record;
    if !headed.is_empty() && headed.iter().all(fits) {
        let parts: Vec<&str> = headed.iter().map(|&column| cells[column].as_str()).collect();
        return one_line(&parts.join(" "));
    }
    let name = match record {
        Some(column) => {
            let found = finder::find(&cells[column]);
            let (before, after) = found.map_or(("", ""), |found| (found.before, found.after));
            likeliest(&cells[..column])
                .or_else(|| speaker(before))
                .or_else(|| speaker(after))
                .or_else(|| likeliest(&cells[column + 1..]))
        }
        None if cells.len() == 1 => speaker(&cells[0]),
        None => likeliest(&cells[..cells.len() - 1]).or_else(|| likeliest(cells)),
    };
    one_line(name.unwrap_or_default())
}

/// Row numbers, dates and classes such as `7B` start with a digit, and names seldom do.
fn likeliest(cells: &[String]) -> Option<&str> {
    let mut cells = cells.iter().filter(|cell| !cell.is_empty() && !cell.contains("://"));
    let wordy = cells.clone().find(|cell| !cell.starts_with(|c: char| c.is_ascii_digit()));
    wordy.or(cells.next_back()).map(String::as_str)
}

/// The name in a line of chat, such as `3. Ann`, or `[10:32] Ann: here is mine`.
fn speaker(text: &str) -> Option<&str> {
    const ENDS: [char; 7] = [':', '：', '\t', ';', '；', '，', '|'];
    let is_edge = |c: char| finder::is_gap(c) || ENDS.contains(&c) || ",、\"“”-–—.。".contains(c);
    let stamped = text.strip_prefix('[').and_then(|rest| rest.split_once("] "));
    let text = stamped.map_or(text, |(_, rest)| rest).trim_matches(is_edge);
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = unnumbered.strip_prefix(['.', '、', ')', '）']).unwrap_or(text);
    let name = text.split(ENDS).next()?.trim_matches(is_edge);
    Some(name.trim_end_matches([' ', '(', '（', '<'])).filter(|name| !name.is_empty())
}

fn one_line(name: &str) -> String {
    let words = name.split(|c: char| finder::is_gap(c) || c.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MAX_LENGTH).collect();
    words.join(" ").chars().take(MAX_LENGTH).collect()
}
