//! The panel at the end of a game.

use super::GameScreen;
use crate::play::controller::Finish;
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::{words as say, *};

impl GameScreen {
    pub(super) fn end_panel(&self, finish: &Finish, cx: &Context) -> Node {
        let (controller, ending) = (&self.controller, &finish.ending);
        let kept = Some(controller.stars()).filter(|&count| count > 0);
        let review = controller.findings().cloned().unwrap_or_default();
        let mut steps = el("div.row");
        for (place, offer) in controller.offers().into_iter().enumerate() {
            let look = if place == 0 { "button.primary" } else { "button" };
            steps = steps.child(button(look, offer.label).on(GameMessage::Deal(offer.changes)));
        }
        steps = steps.child(tool("button", Icon::SHARE, say::share()).on(GameMessage::Share));
        #[cfg(feature = "classroom")]
        let steps = self.task_steps().unwrap_or(steps);
        let best = controller
            .about_the_best()
            .filter(|_| !self.is_item())
            .map(|words| el(if finish.is_new_best { "p.new-best" } else { "p.note" }).text(words));
        let for_chat = controller.daily_result().map(|result| {
            copyable("daily-result", say::result_for_chat(), result.get(cx.language()))
        });
        el("section.ending")
            .label(say::result())
            .attr("part", "end")
            .attr("data-status", controller.session().status().name())
            .flag("data-daily", for_chat.is_some())
            .child(el("h3").text(&ending.headline).maybe(kept.map(stars)))
            .child(el("p").text(self.game().summary().then(review)))
            .child(stats("dl.results", &ending.stats))
            .maybe(best)
            .maybe(for_chat)
            .child(steps)
    }
}
