//! A screen that has another owner too, and so outlives its place among the layers.

use crate::game::Options;
use crate::text::Text;
use crate::ui::kit::{Change, Context, Event, Needs, Node, Screen};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub struct Kept<S>(pub Rc<RefCell<S>>);

impl<S> Clone for Kept<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Screen> Screen for Kept<S> {
    fn view(&self, cx: &Context) -> Node {
        self.0.borrow().view(cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        self.0.borrow_mut().update(event, cx)
    }

    fn title(&self) -> Text {
        self.0.borrow().title()
    }

    fn address(&self) -> Option<Options> {
        self.0.borrow().address()
    }

    fn has_main_heading(&self) -> bool {
        true
    }

    fn needs(&self, cx: &Context) -> Needs {
        self.0.borrow().needs(cx)
    }
}
