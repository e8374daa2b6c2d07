//! Colours by what they are for. A page can replace any of them, by setting `--arcade-NAME`.

/// A way for the arcade to look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    Contrast,
    /// Characters on black, like the text-mode originals.
    Console,
}

#[derive(Clone, Copy, Debug)]
pub struct Colour(pub &'static Swatch);

#[derive(Debug)]
pub struct Swatch {
    /// Its CSS custom property, without the `--`.
    pub name: &'static str,
    /// As `0xRRGGBB`, in the order of [`Theme`]. The colours that buttons and text use too have
    /// their values in `www/styles/themes.css` instead.
    pub values: Option<[u32; 4]>,
}

/// Declares a game's colours: each as a constant, and all of them as `ALL`.
///
/// ```text
/// colours! {
///     //                light     dark      contrast  console
///     GRASS "grass" = [0xd9ebb9, 0x22301f, 0x000000, 0x0c0c0c];
/// }
/// ```
macro_rules! colours {
    ($($(#[$doc:meta])* $colour:ident $name:literal = $values:expr;)*) => {
        $($(#[$doc])* pub const $colour: $crate::scene::Colour =
            $crate::scene::Colour(&$crate::scene::Swatch { name: $name, values: Some($values) });)*
        #[allow(dead_code)]
        pub const ALL: &[$crate::scene::Colour] = &[$($colour),*];
    };
}
pub(crate) use colours;

macro_rules! theme_colours {
    ($($(#[$doc:meta])* $colour:ident $name:literal,)*) => {
        $($(#[$doc])* pub const $colour: Self = Self(&Swatch { name: $name, values: None });)*
    };
}

impl Colour {
    theme_colours! {
        PAGE "background",
        SURFACE "surface",
        INK "text",
        MUTED "muted",
        /// Quiet dividing lines.
        LINE "line",
        ACCENT "accent",
        FOCUS "focus",
        GOOD "good",
        DANGER "danger",
        /// Draws the eye without judging.
        NOTICE "notice",
        /// What lies under the cells.
        BOARD "board",
        /// An open cell or a corridor.
        FLOOR "floor",
        GOLD "gold",
        GOLD_EDGE "gold-edge",
        /// Near white in every theme.
        LIGHT "light",
        /// Near black in every theme.
        DARK "dark",
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// As CSS writes it, unless the style sheet has the value.
    pub fn value_in(self, theme: Theme) -> Option<String> {
        self.0.values.map(|values| format!("#{:06x}", values[theme as usize]))
    }

    pub fn faded(self, opacity: f32) -> Paint {
        Paint { colour: self, opacity }
    }
}

impl PartialEq for Colour {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || self.name() == other.name()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub colour: Colour,
    pub opacity: f32,
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        colour.faded(1.0)
    }
}
