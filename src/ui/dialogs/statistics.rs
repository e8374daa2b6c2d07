//! One game's figures: how often it was won, the bests with their replays, and a plot.

use super::statistics_words as words;
use crate::game::{Best, Kind, Stat};
use crate::play::controller::describe_best;
use crate::play::store::{MAX_HISTORY, Played, Save, setup_key};
use crate::play::{Record, Session};
use crate::task::Task;
use crate::text::{Problem, Text, common};
use crate::ui::kit::message::DialogMessage;
use crate::ui::kit::{words as say, *};
use crate::ui::viewers::Replay;

/// The plot's width and height, in its own units.
const PLOT: (u64, u64) = (300, 100);

struct PersonalBest {
    setup: String,
    title: Text,
    result: Best,
    game: Option<Save>,
}

pub struct StatisticsDialog {
    kind: &'static Kind,
    history: Vec<Played>,
    bests: Vec<PersonalBest>,
    daily_streak: usize,
    opening: Option<Task<Result<Session, Problem>>>,
}

impl StatisticsDialog {
    pub fn new(kind: &'static Kind, cx: &mut Context) -> Self {
        let today = cx.env.today();
        let store = &mut cx.env.store;
        let saves = store.saves(kind);
        let best = |(setup, result, game): (String, Best, Option<Save>)| {
            // A best with no game of its own is known only by a checksum, which a save may share.
            let mut records = game.iter().chain(&saves).flat_map(|save| Record::read(&save.record));
            let recipe = records.find(|it| setup_key(&it.recipe) == setup).map(|it| it.recipe);
            let title = recipe.map_or(words::earlier_setup(), |it| it.setup.title.clone());
            PersonalBest { setup, title, result, game }
        };
        let mut bests: Vec<_> = store.bests(kind).into_iter().map(best).collect();
        let history = store.history(kind);
        let last_played = |setup: &str| history.iter().rposition(|played| played.setup == setup);
        bests.sort_by_key(|best| std::cmp::Reverse(last_played(&best.setup)));
        Self { kind, bests, history, daily_streak: store.streak(kind, today), opening: None }
    }

    fn figures(&self) -> Vec<Stat> {
        let runs: Vec<usize> =
            self.history.split(|played| !played.is_won).map(<[_]>::len).collect();
        let (games, wins) = (self.history.len(), runs.iter().sum::<usize>());
        let mut figures = vec![
            Stat::new(words::games(), games),
            Stat::new(words::win_rate(), format!("{}%", (100 * wins + games / 2) / games.max(1))),
            Stat::new(words::streak(), runs.last().copied().unwrap_or_default()),
            Stat::new(words::longest(), runs.iter().copied().max().unwrap_or_default()),
        ];
        let has_daily = !self.kind.daily.is_empty();
        figures.extend(has_daily.then(|| Stat::new(words::daily_streak(), self.daily_streak)));
        figures
    }

    /// The results at the set-up that was last played, or the win rate where games have none.
    fn series(&self) -> (Text, Vec<(u64, Text)>) {
        let Some(latest) = self.bests.first() else {
            let mut wins = 0;
            let rates = (1..).zip(&self.history).map(|(games, played)| {
                wins += 100 * u64::from(played.is_won);
                (wins / games, Text::of(format!("{}%", wins / games)))
            });
            return (words::win_rate_so_far(), rates.collect());
        };
        let same = self.history.iter().filter(|played| played.setup == latest.setup);
        let by_score = latest.result.is_by_score(self.kind.is_race);
        let point = |result: Best| {
            (if by_score { result.score } else { result.cost }, describe_best(self.kind, result))
        };
        (latest.title.clone(), same.filter_map(|played| played.result).map(point).collect())
    }

    fn plot(&self) -> Option<Node> {
        let (subject, points) = self.series();
        let [(_, first), .., (_, last)] = &points[..] else { return None };
        let (top, top_label) = points.iter().max_by_key(|(value, _)| *value)?;
        let mut path = String::new();
        for (place, (value, _)) in (0..).zip(&points) {
            let x = place * PLOT.0 / (points.len() as u64 - 1);
            let y = PLOT.1 - (*value as f64 / (*top).max(1) as f64 * PLOT.1 as f64) as u64;
            path += &format!("{}{x} {y}", if place == 0 { 'M' } else { 'L' });
        }
        let summary = words::plot(points.len(), first, last);
        let plot = el("svg.plot")
            .attr("viewBox", format!("0 0 {} {}", PLOT.0, PLOT.1))
            .attr("role", "img")
            .label(&summary)
            .child(el("path").attr("d", path));
        let heading = el("h3").text(words::over_time(subject));
        let scale = el("p.note").attr("aria-hidden", "true").text(top_label);
        Some(el("div").child(heading).child(scale).child(plot).child(el("p.note").text(summary)))
    }

    fn best(&self, place: usize) -> Node {
        let best = &self.bests[place];
        let words = el("p.entry").child(el("b").text(describe_best(self.kind, best.result)));
        let replay = tool("button", Icon::PLAY, say::replay())
            .label(common::labelled(say::replay(), &best.title))
            .on(DialogMessage::Pick(place));
        el("li")
            .child(words.child(el("span.note").text(&best.title)))
            .maybe(best.game.as_ref().map(|_| replay))
    }
}

impl Screen for StatisticsDialog {
    fn view(&self, _cx: &Context) -> Node {
        el("div.stack")
            .themed(Some(self.kind))
            .child(stats("dl.results", &self.figures()))
            .maybe(self.plot())
            .maybe(self.bests.first().map(|_| el("h3").text(words::bests())))
            .child(el("ul.entries").children((0..self.bests.len()).map(|place| self.best(place))))
            .child(el("p.note").text(words::method(MAX_HISTORY)))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Dialog(DialogMessage::Pick(place)), _) => {
                let game = self.bests[*place].game.clone();
                self.opening = game.map(|save| Task::new(async move { save.open().await }));
            }
            Event::Frame => match cx.env.work_on(&mut self.opening) {
                Some(Ok(session)) => cx.push(Replay::new(&session, None)),
                Some(Err(problem)) => cx.notify(problem.text),
                None => return Change::None,
            },
            _ => return Change::None,
        }
        Change::Page
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::work_if(self.opening.is_some())
    }

    fn title(&self) -> Text {
        words::title(self.kind.title())
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
