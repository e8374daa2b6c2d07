//! The end of a game: its result, and the panel that shows it.

use super::Table;
use super::controls::Action;
use super::view::figures;
use crate::games::{Best, Options, Status};
use crate::sound::Effect;
use crate::text::{Decimal, Text, common, page as say};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, button, el, icon, labelled, stars, tool};

pub fn describe_merit(merit: Best) -> Text {
    match merit.score {
        0 if merit.stars == 0 => common::seconds(Decimal(merit.cost / 100, 1)),
        score => say::points_in(score, merit.cost),
    }
}

impl Table {
    pub(super) fn end(&mut self, cx: &mut Context) {
        (self.ticker, self.autoplay) = (None, None);
        self.final_record.take();
        self.is_new_best = cx.store.enter_result(&self.session);
        self.best = cx.store.best(self.session.recipe());
        cx.announce(&self.verdict());
        cx.sound(match self.session.status() {
            Status::Won => Effect::Won,
            Status::Lost => Effect::Lost,
            _ => Effect::Drawn,
        });
        if self.session.status() == Status::Won {
            self.board.celebrate(cx);
        }
    }

    pub(super) fn verdict(&self) -> Text {
        let game = self.session.game();
        let headline = game.headline();
        let is_punctuated = headline.get(Default::default()).ends_with('!');
        if is_punctuated { headline } else { say::sentence(headline) }.then(game.summary())
    }

    /// Where the player can go from here, best first. There is always at least one.
    pub(super) fn next_steps(&self) -> Vec<(Text, Action)> {
        let offers = self.session.recipe().setup.offers(self.session.status());
        let mut steps: Vec<_> =
            offers.into_iter().map(|offer| (offer.label, Action::Take(offer.options))).collect();
        let place = if self.session.status() == Status::Won { steps.len() } else { 0 };
        steps.insert(place, (say::play_again(), Action::NewGame));
        steps
    }

    pub(super) fn end_panel(&self, cx: &Context) -> Node {
        let (session, game) = (&self.session, self.session.game());
        let earned =
            game.merit(session.millis()).map(|merit| merit.stars).filter(|&count| count > 0);
        let review =
            self.analysis.advice.as_ref().map(|advice| advice.text.clone()).unwrap_or_default();
        let best = match self.best {
            _ if self.is_new_best => Some(say::new_best()),
            _ if session.is_assisted() && earned > Some(1) => Some(say::one_star_when_assisted()),
            _ if session.is_assisted() => Some(say::no_best_when_assisted()),
            best => best.map(|best| say::best(describe_merit(best))),
        };
        let step = |(place, (label, action))| {
            button(if place == 0 { "button.primary" } else { "button" }, label).on(action)
        };
        let steps = el("div.row").children(self.next_steps().into_iter().enumerate().map(step));
        let record = self.final_record.get_or_init(|| session.record().to_line());
        let text =
            el("input.copyable").attr("type", "text").attr("readonly", "").attr("value", record);
        let link = el("a.button").attr("href", cx.link(&Options::default().with("record", record)));
        let is_full = !cx.settings.board_only;
        let extras = el("div.row.quiet")
            .child(
                link.attr("target", "_blank")
                    .label(say::whole_game())
                    .child(icon(Icon::LINK))
                    .text(say::link()),
            )
            .child(
                tool("button", Icon::SAVE, say::file())
                    .label(say::save_file())
                    .on(Action::SaveRecord),
            )
            .maybe(is_full.then(|| tool("button", Icon::SHARE, say::share()).on(Action::Share)))
            .maybe(is_full.then(|| tool("button", Icon::PLAY, say::replay()).on(Action::Replay)));
        let has_bests = session.recipe().setup.tally_labels().is_none();
        el("section.ending")
            .label(say::result())
            .attr("part", "end")
            .attr("data-status", session.status().name())
            .child(el("h3").text(game.headline()).maybe(earned.map(stars)))
            .child(el("p").text(game.summary().then(review)))
            .child(figures("dl.results", game.results(session.millis())))
            .maybe(best.filter(|_| has_bests).map(|best| el("p.note").text(best)))
            .child(steps)
            .child(labelled(say::record(), text))
            .child(extras)
    }
}
