//! The controls beside a board.

use super::GameScreen;
use crate::board::{Cell, Direction};
use crate::game::{Action, Controls, Options, Question, Secrets};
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

pub const TYPED_BOX: &str = ".command input";

/// At most so many controls stand beside a board, More included. The arrows count as one.
const MAX_CONTROLS: usize = 6;

/// Something that the player can do, as a button beside the board or behind More.
pub struct Tool {
    icon: Icon,
    label: Text,
    message: GameMessage,
    /// An ARIA state, if it has one.
    state: Option<(&'static str, bool)>,
    /// Whether it deserves a place beside the board, if there is room.
    is_main: bool,
}

impl Tool {
    pub fn new(icon: Icon, label: Text, message: GameMessage) -> Self {
        Self { icon, label, message, state: None, is_main: false }
    }

    pub fn pressed(self, is_on: bool) -> Self {
        Self { state: Some(("aria-pressed", is_on)), ..self }
    }

    pub fn stays_with_the_game(&self) -> bool {
        matches!(self.message, GameMessage::Replay | GameMessage::Typing)
    }

    fn main_if(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub fn view(self, selector: &'static str) -> Node {
        let is_help = matches!(self.message, GameMessage::Do(_));
        let button = tool(selector, self.icon, self.label).on(self.message);
        let button = if is_help { button.attr("title", say::costs_a_best()) } else { button };
        match self.state {
            Some((name, value)) => button.state(name, value),
            None => button,
        }
    }
}

impl GameScreen {
    /// What fingers need in place of keys.
    pub(super) fn pad(&self) -> Node {
        el("div.pad")
            .attr("data-returns-focus", "")
            .children(self.kind().actions.iter().map(|action| self.action_button(action)))
            .maybe(self.has_arrows().then(|| el("div.arrows").children(ARROWS.iter().map(arrow))))
    }

    fn has_arrows(&self) -> bool {
        self.controller.controls() != Controls::Cursor
    }

    pub(super) fn toolbox(&self, cx: &Context) -> Node {
        // At the end, the panel's offers and Share stand where the pad did.
        let others = match self.controller.is_over() {
            true => self.controller.offers().len() + 1,
            false => self.kind().actions.len() + usize::from(self.has_arrows()),
        };
        let (mut main, mut rest) = (Vec::new(), Vec::new());
        for tool in self.play_tools(cx) {
            let has_room = others + main.len() + 1 < MAX_CONTROLS;
            (if tool.is_main && has_room { &mut main } else { &mut rest }).push(tool);
        }
        let more = tool("button.tool", Icon::MORE, say::more());
        let main = el("div.tools")
            .children(
                main.into_iter().map(|it| it.view("button.tool").attr("data-returns-focus", "")),
            )
            .child(more.state("aria-expanded", self.shows_more).on(GameMessage::More));
        el("div.toolbox")
            .attr("role", "group")
            .label(say::tools())
            .attr("part", "tools")
            .child(main)
            .maybe(self.shows_more.then(|| self.more(rest)))
    }

    /// What acts on the game itself, most needed first.
    fn play_tools(&self, cx: &Context) -> Vec<Tool> {
        let (controller, words) = (&self.controller, self.kind().words);
        let (session, is_over) = (controller.session(), controller.is_over());
        let is_timed = matches!(controller.controls(), Controls::Timed { .. });
        let is_puzzle = session.recipe().setup.secrets == Secrets::None;
        let speed = controller.autoplay_speed();
        let help = |icon, label, command, is_possible: bool| Tool {
            state: Some(("aria-disabled", !is_possible)),
            ..Tool::new(icon, label, GameMessage::Do(command))
        };

        let mut tools = Vec::new();
        if self.allows_assist(cx) {
            let undo = help(Icon::UNDO, say::undo(), Command::Undo, session.moves() > 0);
            tools.push(undo.main_if(is_over || (!is_timed && speed.is_none())));
            if !is_over && self.game().ask(Question::Hint).is_some() {
                let hint = help(Icon::HINT, say::hint(), Command::Hint, true);
                tools.push(hint.main_if(!is_timed && speed.is_none()));
            }
            if let Some(label) = words.autoplay.filter(|_| !is_over) {
                let autoplay = Tool::new(Icon::ROBOT, label(), GameMessage::Autoplay);
                tools.push(autoplay.pressed(speed.is_some()).main_if(speed.is_some()));
            }
            tools.extend(speed.map(|speed| {
                let fast = Tool::new(Icon::FAST, say::fast_forward(), GameMessage::FastForward);
                fast.pressed(speed == Speed::Fast).main_if(true)
            }));
        }
        let new_game =
            Tool::new(Icon::PLUS, say::new_game(), GameMessage::Deal(Options::default()));
        let try_again = Tool::new(Icon::RESTART, say::restart(), GameMessage::TryAgain);
        #[cfg(feature = "classroom")]
        let new_game = match self.is_task() {
            true => Tool::new(Icon::RESTART, super::task::try_again(), GameMessage::TryAgain),
            false => new_game,
        };
        tools.push(if is_puzzle { try_again } else { new_game }.main_if(!is_over));
        if !self.is_item() {
            tools.push(Tool::new(Icon::SLIDERS, say::set_up(), GameMessage::Setup).main_if(true));
        }
        if self.allows_assist(cx) {
            let can_redo = session.position() < session.length();
            tools.push(help(Icon::REDO, say::redo(), Command::Redo, can_redo));
            tools.extend(
                (!is_puzzle).then(|| help(Icon::RESTART, say::restart(), Command::Restart, true)),
            );
            tools.extend(words.overlay.filter(|_| !is_over).map(|label| {
                Tool::new(Icon::EYE, label(), GameMessage::Overlay)
                    .pressed(controller.shows_overlay())
            }));
        }
        tools
    }

    pub(super) fn command_box(&self) -> Node {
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

    fn action_button(&self, action: &Action) -> Node {
        let (picture, label) = (Icon(action.icon), (action.label)());
        if action.takes_cell {
            let switch = tool("button", picture, label).state("aria-pressed", self.is_tap_mode_on);
            return switch.on(GameMessage::TapMode);
        }
        let command = Command::Play(action.at(Cell::default()));
        tool("button.swap", picture, label).on(GameMessage::Do(command))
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
