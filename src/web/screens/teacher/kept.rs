//! Shows a screen that has another owner too, and so outlives its place among the layers.

use super::Back;
use crate::games::Options;
use crate::text::Text;
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::screen::{Event, Needs, Screen};
use std::cell::RefCell;
use std::rc::Rc;

pub struct Kept {
    screen: Rc<RefCell<dyn Screen>>,
    /// For a screen that has none of its own.
    address: Option<Options>,
}

impl Kept {
    pub fn screen(screen: Rc<RefCell<dyn Screen>>, address: Option<Options>) -> Box<dyn Screen> {
        Box::new(Self { screen, address })
    }
}

impl Screen for Kept {
    fn view(&self, cx: &Context) -> Node {
        self.screen.borrow().view(cx)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        event.action().map(|(Back, _)| cx.pop()).is_some()
            || self.screen.borrow_mut().handle(event, cx)
    }

    fn title(&self) -> Text {
        self.screen.borrow().title()
    }

    fn address(&self) -> Option<Options> {
        self.screen.borrow().address().or_else(|| self.address.clone())
    }

    fn needs(&self, cx: &Context) -> Needs {
        self.screen.borrow().needs(cx)
    }

    fn frame(&mut self, cx: &mut Context) {
        self.screen.borrow_mut().frame(cx);
    }

    fn paint(&mut self, cx: &Context) {
        self.screen.borrow_mut().paint(cx);
    }
}
