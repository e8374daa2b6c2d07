//! Colours by what they are for. Each theme gives them their values, in `www/styles/themes.css`.

macro_rules! colours {
    ($($(#[$doc:meta])* $colour:ident $property:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Colour {
            $($(#[$doc])* $colour,)*
        }

        impl Colour {
            /// Each colour's CSS custom property, without `--arcade-`, in the order of the enum.
            pub const PROPERTIES: &[&str] = &[$($property),*];
        }
    };
}

colours! {
    Page "background",
    Surface "surface",
    Ink "text",
    Muted "muted",
    /// Quiet dividing lines.
    Line "line",
    Accent "accent",
    Focus "focus",
    Good "good",
    Danger "danger",
    /// Draws the eye without judging.
    Notice "notice",
    /// Under Minesweeper's tiles.
    Board "board",
    /// An open cell or a corridor.
    Floor "floor",
    Tile "tile",
    FlagTile "flag-tile",
    Flag "flag",
    Grass "grass",
    GrassPatch "grass-patch",
    Hedge "hedge",
    Snake "snake",
    SnakeBack "snake-back",
    Food "food",
    Cross "cross",
    Nought "nought",
    Wall "wall",
    WallEdge "wall-edge",
    Serpent "serpent",
    SerpentBack "serpent-back",
    Gold "gold",
    GoldEdge "gold-edge",
    /// Near white in every theme.
    Light "light",
    /// Near black in every theme.
    Dark "dark",
    One "number-1",
    Two "number-2",
    Three "number-3",
    Four "number-4",
    Five "number-5",
    Six "number-6",
    Seven "number-7",
    Eight "number-8",
}

impl Colour {
    /// The colour of a Minesweeper number. Larger numbers go round the same eight.
    pub fn of_number(number: u8) -> Self {
        use Colour::*;
        [Eight, One, Two, Three, Four, Five, Six, Seven][usize::from(number % 8)]
    }

    pub fn faded(self, opacity: f32) -> Paint {
        Paint { colour: self, opacity }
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
