//! From an address, and the code inside the element, to the program that the workshop opens with.

use super::exercise::Attempt;
use super::*;
use crate::game::Written;
use crate::learn::course::Stage;
use crate::learn::workshop::Document;
use crate::learn::workshop::examples::EXAMPLES;
use crate::play::{SEED, checksum};
use crate::task::Task;
use crate::text::Problem;

/// A whole program, packed or as plain C.
pub const CODE: Written = Written("code");
/// The id of a saved program.
pub const PROGRAM: Written = Written("program");

pub fn open(address: &Options, cx: &mut Context) -> Result<Opening, Problem> {
    let seed = address.get(SEED.0).filter(|seed| !seed.is_empty()).map(str::parse).transpose();
    let seed = seed.map_err(|_| address.refuse(SEED.0, say::a_whole_number()))?;
    let linked = address.get(CODE.0).map(Program::unpack).transpose()?;
    let is_from_host = !cx.is_page && !address.has(PROGRAM.0);
    let author = samples(cx)?.or_else(|| linked.clone().filter(|_| is_from_host));
    let saved = address.get(PROGRAM.0).and_then(|id| cx.env.store.program(id));
    let is_lost = saved.is_none() && linked.is_none() && address.has(PROGRAM.0);
    let draft = match (saved, linked, &author) {
        (Some(saved), ..) => Draft::resume(saved)?,
        (None, Some(linked), _) if author.as_ref() != Some(&linked) => {
            Draft::add(linked, &mut cx.env)
        }
        (None, _, Some(author)) => own_copy(author, cx)?,
        (None, ..) => latest(cx),
    };
    let mut workshop = Workshop::new(draft, author, seed);
    if is_lost {
        workshop.remark = Some(say::not_here());
    } else if cx.is_page && address.has(CODE.0) {
        workshop.remark = Some(say::opened_beside());
    }
    Ok(Task::ready(Ok(Box::new(Layer::new(workshop, cx)))))
}

pub fn open_course(address: &Options, cx: &mut Context) -> Result<Opening, Problem> {
    let (language, store) = (cx.language(), &mut cx.env.store);
    let stage =
        Stage::resume(address.get("course").unwrap_or_default(), address.get("stage"), store)?;
    let done = stage.course.stages().map(|it| store.is_done(&it.key())).collect();
    let exercise = stage.exercise(language);
    let brought = address.get(CODE.0).map(Program::unpack).transpose()?;
    let starter = brought.or_else(|| stage.own_starter(store, language));
    let starter = starter.unwrap_or_else(|| exercise.starter.clone());
    let draft = Draft::under(&stage.key(), starter, &mut cx.env);
    let mut attempt = Attempt::new(exercise, Some(&stage.key()));
    attempt.course = Some((stage, done));
    Ok(Task::ready(Ok(Box::new(Layer::new(Workshop::attempting(attempt, draft), cx)))))
}

pub fn learn_address() -> Options {
    Options::default().with("tool", "learn")
}

/// The program in the element's own `<script type="text/x-c">` children.
fn samples(cx: &Context) -> Result<Option<Program>, Problem> {
    let document = |(name, text): &(String, String)| Document::new(name, &unindented(text));
    let program = Program::of(cx.platform.samples().iter().map(document).collect());
    program.check().map(|()| Some(program).filter(|program| !program.files.is_empty()))
}

/// Without the margin and the blank lines that the page's own layout gave it.
fn unindented(text: &str) -> String {
    let lines = text.trim_end().lines().skip_while(|line| line.trim().is_empty());
    let margin_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = lines.clone().filter(|line| !line.trim().is_empty()).map(margin_of).min();
    lines.flat_map(|line| [&line[margin.unwrap_or(0).min(margin_of(line))..], "\n"]).collect()
}

/// A reader's changes to a sample are found again by the sample itself.
fn own_copy(author: &Program, cx: &mut Context) -> Result<Draft, Problem> {
    let texts: String = author.files.iter().flat_map(|file| [&*file.name, &file.text]).collect();
    let id = checksum(&texts);
    cx.env.store.program(&id).map_or_else(|| Ok(Draft::unsaved(author.clone(), id)), Draft::resume)
}

pub(super) fn latest(cx: &mut Context) -> Draft {
    let readable = cx.env.store.programs().into_iter().find_map(|saved| Draft::resume(saved).ok());
    readable.unwrap_or_else(|| Draft::add(EXAMPLES[0].program(cx.language()), &mut cx.env))
}

impl Workshop {
    pub(super) fn new(draft: Draft, author: Option<Program>, seed: Option<u64>) -> Self {
        Self {
            draft,
            author,
            versions: Versions::default(),
            seed,
            attempt: None,
            pane: Pane::Code,
            file: 0,
            first_line: 0,
            breakpoints: Vec::new(),
            problems: Vec::new(),
            check_at: Some(0.0),
            run: None,
            is_run_stale: false,
            call: None,
            fits_console: false,
            announced_step: None,
            memory: None,
            shown_cells: 0,
            watched: Default::default(),
            remark: None,
            form: dialogs::Form::default(),
        }
    }

    /// An exercise that is no course's belongs to the screen below.
    pub(super) fn address(&self, is_guest: bool) -> Option<Options> {
        let mut address = match &self.attempt {
            Some(attempt) => attempt.stage()?.address(),
            None => Options::default().with("tool", TOOL).with(PROGRAM.0, self.draft.id()),
        };
        // A guest may have no storage, and must still come back whole when its page moves it.
        if is_guest {
            address.set(CODE.0, self.draft.packed());
        }
        Some(self.with_seed(address))
    }

    pub(super) fn with_seed(&self, address: Options) -> Options {
        self.seed.iter().fold(address, |address, seed| address.with(SEED.0, seed))
    }
}
