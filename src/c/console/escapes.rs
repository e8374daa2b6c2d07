//! ANSI escape codes: colours, the cursor, and erasing.
//!
//! A snapshot must copy the state in the middle of a code, and `vte`'s parser cannot be cloned.

use super::{Colours, Console, PLAIN_COLOURS};
use std::mem;

const MAX_ESCAPE_LENGTH: usize = 128;
const BRIGHT: Colours = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Escape {
    #[default]
    None,
    Begun,
    /// After `ESC [`, with the parameters so far.
    Control(String),
    /// After `ESC ]`, which sets the title.
    Command(String),
}

/// ANSI counts red, green and blue from the lowest bit, and Windows from the highest.
fn from_ansi(colour: usize) -> Colours {
    [0, 4, 2, 6, 1, 5, 3, 7][colour % 8] | if colour & 8 == 0 { 0 } else { BRIGHT }
}

/// The nearest of the console's sixteen colours.
fn from_rgb(red: usize, green: usize, blue: usize) -> Colours {
    let strongest = red.max(green).max(blue);
    let has = |part: usize| Colours::from(part > 63 && part > strongest / 2);
    match has(red) << 2 | has(green) << 1 | has(blue) {
        7 if strongest < 160 => BRIGHT,
        colour => colour | if strongest > 215 { BRIGHT } else { 0 },
    }
}

/// The colour after a 38 or a 48.
fn extended(numbers: &mut dyn Iterator<Item = usize>) -> Option<Colours> {
    if numbers.next()? == 2 {
        return Some(from_rgb(numbers.next()?, numbers.next()?, numbers.next()?));
    }
    Some(match numbers.next()? {
        basic @ 0..16 => from_ansi(basic),
        cube @ 16..232 => {
            from_rgb((cube - 16) / 36 * 51, (cube - 16) / 6 % 6 * 51, (cube - 16) % 6 * 51)
        }
        grey => [(grey - 232) * 10 + 8].map(|level| from_rgb(level, level, level))[0],
    })
}

impl Console {
    pub(super) fn continue_escape(&mut self, next: char) {
        match (mem::take(&mut self.escape), next) {
            (Escape::Begun, '[') => self.escape = Escape::Control(String::new()),
            (Escape::Begun, ']') => self.escape = Escape::Command(String::new()),
            (Escape::Begun, 'c') => self.clear(),
            (Escape::Begun, '7') => self.control("", 's'),
            (Escape::Begun, '8') => self.control("", 'u'),
            (Escape::Control(text), '@'..='~') => self.control(&text, next),
            (Escape::Command(text), '\x07' | '\x1b') => {
                text.split_once(';').unwrap_or_default().1.clone_into(&mut self.title);
                self.escape = if next == '\x1b' { Escape::Begun } else { Escape::None };
            }
            (Escape::Control(text), ' '..='?') if text.len() < MAX_ESCAPE_LENGTH => {
                self.escape = Escape::Control(format!("{text}{next}"));
            }
            (Escape::Command(text), _) if text.len() < MAX_ESCAPE_LENGTH => {
                self.escape = Escape::Command(format!("{text}{next}"));
            }
            _ => {}
        }
    }

    fn control(&mut self, parameters: &str, letter: char) {
        let number = |text: &str| text.parse::<u16>().map_or(0, usize::from);
        let mut numbers = parameters.split(';').map(number);
        let first = numbers.clone().next().unwrap_or(0);
        let (count, column, row) = (first.max(1), self.column, self.row);
        let (column, row) = match letter {
            'A' => (column, row.saturating_sub(count)),
            'B' => (column, row + count),
            'C' => (column + count, row),
            'D' => (column.saturating_sub(count), row),
            'E' => (0, row + count),
            'F' => (0, row.saturating_sub(count)),
            'G' => (count - 1, row),
            'd' => (column, count - 1),
            'H' | 'f' => (numbers.nth(1).unwrap_or(0).max(1) - 1, count - 1),
            'u' => self.saved_cursor,
            's' => return self.saved_cursor = (column, row),
            'm' => return self.set_colours(&mut numbers),
            'h' | 'l' if parameters == "?25" => return self.is_cursor_shown = letter == 'h',
            'h' if parameters == "?1049" => return self.clear(),
            'J' if first >= 2 => return self.clear(),
            'J' | 'K' => return self.erase_around(letter == 'J', first),
            'X' => return self.erase(row, column, column + count),
            _ => return,
        };
        (self.column, self.row) = (column.min(self.columns - 1), row.min(self.height - 1));
    }

    /// `side` is 0 for what follows the cursor, 1 for what is before it, and 2 for both.
    fn erase_around(&mut self, is_whole_screen: bool, side: usize) {
        let from = if side == 0 { self.column } else { 0 };
        let to = if side == 1 { self.column + 1 } else { usize::MAX };
        self.erase(self.row, from, to);
        match (is_whole_screen, side) {
            (true, 0) => self.rows.truncate(self.row + 1),
            (true, _) => {
                self.rows.iter_mut().take(self.row).for_each(|row| *row = Default::default())
            }
            (false, _) => {}
        }
    }

    fn set_colours(&mut self, numbers: &mut dyn Iterator<Item = usize>) {
        let (mut text, mut background) = (self.colours & 0xf, self.colours >> 4);
        let mut bold = 0;
        while let Some(number) = numbers.next() {
            match number {
                0 => (text, background, bold) = (PLAIN_COLOURS, 0, 0),
                1 => bold = BRIGHT,
                7 | 27 => (text, background) = (background, text),
                22 => (text, bold) = (text & !BRIGHT, 0),
                30..=37 => text = from_ansi(number - 30),
                38 => text = extended(numbers).unwrap_or(text),
                39 => text = PLAIN_COLOURS,
                40..=47 => background = from_ansi(number - 40),
                48 => background = extended(numbers).unwrap_or(background),
                49 => background = 0,
                90..=97 => text = from_ansi(number - 90) | BRIGHT,
                100..=107 => background = from_ansi(number - 100) | BRIGHT,
                _ => {}
            }
        }
        self.colours = background << 4 | text | bold;
    }
}
