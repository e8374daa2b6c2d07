//! The panel at the end of a game.

use super::GameScreen;
use crate::game::{Best, Kind, Options};
use crate::play::controller::Finish;
use crate::text::{Decimal, Text, common};
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::{words as say, *};

pub fn describe_best(kind: &Kind, best: Best) -> Text {
    match kind.is_race {
        true => common::seconds(Decimal(best.cost / 100, 1)),
        false => say::points_in(best.score, best.cost),
    }
}

impl GameScreen {
    pub(super) fn end_panel(&self, finish: &Finish, cx: &Context) -> Node {
        let (session, ending) = (self.controller.session(), &finish.ending);
        let earned = ending.best.map(|best| best.stars).filter(|&count| count > 0);
        let review = self.controller.findings().cloned().unwrap_or_default();
        let mut steps = el("div.row");
        for (place, offer) in self.controller.offers().into_iter().enumerate() {
            let look = if place == 0 { "button.primary" } else { "button" };
            steps = steps.child(button(look, offer.label).on(GameMessage::Deal(offer.changes)));
        }
        let record = el("input.copyable").attr("type", "text").attr("readonly", "");
        el("section.ending")
            .label(say::result())
            .attr("part", "end")
            .attr("data-status", session.status().name())
            .child(el("h3").text(&ending.headline).maybe(earned.map(stars)))
            .child(el("p").text(self.game().summary().then(review)))
            .child(stats("dl.results", &ending.stats))
            .maybe(self.about_the_best(finish).map(|words| el("p.note").text(words)))
            .child(steps)
            .child(labelled(say::record(), record.attr("value", &finish.record)))
            .child(ways_to_keep(&finish.record, cx))
    }

    fn about_the_best(&self, finish: &Finish) -> Option<Text> {
        let session = self.controller.session();
        let stars = finish.ending.best.map_or(0, |best| best.stars);
        Some(match session.is_assisted() {
            _ if session.recipe().setup.tally.is_some() => return None,
            _ if finish.is_new_best => say::new_best(),
            true if stars > 1 => say::one_star_when_assisted(),
            true => say::no_best_when_assisted(),
            false => say::best(describe_best(self.kind(), self.controller.best()?)),
        })
    }
}

fn ways_to_keep(record: &str, cx: &Context) -> Node {
    let link = el("a.button")
        .attr("href", cx.link(&Options::default().with("record", record)))
        .attr("target", "_blank")
        .label(say::whole_game())
        .child(icon(Icon::LINK))
        .text(say::link());
    let file = tool("button", Icon::SAVE, say::file()).label(say::save_file());
    let is_full = !cx.settings.board_only;
    el("div.row.quiet")
        .child(link)
        .child(file.on(GameMessage::SaveRecord))
        .maybe(is_full.then(|| tool("button", Icon::SHARE, say::share()).on(GameMessage::Share)))
        .maybe(is_full.then(|| tool("button", Icon::PLAY, say::replay()).on(GameMessage::Replay)))
}
