//! The controls beside a board.

use super::GameScreen;
use crate::board::{Cell, Direction};
use crate::game::{Action, Controls, Options};
use crate::play::Command;
use crate::play::controller::Speed;
use crate::text::{Phrase, Text};
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::{words as say, *};

const ARROWS: [(Direction, Icon, Phrase); 4] = [
    (Direction::Left, Icon::LEFT, say::go_left),
    (Direction::Up, Icon::UP, say::go_up),
    (Direction::Down, Icon::DOWN, say::go_down),
    (Direction::Right, Icon::RIGHT, say::go_right),
];

/// A board of more cells than this gets buttons to zoom.
const MAX_CELLS_WITHOUT_ZOOM: usize = 100;

impl GameScreen {
    /// What fingers need in place of keys, and the set-up's one prominent switch.
    pub(super) fn pad(&self, is_full: bool) -> Node {
        let prominent = self.controller.session().recipe().setup.switch.clone().filter(|_| is_full);
        let prominent = prominent.map(|(is_on, offer)| {
            switch(el("input").on(GameMessage::Deal(offer.changes)), offer.label, is_on)
        });
        let has_arrows = self.controller.controls() != Controls::Cursor;
        el("div.pad")
            .attr("data-returns-focus", "")
            .maybe(prominent)
            .children(self.kind().actions.iter().map(|action| self.action_button(action)))
            .maybe(has_arrows.then(|| el("div.arrows").children(ARROWS.iter().map(arrow))))
    }

    fn action_button(&self, action: &Action) -> Node {
        let (picture, label) = (Icon(action.icon), (action.label)());
        if action.takes_cell {
            let switch = tool("button", picture, label).state("aria-pressed", self.is_tap_mode_on);
            return switch.on(GameMessage::TapMode);
        }
        let command = Command::Play(action.at(Cell::default()));
        tool("button.swap", picture, label).on(GameMessage::Do(command))
    }

    pub(super) fn tools(&self, cx: &Context) -> Node {
        let session = self.controller.session();
        let help = |picture, label: Phrase, command, is_possible: bool| {
            cx.env.allows_assist.then(|| {
                let button =
                    tool("button.tool", picture, label()).state("aria-disabled", !is_possible);
                button.on(GameMessage::Do(command))
            })
        };
        let hint = help(Icon::HINT, say::hint, Command::Hint, !self.controller.is_over());
        let has_hints = self.game().ask(crate::game::Question::Hint).is_some();
        let more = tool("button.tool.when-narrow", Icon::MORE, say::more());
        let main = el("div.tools")
            .attr("data-returns-focus", "")
            .maybe(help(Icon::UNDO, say::undo, Command::Undo, session.moves() > 0))
            .maybe(help(
                Icon::REDO,
                say::redo,
                Command::Redo,
                session.position() < session.length(),
            ))
            .maybe(hint.filter(|_| has_hints))
            .maybe(help(Icon::RESTART, say::restart, Command::Restart, true))
            .child(
                tool("button.tool", Icon::PLUS, say::new_game())
                    .on(GameMessage::Deal(Options::default())),
            )
            .child(
                tool("button.tool.when-wide", Icon::SLIDERS, say::set_up()).on(GameMessage::Setup),
            )
            .child(more.state("aria-expanded", self.shows_more).on(GameMessage::More));
        el("div.toolbox")
            .attr("role", "group")
            .label(say::tools())
            .attr("part", "tools")
            .child(main)
            .child(self.more(cx))
    }

    /// On a narrow screen, these wait behind the More button.
    fn more(&self, cx: &Context) -> Node {
        let is_playing = !self.controller.is_over();
        let others = el("div.items")
            .child(
                tool("button.item.when-narrow", Icon::SLIDERS, say::set_up())
                    .on(GameMessage::Setup),
            )
            .maybe(is_playing.then(|| item(Icon::SHARE, say::share(), GameMessage::Share)))
            .maybe(is_playing.then(|| item(Icon::PLAY, say::replay(), GameMessage::Replay)))
            .maybe(
                self.kind()
                    .files
                    .as_ref()
                    .map(|_| item(Icon::FOLDER, say::open_board(), GameMessage::Open)),
            );
        let more = el("div.more").flag("data-open", self.shows_more).child(self.solvers(cx));
        #[cfg(feature = "learn")]
        let more =
            more.child(item(Icon::CODE, crate::learn::words::stepper::how(), GameMessage::Lessons));
        more.child(others).child(self.command_box()).child(self.foot())
    }

    fn solvers(&self, cx: &Context) -> Node {
        let (controller, words) = (&self.controller, self.kind().words);
        let can_help = cx.env.allows_assist && !controller.is_over();
        let speed = controller.autoplay_speed();
        let toggle = |picture, label: Option<Phrase>, is_on, message| {
            let label = label.filter(|_| can_help)?;
            Some(item(picture, label(), message).state("aria-pressed", is_on))
        };
        let fast_forward = speed.map(|_| say::fast_forward as Phrase);
        el("div.items")
            .attr("data-returns-focus", "")
            .maybe(toggle(Icon::ROBOT, words.autoplay, speed.is_some(), GameMessage::Autoplay))
            .maybe(toggle(
                Icon::FAST,
                fast_forward,
                speed == Some(Speed::Fast),
                GameMessage::FastForward,
            ))
            .maybe(toggle(
                Icon::EYE,
                words.overlay,
                controller.shows_overlay(),
                GameMessage::Overlay,
            ))
    }

    fn command_box(&self) -> Node {
        let typed = el("input")
            .attr("type", "text")
            .attr("value", &self.typed)
            .label(say::type_a_move())
            .attr("placeholder", say::type_a_move())
            .attr("autocomplete", "off")
            .attr("autocapitalize", "off");
        el("form.command")
            .on(GameMessage::Submit)
            .child(typed.on(GameMessage::Type))
            .child(el("button").attr("type", "submit").text(say::enter()))
    }

    fn foot(&self) -> Node {
        let session = self.controller.session();
        let seed = el("p.note")
            .text(say::seed_is(&session.recipe().seed))
            .maybe(session.is_assisted().then(|| el("span.badge").text(say::assisted())));
        let zoom = (self.game().size().count() > MAX_CELLS_WITHOUT_ZOOM).then(|| {
            el("div.zoom")
                .child(icon_button(Icon::MINUS, say::zoom_out()).on(GameMessage::Zoom(1.0 / 1.5)))
                .child(icon_button(Icon::PLUS, say::zoom_in()).on(GameMessage::Zoom(1.5)))
        });
        el("div.foot").child(seed).maybe(zoom)
    }
}

fn arrow(&(way, picture, label): &(Direction, Icon, Phrase)) -> Node {
    el("button")
        .attr("type", "button")
        .attr("data-way", way.name())
        .label(label())
        .child(icon(picture))
        .on(GameMessage::Steer(way))
}

fn item(picture: Icon, label: Text, message: GameMessage) -> Node {
    tool("button.item", picture, label).on(message)
}
