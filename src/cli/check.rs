//! `arcade check`: a class's hand-ins, replayed.

use super::arguments::{CheckCall, read_options};
use super::output::{Failure, Output, progress_bar};
use super::{files, input};
use crate::classroom::words as say;
use crate::classroom::{Assignment, Checker, MAX_LIST_BYTES, to_csv};
use crate::game::Options;
use crate::play::Recipe;

pub fn run(call: &CheckCall, output: Output) -> Result<(), Failure> {
    let link = call.words.first().filter(|word| is_link(word));
    let options = read_options(&call.words[usize::from(link.is_some())..])?;
    let task = read_task(link, &options)?;
    let base = call.base.as_ref().or(link.filter(|link| link.contains("://"))).map(String::as_str);
    let file = call.output.as_deref();
    file.map_or(Ok(()), files::check_writable)?;

    let mut checker = Checker::new(input::read_text(&call.file, MAX_LIST_BYTES)?, task);
    let bar = progress_bar(0);
    while checker.is_busy() {
        checker.advance().map_err(Failure::File)?;
        bar.set_length(checker.total() as u64);
        bar.set_position(checker.rows().len() as u64);
    }
    bar.finish_and_clear();

    let rows = checker.rows();
    if output.json {
        let lines = rows.iter().map(|row| format!("{}\n", row.to_json(base, output.language)));
        return output.table(&lines.collect::<String>(), file);
    }
    output.table(&to_csv(rows, base, output.language), file)?;
    let valid = rows.iter().filter(|row| row.problem.is_none()).count();
    output.note(&say::tally(valid, rows.len()).then(say::what_it_proves()));
    Ok(())
}

/// A link has its `?` or `#` before its first `=`. An option may have them in its value.
fn is_link(word: &str) -> bool {
    word.split('=').next().is_some_and(|start| start.contains(['?', '#', '/']))
}

/// Typed options are laid over the link's. Only the typed ones are held to the known names.
fn read_task(link: Option<&String>, typed: &Options) -> Result<Option<Assignment>, Failure> {
    if link.is_none() && typed.iter().next().is_none() {
        return Ok(None);
    }
    let all = link.map(|link| Options::from_link(link)).unwrap_or_default().and(typed);
    let known = Recipe::kind_in(&all).map_err(Failure::Call)?.option_names();
    let checked = all.only(&known).and(&all.only(&["game"])).and(&typed.without(&["assist"]));
    Recipe::read_strictly(&checked)
        .and_then(|_| Assignment::read(&all))
        .map(Some)
        .map_err(Failure::Call)
}
