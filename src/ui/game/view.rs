//! The game's page: the bar, the board, and the line of advice beside it.

use super::GameScreen;
use crate::game::{Controls, Options, Stat};
use crate::play::controller::{Pause, Remark, describe_best};
use crate::play::words::{daily_title, paused, trapped};
use crate::text::Text;
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::{words as say, *};

impl GameScreen {
    pub(super) fn page(&self, cx: &Context) -> Node {
        let (is_full, is_over) = (!cx.settings.board_only, self.controller.is_over());
        let remark = self.controller.remark();
        let has_message = !is_over || matches!(remark, Some(Remark::Refusal(_)));
        let controls = el("div.controls")
            .maybe((!is_over).then(|| self.pad()))
            .maybe(is_full.then(|| self.toolbox(cx)));
        let side = el("div.side");
        #[cfg(feature = "classroom")]
        let side = side.maybe(self.task_line().filter(|_| is_full));
        let side = side
            .maybe(self.controller.finish().map(|finish| self.end_panel(finish, cx)))
            .maybe(has_message.then(|| self.message(remark, cx)))
            .maybe((is_full && self.is_typing).then(|| self.command_box()))
            .child(controls);
        el("div.game-screen")
            .themed(Some(self.kind()))
            .flag("data-board-only", !is_full)
            .maybe(is_full.then(|| self.bar()))
            .child(play_area(self.stage(), side))
    }

    fn bar(&self) -> Node {
        let (controller, session) = (&self.controller, self.controller.session());
        let setup = &session.recipe().setup;
        let mut status = self.game().stats(session.millis());
        for (label, count) in setup.tally.iter().flatten().zip(controller.tally()) {
            status.push(Stat::new(label.clone(), count));
        }
        if let Some(best) = controller.best().filter(|_| setup.tally.is_none()) {
            let figure = match self.kind().is_race {
                true => describe_best(self.kind(), best),
                false if best.is_by_score(false) => Text::of(best.score),
                false => say::move_count(best.cost),
            };
            status.push(Stat::new(say::best_to_beat(), figure));
        }
        let daily = session.recipe().daily().map(|date| daily_title(date.to_string()));
        let mut subtitle = daily.unwrap_or(setup.title.clone());
        if session.is_assisted() {
            subtitle = say::dotted(subtitle, say::assisted());
        }
        let has_pause = matches!(controller.controls(), Controls::Timed { .. })
            || self.kind().is_race
            || controller.autoplay_speed().is_some();
        let buttons = el("div.bar-buttons")
            .maybe(has_pause.then(|| self.pause_button()))
            .child(icon_button(Icon::HELP, say::help()).on(GameMessage::Help))
            .child(icon_button(Icon::GEAR, say::settings()).on(GameMessage::Settings));
        let menu = match self.is_item() {
            true => back_button(say::back()),
            false => icon_button(Icon::BACK, say::menu()).on(Message::Go(Options::default())),
        };
        top_bar(menu, self.kind().title(), subtitle)
            .child(stats("dl.figures", &status).attr("part", "status"))
            .child(buttons)
    }

    fn pause_button(&self) -> Node {
        let button = match self.controller.pause() {
            Some(Pause::Held) => icon_button(Icon::PLAY, say::resume()),
            _ => icon_button(Icon::PAUSE, say::pause()),
        };
        button
            .attr("data-returns-focus", "")
            .flag("disabled", self.controller.is_over())
            .on(GameMessage::Pause)
    }

    fn stage(&self) -> Node {
        let veil = (self.controller.pause() == Some(Pause::Held)).then(|| {
            let resume = tool("button.primary", Icon::PLAY, say::resume()).on(GameMessage::Pause);
            el("div.veil").child(el("div.veil-card").child(el("p").text(paused())).child(resume))
        });
        el("div.stage").child(self.board.node()).maybe(self.board.note()).maybe(veil)
    }

    /// The live region has said it already.
    fn message(&self, remark: Option<Remark>, cx: &Context) -> Node {
        let can_rescue = remark == Some(Remark::Trapped) && self.allows_assist(cx);
        let (tone, text) = match remark {
            Some(Remark::Working) => ("plain", say::working()),
            Some(Remark::Trapped) => ("problem", trapped()),
            Some(Remark::Refusal(reason)) => ("problem", reason),
            Some(Remark::Advice(advice)) => ("advice", advice),
            None => ("plain", self.guidance(cx)),
        };
        let rescue = can_rescue.then(|| {
            button("button", say::rescue()).attr("data-returns-focus", "").on(GameMessage::Rescue)
        });
        el("div.message")
            .attr("part", "message")
            .attr("data-tone", tone)
            .child(el("p").text(text))
            .maybe(rescue)
    }
}
