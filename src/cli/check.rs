//! `arcade check`: a class's hand-ins, replayed.

use super::arguments::{CheckCall, read_options};
use super::output::{Failure, Output, progress_bar};
use super::{files, input};
use crate::classroom::words as say;
use crate::classroom::{Checker, Chosen, GameTask, Settings, by_pupil, by_record};
use crate::game::Options;
use crate::play::Recipe;
use crate::text::{Problem, Text};
use std::path::{Path, PathBuf};

pub fn run(call: &CheckCall, output: Output) -> Result<(), Failure> {
    let (more_files, words): (Vec<String>, _) =
        call.words.iter().cloned().partition(|it| is_file(it));
    let link = words.first().filter(|word| is_link(word));
    let options = read_options(&words[usize::from(link.is_some())..])?;
    let task = read_task(link, &options)?;
    let base = call.base.as_ref().or(link.filter(|link| link.contains("://"))).map(String::as_str);
    let file = call.output.as_deref();
    file.map_or(Ok(()), files::check_writable)?;

    let paths = [call.file.clone()].into_iter().chain(more_files.into_iter().map(PathBuf::from));
    let columns = Chosen { name: call.name_column.clone(), id: call.id_column.clone() };
    let settings = Settings { task, encoding: call.encoding, columns, ..Settings::default() };
    let mut checker = Checker::new(input::read_files(&paths.collect::<Vec<_>>())?.into(), settings);
    let failure = |problem: Problem| match problem.code {
        "bad-option" => Failure::Call(problem),
        _ => Failure::File(problem),
    };
    let bar = progress_bar(0);
    while checker.is_busy() {
        checker.advance().map_err(failure)?;
        bar.set_length(checker.total() as u64);
        bar.set_position(checker.rows().len() as u64);
    }
    bar.finish_and_clear();

    let rows = checker.rows();
    if output.json {
        let lines = rows.iter().map(|row| format!("{}\n", row.to_json(base, output.language)));
        return output.table(&lines.collect::<String>(), file);
    }
    let table = if call.by_pupil { by_pupil } else { by_record };
    output.sheet(&table(rows, base, output.language), file)?;
    checker.readings().iter().for_each(|reading| output.note(&reading.describe()));
    let valid = rows.iter().filter(|row| row.problem.is_none()).count();
    let doubts = rows.iter().filter(|row| row.is_doubtful).count();
    let doubts = if doubts > 0 { say::doubts(doubts) } else { Text::default() };
    output.note(&say::tally(valid, rows.len()).then(doubts).then(say::what_it_proves()));
    Ok(())
}

/// A word with a dot that is no option and no link is taken for a file even if there is none such.
fn is_file(word: &str) -> bool {
    Path::new(word).exists() || (word.contains('.') && !word.contains(['=', '?', '#', ':']))
}

/// A link has its `?` or `#` before its first `=`. An option may have them in its value.
fn is_link(word: &str) -> bool {
    word.split('=').next().is_some_and(|start| start.contains(['?', '#', '/']))
}

/// Typed options are laid over the link's. Only the typed ones are held to the known names.
fn read_task(link: Option<&String>, typed: &Options) -> Result<Option<GameTask>, Failure> {
    if link.is_none() && typed.iter().next().is_none() {
        return Ok(None);
    }
    let all = link.map(|link| GameTask::options_in(link)).unwrap_or_default().and(typed);
    let known = Recipe::kind_in(&all).map_err(Failure::Call)?.option_names();
    let checked = all.only(&known).and(&all.only(&["game"])).and(&typed.without(&["assist"]));
    Recipe::read_strictly(&checked)
        .and_then(|_| GameTask::read(&all))
        .map(Some)
        .map_err(Failure::Call)
}
