//! Judges a program by a teacher's pair of input and output.

use super::trial::{Trial, Verdict, wrong};
use super::{Case, Pair, Picture, words as say};
use crate::c::press_any_key;
use crate::text::{Language, excerpt};

/// How many lines that agree are shown above the first that does not.
const LINES_BEFORE: usize = 10;

pub fn case(pair: &Pair) -> Case {
    let mut case = Case::of("main()").typed(&lines(&pair.input, false).join("\n")).typed("\n");
    case.ends_input = true;
    case
}

pub fn judge(trial: &Trial, pair: &Pair) -> Verdict {
    // Many programs end in `system("pause")`, only to keep their window open.
    let mut output = trial.machine.output().trim_end();
    for language in [Language::English, Language::Chinese] {
        output = output.strip_suffix(press_any_key().get(language).trim_end()).unwrap_or(output);
    }
    let (yours, right) = (lines(output, true), lines(&pair.output, true));
    let same = yours.iter().zip(&right).take_while(|(yours, right)| yours == right).count();
    let message = match (yours.get(same), right.get(same)) {
        (None, None) => return Ok(()),
        (Some(yours), Some(right)) => say::line_differs(same + 1, excerpt(yours), excerpt(right)),
        (None, Some(right)) => say::line_missing(same + 1, excerpt(right)),
        (Some(yours), None) => say::line_too_many(same + 1, excerpt(yours)),
    };
    let shown =
        |lines: &[&str]| Picture::console(&lines[same.saturating_sub(LINES_BEFORE)..].join("\n"));
    Err(wrong(message).beside(shown(&yours), shown(&right)))
}

/// Whatever their endings, and without the empty ones at the end.
fn lines(text: &str, is_trimmed: bool) -> Vec<&str> {
    let all = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines: Vec<&str> = all.map(|it| if is_trimmed { it.trim_end() } else { it }).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}
