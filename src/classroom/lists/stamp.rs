//! The date and time that a chat app puts beside each message.

use crate::classroom::documents::is_listed;
use crate::play::finder::is_gap;

const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec january february march \
    april june july august september october november december";
const WORDS: &str = "am pm at today yesterday utc gmt mon tue wed thu fri sat monday tuesday \
    wednesday thursday friday saturday sunday";
const CHINESE_WORDS: &str = "上午 下午 中午 晚上 早上 凌晨 傍晚 今天 昨天 前天 星期";

/// What stands before the stamp in `line`, and what stands after it.
pub fn around(line: &str) -> Option<(&str, &str)> {
    const MAX_WORDS: usize = 24;
    let is_break = |c: char| is_gap(c) || "[]()（）【】，\u{200e}".contains(c);
    let pieces: Vec<&str> = line.split_inclusive(is_break).take(MAX_WORDS).collect();
    let word = |at: usize| {
        let piece = pieces.get(at).copied().unwrap_or_default();
        piece.trim_matches(|c| is_break(c) || ",:：-–—".contains(c)).to_ascii_lowercase()
    };
    let is_number = |at: usize| word(at).parse::<u16>().is_ok();
    // Jun and May are names too, and a number may be the end of one.
    let is_month = |at: usize| is_listed(MONTHS, &word(at)) && is_number(at + 1);
    let belongs = |at: &usize| match word(*at) {
        _ if is_number(*at) => {
            [at + 1, at.wrapping_sub(1), at.wrapping_sub(2)].into_iter().any(is_month)
        }
        word => is_month(*at) || is_part(&word),
    };
    let anchor = (0..pieces.len()).find(|&at| is_anchor(&word(at)) && is_part(&word(at)))?;
    let first = (0..anchor).rev().take_while(belongs).last().unwrap_or(anchor);
    let last = (anchor..pieces.len()).take_while(belongs).last().unwrap_or(anchor);
    let offset = |count: usize| pieces[..count].iter().map(|piece| piece.len()).sum::<usize>();
    Some((&line[..offset(first)], &line[offset(last + 1)..]))
}

/// A time of day or a whole date. Other words count only beside one.
fn is_anchor(word: &str) -> bool {
    let is_time = |it: &[u8]| matches!(it, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    let numbers = word.split(['/', '-', '.']).filter(|it| it.parse::<u16>().is_ok()).count();
    word.as_bytes().windows(4).any(is_time)
        || (numbers == 3 && word.len() <= 10)
        || word.ends_with('日')
        || is_listed("昨天 今天 yesterday today", word)
}

/// Whether a word is a date, a time, or something that goes with them.
fn is_part(word: &str) -> bool {
    let is_day =
        word.strip_prefix('周').is_some_and(|day| day.len() == 3 && "一二三四六日".contains(day));
    if is_listed(WORDS, &word.replace('.', "")) || word.is_empty() || is_day {
        return true;
    }
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    let is_figure = |c: char| c.is_ascii_digit() || "/-.:+年月日tzapm".contains(c);
    let mut rest = word.to_owned();
    for known in CHINESE_WORDS.split(' ') {
        rest = rest.replace(known, "");
    }
    word.starts_with("星期")
        || rest.is_empty()
        || (has_digit && rest.chars().all(is_figure) && rest.contains(['/', '-', '.', ':', '月']))
}
