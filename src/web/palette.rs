//! The theme on the element's root, and the values that its colours come to in this page.

use super::platform::window;
use crate::catalog::GAMES;
use crate::scene::{Colour, Swatch, Theme};
use crate::text::Language;
use crate::ui::kit::settings::THEME;
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

/// It is looked up as a colour is.
pub const FONT: Colour = Colour(&Swatch { name: "font", values: None });

pub struct Palette {
    root: HtmlElement,
    look: Option<(Theme, Language)>,
    /// Those that have been needed so far.
    values: RefCell<Vec<(Colour, JsValue)>>,
    may_be_stale: Cell<bool>,
    edition: Cell<u32>,
}

impl Palette {
    pub fn new(root: Element) -> Self {
        Self {
            root: root.unchecked_into(),
            look: None,
            values: RefCell::default(),
            may_be_stale: Cell::new(false),
            edition: Cell::new(0),
        }
    }

    /// Sets the theme and the language, and hands the games' colours to the style sheet.
    pub fn set_look(&mut self, theme: Theme, language: Language) {
        if self.look.replace((theme, language)) == Some((theme, language)) {
            return;
        }
        let _ = self.root.set_attribute("data-theme", THEME.word(Some(theme)));
        let _ = self.root.set_attribute("lang", language.tag());
        let style = self.root.style();
        for colour in GAMES.iter().flat_map(|kind| kind.colours) {
            let (name, value) = (colour.name(), colour.value_in(theme).unwrap_or_default());
            let value = ["var(--arcade-", name, ", ", &value, ")"].concat();
            let _ = style.set_property(&["--", name].concat(), &value);
        }
        self.repaint_all();
    }

    /// To be called when the host's CSS may have changed.
    pub fn recheck(&self) {
        self.may_be_stale.set(true);
    }

    pub fn repaint_all(&self) {
        self.values.take();
        self.edition.set(self.edition.get() + 1);
    }

    /// Whatever was painted under another edition has the wrong colours.
    pub fn edition(&self) -> u32 {
        let has_changed = |(colour, value): &(Colour, JsValue)| self.look_up(*colour) != *value;
        if self.may_be_stale.take() && self.values.borrow().iter().any(has_changed) {
            self.repaint_all();
        }
        self.edition.get()
    }

    pub fn text(&self, colour: Colour) -> String {
        self.value(colour).as_string().unwrap_or_default()
    }

    /// As CSS writes it.
    pub fn value(&self, colour: Colour) -> JsValue {
        let mut values = self.values.borrow_mut();
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == colour) {
            return value.clone();
        }
        let value = self.look_up(colour);
        values.push((colour, value.clone()));
        value
    }

    fn look_up(&self, colour: Colour) -> JsValue {
        let style = window().get_computed_style(&self.root).ok().flatten();
        let value =
            style.and_then(|style| style.get_property_value(&["--", colour.name()].concat()).ok());
        let own = || colour.value_in(self.look?.0);
        value.filter(|value| !value.is_empty()).or_else(own).unwrap_or_default().into()
    }
}
