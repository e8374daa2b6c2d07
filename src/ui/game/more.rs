//! What waits behind More.

use super::GameScreen;
use super::tools::Tool;
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::{words as say, *};

/// A board of more cells than this gets buttons to zoom.
const MAX_CELLS_WITHOUT_ZOOM: usize = 100;

impl GameScreen {
    /// `play_tools` are those that found no place beside the board.
    pub(super) fn more(&self, play_tools: Vec<Tool>) -> Node {
        let item = |tool: Tool| tool.view("button.item");
        let mut others = vec![
            Tool::new(Icon::PLAY, say::replay(), GameMessage::Replay),
            Tool::new(Icon::KEYS, say::type_a_move(), GameMessage::Typing).pressed(self.is_typing),
            Tool::new(Icon::LIST, say::saved_games(), GameMessage::Saves),
            #[cfg(feature = "arcade")]
            Tool::new(Icon::CHART, say::statistics(), GameMessage::Statistics),
            #[cfg(feature = "learn")]
            Tool::new(
                Icon::CODE,
                crate::learn::lessons::words::stepper::how(),
                GameMessage::Lessons,
            ),
        ];
        if !self.controller.is_over() {
            others.insert(0, Tool::new(Icon::SHARE, say::share(), GameMessage::Share));
        }
        if self.kind().files.is_some() {
            others.push(Tool::new(Icon::FOLDER, say::open_board(), GameMessage::Open));
        }
        if self.is_item() {
            others.retain(Tool::stays_with_the_game);
        }
        el("div.more")
            .child(
                el("div.items")
                    .attr("data-returns-focus", "")
                    .children(play_tools.into_iter().map(item)),
            )
            .child(el("div.items").children(others.into_iter().map(item)))
            .maybe(self.prominent_switch().filter(|_| !self.is_task()))
            .maybe(
                self.for_next_game
                    .as_ref()
                    .map(|_| el("p.note").attr("role", "status").text(say::for_next_game())),
            )
            .child(self.foot())
    }

    fn prominent_switch(&self) -> Option<Node> {
        let (is_on, offer) = self.controller.session().recipe().setup.switch.clone()?;
        let will_be_on = is_on != self.for_next_game.is_some();
        Some(switch(el("input").on(GameMessage::Switch), offer.label, will_be_on))
    }

    fn foot(&self) -> Node {
        let seed = el("p.note").text(say::seed_is(&self.controller.session().recipe().seed));
        let zoom = (self.game().size().count() > MAX_CELLS_WITHOUT_ZOOM).then(|| {
            el("div.zoom")
                .child(icon_button(Icon::MINUS, say::zoom_out()).on(GameMessage::Zoom(1.0 / 1.5)))
                .child(icon_button(Icon::PLUS, say::zoom_in()).on(GameMessage::Zoom(1.5)))
        });
        el("div.foot").child(seed).maybe(zoom)
    }
}
