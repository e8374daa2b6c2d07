//! One run of a script on the C machine, and the stops that it came to.

use super::moment::{Moment, frames};
use super::program::{DRIVER, Given, LISTING, SLICE, trouble};
use super::script::{Line, Script, cut};
use super::topic::Picture;
use super::{Step, words as say};
use crate::c::{History, Limit, Pause, Problem, Variable};
use crate::task::Budget;
use crate::text::Text;

/// The machine's work after which a run counts as endless.
pub const MAX_EFFORT: u64 = 2_000_000;
/// The same for a search that is stepped over: minimax on an empty board takes 35 million.
const MAX_SEARCH_EFFORT: u64 = 80_000_000;
/// The same for a listing that is known not to end.
const MAX_HUNT_EFFORT: u64 = 200_000;
const MAX_STOPS: usize = 30_000;
/// How often the learner's own lines stop: when they only add, and when they replace a stop.
const NEW_LINE_STOPS: [usize; 2] = [12, 300];
/// The machine's own start, and `main`.
const DRIVER_DEPTH: usize = 2;

/// A place where the lesson stops.
#[derive(Default)]
pub struct Stop {
    /// The machine's count of steps as the line began, and at the stop.
    pub(super) began: u64,
    at: u64,
    pub depth: usize,
    pub is_in_listing: bool,
    pub line: usize,
    /// What the line's marks say here. A line of the learner's has none.
    pub words: Vec<&'static str>,
    /// The question that leads to this stop, and its answer.
    pub(super) question: Option<(&'static str, String)>,
    /// What the line's `old` mark read before the line ran.
    pub old: Option<i64>,
    /// What the picture wants to know of this stop later on.
    pub kept: Vec<Option<i64>>,
}

pub struct Run {
    pub script: Script,
    /// What it took, to set beside the other variants.
    pub cost: Text,
    /// Why it did not reach its end. Its last step then says so.
    pub failure: Option<Text>,
    pub warnings: Vec<Problem>,
    pub(super) stops: Vec<Stop>,
    picture: &'static Picture,
    history: History,
    globals: Vec<Variable>,
}

/// How much of a run is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// All of it, unless that is a long search.
    IfQuick,
    Stops(usize),
}

impl Run {
    pub(super) async fn of(
        script: Script,
        given: &Given,
        picture: &'static Picture,
        extent: Extent,
        budget: &mut Budget,
    ) -> Result<Self, Vec<Problem>> {
        let machine = script.start(given, "")?;
        let (globals, warnings) = (machine.globals(), machine.problems().to_vec());
        let (history, cost, stops) = (History::new(machine), Text::default(), Vec::new());
        let mut run =
            Self { script, cost, failure: None, warnings, stops, picture, history, globals };
        let mut recorder = Recorder::new(&run.script, extent);
        loop {
            let effort = run.history.machine().effort();
            let has_ended = recorder.advance(&mut run);
            if has_ended || matches!(extent, Extent::Stops(count) if run.stops.len() >= count) {
                return Ok(run);
            }
            budget.spend(8 + (run.history.machine().effort() - effort) as usize).await;
        }
    }

    /// How many steps it has, which is at least one.
    pub fn length(&self) -> usize {
        self.stops.len().max(1)
    }

    /// Goes to the step with this index, and describes it.
    pub fn step(&mut self, index: usize) -> Step {
        let failure = self.failure.clone().filter(|_| index + 1 == self.length());
        let mut step = Step::default();
        self.visit(index, &mut |moment| {
            step = describe(moment);
            if let Some(failure) = &failure {
                let stuck =
                    moment.script.setting("stuck").filter(|_| moment.script.lost.is_empty());
                let stuck = stuck.and_then(|words| moment.say(words));
                step.sentence = stuck.unwrap_or(failure.clone());
            }
        });
        step
    }

    /// The rows of the console at the end of a run that has not failed.
    pub fn printed(&mut self) -> Vec<String> {
        self.history.go_to(if self.failure.is_some() { 0 } else { u64::MAX });
        self.history.machine().console().screen()
    }

    pub(super) fn visit(&mut self, index: usize, look: &mut dyn FnMut(&Moment)) {
        let Some(stop) = self.stops.get(index) else { return };
        self.history.go_to(stop.began);
        let locals = self.locals();
        self.history.go_to(stop.at);
        look(&Moment { earlier: &self.stops[..index], ..self.moment(stop, &locals) });
    }

    fn locals(&self) -> Vec<Variable> {
        frames(self.history.machine()).next().map(|frame| frame.variables).unwrap_or_default()
    }

    fn moment<'a>(&'a self, stop: &'a Stop, locals: &'a [Variable]) -> Moment<'a> {
        let Self { script, picture, globals, stops, .. } = self;
        let machine = self.history.machine();
        Moment { machine, script, picture, globals, locals, stop, earlier: stops }
    }

    /// Follows the marks of the stop's line, and keeps the stop if they have something to say.
    fn arrive(&mut self, mut stop: Stop, locals: &[Variable]) {
        stop.at = self.history.machine().steps();
        let (line, moment) = (stop.line_in(&self.script), self.moment(&stop, locals));
        let (mut words, mut question, mut has_spoken) = (Vec::new(), None, false);
        for mark in &line.marks {
            has_spoken &= mark.kind == "else";
            match mark.kind {
                "say" | "before" | "else" if !has_spoken && moment.holds(mark.condition) => {
                    words.push(mark.words);
                    has_spoken = true;
                }
                "ask" if moment.holds(mark.condition) => {
                    let answer = moment.spell(cut(cut(mark.words, " = ").1, " ").0);
                    question = answer.map(|answer| (mark.words, answer));
                }
                _ => {}
            }
        }
        if words.is_empty() && !line.is_new {
            return;
        }
        let cost = line.mark("cost").map(|mark| mark.words);
        (stop.words, stop.question) = (words, question);
        self.keep(stop, locals, cost);
    }

    fn keep(&mut self, mut stop: Stop, locals: &[Variable], cost: Option<&str>) {
        stop.kept = (self.picture.keep)(&self.moment(&stop, locals));
        if let Some(cost) = cost {
            self.cost = self.moment(&stop, locals).say(cost).unwrap_or_default();
        }
        self.stops.push(stop);
    }

    /// Adds a last stop where the program now is.
    fn end_here(&mut self) {
        let (machine, locals) = (self.history.machine(), self.locals());
        let (file, line) =
            frames(machine).next().map_or_else(Default::default, |it| (it.file, it.line));
        let stop = Stop { at: machine.steps(), ..Stop::at(self, &file, line) };
        self.keep(stop, &locals, None);
    }
}

impl Stop {
    fn at(run: &Run, file: &str, line: u32) -> Self {
        let (machine, is_in_listing) = (run.history.machine(), file == LISTING);
        let lines = if is_in_listing { &run.script.listing } else { &run.script.driver };
        let line = (line as usize).clamp(1, lines.len()) - 1;
        Self {
            began: machine.steps(),
            depth: machine.depth(),
            is_in_listing,
            line,
            ..Self::default()
        }
    }

    pub fn line_in<'a>(&self, script: &'a Script) -> &'a Line {
        &(if self.is_in_listing { &script.listing } else { &script.driver })[self.line]
    }
}

/// Takes a run forward, a step of the machine at a time, and watches for marks.
struct Recorder {
    /// The marked lines that have begun and not ended, with their variables.
    begun: Vec<(Stop, Vec<Variable>)>,
    /// Calls that are deeper than this are stepped over.
    max_depth: usize,
    /// Whether the machine is between two steps.
    is_at_step: bool,
    max_stops: usize,
    max_effort: u64,
    new_line_stops: usize,
}

impl Recorder {
    fn new(script: &Script, extent: Extent) -> Self {
        let limit = script.setting("limit").and_then(|limit| limit.parse().ok());
        let is_search = script.listing.iter().any(|line| line.mark("over").is_some());
        Self {
            begun: Vec::new(),
            max_depth: usize::MAX,
            is_at_step: true,
            max_stops: limit.unwrap_or(MAX_STOPS),
            max_effort: match limit {
                Some(_) => MAX_HUNT_EFFORT,
                None if is_search && extent == Extent::Whole => MAX_SEARCH_EFFORT,
                None => MAX_EFFORT,
            },
            new_line_stops: NEW_LINE_STOPS[script.lost.len().min(1)],
        }
    }

    /// Says whether the run has ended.
    fn advance(&mut self, run: &mut Run) -> bool {
        let outer = if self.is_at_step { self.begin_step(run) } else { None };
        let limit =
            Limit { step: run.history.machine().steps() + u64::from(self.is_at_step), ..SLICE };
        let pause = match outer {
            Some(depth) => run.history.run_out_to(depth, SLICE),
            None => run.history.run(limit),
        };
        self.is_at_step = pause == Pause::Step;
        run.failure = trouble(run.history.machine(), pause, self.max_effort);
        let has_ended = matches!(pause, Pause::Ended(_) | Pause::Returned(_));
        if run.failure.is_some() {
            run.cost = Text::default();
        }
        if run.failure.is_some() || has_ended && run.stops.is_empty() {
            run.end_here();
        }
        has_ended || run.failure.is_some()
    }

    /// Gives the depth to run out to, if the coming step is in a call that is not shown.
    fn begin_step(&mut self, run: &mut Run) -> Option<usize> {
        let depth = run.history.machine().depth();
        while let Some((stop, locals)) = self.begun.pop_if(|(stop, _)| stop.depth >= depth) {
            run.arrive(stop, &locals);
        }
        if run.stops.len() >= self.max_stops {
            self.max_depth = DRIVER_DEPTH;
            self.begun.retain(|(stop, _)| !stop.is_in_listing);
        }
        let (file, line) = run.history.machine().place();
        if depth > self.max_depth {
            return Some(self.max_depth);
        } else if file != LISTING && file != DRIVER {
            return Some(depth - 1);
        }
        self.max_depth = usize::MAX;
        let mut stop = Stop::at(run, file, line);
        let line = stop.line_in(&run.script);
        if line.is_new && self.new_line_stops > 0 {
            self.new_line_stops -= 1;
        } else if line.marks.is_empty() {
            return None;
        }
        let locals = run.locals();
        let read = |kind| run.moment(&stop, &locals).number(line.mark(kind)?.words);
        if read("over").is_some_and(|value| value != 0) {
            self.max_depth = depth;
        }
        stop.old = read("old");
        if line.stops_before() {
            run.arrive(stop, &locals);
        } else {
            self.begun.push((stop, locals));
        }
        None
    }
}

fn describe(moment: &Moment) -> Step {
    let code = moment.stop.line_in(moment.script).text.trim().to_owned();
    let mut said = moment.stop.words.iter().map(|words| moment.say(words));
    let sentence = said.try_fold(Text::default(), |text, next| Some(text.then(next?)));
    let mut step = Step {
        line: moment.stop.is_in_listing.then_some(moment.stop.line),
        sentence: sentence.filter(|text| !text.is_empty()).unwrap_or_else(|| say::runs(&code)),
        code,
        ..Step::default()
    };
    for word in moment.script.setting("watch").unwrap_or_default().split(' ') {
        let name = word.trim_start_matches('\'');
        let quote = &word[..word.len() - name.len()];
        step.variables.extend(moment.spell(word).map(|it| (name, [quote, &it, quote].concat())));
    }
    (moment.picture.draw)(moment, &mut step);
    step
}
