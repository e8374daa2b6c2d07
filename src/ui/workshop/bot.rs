//! A bot on the real board, and then over many seeds beside the built-in player.

use super::*;
use crate::game::{self, AnyMove, Controls, Status};
use crate::learn::bots::{self, DEFAULT_SECONDS, Duel, Fault, Progress, Tally, words as figures};
use crate::play::{Recipe, Session, fresh_seed};
use crate::task::{Task, pause_if};
use crate::text::{Decimal, Problem};
use crate::ui::board::{BoardView, Extras};
use crate::ui::kit::words as page;

/// The series plays the seeds from 1 to this, as `arcade run --games 20` does.
const GAMES_IN_A_SERIES: u64 = 20;
/// What is shown of the end of the bot's standard error.
const MAX_REMARK_CHARACTERS: usize = 300;
const MAX_SHOWN_PROBLEMS: usize = 3;

/// The bot's figures, and the built-in player's.
type Tallies = Rc<RefCell<[Tally; 2]>>;

/// The game on the board.
struct Shown {
    session: Session,
    duel: Duel,
    board: BoardView,
    /// When the next move may be made. There is none once the game is over.
    due: Option<f64>,
    fault: Fault,
    remarks: String,
}

pub(super) struct BotScreen {
    program: Rc<c::Program>,
    kind: &'static game::Kind,
    dealing: Option<Task<Result<Session, Problem>>>,
    shown: Option<Shown>,
    is_paused: bool,
    series: Option<Task<Result<(), Problem>>>,
    tallies: Tallies,
}

async fn deal(kind: &game::Kind, seed: String) -> Result<Session, Problem> {
    let options = Options::from_query(kind.quick_start).with("game", kind.name).with("seed", seed);
    bots::deal(Recipe::read(&options)?).await
}

async fn series(
    program: Rc<c::Program>,
    kind: &game::Kind,
    tallies: Tallies,
) -> Result<(), Problem> {
    for seed in 1..=GAMES_IN_A_SERIES {
        let mut own = deal(kind, seed.to_string()).await?;
        let max_moves = bots::enough_moves(&own);
        let mut duel = Duel::new(program.clone(), max_moves, DEFAULT_SECONDS);
        let own_fault = loop {
            match duel.advance(&mut own) {
                Progress::Over(fault) => break fault,
                _ => pause_if(true).await,
            }
        };
        let mut other = deal(kind, seed.to_string()).await?;
        let other_fault = bots::play_built_in(&mut other, max_moves).await;
        let [bot, built_in] = &mut *tallies.borrow_mut();
        bot.add(&own, own_fault);
        built_in.add(&other, other_fault);
    }
    Ok(())
}

impl BotScreen {
    pub fn new(program: Rc<c::Program>, kind: &'static game::Kind) -> Self {
        let dealing = Some(Task::new(deal(kind, fresh_seed())));
        let tallies = Tallies::default();
        Self { program, kind, dealing, shown: None, is_paused: false, series: None, tallies }
    }

    fn act(&mut self, message: BotMessage) {
        let worst = self.tallies.borrow()[0].worst.as_ref().map(|worst| worst.seed.clone());
        match message {
            BotMessage::Again => self.dealing = Some(Task::new(deal(self.kind, fresh_seed()))),
            BotMessage::Worst => self.dealing = worst.map(|seed| Task::new(deal(self.kind, seed))),
            BotMessage::Pause => self.is_paused = !self.is_paused,
            BotMessage::StopSeries => self.series = None,
            BotMessage::Series => {
                self.tallies = Tallies::default();
                let work = series(self.program.clone(), self.kind, self.tallies.clone());
                self.series = Some(Task::new(work));
            }
        }
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        let dealt = cx.env.work_on(&mut self.dealing);
        let mut has_changed = dealt.is_some();
        match dealt {
            Some(Ok(session)) => self.show(session, cx),
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
        if let Some(shown) = self.shown.as_mut().filter(|_| !self.is_paused) {
            has_changed |= shown.play_on(cx);
        }
        let games = self.tallies.borrow()[0].games();
        match cx.env.work_on(&mut self.series) {
            Some(Ok(())) => {
                let [bot, built_in] = &*self.tallies.borrow();
                cx.announce(&say::series_over(bot.won, built_in.won, GAMES_IN_A_SERIES));
            }
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
        has_changed || games != self.tallies.borrow()[0].games()
    }

    fn show(&mut self, session: Session, cx: &Context) {
        self.is_paused = false;
        self.shown = Some(Shown {
            duel: Duel::new(self.program.clone(), bots::enough_moves(&session), DEFAULT_SECONDS),
            board: BoardView::new(self.kind, session.game()),
            session,
            due: Some(cx.env.now),
            fault: None,
            remarks: String::new(),
        });
    }

    fn buttons(&self) -> Node {
        let is_playing = self.shown.as_ref().is_some_and(|shown| shown.due.is_some());
        let pause = match self.is_paused {
            true => tool("button", Icon::PLAY, page::resume()),
            false => tool("button", Icon::PAUSE, page::pause()),
        };
        let series = match self.series {
            Some(_) => button("button.primary", say::stop()).on(BotMessage::StopSeries),
            None => button("button.primary", say::series(GAMES_IN_A_SERIES)).on(BotMessage::Series),
        };
        el("div.row")
            .child(series)
            .child(tool("button", Icon::RESTART, page::new_game()).on(BotMessage::Again))
            .maybe(is_playing.then(|| pause.on(BotMessage::Pause)))
    }

    fn results(&self) -> Option<Node> {
        let tallies = self.tallies.borrow();
        let worst = tallies[0].worst.as_ref()?;
        let row = |name: Text, figure: &dyn Fn(&Tally) -> Text| {
            let cells = tallies.iter().map(|tally| el("td").text(figure(tally)));
            el("tr").child(el("th").attr("scope", "row").text(name)).children(cells)
        };
        let mean = |sum: u64, games: u64| Text::of(Decimal((10 * sum + games / 2) / games, 1));
        let players = [figures::bot(), figures::built_in()];
        let headings = players.map(|name| el("th").attr("scope", "col").text(name));
        let body = el("tbody")
            .child(el("tr").child(el("td")).children(headings))
            .child(row(figures::games(), &|it| Text::of(it.games())))
            .child(row(figures::won(), &|it| Text::of(it.won)))
            .child(row(figures::lost(), &|it| Text::of(it.lost)))
            .child(row(figures::drawn(), &|it| Text::of(it.drawn)))
            .child(row(figures::moves(), &|it| mean(it.moves, it.games())))
            .child(row(figures::score(), &|it| mean(it.score, it.games())));
        let faults = tallies[0].faults.iter();
        let faults =
            faults.map(|(fault, games)| el("p.note").text(say::forfeits(games, &fault.text)));
        let watch = tool("button", Icon::EYE, say::watch_worst(&worst.seed)).on(BotMessage::Worst);
        Some(
            el("div.stack")
                .child(el("table.bot-results").child(body))
                .children(faults)
                .child(watch),
        )
    }
}

impl Shown {
    /// Lets the bot think, if a move is due, and says whether anything came of it.
    fn play_on(&mut self, cx: &mut Context) -> bool {
        if self.due.is_none_or(|due| due > cx.env.now) {
            return false;
        }
        let period = if self.session.game().controls() == Controls::Cursor { 450.0 } else { 110.0 };
        loop {
            match self.duel.advance(&mut self.session) {
                Progress::Thinking if cx.env.has_time() => continue,
                Progress::Thinking => return false,
                Progress::Moved => self.due = Some(cx.env.now + period),
                Progress::Over(fault) => {
                    (self.due, self.fault) = (None, fault);
                    cx.announce(&self.summary());
                }
            }
            break;
        }
        self.board.show_move(self.session.game(), period, cx);
        self.session
            .last_move()
            .and_then(AnyMove::cell)
            .into_iter()
            .for_each(|it| self.board.move_cursor(it));
        let remarks: Vec<char> =
            self.remarks.chars().chain(self.duel.take_remarks().chars()).collect();
        self.remarks =
            remarks[remarks.len().saturating_sub(MAX_REMARK_CHARACTERS)..].iter().collect();
        true
    }

    fn summary(&self) -> Text {
        let moves = self.session.moves();
        match (&self.fault, self.session.status()) {
            (Some(fault), _) => {
                figures::forfeited(figures::bot(), &self.session.recipe().seed, &fault.text)
            }
            (None, Status::Playing) => say::bot_playing(moves),
            (None, Status::Won) => say::bot_won(moves),
            (None, Status::Lost) => say::bot_lost(moves),
            (None, Status::Drawn) => say::bot_drew(moves),
        }
    }

    fn report(&self) -> Node {
        // What stopped the bot is in the summary already.
        let problems = self.duel.problems().iter().filter(|problem| problem.stack.is_empty());
        let problems = problems.take(MAX_SHOWN_PROBLEMS).map(|problem| {
            let place = format!("{}:{} ", problem.file, problem.line);
            el("p.note").child(el("b").text(place)).text(problem.explanation())
        });
        let remarks = Some(&self.remarks).filter(|remarks| !remarks.is_empty());
        el("div.stack")
            .child(el("p").text(self.summary()))
            .maybe(remarks.map(|remarks| el("pre.bot-remarks").text(remarks)))
            .children(problems)
    }
}

impl Screen for BotScreen {
    fn view(&self, _cx: &Context) -> Node {
        let recipe = self.shown.as_ref().map(|shown| shown.session.recipe());
        let subtitle = recipe.map(|it| page::dotted(&it.setup.title, page::seed_is(&it.seed)));
        let side = el("div.side.bot-side")
            .maybe(self.shown.as_ref().map(Shown::report))
            .child(self.buttons())
            .maybe(self.results());
        let stage = el("div.stage").maybe(self.shown.as_ref().map(|shown| shown.board.node()));
        let back = back_button(page::back()).attr("data-main", "");
        el("div.game-screen")
            .themed(Some(self.kind))
            .child(top_bar(back, self.title(), subtitle.unwrap_or_default()))
            .child(play_area(stage, side))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Workshop(WorkshopMessage::Bot(message)), _) => {
                self.act(*message)
            }
            Event::Key(key) if key.plain() == "Escape" => cx.pop(),
            Event::Frame if self.frame(cx) => {}
            _ => {
                let browse = |it: &mut Shown| it.board.browse(event, it.session.game(), cx);
                return self.shown.as_mut().map_or(Change::None, browse);
            }
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::bot_for(self.kind.title())
    }

    fn needs(&self, cx: &Context) -> Needs {
        let Some(shown) =
            self.shown.as_ref().filter(|_| self.dealing.is_none() && self.series.is_none())
        else {
            return Needs::work_if(self.dealing.is_some() || self.series.is_some());
        };
        match (shown.board.needs(), shown.due.filter(|_| !self.is_paused)) {
            (Needs::Animation, _) => Needs::Animation,
            (_, Some(due)) if due <= cx.env.now => Needs::Animation,
            (_, Some(due)) => Needs::FrameAt(due),
            (needs, None) => needs,
        }
    }

    fn paint(&mut self, surface: &Surface, cx: &Context) -> Option<BoardFrame> {
        let shown = self.shown.as_mut()?;
        let extras =
            Extras { is_running: shown.due.is_some() && !self.is_paused, ..Extras::default() };
        shown.board.paint(shown.session.game(), &extras, surface, cx)
    }
}
