//! From an address to the screen that it names.

use super::context::Context;
use super::screen::Screen;
use super::screens::{home::Home, table::Table, teacher};
use crate::games::Options;
use crate::games::options::SWITCH;
use crate::play::{Recipe, Record, Session};
use crate::store::Save;
use crate::task::Task;
use crate::text::Problem;

/// The making of a screen. Dealing or replaying a large game takes several frames.
pub type Opening = Task<Result<Box<dyn Screen>, Problem>>;

pub fn ready(screen: Box<dyn Screen>) -> Opening {
    Task::new(async { Ok(screen) })
}

/// With `resuming`, a game that was saved for this address is taken up instead of a new one.
pub fn open(address: &Options, resuming: bool, cx: &mut Context) -> Result<Opening, Problem> {
    address.check_whole()?;
    if let Some(tool) = teacher::open(address)? {
        return Ok(ready(tool));
    }
    if address.has("lesson") {
        return Ok(super::screens::lesson::open(address));
    }
    if !address.has("game") && !address.has("record") {
        return Ok(ready(Box::new(Home::new(cx))));
    }
    let record = address.get("record").map(Record::read).transpose()?;
    let recipe = match &record {
        Some(record) => record.recipe.clone(),
        None => Recipe::read(address)?,
    };
    let save = if resuming { find_save(address, &recipe, cx) } else { None };
    let watching = address.choice("watch", SWITCH)?.unwrap_or(false);
    Ok(Task::new(async move {
        let had_save = save.is_some();
        if let Some(save) = save
            && let Ok(table) = Table::resume(save).await
        {
            return Ok(table);
        }
        let mut table = match record {
            Some(record) => Table::showing_record(Session::replay(record, "").await?, watching),
            None => Table::new(Session::start(recipe).await?),
        };
        table.replaces_bad_save = had_save;
        Ok(Box::new(table) as Box<dyn Screen>)
    }))
}

fn find_save(address: &Options, recipe: &Recipe, cx: &mut Context) -> Option<Save> {
    let origin = cx.origin.clone();
    let came_from_here = |save: &Save| save.origin == origin;
    // The page's address follows its game, seed and all. An embed's attributes stay as they are
    // while the player goes on to other boards.
    match (address.has("record"), cx.host.is_page) {
        (true, true) => None,
        (true, false) => cx.store.saved(recipe).filter(came_from_here),
        (false, true) if address.has("seed") => cx.store.saved(recipe),
        (false, true) => {
            let is_same_setup = |save: &Save| {
                Record::read(&save.record)
                    .is_ok_and(|record| record.recipe.setup_options() == recipe.setup_options())
            };
            cx.store.latest(recipe.kind, &|save| {
                came_from_here(save) && !save.finished && is_same_setup(save)
            })
        }
        (false, false) => {
            cx.store.latest(recipe.kind, &came_from_here).or_else(|| cx.store.saved(recipe))
        }
    }
}
