//! A console's cells as a picture. A column is one unit wide, and a row is two tall.

use crate::c::Colours;
use crate::learn::workshop::Screenful;
use crate::scene::{Colour, Point, Rect, Scene, Swatch, Theme};
use crate::ui::kit::Node;

/// A monospaced letter is 0.6 of its font's size wide.
const FONT_SIZE: f32 = 1.66;
/// A Chinese character is as wide as its size.
const WIDE_FONT_SIZE: f32 = 1.85;
const LINE_WIDTH: f32 = 0.16;

macro_rules! swatches {
    ($($name:literal $value:literal,)*) => {
        [$(Swatch { name: concat!("console-", $name), values: Some([$value; 4]) },)*]
    };
}

/// The colours of the Windows console, in the order of `color`'s digits. No theme changes them.
static COLOURS: [Swatch; 16] = swatches! {
    "0" 0x0c0c0c, "1" 0x0037da, "2" 0x13a10e, "3" 0x3a96dd,
    "4" 0xc50f1f, "5" 0x881798, "6" 0xc19c00, "7" 0xcccccc,
    "8" 0x767676, "9" 0x3b78ff, "a" 0x16c60c, "b" 0x61d6d6,
    "c" 0xe74856, "d" 0xb4009e, "e" 0xf9f1a5, "f" 0xf2f2f2,
};

/// Box-drawing characters, by the ways in which their lines leave the middle.
const LINES: [(&str, Point); 4] = [
    ("│┃║└┗╚┘┛╝├┣╠┤┫╣┴┻╩┼╋╬", Point::new(0.0, -0.5)),
    ("│┃║┌┏╔┐┓╗├┣╠┤┫╣┬┳╦┼╋╬", Point::new(0.0, 0.5)),
    ("─━═┐┓╗┘┛╝┤┫╣┬┳╦┴┻╩┼╋╬", Point::new(-0.5, 0.0)),
    ("─━═┌┏╔└┗╚├┣╠┬┳╦┴┻╩┼╋╬", Point::new(0.5, 0.0)),
];

fn colour(digit: Colours) -> Colour {
    Colour(&COLOURS[usize::from(digit & 0xf)])
}

pub fn css_colour(digit: Colours) -> String {
    colour(digit).value_in(Theme::default()).unwrap_or_default()
}

pub fn picture(screen: &Screenful) -> Node {
    let mut scene = Scene::default();
    let place = |column: usize, row: usize, width: usize| {
        Rect::new(column as f32, 2.0 * row as f32, width as f32, 2.0)
    };
    for (row, cells) in screen.rows.iter().enumerate() {
        let mut column = 0;
        for stretch in cells.chunk_by(|one, next| one.colours >> 4 == next.colours >> 4) {
            let ground = stretch[0].colours >> 4;
            if ground != screen.background >> 4 {
                scene.rect(place(column, row, stretch.len()), 0.0, colour(ground));
            }
            column += stretch.len();
        }
        for (column, cell) in cells.iter().enumerate() {
            let is_wide = cells.get(column + 1).is_some_and(|next| next.character.is_none());
            if let Some(character) = cell.character.filter(|&character| character != ' ') {
                let room = place(column, row, 1 + usize::from(is_wide));
                draw(&mut scene, character, room, colour(cell.colours));
            }
        }
    }
    if let Some((column, row)) = screen.cursor {
        let bar = Rect::new(column as f32, 2.0 * row as f32 + 1.6, 1.0, 0.3);
        scene.rect(bar, 0.0, colour(screen.background));
    }
    let columns = screen.columns();
    let bounds =
        Rect::new(columns.start as f32, 0.0, columns.len() as f32, 2.0 * screen.extent.1 as f32);
    Node::picture(scene, bounds)
}

/// What games build walls of is drawn as shapes, since fonts disagree about how wide it is.
fn draw(scene: &mut Scene, character: char, room: Rect, colour: Colour) {
    let (centre, half) = (room.centre(), 0.42 * room.extent.x);
    let square = Rect::new(centre.x - half, centre.y - half, 2.0 * half, 2.0 * half);
    let is_line = |(characters, _): &&(&str, Point)| characters.contains(character);
    match character {
        '█' => scene.rect(room, 0.0, colour),
        '■' => scene.rect(square, 0.0, colour),
        '□' => scene.frame(square.shrunk(LINE_WIDTH / 2.0), 0.0, LINE_WIDTH, colour),
        '●' => scene.circle(centre, half, colour),
        '○' => scene.ring(centre, half - LINE_WIDTH / 2.0, LINE_WIDTH, colour),
        '─'..='╬' if LINES.iter().any(|line| is_line(&line)) => {
            for (_, way) in LINES.iter().filter(is_line) {
                let end = centre.by(way.x * room.extent.x, way.y * room.extent.y);
                scene.line(&[centre, end], LINE_WIDTH, colour);
            }
        }
        _ if room.extent.x > 1.0 => scene.text(centre, WIDE_FONT_SIZE, character, colour),
        _ => scene.text(centre, FONT_SIZE, character, colour),
    }
}
